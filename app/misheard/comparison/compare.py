"""Intervals for each system, and a test for each pair."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations

from misheard.comparison.statistics import holm, jackknife_interval, leave_one_out, sign_flip_p
from misheard.comparison.units import SIGNIFICANCE, unit_phrase, units_to_decide, why_no_statistics
from misheard.model.counts import Rate
from misheard.model.results import Comparison, Interval, Units


def interval_of(rate: Rate, units: Units) -> Interval | None:
    """The 95% interval of a rate that is given by unit."""
    if why_no_statistics(units) or rate.pooled is None or not (left_out := leave_one_out(rate)):
        return None
    low, high = jackknife_interval(rate.pooled, left_out)
    return max(0.0, low), high


def comparisons(rates: Mapping[str, Rate], units: Units) -> list[Comparison]:
    """Every pair of systems, tested on one rate. `rates` has each system's, by unit."""
    pairs = [_compare(a, b, rates, units) for a, b in combinations(rates, 2)]
    tested = {at: pair.p_value for at, pair in enumerate(pairs) if pair.p_value is not None}
    for at, p_value in zip(tested, holm(list(tested.values())), strict=True):
        pair = pairs[at]
        winner = (pair.a if pair.difference < 0 else pair.b) if p_value < SIGNIFICANCE and pair.difference else None
        pairs[at] = replace(pair, p_value=p_value, winner=winner)
    return pairs


def why_too_alike(first: Rate, second: Rate, units: Units, systems: int = 2) -> str | None:
    """Why even a clean sweep would not pass the test, if two of so many systems differ in too few units."""
    differing = sum(mine != theirs for mine, theirs in zip(first.errors, second.errors, strict=True))
    if differing >= (needed := units_to_decide(systems)):
        return None
    test = "a test" if systems == 2 else f"a test among {systems} systems"
    return f"their errors differ in {differing or 'none'} of the {unit_phrase(units)}, and {test} needs {needed}"


def _compare(a: str, b: str, rates: Mapping[str, Rate], units: Units) -> Comparison:
    first, second = rates[a], rates[b]
    if first.pooled is None or second.pooled is None:
        return Comparison(a, b, None, None, None, None, "the reference has no words")
    difference = first.pooled - second.pooled
    if reason := why_no_statistics(units):
        return Comparison(a, b, difference, None, None, None, reason)
    if reason := why_too_alike(first, second, units):
        return Comparison(a, b, difference, None, None, None, reason)
    # Where the systems' totals differ, as with a reference's alternatives, an error weighs more in the smaller.
    weight = sum(first.totals) / sum(second.totals)
    p_value = sign_flip_p([mine - weight * theirs for mine, theirs in zip(first.errors, second.errors, strict=True)])
    return Comparison(a, b, difference, _interval_of_difference(difference, first, second), p_value, None, None)


def _interval_of_difference(difference: float, first: Rate, second: Rate) -> Interval | None:
    mine, theirs = leave_one_out(first), leave_one_out(second)
    if not (mine and theirs):
        return None
    return jackknife_interval(difference, [one - other for one, other in zip(mine, theirs, strict=True)])
