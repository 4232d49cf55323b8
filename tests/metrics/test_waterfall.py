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


def counts_by_stage(said, heard, **options):
    return {stage.group: (stage.errors, stage.reference_words) for stage in view(said, heard, **options).waterfall}


def test_each_stage_has_the_counts_of_the_texts_with_the_groups_up_to_it():
    said = "We won't [noise] ship 25 grey BBC vans in Q4"
    heard = "we will not ship twenty five gray B B C vans in Q four"
    assert counts_by_stage(said, heard) == {
        "raw": (11, 10),
        "case": (10, 10),
        "punctuation": (10, 10),
        "script": (10, 10),
        "markers": (10, 9),
        "numbers": (6, 10),
        "contractions": (4, 11),
        "spellings": (3, 11),
        "letters": (0, 11),
    }


@pytest.mark.parametrize(
    ("said", "heard"),
    [
        ("twenty [cough] five Q4 e-mails", "25 Q for emails <unk>"),
        ("[music] $4.2 million isn't 5% of the U.S. total", "4.2 million dollars is not five percent"),
        ("1923'te kuruldu", "bin dokuz yüz yirmi üçte kuruldu"),
        ("", "one"),
    ],
)
def test_a_group_with_nothing_to_do_changes_nothing(said, heard):
    stages = counts_by_stage(said, heard, language="tr" if "kuruldu" in said else "en")
    basic = misheard.compare(said, heard, normalizer="basic")
    assert stages["script"] == stages["punctuation"] == (basic.errors, basic.reference_words)


def test_a_number_in_an_unspaced_script_is_credited_apart_from_its_neighbours():
    stages = counts_by_stage("我買了25本書", "我买了二十五本书")
    assert (stages["script"], stages["numbers"]) == ((3, 6), (0, 6))


def test_the_stages_of_a_test_set_are_the_sums_of_its_utterances():
    said, heard = [SAID, "[noise] it's 3:30", "no"], [HEARD, "it is half past three", "no"]
    [score] = misheard.evaluate(said, {"a": heard}, include=["normalization"]).systems
    each = list(map(counts_by_stage, said, heard))
    for stage in score.normalization.waterfall:
        assert [stage.errors, stage.reference_words] == [sum(own[stage.group][at] for own in each) for at in (0, 1)]
