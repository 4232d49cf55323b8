"""Intervals for each system, and a test for each pair."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from misheard.comparison.statistics import holm, jackknife_interval, leave_one_out, sign_flip_p
from misheard.comparison.units import FEWEST_UNITS, SIGNIFICANCE, too_few, unit_phrase
from misheard.model.counts import Counts
from misheard.model.results import Comparison, Interval, Units

# With five that differ, even a clean sweep has p = 0.0625.
FEWEST_DIFFERING = 6


class Contender(NamedTuple):
    name: str
    total: Counts
    by_unit: Sequence[Counts]


def wer_interval(system: Contender) -> Interval | None:
    interval = _interval(system)
    return interval and (max(0.0, interval[0]), interval[1])


def comparisons(systems: Sequence[Contender], units: Units) -> list[Comparison]:
    pairs = [_compare(a, b, units) for a, b in combinations(systems, 2)]
    tested = {at: pair.p_value for at, pair in enumerate(pairs) if pair.p_value is not None}
    for at, p_value in zip(tested, holm(list(tested.values())), strict=True):
        pair = pairs[at]
        winner = (pair.a if pair.difference < 0 else pair.b) if p_value < SIGNIFICANCE and pair.difference else None
        pairs[at] = replace(pair, p_value=p_value, winner=winner)
    return pairs


def _compare(a: Contender, b: Contender, units: Units) -> Comparison:
    if a.total.wer is None or b.total.wer is None:
        return Comparison(a.name, b.name, None, None, None, None, "the reference has no words")
    difference = a.total.wer - b.total.wer
    if units.count < FEWEST_UNITS:
        reason = too_few(units)
        return Comparison(a.name, b.name, difference, None, None, None, reason)
    gaps = [left.errors - right.errors for left, right in zip(a.by_unit, b.by_unit, strict=True)]
    if (differing := sum(map(bool, gaps))) < FEWEST_DIFFERING:
        where = f"{differing or 'none'} of the {unit_phrase(units)}"
        reason = f"their errors differ in {where}, and a test needs {FEWEST_DIFFERING}"
        return Comparison(a.name, b.name, difference, None, None, None, reason)
    return Comparison(a.name, b.name, difference, _interval(a, b), sign_flip_p(gaps), None, None)


def _interval(system: Contender, less: Contender | None = None) -> Interval | None:
    """Of a system's WER, or of its difference from another's."""
    if len(system.by_unit) < FEWEST_UNITS or system.total.wer is None:
        return None
    estimate, left_out = system.total.wer, leave_one_out(system.by_unit)
    if less and left_out:
        other = leave_one_out(less.by_unit)
        estimate -= less.total.wer or 0.0
        left_out = other and [mine - theirs for mine, theirs in zip(left_out, other, strict=True)]
    return jackknife_interval(estimate, left_out) if left_out else None
