"""One HTML file that opens offline and prints well."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from misheard.present.error_table import context, grouped, starts_of
from misheard.present.names_table import names_by_system
from misheard.present.prose import Prose, passage
from misheard.results import Report, SystemScore, UtteranceScore

# A report is for reading. The CSV exports have every row.
_MOST_ROWS = 25
_ALIGNED_CHARACTERS = 120_000
_MOST_UTTERANCES = 50
# In a test set, a passage longer than this starts closed, and so stays off the printed page.
_OPEN_CHARACTERS = 3_000


class Passage(NamedTuple):
    id: str
    prose: Prose
    is_long: bool


def html_report(report: Report) -> bytes:
    # Imported here, since Jinja would slow the start of every command.
    from misheard.present.templates import STATIC, render

    # With alternatives each system has a reference of its own, and only the first can be shown.
    shown = report.systems if len({system.reference_text for system in report.systems}) == 1 else report.systems[:1]
    return render(
        "report.html",
        report=report,
        stylesheet=(STATIC / "misheard.css").read_text("utf-8"),
        tables=[(system, grouped(system), _starts(system)) for system in report.systems],
        passages=list(_worst_passages(shown)),
        shown=shown,
        worst=[rows for _, rows in _worst_first(report.systems)[:_MOST_ROWS]],
        context=context,
        names=names_by_system(report.systems),
        most_rows=_MOST_ROWS,
    ).encode()


def _starts(system: SystemScore) -> list[int]:
    return starts_of(utterance.reference for utterance in system.utterances or ())


def _worst_first(systems: Sequence[SystemScore]) -> list[tuple[int, tuple[UtteranceScore, ...]]]:
    """Each utterance's position, with every system's score on it."""
    utterances = enumerate(zip(*(system.utterances or () for system in systems), strict=True))
    return sorted(utterances, key=lambda entry: -sum(row.errors for row in entry[1]))


def _worst_passages(systems: Sequence[SystemScore]) -> Iterator[Passage]:
    starts, total = _starts(systems[0]), 0
    for at, rows in _worst_first(systems)[:_MOST_UTTERANCES]:
        length = starts[at + 1] - starts[at]
        if total and (not any(row.errors for row in rows) or total + length > _ALIGNED_CHARACTERS):
            return
        total += length
        yield Passage(rows[0].id, passage(systems, (starts[at], starts[at + 1] - 1)), length > _OPEN_CHARACTERS)
