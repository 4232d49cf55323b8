"""The counts, against sums by hand and against jiwer."""

import random

import jiwer
import pytest
from hypothesis import given
from hypothesis import strategies as st

import misheard

# Few words, so that there are many equally short alignments to choose from.
texts = st.lists(st.sampled_from(["red", "kite", "blue", "tit", "wren", "ré", "鳥"]), max_size=30).map(" ".join)


def edits(score):
    return score.substitutions, score.deletions, score.insertions


def codes(score):
    return [notice.code for notice in score.notices]


def long_pair(seed, words, error_rate, vocabulary=400):
    chance = random.Random(seed)
    lexicon = ["".join(chance.choices("bdfgklmnprz", k=5)) + "a" for _ in range(vocabulary)]
    said = chance.choices(lexicon, [1 / rank for rank in range(1, vocabulary + 1)], k=words)
    heard = []
    for word in said:
        slips = [[], [chance.choice(lexicon)], [word, chance.choice(lexicon)]]
        heard += chance.choice(slips) if chance.random() < error_rate else [word]
    return said, heard


def test_a_worked_example():
    score = misheard.compare("we feed the grey cat at noon daily", "we fed the cat at noon today daily")
    assert (*edits(score), score.hits, score.reference_words, score.hypothesis_words) == (1, 1, 1, 6, 8, 8)
    assert (score.wer, score.mer, score.wip) == (3 / 8, 3 / 9, 36 / 64)
    assert score.wil == 1 - 36 / 64


@given(texts.filter(bool), texts, st.sampled_from(["none", "basic", "jiwer"]))
def test_counts_and_rates_are_jiwers(reference, hypothesis, normalizer):
    score = misheard.compare(reference, hypothesis, normalizer=normalizer)
    expected = jiwer.process_words(reference, hypothesis)
    assert (*edits(score), score.hits) == (*edits(expected), expected.hits)
    assert [score[rate] for rate in ("wer", "mer", "wil", "wip")] == pytest.approx(
        [expected.wer, expected.mer, expected.wil, expected.wip]
    )
    assert score.cer == pytest.approx(jiwer.cer(reference, hypothesis))


@given(texts, texts, st.sampled_from(["standard", "none", "whisper"]))
def test_counts_never_depend_on_the_sections(reference, hypothesis, normalizer):
    every_section = ["cer", "alignment", "differences", "critical", "normalization", "formatting", "utterances"]
    bare, full = (
        misheard.compare(reference, hypothesis, normalizer=normalizer, include=s) for s in ([], every_section)
    )
    assert (*edits(bare), bare.wer) == (*edits(full), full.wer)
    assert bare.alignment is bare.differences is bare.critical is bare.cer is None


@pytest.mark.parametrize("normalizer", ["standard", "none"])
@pytest.mark.parametrize(
    ("seed", "error_rate", "vocabulary"), [(1, 0.02, 400), (2, 0.2, 400), (3, 0.7, 400), (4, 0.2, 3)]
)
def test_long_texts_have_the_fewest_errors_possible(seed, error_rate, vocabulary, normalizer):
    reference, hypothesis = map(" ".join, long_pair(seed, 6_000, error_rate, vocabulary))
    score = misheard.compare(reference, hypothesis, normalizer=normalizer, include=["cer"])
    assert score.errors == sum(edits(jiwer.process_words(reference, hypothesis)))
    assert score.cer == pytest.approx(jiwer.cer(reference, hypothesis))


def test_a_text_with_very_many_errors_and_rare_words_has_the_fewest_errors_possible():
    reference, hypothesis = map(" ".join, long_pair(5, 30_000, 0.35, vocabulary=3_000))
    expected = jiwer.process_words(reference, hypothesis)
    assert misheard.compare(reference, hypothesis, include=[]).errors == sum(edits(expected)) > 9_000
    assert misheard.wer(reference, hypothesis) == expected.wer


@pytest.mark.parametrize("seed", range(6))
def test_a_long_text_is_split_into_substitutions_deletions_and_insertions_as_jiwer_does(seed):
    reference, hypothesis = map(" ".join, long_pair(seed, 5_000, 0.25))
    assert edits(misheard.compare(reference, hypothesis, include=[])) == edits(
        jiwer.process_words(reference, hypothesis)
    )


