"""The error table as people read it: critical rows first, and repeats together."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from misheard.model.results import CriticalError, Difference, Report, Score, Span


@dataclass(frozen=True, slots=True)
class Group:
    """The rows in which the same thing was heard in the same wrong way."""

    rows: Sequence[Difference]

    def total(self, count: str) -> int:
        return sum(row[count] for row in self.rows)


def is_minor(row: Difference) -> bool:
    return bool(row.kinds) and not row.critical


def filters_of(row: Difference) -> Iterable[str]:
    """The filters that show a row."""
    return "all", *row.kinds, "minor" if is_minor(row) else "major", *["critical"] * row.critical


def filter_counts(score: Score) -> Counter[str]:
    """The critical kinds count things, as the summary does. The rest count rows."""
    counts = Counter(name for row in score.differences or () for name in filters_of(row))
    things = {str(kind): count for kind, count in (score.critical or {}).items()}
    return Counter({**counts, **things, "critical": sum(things.values())})


def uncounted(score: Score, shown: str) -> list[CriticalError]:
    """The critical errors that have no row, since the normalizer hides them."""
    return [
        error
        for error in score.critical_errors or ()
        if not error.counted and shown in ("all", "major", "critical", error.kind)
    ]


def grouped(rows: Iterable[Difference], shown: str = "all") -> list[Group]:
    groups: dict[tuple[str, str, tuple[str, ...]], list[Difference]] = {}
    for row in rows:
        if shown in filters_of(row):
            groups.setdefault((row.reference.casefold(), row.hypothesis.casefold(), row.kinds), []).append(row)
    order = sorted(groups.values(), key=lambda alike: (not alike[0].critical, is_minor(alike[0]), -len(alike)))
    return [Group(alike) for alike in order]


def shared_rows(report: Report) -> list[Difference]:
    """A row for each error that every system makes, from a system that has times if any does."""
    spans = {error.reference_span for error in report.check_reference or ()}
    rows: dict[Span, Difference] = {}
    for system in report.systems:
        for row in system.differences or ():
            if row.reference_span in spans and (row.time or row.reference_span not in rows):
                rows[row.reference_span] = row
    return list(rows.values())
