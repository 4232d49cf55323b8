"""Compounds, equivalents and a reference's alternatives."""

import random
from itertools import product

import jiwer
import kaldialign
import pytest
from hypothesis import given
from hypothesis import strategies as st

import misheard

NORMALIZERS = ["standard", "basic", "none", "whisper", "whisper-basic", "jiwer"]


def fraction(reference, hypothesis, **options):
    score = misheard.compare(reference, hypothesis, **options)
    return score.errors, score.reference_words


@pytest.mark.parametrize("normalizer", NORMALIZERS)
def test_compounds_match_either_way_round_and_only_on_request(normalizer):
    apart, solid = "read the white paper", "read the whitepaper"
    assert fraction(apart, solid, normalizer=normalizer) == (2, 4)
    assert fraction(apart, solid, normalizer=normalizer, merge_compounds=True) == (0, 4)
    assert fraction(solid, apart, normalizer=normalizer, merge_compounds=True) == (0, 3)


def test_a_compound_may_have_many_parts():
    assert fraction("never the less we go", "nevertheless we go", merge_compounds=True) == (0, 5)


def test_merging_compounds_never_joins_two_numbers():
    assert fraction("rooms 2, 3", "rooms 23", merge_compounds=True)[0] == 2


@pytest.mark.parametrize("seed", range(20))
def test_merged_compounds_give_kaldialigns_total(seed):
    chance = random.Random(seed)
    lexicon = ["".join(chance.choices("bdfgklmnprz", k=3)) + "o" for _ in range(200)]
    said, heard = [], []
    for _ in range(200):
        one, two, other = chance.sample(lexicon, 3)
        slips = [([one, two], [one + two]), ([one + two], [one, two]), ([one], []), ([], [one]), ([one], [other])]
        left, right = chance.choice(slips) if chance.random() < 0.25 else ([one], [one])
        said, heard = said + left, heard + right
    errors, _ = fraction(" ".join(said), " ".join(heard), normalizer="none", merge_compounds=True)
    assert errors == kaldialign.edit_distance(said, heard, merge_compounds=True)["total"]


@pytest.mark.parametrize("normalizer", NORMALIZERS)
def test_equivalents_count_as_equal_under_any_normalizer(normalizer):
    options = {"normalizer": normalizer, "equivalents": [["Steven", "Stephen"], ["New York City", "NYC"]]}
    assert fraction("meet Steven in New York City", "meet Stephen in NYC", **options) == (0, 6)
    assert fraction("meet Stephen in NYC", "meet Steven in New York City", **options) == (0, 4)
    assert fraction("meet Steven in NYC", "meet Stefan in NYC", **options) == (1, 4)


def test_two_groups_of_equivalents_stay_apart():
    assert fraction("ask Ann", "ask Jon", equivalents=[["Ann", "Anne"], ["Jon", "John"]]) == (1, 2)


def test_the_signature_tells_lists_of_equivalents_apart_but_not_their_order():
    def signature(*groups):
        return misheard.compare("a", "a", equivalents=groups).signature

    assert signature(["Ann", "Anne"], ["Jon", "John"]) == signature(["John", "Jon"], ["Anne", "Ann"])
    assert len({signature(), signature(["Ann", "Anne"]), signature(["Ann", "Anna"])}) == 3


words = st.sampled_from(["red", "kite", "blue", "tit", "wren"])
phrases = st.lists(words, max_size=2).map(" ".join)


@given(st.lists(st.lists(phrases, min_size=1, max_size=3), min_size=1, max_size=4), st.lists(words, max_size=6))
def test_alternatives_are_read_in_the_way_with_the_fewest_errors(choices, heard):
    written = [
        f"{{ {' / '.join(each or '@' for each in options)} }}" if options[1:] else options[0] for options in choices
    ]
    hypothesis = " ".join(["so", *heard])
    readings = (jiwer.process_words(" ".join(["so", *reading]), hypothesis) for reading in product(*choices))
    fewest = min(each.substitutions + each.deletions + each.insertions for each in readings)
    assert (
        fraction(f"so {' '.join(written)} (a_1)", f"{hypothesis} (a_1)", format="trn", normalizer="none")[0] == fewest
    )


@pytest.mark.parametrize("length", [100, 700])
def test_a_long_list_with_no_word_in_common_is_matched_to_its_end(length):
    hours = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
    picks = random.Random(0).choices(range(9), k=length)
    written, spoken = ", ".join(f"{at + 1}:30" for at in picks), ", ".join(f"half past {hours[at]}" for at in picks)
    assert (misheard.compare(written, spoken).errors, misheard.compare(spoken, written).errors) == (0, 0)


def test_a_long_list_of_times_that_all_sound_alike_is_matched_to_its_end():
    hours = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
    ways = [("15", "quarter past {}"), ("15", "{} fifteen"), ("30", "half past {}"), ("45", "{} forty-five")]
    picks = random.Random(0).choices([(at, *way) for at in range(9) for way in ways], k=400)
    written = ", ".join(f"{at + 1}:{minutes}" for at, minutes, _ in picks)
    spoken = ", ".join(way.format(hours[at]) for at, _, way in picks)
    assert (misheard.compare(written, spoken).errors, misheard.compare(spoken, written).errors) == (0, 0)
