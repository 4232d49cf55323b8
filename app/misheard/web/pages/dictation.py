"""The dictation test's page and its report."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self

from misheard.dictation.ranking import CONDITIONS, Outcome, judge
from misheard.dictation.script import SCRIPT, missing_features
from misheard.model.errors import MisheardError
from misheard.model.phrasing import shorten
from misheard.render.marks import word_by_word
from misheard.render.prose import prose
from misheard.web.pages.posted import Page, Posted

_MOST_TOOLS = 6
_TOOL_FIELD = re.compile(r"(?:tool|take)-([0-9]{1,6})(?:-[0-9])?")


class TakeBox(NamedTuple):
    text: str
    script: str
    """What the script was when it was dictated."""


class ToolRow(NamedTuple):
    number: int
    """In the names of its fields, which stay as they are when another tool is removed."""
    name: str
    takes: Mapping[str, TakeBox]
    """By condition."""


@dataclass(frozen=True, slots=True)
class DictationForm:
    script: str
    tools: list[ToolRow]

    @classmethod
    def read(cls, fields: Mapping[str, str]) -> Self:
        script = fields.get("script", "").strip() or SCRIPT
        numbers = sorted({int(found[1]) for name in fields if (found := _TOOL_FIELD.fullmatch(name))}) or [0, 1]
        if "add_tool" in fields:
            numbers.append(numbers[-1] + 1)

        def take(name: str) -> TakeBox:
            earlier = "" if "rescore" in fields else fields.get(f"script-of-{name}", "").strip()
            return TakeBox(fields.get(name, ""), earlier or script)

        def tool(number: int) -> ToolRow:
            takes = {condition: take(f"take-{number}-{at}") for at, condition in enumerate(CONDITIONS)}
            return ToolRow(number, shorten(fields.get(f"tool-{number}", "")), takes)

        return cls(script, [tool(number) for number in numbers[:_MOST_TOOLS]])

    def is_outdated(self, take: TakeBox) -> bool:
        return bool(take.text.strip()) and take.script.split() != self.script.split()

    @property
    def outdated(self) -> int:
        """The number of takes that were dictated from another script."""
        return sum(self.is_outdated(take) for tool in self.tools for take in tool.takes.values())

    def outcome(self) -> Outcome | None:
        texts: dict[str, dict[str, str]] = {}
        for position, tool in enumerate(self.tools, 1):
            label = tool.name or f"Tool {position}"
            while label in texts:
                label += f" ({position})"
            texts[label] = {
                condition: take.text for condition, take in tool.takes.items() if not self.is_outdated(take)
            }
        return judge(self.script, texts)


def dictation_page(posted: Posted, refusal: MisheardError | None = None) -> Page:
    form = DictationForm.read(posted.fields)
    outcome, lacking = None, None
    try:
        if not refusal:
            outcome, lacking = form.outcome(), missing_features(form.script)
    except MisheardError as error:
        refusal = error
    template = "dictation.html" if not posted.live else "refusal.html" if refusal else "dictation/result.html"
    html = _render(posted, template, form, outcome, lacking=lacking, refusal=refusal)
    return Page(html, 422, "#message") if refusal else Page(html)


def dictation_report(posted: Posted) -> bytes:
    """Return the result as one HTML file that opens offline."""
    form = DictationForm.read(posted.fields)
    if not (outcome := form.outcome()):
        raise MisheardError("There is nothing to report yet: dictate the script first.", "nothing_to_score")
    return _render(posted, "dictation/report.html", form, outcome).encode()


def _render(posted: Posted, template: str, form: DictationForm, outcome: Outcome | None, **more: object) -> str:
    return posted.render(
        template,
        form=form,
        outcome=outcome,
        usual_script=SCRIPT,
        conditions=CONDITIONS,
        most_tools=_MOST_TOOLS,
        prose_of=lambda score: prose(*word_by_word(score)),
        **more,
    )
