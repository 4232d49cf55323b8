"""Jackknife intervals, the sign-flip test and Holm's correction. Nothing here is random."""

from collections.abc import Sequence
from math import erfc, sqrt
from statistics import NormalDist, fmean

from misheard.model.counts import Counts
from misheard.model.results import Interval

_Z = NormalDist().inv_cdf(0.975)
# Student's t as a series in 1/df (Abramowitz and Stegun 26.7.5). At 4 degrees of freedom it is off by 0.001.
_T_TERMS = (
    _Z,
    (_Z**3 + _Z) / 4,
    (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
    (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    (79 * _Z**9 + 776 * _Z**7 + 1482 * _Z**5 - 1920 * _Z**3 - 945 * _Z) / 92160,
)

# Past this many units the sum of flips is as good as normal.
_MOST_EXACT_UNITS = 200
_FINEST_GRID = 100_000


def t_95(degrees_of_freedom: int) -> float:
    return float(sum(term / degrees_of_freedom**power for power, term in enumerate(_T_TERMS)))


def leave_one_out(units: Sequence[Counts]) -> list[float] | None:
    """The pooled WER without each unit in turn. None where one unit has all the words."""
    errors, words = [unit.errors for unit in units], [unit.reference_words for unit in units]
    all_errors, all_words = sum(errors), sum(words)
    if max(words) == all_words:
        return None
    return [
        (all_errors - own_errors) / (all_words - own_words) for own_errors, own_words in zip(errors, words, strict=True)
    ]


def jackknife_interval(estimate: float, left_out: Sequence[float]) -> Interval:
    count, mean = len(left_out), fmean(left_out)
    margin = t_95(count - 1) * sqrt((count - 1) * fmean((each - mean) ** 2 for each in left_out))
    return estimate - margin, estimate + margin


def sign_flip_p(differences: Sequence[int]) -> float:
    """If each unit's difference were as likely to fall either way: the chance of a total at least this far from 0."""
    sizes = [abs(difference) for difference in differences if difference]
    if len(sizes) > _MOST_EXACT_UNITS:
        # A flip moves the total by 2 at least, so taking 1 off counts the ties.
        return min(1.0, erfc((abs(sum(differences)) - 1) / sqrt(2 * sum(size * size for size in sizes))))
    if (coarser := sum(sizes) // _FINEST_GRID) > 1:
        return sign_flip_p([(abs(each) // coarser or 1) * (1 if each > 0 else -1) for each in differences if each])
    # Imported here, so that scoring one system starts sooner.
    import numpy as np

    # chances[k]: that the units which fall one way sum to k. Only the smaller tail is needed.
    tail = min(sum(each for each in differences if each > 0), -sum(each for each in differences if each < 0))
    chances = np.zeros(tail + 1)
    chances[0] = 1.0
    for size in sizes:
        if size <= tail:
            chances[size:] += chances[:-size].copy()
        chances /= 2
    return min(1.0, 2 * float(chances.sum()))


def holm(p_values: Sequence[float]) -> list[float]:
    adjusted, floor = [1.0] * len(p_values), 0.0
    for rank, at in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        adjusted[at] = floor = max(floor, min(1.0, p_values[at] * (len(p_values) - rank)))
    return adjusted
