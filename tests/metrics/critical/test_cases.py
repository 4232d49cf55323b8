"""Every line of cases.txt, under every normalizer."""

import json
from pathlib import Path
from typing import get_args

import pytest

import misheard
from misheard.model.options import NormalizerName


def cases():
    for line in Path(__file__).with_name("cases.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            expect, reference, hypothesis, *options = (part.strip() for part in line.split("|"))
            counts = dict(item.split("=") for item in expect.split() if item != "none")
            expected = {kind: int(count) for kind, count in counts.items()}
            yield pytest.param(expected, reference, hypothesis, json.loads(*options or ["{}"]), id=line)


@pytest.mark.parametrize(("expected", "reference", "hypothesis", "options"), list(cases()))
def test_critical_errors_are_counted_by_thing(expected, reference, hypothesis, options):
    for normalizer in get_args(NormalizerName):
        score = misheard.compare(reference, hypothesis, **options | {"normalizer": normalizer})
        assert {kind: count for kind, count in score.critical.items() if count} == expected, normalizer


def test_a_reason_quotes_each_text_as_it_is_written():
    [error] = misheard.compare("Take 20 mg now.", "take twelve milligrams now").critical_errors
    assert error.reason == "The number “20 mg” was heard as “twelve milligrams”."


def test_an_inaudible_word_does_not_excuse_the_loss_of_a_long_stretch():
    rest = " ".join(f"Then the {thing} was moved." for thing in ("crate", "van", "ramp", "drum", "tape", "seal"))
    assert misheard.compare(f"Good morning. <inaudible> {rest}", "Good morning.").critical["dropped"] == 1


def test_a_latin_name_does_not_hide_that_other_names_cannot_be_told():
    score = misheard.compare("ذهب خالد إلى مكتب Google أمس", "ذهب وليد إلى مكتب Google أمس")
    assert [notice.code for notice in score.notices] == ["names_unknown"]


@pytest.mark.parametrize(
    ("said", "heard"), [("I saw nothin there.", "I saw nothing there."), ("ne'er again", "never again")]
)
def test_another_spelling_of_a_negation_is_no_new_one(said, heard):
    assert misheard.compare(said, heard).critical["negation"] == 0
