"""The calculator: four counts in, the worked formula out."""

from misheard.entry import run_calculate
from misheard.errors import MisheardError
from misheard.pages.form import Page, Posted
from misheard.present.templates import render
from misheard.requests import CalculateRequest

_EXAMPLE = {"substitutions": "12", "deletions": "5", "insertions": "5", "reference_words": "120"}


def calculator_page(posted: Posted) -> Page:
    given = posted.fields if any(name in posted.fields for name in _EXAMPLE) else _EXAMPLE
    typed = {name: given.get(name, "") for name in _EXAMPLE}
    counts = {name: _without_grouping(text) for name, text in typed.items()}
    problems = {name: problem for name, count in counts.items() if (problem := _problem(count))}
    result = with_one_more = None
    if not problems:
        try:
            request = CalculateRequest.checked(counts)
            result = run_calculate(request)
            with_one_more = run_calculate(request.model_copy(update={"insertions": request.insertions + 1}))
        except MisheardError as error:
            problems = {error.field or "reference_words": error.detail}
    template = "calculator/result.html" if posted.live else "calculator.html"
    return Page(
        render(
            template,
            root=posted.root,
            live=posted.live,
            typed=typed,
            problems=problems,
            result=result,
            with_one_more=with_one_more,
        )
    )


def _without_grouping(text: str) -> str:
    """People type 1,200. An empty count of errors is none."""
    head, *groups = text.strip().replace(" ", ",").split(",")
    return head + "".join(groups) or "0" if all(len(group) == 3 for group in groups) else text


def _problem(count: str) -> str | None:
    """Each field is checked by itself, so that every wrong one gets its message."""
    if count.startswith(("-", "−")):
        return "A count cannot be negative: enter 0 or more."
    if not (count.isascii() and count.isdigit()):
        return "Words are counted whole: enter a number such as 3."
    return None
