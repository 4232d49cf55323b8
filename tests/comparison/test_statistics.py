"""The intervals and the test, against SciPy and against counting every case."""

import random
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from misheard.comparison.statistics import critical_t, holm, jackknife_interval, leave_one_out, sign_flip_p
from misheard.model.counts import Rate


def test_on_units_of_one_size_the_jackknife_is_the_t_interval_of_their_rates():
    errors = [3, 9, 4, 12, 7, 5, 8, 20]
    interval = jackknife_interval(sum(errors) / 800, leave_one_out(Rate(errors, [100] * 8)))
    assert interval == pytest.approx(stats.ttest_1samp(np.array(errors) / 100, 0).confidence_interval(), abs=1e-12)


@pytest.mark.parametrize(
    ("degrees", "tolerance"), [(range(1, 300), 1e-11), (range(300, 100_000, 997), 1e-9), ([10**6, 10**7], 1e-6)]
)
def test_the_critical_t_is_scipys(degrees, tolerance):
    assert list(map(critical_t, degrees)) == pytest.approx(stats.t.ppf(0.975, degrees), rel=tolerance)


def test_there_is_no_jackknife_where_one_unit_has_all_the_words():
    assert leave_one_out(Rate([1] * 6, [9, 0, 0, 0, 0, 0])) is None


@given(st.lists(st.integers(-9, 9), min_size=1, max_size=9))
def test_the_sign_flip_test_counts_every_flip_and_ties_too(gaps):
    totals = [abs(np.dot(signs, gaps)) for signs in product((1, -1), repeat=len(gaps))]
    assert sign_flip_p(gaps) == pytest.approx(sum(total >= abs(sum(gaps)) for total in totals) / len(totals))


@pytest.mark.parametrize(("wins", "losses"), [(90, 70), (130, 100), (1100, 1000), (500, 500)])
def test_on_gaps_of_one_error_it_is_the_sign_test(wins, losses):
    expected = stats.binomtest(wins, wins + losses).pvalue
    assert sign_flip_p([1] * wins + [-1] * losses) == pytest.approx(expected, abs=1e-9)


def test_huge_gaps_give_the_same_p_value_as_small_ones():
    gaps = random.Random(1).choices(range(-6, 12), k=14)
    assert sign_flip_p([gap * 1_000_000 for gap in gaps]) == pytest.approx(sign_flip_p(gaps))


def test_fractional_gaps_give_the_same_p_value_as_whole_ones():
    gaps = random.Random(2).sample(range(-60, 120), k=30)
    assert sign_flip_p([gap / 7 for gap in gaps]) == pytest.approx(sign_flip_p(gaps), rel=0.05)


def by_convolution(gaps):
    """The chance of each sum of the gaps that fall one way, built up a unit at a time."""
    chances = np.ones(1)
    for size in map(abs, gaps):
        chances = (np.pad(chances, (0, size)) + np.pad(chances, (size, 0))) / 2
    totals = 2 * np.arange(len(chances)) - (len(chances) - 1)
    return chances[abs(totals) >= abs(sum(gaps))].sum()


@pytest.mark.parametrize("seed", range(12))
def test_it_stays_exact_where_a_few_loops_outweigh_hundreds_of_units(seed):
    chance = random.Random(seed)
    gaps = chance.choices(range(-3, 5), k=chance.randrange(201, 900))
    gaps += [chance.choice((1, -1)) * chance.randrange(100, 3000) for _ in range(seed % 5)]
    assert sign_flip_p(gaps) == pytest.approx(by_convolution(gaps), abs=2e-9)


def test_a_million_units_are_tested_exactly_too():
    expected = stats.binomtest(501_000, 1_000_000).pvalue
    assert sign_flip_p([1] * 501_000 + [-1] * 499_000) == pytest.approx(expected, abs=2e-9)


def test_holms_correction():
    assert holm([0.04, 0.005, 0.03, 0.6]) == pytest.approx([0.09, 0.02, 0.09, 0.6])
    assert holm([0.7, 0.8]) == [1, 1]
