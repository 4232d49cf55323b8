import pytest

import misheard


def test_the_rates_for_four_counts():
    result = misheard.calculate(substitutions=6, deletions=3, insertions=1, reference_words=50)
    assert (result.errors, result.hits, result.hypothesis_words) == (10, 41, 48)
    assert (result.wer, result.hit_rate, result.one_error) == (0.2, 0.82, 0.02)
    assert (result.mer, result.wip) == pytest.approx((10 / 51, 41 / 50 * 41 / 48))


def test_insertions_can_take_the_rate_past_100_percent():
    assert misheard.calculate(1, 0, 5, 2).wer == 3


@pytest.mark.parametrize(
    ("counts", "field"),
    [
        ((0, 0, 0, 0), "reference_words"),
        ((3, 3, 0, 5), "reference_words"),
        ((-1, 0, 0, 5), "substitutions"),
        ((0, 1.5, 0, 5), "deletions"),
        ((0, 0, True, 5), "insertions"),
        ((0, 0, float("nan"), 5), "insertions"),
        ((0, 0, 0, "many"), "reference_words"),
    ],
)
def test_impossible_counts_are_refused_at_their_field(counts, field):
    with pytest.raises(misheard.MisheardError) as caught:
        misheard.calculate(*counts)
    assert caught.value.field == field
