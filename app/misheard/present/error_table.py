"""The error table as people read it: critical rows first, repeats together, each in its context."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from misheard.results import CriticalError, Difference, Score

_CONTEXT = 36


class Context(NamedTuple):
    before: str
    after: str


@dataclass(frozen=True, slots=True)
class Group:
    """The rows in which the same thing was heard in the same wrong way."""

    rows: Sequence[Difference]

    def total(self, count: str) -> int:
        return sum(row[count] for row in self.rows)


def filters_of(row: Difference) -> Iterable[str]:
    """The filters that show a row."""
    is_minor = bool(row.kinds) and not row.critical
    return "all", *row.kinds, "minor" if is_minor else "major", *["critical"] * row.critical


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


def starts_of(texts: Iterable[str]) -> list[int]:
    """Where each utterance begins in the text that spans point into, and where another would."""
    return [0, *accumulate(len(text) + 1 for text in texts)]


def grouped(score: Score, shown: str = "all") -> list[Group]:
    groups: dict[tuple[str, str, tuple[str, ...]], list[Difference]] = {}
    for row in score.differences or ():
        if shown in filters_of(row):
            groups.setdefault((row.reference.casefold(), row.hypothesis.casefold(), row.kinds), []).append(row)
    order = sorted(
        groups.values(), key=lambda rows: (not rows[0].critical, bool(rows[0].kinds) > rows[0].critical, -len(rows))
    )
    return [Group(rows) for rows in order]


def context(text: str, span: tuple[int, int], starts: Sequence[int]) -> Context:
    """A few whole words on each side, from the same utterance."""
    start, end = span
    at = bisect_right(starts, start) - 1
    low, high = max(starts[at], start - _CONTEXT), min(starts[at + 1] - 1, end + _CONTEXT)
    before, after = text[low:start], text[end:high]
    if low > starts[at]:
        before = "…" + before[before.find(" ") + 1 :]
    if high < starts[at + 1] - 1:
        after = (after.rpartition(" ")[0] or after) + "…"
    return Context(before, after)
