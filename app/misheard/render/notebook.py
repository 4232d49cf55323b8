"""A result as a notebook shows it: the summary, the worst errors and the start of the alignment."""

from collections.abc import Iterator
from typing import NamedTuple

from misheard.model.results import Difference, Report, Score, SystemScore
from misheard.render.changes import highlights
from misheard.render.error_table import worst_errors
from misheard.render.score_table import score_table
from misheard.render.single_score import report_of
from misheard.render.systems import all_notes, ranked
from misheard.render.templates import render

_MOST_ROWS = 5
# A notebook is saved with all that it shows.
_MOST_CHARACTERS = 3_000


class Piece(NamedTuple):
    """A stretch of the reference that was heard right, and the error after it."""

    text: str
    error: Difference | None


def notebook_html(result: Score | Report) -> str:
    report = result if isinstance(result, Report) else report_of(result)
    systems = ranked(report.systems)
    return render(
        "notebook.html",
        report=report,
        verdict=report.verdict if report is result else None,
        table=score_table(systems),
        details=[(system, worst_errors(system, _MOST_ROWS), list(_pieces(system))) for system in systems[:_MOST_ROWS]],
        changes=[highlights(report, changes, _MOST_ROWS) for changes in report.changes or ()],
        notes=all_notes(report),
    )


def _pieces(system: SystemScore) -> Iterator[Piece]:
    if system.differences is None:
        return
    reference, done = system.reference_text or "", 0
    for row in system.differences:
        start, end = row.reference_span
        if start > _MOST_CHARACTERS:
            break
        yield Piece(reference[done:start], row)
        done = max(done, end)
    yield Piece(reference[done:_MOST_CHARACTERS] + (" …" if len(reference) > _MOST_CHARACTERS else ""), None)
