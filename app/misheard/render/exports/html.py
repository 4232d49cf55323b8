"""One HTML file that opens offline and prints well."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from misheard.model.results import Report, SystemScore
from misheard.render.changed_utterances import side_by_side
from misheard.render.changes import highlights
from misheard.render.error_table import grouped, shared_rows
from misheard.render.names_table import names_by_system
from misheard.render.places import Places
from misheard.render.prose import Prose, passage
from misheard.render.systems import worst_utterances
from misheard.render.templates import render

# A report is for reading. The CSV exports have every row.
_MOST_ROWS = 25
_MOST_CHANGES = 10
_ALIGNED_CHARACTERS = 120_000
_MOST_UTTERANCES = 50
# In a test set, a passage longer than this starts closed, and so stays off the printed page.
_OPEN_CHARACTERS = 3_000


class Passage(NamedTuple):
    id: str
    prose: Prose
    is_long: bool


def html_report(report: Report) -> bytes:
    # With alternatives each system has a reference of its own, and only the first can be shown.
    shown = report.systems if len({system.reference_text for system in report.systems}) == 1 else report.systems[:1]
    changes = [highlights(report, each, _MOST_CHANGES) for each in report.changes or ()]
    return render(
        "report.html",
        report=report,
        tables=[(system, grouped(system.differences or ())) for system in report.systems],
        shared=grouped(shared_rows(report)),
        passages=list(_worst_passages(shown)),
        shown=shown,
        worst=worst_utterances(report.systems)[:_MOST_ROWS],
        names=names_by_system(report.systems),
        changes=[(each, side_by_side(report, each.changes, each.worse)) for each in changes],
        places={system.name: Places.of(system) for system in report.systems},
        most_rows=_MOST_ROWS,
    ).encode()


def _worst_passages(systems: Sequence[SystemScore]) -> Iterator[Passage]:
    places, total = Places.of(systems[0]), 0
    for rows in worst_utterances(systems)[:_MOST_UTTERANCES]:
        name, length = rows[0].id, len(rows[0].reference)
        if total and (not any(row.errors for row in rows) or total + length > _ALIGNED_CHARACTERS):
            return
        total += length + 1
        yield Passage(name, passage(systems, places.span(name)), length > _OPEN_CHARACTERS)
