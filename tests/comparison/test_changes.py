"""What a system does better and worse than its baseline."""

import random

import jiwer
import pytest

import misheard

SAID = {
    "u1": "please do not take the blue tablets",
    "u2": "we walked to the old mill",
    "u3": "feed the cat tonight",
    "u4": "shut the side gate",
}
OLD = SAID | {"u2": "we walked to a old mill", "u3": "feed the cap tonight", "u4": "shut a side gate"}
NEW = SAID | {"u1": "please do take a blue tablets", "u3": "feed the cart tonight", "u4": "shut"}


def changes_of(said, old, new, groups=None):
    (changes,) = misheard.evaluate(said, {"old": old, "new": new}, groups, baseline="old").changes
    return changes


def written(rows):
    return [(row.reference, row.hypothesis) for row in rows]


def test_utterances_are_counted_and_listed_from_worst_to_best():
    changes = changes_of(SAID, OLD, NEW)
    assert (changes.system, changes.better, changes.worse) == ("new", 1, 2)
    assert [(row.id, row.baseline_errors, row.errors) for row in changes.utterances] == [
        ("u1", 0, 2),
        ("u4", 1, 3),
        ("u2", 1, 0),
    ]


def test_an_error_that_both_make_is_neither_new_nor_fixed_unless_it_grew():
    changes = changes_of(SAID, OLD, NEW)
    assert sorted(written(changes.new)) == [("not", ""), ("the", "a"), ("the side gate", "")]
    assert written(changes.fixed) == [("the", "a")]


def test_new_critical_errors_come_first_and_then_the_heaviest():
    rows = changes_of(SAID, OLD, NEW).new
    assert [row.critical for row in rows] == [True, True, False]
    assert rows[0].weight >= rows[1].weight


def test_an_error_that_turns_critical_is_new():
    changes = changes_of(["we should go there"], ["we could go there"], ["we never go there"])
    assert written(changes.new) == [("should", "never")]


def test_newly_wrong_words_are_those_that_the_baseline_never_misses():
    words = {word.reference for word in changes_of(SAID, OLD, NEW).words}
    assert words == {"not", "side", "gate"}


def test_groups_that_moved_go_from_worst_to_best():
    groups = changes_of(SAID, OLD, NEW, ["ana", "ben", "cy", "ana"]).groups
    assert [(group.name, group.added_errors) for group in groups] == [("ana", 4), ("ben", -1)]
    assert (groups[0].baseline_wer, groups[0].wer) == pytest.approx((1 / 11, 5 / 11))


@pytest.mark.parametrize(
    ("added", "groups", "is_worse"),
    [
        ([1] * 8, range(8), True),
        ([-1] * 8, range(8), False),
        ([2, -1] * 4, range(8), False),
        ([2, -1] * 4, None, True),
        ([1, -2] * 4, None, False),
        ([0] * 8, range(8), False),
    ],
)
def test_it_is_worse_when_the_baseline_wins_or_leads_where_there_is_no_test(added, groups, is_worse):
    old, new = (["go home" + " now" * (2 + share * each) for each in added] for share in (0, 1))
    assert changes_of(["go home"] * 8, old, new, groups).is_worse is is_worse


@pytest.mark.parametrize("seed", range(5))
def test_the_counts_agree_with_jiwer_and_swapping_the_systems_swaps_the_lists(seed):
    chance = random.Random(seed)
    said, old, new = ([" ".join(chance.choices(["red", "kite", "hill"], k=5)) for _ in range(30)] for _ in range(3))
    moves = [
        jiwer.wer(text, after) - jiwer.wer(text, before) for text, before, after in zip(said, old, new, strict=True)
    ]
    forward, back = changes_of(said, old, new), changes_of(said, new, old)
    assert (forward.better, forward.worse) == (sum(move < 0 for move in moves), sum(move > 0 for move in moves))
    assert (forward.new, forward.fixed) == (back.fixed, back.new)


def test_the_baseline_must_be_one_of_several_systems():
    with pytest.raises(misheard.MisheardError, match="choose among “old” and “new”"):
        misheard.evaluate(SAID, {"old": OLD, "new": NEW}, baseline="older")
    with pytest.raises(misheard.MisheardError, match="only system"):
        misheard.evaluate(SAID, {"old": OLD}, baseline="old")
