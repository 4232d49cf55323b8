"""The intervals and the test, against SciPy and against counting every case."""

import random
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from misheard.comparison.statistics import holm, jackknife_interval, leave_one_out, sign_flip_p, t_95
from misheard.model.counts import Counts


@pytest.mark.parametrize("degrees", [4, 5, 9, 30, 1000])
def test_students_t(degrees):
    assert t_95(degrees) == pytest.approx(stats.t.ppf(0.975, degrees), abs=0.002)


def test_on_units_of_one_size_the_jackknife_is_the_t_interval_of_their_rates():
    errors = [3, 9, 4, 12, 7, 5, 8, 20]
    interval = jackknife_interval(sum(errors) / 800, leave_one_out([Counts(each, 0, 0, 100) for each in errors]))
    assert interval == pytest.approx(stats.ttest_1samp(np.array(errors) / 100, 0).confidence_interval(), abs=1e-5)


def test_there_is_no_jackknife_where_one_unit_has_all_the_words():
    assert leave_one_out([Counts(1, 0, 0, 9), *[Counts(0, 0, 1, 0)] * 5]) is None


@given(st.lists(st.integers(-9, 9), min_size=1, max_size=9))
def test_the_sign_flip_test_counts_every_flip_and_ties_too(gaps):
    totals = [abs(np.dot(signs, gaps)) for signs in product((1, -1), repeat=len(gaps))]
    assert sign_flip_p(gaps) == pytest.approx(sum(total >= abs(sum(gaps)) for total in totals) / len(totals))


@pytest.mark.parametrize(("wins", "losses"), [(90, 70), (130, 100), (1100, 1000), (500, 500)])
def test_on_gaps_of_one_error_it_is_the_sign_test(wins, losses):
    expected = stats.binomtest(wins, wins + losses).pvalue
    assert sign_flip_p([1] * wins + [-1] * losses) == pytest.approx(expected, abs=0.001)


def test_huge_gaps_give_the_same_p_value_as_small_ones():
    gaps = random.Random(1).choices(range(-6, 12), k=14)
    assert sign_flip_p([gap * 1_000_000 for gap in gaps]) == pytest.approx(sign_flip_p(gaps), abs=0.02)


def test_holms_correction():
    assert holm([0.04, 0.005, 0.03, 0.6]) == pytest.approx([0.09, 0.02, 0.09, 0.6])
    assert holm([0.7, 0.8]) == [1, 1]