@pytest.mark.parametrize(
    "mishap",
    [
        pytest.param(lambda words: words[:1000] + words[2500:], id="a lost stretch"),
        pytest.param(lambda words: words[:900] + words[:1500] + words[900:], id="a replayed stretch"),
        pytest.param(lambda words: words[3000:] + words[:3000], id="halves swapped"),
        pytest.param(lambda words: words[:700] + words[700:712] * 200 + words[712:], id="a loop"),
    ],
)
def test_a_long_text_with_a_large_mishap_has_the_fewest_errors_possible(mishap):
    said, heard = long_pair(7, 5_000, 0.1)
    reference, hypothesis = " ".join(said), " ".join(mishap(heard))
    assert misheard.compare(reference, hypothesis, include=[]).errors == sum(
        edits(jiwer.process_words(reference, hypothesis))
    )


@pytest.mark.parametrize("space", ["\n", "\t", "\r\n", "\u00a0", "\u2003", "\u2028", "\u3000", "  "])
@pytest.mark.parametrize("normalizer", ["standard", "basic", "none", "whisper", "whisper-basic"])
def test_any_white_space_separates_words(space, normalizer):
    score = misheard.compare(f"red{space}kite flies", "red kite flies", normalizer=normalizer)
    assert (score.errors, score.reference_words) == (0, 3)


def test_the_cer_of_an_unspaced_script_ignores_how_it_was_segmented():
    assert misheard.compare("我们明天去公园玩", "我们 明天 去 花园 玩").cer == 1 / 8


def test_an_empty_transcript_is_all_deletions():
    score = misheard.compare("shut the gate", " \n")
    assert (edits(score), score.wer, score.cer, score.wip) == ((0, 3, 0), 1, 1, 0)
    assert "empty_hypothesis" in codes(score)


def test_an_empty_reference_has_insertions_and_no_rate():
    score = misheard.compare("", "thank you")
    assert edits(score) == (0, 0, 2)
    assert score.wer is score.cer is score.mer is score.wil is score.wip is None
    assert "empty_reference" in codes(score)


def test_a_rate_over_100_percent_is_kept_and_explained():
    score = misheard.compare("stop", "please do go on")
    assert score.wer == 4
    assert "over_100_percent" in codes(score)


def test_a_test_set_pools_errors_over_words():
    report = misheard.evaluate(
        ["stop", "we feed the grey cat at noon each day"], {"a": ["go", "we feed the grey cat at noon each day"]}
    )
    assert report.systems[0].wer == 1 / 10
    assert report.systems[0].utterance_error_rate == 1 / 2


def test_an_utterance_with_an_empty_reference_adds_its_insertions():
    score = misheard.evaluate(["shut the side gate", ""], {"a": ["shut the side gate", "thank you"]}).systems[0]
    assert (edits(score), score.wer) == ((0, 0, 2), 0.5)


@given(st.lists(st.tuples(texts.filter(bool), texts), min_size=1, max_size=8))
def test_a_test_sets_counts_are_jiwers(pairs):
    references, hypotheses = map(list, zip(*pairs, strict=True))
    score = misheard.evaluate(references, {"a": hypotheses}, normalizer="none").systems[0]
    assert edits(score) == edits(jiwer.process_words(references, hypotheses))
    assert score.cer == pytest.approx(jiwer.cer(references, hypotheses))


def test_a_test_set_of_many_batches_keeps_its_order_and_its_spans():
    references = [f"{'long ' * 40}kite{'abcdefg'[at % 7]}" for at in range(4_200)]
    hypotheses = [text if at % 1000 else text + "s" for at, text in enumerate(references)]
    score = misheard.evaluate(references, {"a": hypotheses}, include=["differences", "utterances"]).systems[0]
    assert [at for at, utterance in enumerate(score.utterances) if utterance.errors] == [0, 1000, 2000, 3000, 4000]
    assert [score.hypothesis_text[slice(*row.hypothesis_span)] for row in score.differences] == [
        hypotheses[at].split()[-1] for at in range(0, 4_200, 1000)
    ]
