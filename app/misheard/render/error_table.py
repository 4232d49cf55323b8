"""The error table as people read it: the worst first, and repeats together."""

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

    @property
    def weight(self) -> float:
        """What the worst of them weighs. A sum would put a hundred lost fillers above a wrong dose."""
        return max(row.weight for row in self.rows)


def is_minor(row: Difference) -> bool:
    return bool(row.kinds) and not row.critical


def filters_of(row: Difference) -> Iterable[str]:
    """The filters that show a row."""
    filters = ["all", *row.kinds, "minor" if is_minor(row) else "major"]
    return [*filters, "critical"] if row.critical else filters


def filter_counts(score: Score) -> Counter[str]:
    """The count to show on each filter: of critical errors, as the summary has them, and otherwise of rows."""
    counts = Counter(name for row in score.differences or () for name in filters_of(row))
    by_kind = {str(kind): count for kind, count in (score.critical or {}).items()}
    return Counter({**counts, **by_kind, "critical": score.critical_count or 0})


def hidden_by_normalizer(score: Score, shown: str) -> list[CriticalError]:
    """The critical errors that have no row, since the normalizer hides them."""
    hidden = (error for error in score.critical_errors or () if not error.counted)
    return _worst_first(error for error in hidden if shown in ("all", "major", "critical", error.kind))


def worst_errors(score: Score, most: int) -> list[CriticalError]:
    """The heaviest critical errors. One that is repeated comes once."""
    by_reason: dict[str, CriticalError] = {}
    for error in _worst_first(score.critical_errors or ()):
        by_reason.setdefault(error.reason, error)
    return list(by_reason.values())[:most]


def _worst_first(errors: Iterable[CriticalError]) -> list[CriticalError]:
    return sorted(errors, key=lambda error: -error.weight)


def grouped(rows: Iterable[Difference], shown: str = "all") -> list[Group]:
    """The rows that pass a filter: the critical ones first, and within each part the heaviest."""
    groups: dict[tuple[str, str, tuple[str, ...]], list[Difference]] = {}
    for row in rows:
        if shown in filters_of(row):
            groups.setdefault((row.reference.casefold(), row.hypothesis.casefold(), row.kinds), []).append(row)
    return sorted(
        map(Group, groups.values()), key=lambda group: (not group.rows[0].critical, -group.weight, -len(group.rows))
    )


def shared_rows(report: Report) -> list[Difference]:
    """A row for each error that every system makes, from a system that has times if any does."""
    spans = {error.reference_span for error in report.check_reference or ()}
    rows: dict[Span, Difference] = {}
    for system in report.systems:
        for row in system.differences or ():
            if row.reference_span in spans and (row.time or row.reference_span not in rows):
                rows[row.reference_span] = row
    return list(rows.values())
