"""The dictation test's page."""

from itertools import count, takewhile

from misheard.model.errors import MisheardError
from misheard.render.marks import word_by_word
from misheard.render.prose import prose
from misheard.web.pages.dictation_score import CONDITIONS, SCRIPT, judge, lacks
from misheard.web.pages.posted import Page, Posted

_MOST_TOOLS = 6


def dictation_page(posted: Posted, refusal: MisheardError | None = None) -> Page:
    fields = posted.fields
    script = fields.get("script", "").strip() or SCRIPT
    sent = len(list(takewhile(lambda at: f"tool-{at}" in fields, count())))
    tools = [
        (
            fields.get(f"tool-{at}", "").strip(),
            [fields.get(f"take-{at}-{column}", "") for column in range(len(CONDITIONS))],
        )
        for at in range(min(_MOST_TOOLS, max(2, sent + ("add_tool" in fields))))
    ]
    takes: dict[str, dict[str, str]] = {}
    for number, (name, texts) in enumerate(tools, 1):
        label = name or f"Tool {number}"
        while label in takes:
            label += f" ({number})"
        takes[label] = dict(zip(CONDITIONS, texts, strict=True))
    outcome, lacking = None, []
    try:
        if not refusal:
            outcome, lacking = judge(script, takes), lacks(script)
    except MisheardError as error:
        refusal = error
    template = "dictation.html" if not posted.live else "refusal.html" if refusal else "dictation/result.html"
    html = posted.render(
        template,
        script=script,
        usual_script=SCRIPT,
        lacking=lacking,
        conditions=CONDITIONS,
        tools=tools,
        most_tools=_MOST_TOOLS,
        outcome=outcome,
        refusal=refusal,
        prose_of=lambda score: prose(*word_by_word(score)),
    )
    return Page(html, 422, "#message") if refusal else Page(html)
