"""The Normalization view: what each group of rules did to the score, and what other settings would give."""

from typing import get_args

import jiwer
import pytest

import misheard
from misheard.model.options import NormalizerName

SAID = "Well, um, Stephen said we can't sell 25 grey BBC white papers [laughter] today"
HEARD = "well Steven said we cannot sell twenty five gray B B C whitepapers to day"
EVERY_SWITCH = {"ignore_fillers": True, "merge_compounds": True, "equivalents": [["Stephen", "Steven"]]}


def view(reference, hypothesis, **options):
    return misheard.compare(reference, hypothesis, include=["normalization"], **options).normalization


@pytest.mark.parametrize("switches", [{}, EVERY_SWITCH])
@pytest.mark.parametrize("normalizer", get_args(NormalizerName))
def test_the_steps_add_up_from_the_raw_wer_to_the_final_one(normalizer, switches):
    raw, *steps = view(SAID, HEARD, normalizer=normalizer, **switches).waterfall
    final = misheard.compare(SAID, HEARD, normalizer=normalizer, **switches)
    assert (raw.wer, raw.change) == (jiwer.wer(SAID, HEARD), None)
    assert raw.wer + sum(step.change for step in steps) == pytest.approx(final.wer)


@pytest.mark.parametrize(
    ("group", "said", "heard"),
    [
        ("case", "Paris", "paris"),
        ("punctuation", "stop!", "stop"),
        ("script", "كَتَبَ", "كتب"),
        ("markers", "[laughter]", ""),
        ("numbers", "25", "twenty five"),
        ("contractions", "won't", "will not"),
        ("spellings", "grey", "gray"),
        ("letters", "bbc", "b b c"),
        ("fillers", "um", ""),
        ("equivalents", "stephen", "steven"),
        ("compounds", "white paper", "whitepaper"),
    ],
)
def test_a_difference_is_credited_to_its_own_group_with_an_example(group, said, heard):
    stages = view(f"then {said} again", f"then {heard} again", **EVERY_SWITCH).waterfall
    [stage] = [stage for stage in stages if stage.change]
    assert (stage.group, stage.wer) == (group, 0)
    assert [(example.reference, example.hypothesis) for example in stage.examples] == [(said, heard)]


def test_each_alternative_is_the_score_that_its_setting_gives():
    alternatives = view(SAID, HEARD).alternatives
    assert len(alternatives) == len(get_args(NormalizerName)) + 2
    for other in alternatives:
        assert other.wer == misheard.compare(SAID, HEARD, **{other.option: other.value}).wer


def test_a_normalizer_that_cannot_take_the_text_has_no_figure():
    alternatives = view("9" * 5000, "nine").alternatives
    assert [other.value for other in alternatives if other.wer is None] == ["whisper"]


def test_a_reference_that_normalizes_to_nothing_has_no_final_rate():
    stages = view("[music]", "hello").waterfall
    assert (stages[0].wer, stages[-1].wer, stages[-1].change) == (1, None, None)
