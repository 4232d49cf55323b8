"""One HTML file that opens offline and prints well."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from misheard.present.error_table import context, grouped
from misheard.present.marks import side_by_side
from misheard.present.names_table import names_by_system
from misheard.present.prose import Prose, prose
from misheard.results import Report, SystemScore

# A report is for reading. The CSV exports have every row.
_MOST_ROWS = 40
_ALIGNED_CHARACTERS = 120_000
_MOST_UTTERANCES = 50


class Passage(NamedTuple):
    id: str
    prose: Prose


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
        context=context,
        names=names_by_system(report.systems),
        most_rows=_MOST_ROWS,
    ).encode()


def _starts(system: SystemScore) -> list[int]:
    return [0, *accumulate(len(utterance.reference) + 1 for utterance in system.utterances or ())]


def _worst_passages(systems: Sequence[SystemScore]) -> Iterator[Passage]:
    starts, utterances = _starts(systems[0]), systems[0].utterances or []
    errors = [
        sum(row.errors for row in rows) for rows in zip(*(system.utterances or () for system in systems), strict=True)
    ]
    length = 0
    for at in sorted(range(len(errors)), key=lambda at: -errors[at])[:_MOST_UTTERANCES]:
        if length and (not errors[at] or length + len(utterances[at].reference) > _ALIGNED_CHARACTERS):
            return
        within = starts[at], starts[at + 1] - 1
        length += starts[at + 1] - starts[at]
        yield Passage(utterances[at].id, prose(systems[0].reference_text or "", side_by_side(systems, within), within))
