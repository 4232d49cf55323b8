"""What a rule reports: a kind of error, and the words that it is about."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple, get_args

from misheard.alignment.edits import Run
from misheard.model.results import CriticalKind, Kind

CRITICAL_KINDS: tuple[CriticalKind, ...] = get_args(CriticalKind)

_REFERENCE = attrgetter("reference_start"), attrgetter("reference_end")
_HYPOTHESIS = attrgetter("hypothesis_start"), attrgetter("hypothesis_end")


class Finding(NamedTuple):
    kind: Kind
    run: Run
    """The words that it is about, in each text."""
    template: str
    """A sentence with `{said}` and `{heard}`. Counting a million utterances never needs it filled in."""
    is_whole: bool = False
    """Nothing within it counts again, not even a name: a loop, or a code."""
    is_contrast: bool = False
    """A keyword that became its opposite, or another of its set."""


def changed(kind: Kind, run: Run) -> Finding:
    """The finding that something of this kind was lost, added, or heard as something else."""
    if not run.reference:
        return Finding(kind, run, f"The {kind} {{heard}} was added.")
    return Finding(kind, run, f"The {kind} {{said}} was {'heard as {heard}' if run.hypothesis else 'lost'}.")


def touches(one: Run, other: Run) -> bool:
    """Whether two runs share a word of either text."""
    if max(one.reference_start, other.reference_start) < min(one.reference_end, other.reference_end):
        return True
    return max(one.hypothesis_start, other.hypothesis_start) < min(one.hypothesis_end, other.hypothesis_end)


def rows_touched(runs: Sequence[Run], within: Run) -> list[int]:
    """The positions of the runs that share a word with a finding's."""
    at = bisect_left(runs, within)
    if at < len(runs) and runs[at] == within:
        return [at]
    # The two sides of a finding need not face each other, so each is looked for.
    said_start, said_end, heard_start, heard_end = within
    rows: set[int] = set()
    for low, high, (start, end) in (said_start, said_end, _REFERENCE), (heard_start, heard_end, _HYPOTHESIS):
        if low < high:
            nearby = range(bisect_right(runs, low, key=end), bisect_left(runs, high, key=start))
            rows.update([row for row in nearby if start(runs[row]) < end(runs[row])])
    return sorted(rows)
