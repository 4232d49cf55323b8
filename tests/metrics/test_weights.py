"""What each error weighs, and the weighted rate."""

from itertools import pairwise
from typing import get_args

import pytest
import wordfreq
from hypothesis import given
from hypothesis import strategies as st

import misheard
from misheard.model.options import NormalizerName
from misheard.render.error_table import grouped, worst_errors

SAID = "Um, do not give the patients 15 mg of naproxen before lunch."


def weight(said, heard, **options):
    return sum(row.weight for row in misheard.compare(said, heard, **options).differences)


def rarity(word, language="en"):
    return 9 - wordfreq.zipf_frequency(word, language, "small")


def test_errors_rank_as_a_reader_would_rank_them():
    lightest_first = [
        ("Um, do", "Do"),
        ("patients", "patient"),
        ("the ", ""),
        ("naproxen", "naproxin"),
        ("naproxen", "paracetamol"),
        ("not ", ""),
        ("15", "80"),
    ]
    weights = [weight(SAID, SAID.replace(*change)) for change in lightest_first]
    assert all(lighter < heavier for lighter, heavier in pairwise(weights)), weights


@pytest.mark.parametrize(
    ("said", "heard", "expected"),
    [
        ("we saw the house", "we saw house", rarity("the")),
        ("we saw house", "we saw the house", rarity("the") / 2),
        ("we um left", "we left", 0.3),
        ("we we left", "we left", 0.3),
        ("do not go", "do go", rarity("not") + 25),
        ("a sore throat today", "a sore today", rarity("throat") + 20),
        ("on the pill", "on the belt", 0.75 * (rarity("pill") + rarity("belt") / 2) + 20 * 0.75**2),
        ("turn left here", "turn right here", 0.8 * (rarity("left") + rarity("right") / 2) + 25),
    ],
)
def test_a_row_weighs_what_the_formula_says(said, heard, expected):
    assert weight(said, heard) == pytest.approx(expected, abs=0.02)


def test_another_style_of_date_or_time_weighs_less_than_a_small_word():
    assert weight("Come on March 14 at 9:45 pm.", "Come on 14 March at 21:45.") < rarity("the")


def test_a_dropped_phrase_weighs_more_than_its_keyword_alone():
    said = "Rest well. Then take naproxen with food. Call me."
    assert weight(said, "Rest well. Call me.") > weight(said, said.replace("naproxen ", ""))


def test_the_rate_is_nothing_for_the_same_text_and_all_for_no_text():
    assert [misheard.compare(SAID, heard).weighted_wer for heard in (SAID, "")] == [0, pytest.approx(1)]
    assert misheard.compare("", "hello").weighted_wer is None
    assert misheard.compare(SAID, "Do", include=["differences"]).weighted_wer is None


def test_a_test_set_pools_its_weights():
    [system] = misheard.evaluate(["we saw the house", "it is"], {"a": ["we saw house", "it is"]}).systems
    total = sum(map(rarity, ["we", "saw", "the", "house", "it", "is"]))
    assert system.weighted_wer == pytest.approx(rarity("the") / total, rel=0.01)


WORDS = "the We um not 15 fifteen mg naproxen Priya left right house houses don't , ."
texts = st.lists(st.sampled_from(WORDS.split()), max_size=10).map(" ".join)


@given(texts, texts, st.sampled_from(get_args(NormalizerName)))
def test_the_normalizer_changes_no_rate_and_adds_no_weight(said, heard, normalizer):
    options = {"format": "text", "language": "en"}
    standard, other = (misheard.compare(said, heard, normalizer=name, **options) for name in ("standard", normalizer))
    assert other.weighted_wer == standard.weighted_wer
    assert all(row.weight > 0 for row in standard.differences)
    assert weight(said, heard, normalizer=normalizer, **options) <= weight(said, heard, **options) + 0.1


@given(texts)
def test_an_empty_transcript_loses_exactly_everything(said):
    assert misheard.compare(said, "", format="text").weighted_wer in (None, 1)


def test_a_row_that_is_only_formatting_weighs_nothing():
    rows = misheard.compare("Give Ana the 15 pills.", "Give ana the 50 pills.", normalizer="none").differences
    assert [(row.reference, row.weight > 25, row.weight == 0) for row in rows] == [
        ("Ana", False, True),
        ("15", True, False),
    ]


@pytest.mark.parametrize("code", ["ar", "de", "fi", "hi", "hr", "nb", "ru", "tr", "vi"])
def test_a_rarer_word_weighs_more_in_other_languages_too(code):
    words = [word for word in wordfreq.top_n_list(code, 5_000, "small") if len(word) > 1 and word[0].isalpha()]
    first, common, rare, last = words[100], words[0], words[-1], words[101]
    lost = [weight(f"{first} {word} {last}", f"{first} {last}", language=code) for word in (common, rare)]
    assert lost[0] < 3 < 20 < lost[1]


def test_a_language_without_a_list_weighs_all_words_alike_and_says_so():
    score = misheard.compare("nina daktari mzuri sana", "nina mzuri sana", language="sw")
    assert (score.weighted_wer, score.critical["keyword"]) == (0.25, 0)
    assert "no_frequencies" in [notice.code for notice in score.notices]


def test_the_worst_errors_come_first_and_a_repeat_comes_once():
    said = "We saw the box. Give Priya 15 mg. It is in the house. Give Priya 15 mg."
    score = misheard.compare(said, "We saw the fox. Give Priya 50 mg. It is in house. Give Priya 50 mg.")
    assert [group.rows[0].reference for group in grouped(score.differences)] == ["15", "box", "the"]
    assert [error.kind for error in worst_errors(score, 5)] == ["number", "keyword"]


def test_a_name_in_a_dropped_passage_is_weighed_by_itself():
    score = misheard.compare("Go on. Send Priya the spare valves and gaskets tonight. Go on.", "Go on. Go on.")
    weights = {error.kind: error.weight for error in score.critical_errors}
    assert weights["name"] == pytest.approx(7 + 20)
    assert weights["dropped"] == score.differences[0].weight > 100


def test_term_recall_pools_every_occurrence():
    said = "naproxen and naproxen and naproxen or codeine"
    score = misheard.compare(said, said.replace("codeine", "coding"), terms=["naproxen", "codeine", "aspirin"])
    assert score.term_recall == 0.75
    assert misheard.compare(said, said).term_recall is None
