"""What a rule reports: a kind of error, and the words that it is about."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple, get_args

from misheard.alignment.edits import Run
from misheard.model.results import CriticalKind, Kind

CRITICAL_KINDS: tuple[CriticalKind, ...] = get_args(CriticalKind)


class Finding(NamedTuple):
    kind: Kind
    run: Run
    """The words that it is about, in each text."""
    template: str
    """A sentence with `{said}` and `{heard}`. Counting a million utterances never needs it filled in."""
    is_loop: bool = False
    is_contrast: bool = False
    """A keyword that became its opposite, or another of its set."""
    weight: float = 0.0
    """Filled in only for the error table."""


def changed(kind: Kind, run: Run) -> Finding:
    """The finding that something of this kind was lost, added, or heard as something else."""
    if run.reference and run.hypothesis:
        return Finding(kind, run, f"The {kind} {{said}} was heard as {{heard}}.")
    return Finding(kind, run, f"The {kind} {{said}} was lost." if run.reference else f"The {kind} {{heard}} was added.")


def overlap(left: range, right: range) -> bool:
    """Whether two stretches share a position."""
    return max(left.start, right.start) < min(left.stop, right.stop)


def touches(one: Run, other: Run) -> bool:
    """Whether two runs share a word of either text."""
    return overlap(one.reference, other.reference) or overlap(one.hypothesis, other.hypothesis)


def rows_touched(runs: Sequence[Run], within: Run) -> list[int]:
    """The positions of the runs that share a word with a finding's."""
    low = bisect_left(runs, within.reference_start, key=attrgetter("reference_end"))
    high = bisect_right(runs, within.reference_end, key=attrgetter("reference_start"))
    return [row for row in range(low, high) if touches(runs[row], within)]
