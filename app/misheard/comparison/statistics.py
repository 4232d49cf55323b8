"""Jackknife intervals, the sign-flip test and Holm's correction. Nothing here is random."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import exp, gcd, hypot, lgamma, log1p, pi, sqrt
from statistics import fmean

from misheard.model.counts import Rate
from misheard.model.results import Interval

_CONFIDENCE = 0.95
# A p-value is right to this many decimals, and is never given as less than one in the last of them.
_DECIMALS = 9
# By Hoeffding's inequality, a total this many standard deviations from 0 has a chance under 1e-13.
_FARTHEST = 8
# Fractional differences, such as seconds, are rounded to whole steps. Their total's deviation is this many steps.
_STEPS = 10_000
_NEGLIGIBLE = 1e-14


def leave_one_out(units: Rate) -> list[float] | None:
    """The pooled rate without each unit in turn. None where one unit has the whole total."""
    all_errors, whole = sum(units.errors), sum(units.totals)
    if sum(map(bool, units.totals)) < 2:
        return None
    return [(all_errors - errors) / (whole - total) for errors, total in zip(*units, strict=True)]


def jackknife_interval(estimate: float, left_out: Sequence[float]) -> Interval:
    """The 95% interval of an estimate, given its value without each unit in turn."""
    count, mean = len(left_out), fmean(left_out)
    standard_error = sqrt((count - 1) * fmean((each - mean) ** 2 for each in left_out))
    margin = critical_t(count - 1) * standard_error
    return estimate - margin, estimate + margin


@lru_cache
def critical_t(degrees: int) -> float:
    """The t for which 95% of Student's distribution, with so many degrees of freedom, lies between -t and t."""
    # Newton's method, from just under the normal distribution's value. Every step goes up, and none overshoots.
    t, step = 1.95, 1.0
    while step > _NEGLIGIBLE:
        step = (_CONFIDENCE - _chance_within(t, degrees)) / (2 * _density(t, degrees))
        t += step
    return t


def _density(t: float, degrees: int) -> float:
    power = (degrees + 1) / 2
    return exp(lgamma(power) - lgamma(degrees / 2) - power * log1p(t * t / degrees)) / sqrt(degrees * pi)


def _chance_within(t: float, degrees: int) -> float:
    """The share of Student's distribution between -t and t, by the power series of the incomplete beta function."""
    x = t * t / (degrees + t * t)
    terms = [2 * t * _density(t, degrees)]
    while terms[-1] > _NEGLIGIBLE**2:
        terms.append(terms[-1] * x * (degrees + 2 * len(terms) - 1) / (2 * len(terms) + 1))
    return sum(terms)


def sign_flip_p(differences: Sequence[float]) -> float:
    """The chance of a total at least this far from 0, if each unit's difference were as likely to fall either way.

    The total's characteristic function is the product of cos(difference × angle) over the units. Inverting it gives
    the exact chance for any number of units, however much one of them outweighs the rest.
    """
    import numpy as np  # Slow to load, and one system's score does not need it.

    steps = _in_whole_steps(differences)
    observed = abs(sum(steps))
    if observed < 2:
        return 1.0
    reach = min(sum(map(abs, steps)), int(_FARTHEST * hypot(*steps)))
    if observed > reach:
        return 10.0**-_DECIMALS
    # The inversion wraps around after this many possible totals, so there must be room for all the likely ones.
    period = (observed + reach) // 2 + 1
    angles = np.arange(1, period) * pi / period
    characteristic = np.ones_like(angles)
    for size, count in Counter(map(abs, steps)).most_common():
        characteristic *= np.cos(size * angles) ** count
        # It only ever shrinks, and soon vanishes at nearly every angle.
        matters = np.abs(characteristic) > _NEGLIGIBLE
        angles, characteristic = angles[matters], characteristic[matters]
    # A flip moves the total by an even amount, so this many possible totals are nearer to 0 than the observed one.
    nearer = observed - 1
    chance_of_nearer = (nearer + np.sum(characteristic * np.sin(nearer * angles) / np.sin(angles))) / period
    return min(1.0, max(10.0**-_DECIMALS, round(1 - float(chance_of_nearer), _DECIMALS)))


def _in_whole_steps(differences: Sequence[float]) -> list[int]:
    """The differences that are not 0, as small whole numbers in the same proportions."""
    scale = 1 if all(each == int(each) for each in differences) else _STEPS / hypot(*differences)
    steps = [step for each in differences if (step := round(each * scale))]
    divisor = gcd(*steps)
    return [step // divisor for step in steps]


def holm(p_values: Sequence[float]) -> list[float]:
    """The p-values, each raised to allow for there being several tests."""
    adjusted, floor = [1.0] * len(p_values), 0.0
    for rank, at in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        adjusted[at] = floor = max(floor, min(1.0, p_values[at] * (len(p_values) - rank)))
    return adjusted
