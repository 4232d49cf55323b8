"""The calculator: four counts in, the worked formula out."""

import re

from misheard.api import run_calculate
from misheard.model.errors import MisheardError
from misheard.model.requests import CalculateRequest
from misheard.render.form_names import as_on_the_form
from misheard.web.pages.posted import Page, Posted

_EXAMPLE = {"substitutions": "12", "deletions": "5", "insertions": "5", "reference_words": "120"}
# People type 1,200 or 1 200, in the digits of their own keyboard. An empty field is 0.
_COUNT = re.compile(r"\d{0,24}|\d{1,3}([,\s]\d{3}){1,7}")


def calculator_page(posted: Posted) -> Page:
    given = posted.fields if any(name in posted.fields for name in _EXAMPLE) else _EXAMPLE
    typed = {name: given.get(name, "").strip() for name in _EXAMPLE}
    # Each field is checked by itself, so that every wrong one gets its message.
    problems = {name: _problem(text) for name, text in typed.items() if not _COUNT.fullmatch(text)}
    explained: dict[str, object] = {"result": None}
    if not problems:
        try:
            request = CalculateRequest.checked(
                {name: int(re.sub(r"\D", "", text) or 0) for name, text in typed.items()}
            )
            explained = _explained(request)
        except MisheardError as error:
            problems = {error.field or "reference_words": as_on_the_form(error.detail)}
    template = "calculator/result.html" if posted.live else "calculator.html"
    return Page(posted.render(template, typed=typed, problems=problems, **explained))


def _explained(request: CalculateRequest) -> dict[str, object]:
    """Return the result, and the other figures that the page quotes to explain it."""
    result = run_calculate(request)
    with_one_more = run_calculate(request.model_copy(update={"insertions": request.insertions + 1}))
    return {
        "result": result,
        "points_an_error": 100 * result.one_error,
        "wer_with_one_more": with_one_more.wer,
        "accuracy": 1 - (result.wer or 0),
    }


def _problem(text: str) -> str:
    if text.startswith(("-", "−")):
        return "A count cannot be negative: enter 0 or more."
    return "Words are counted whole: enter a number such as 3."
