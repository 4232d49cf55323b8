"""The functions that stand in for jiwer's, and how results behave in a Python program."""

import jiwer
import kaldialign
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import misheard

TEXT = st.lists(st.sampled_from(["red", "kite", "Red", "redkite", "hill."]), min_size=1, max_size=8).map(" ".join)
PAIRS = st.lists(st.tuples(TEXT, TEXT), min_size=1, max_size=5)
SAID, HEARD = ["Do not pay <b>Okafor</b> $15.", "Shut the gate."], ["do pay oka for fifteen dollars", "shut a gate"]


@given(PAIRS)
def test_without_normalization_the_rates_are_jiwers(pairs):
    said, heard = map(list, zip(*pairs, strict=True))
    assert misheard.wer(said, heard, normalizer="none") == pytest.approx(jiwer.wer(said, heard))
    assert misheard.cer(said, heard, normalizer="none") == pytest.approx(jiwer.cer(said, heard))


@given(TEXT, TEXT, st.sampled_from(["standard", "basic", "whisper"]), st.booleans())
def test_the_rate_alone_is_that_of_the_whole_score(said, heard, normalizer, merge_compounds):
    options = {"normalizer": normalizer, "merge_compounds": merge_compounds}
    score = misheard.compare(said, heard, **options)
    assert (misheard.wer(said, heard, **options), misheard.cer([said], [heard], **options)) == (score.wer, score.cer)
    assert len(misheard.words(said, **options)) == score.reference_words


@given(TEXT, TEXT)
def test_a_function_and_merged_compounds_give_kaldialigns_errors(said, heard):
    theirs = kaldialign.edit_distance(said.lower().split(), heard.lower().split(), merge_compounds=True)
    assert misheard.compare(said, heard, normalizer=str.lower, merge_compounds=True).errors == theirs["total"]


def test_words_are_plain_strings_without_the_speakers_names():
    words = misheard.words("Ana: Don't go.\nBen: Why?\nAna: It's late.\nBen: Fine.")
    assert words == ["do", "not", "go", "why", "it", "is", "late", "fine"]
    assert {type(word) for word in words} == {str}


def test_an_empty_reference_has_no_rate():
    assert misheard.wer("", "hello") is misheard.cer([""], ["hello"], normalizer="none") is None


def test_a_bare_rate_is_refused_where_an_utterance_has_no_partner():
    with pytest.raises(misheard.MisheardError, match="different ids"):
        misheard.wer({1: "go home", 2: "wash up"}, {1: "go home"})
    assert misheard.wer({1: "go home", 2: "wash up"}, {2: "wash up", 1: "go"}) == 0.25


def without_vowels(text):
    return "".join(letter for letter in text if letter not in "aeiou")


def test_a_function_is_the_normalizer_and_is_named_in_the_signature():
    score = misheard.compare(
        "bat cat dog", "bit cut fog", normalizer=without_vowels, include=["differences", "normalization"]
    )
    assert [(row.reference, row.hypothesis) for row in score.differences] == [("dog", "fog")]
    assert score.normalization.waterfall[-1].errors == 1
    assert "test_python:without_vowels|" in score.signature


@pytest.mark.parametrize(("function", "cause"), [(str.split, "returned a list"), (int, "raised ValueError")])
def test_a_function_that_fails_is_named(function, cause):
    with pytest.raises(misheard.MisheardError, match=cause):
        misheard.wer("go", "go home", normalizer=function)


def test_the_server_never_takes_a_function(client):
    for name in ("os:system", {"function": "x", "name": "y"}):
        reply = client.post("/api/compare", json={"reference": "a", "hypothesis": "a", "normalizer": name})
        assert (reply.status_code, reply.json()["field"]) == (422, "normalizer")


@pytest.mark.parametrize(
    ("heard", "place"),
    [(["go", None], "None at position 1"), (pd.Series(["go", np.nan], ["u1", "u2"]), "nan at the row “u2”")],
)
def test_a_gap_is_refused_with_its_row(heard, place):
    said = pd.Series(["go", "home"], ["u1", "u2"])
    with pytest.raises(misheard.MisheardError, match=place):
        misheard.wer(said, heard)


def test_a_refusal_names_the_system():
    with pytest.raises(misheard.MisheardError, match="“south” has None"):
        misheard.evaluate(["go"], {"north": ["go"], "south": [None]})


def test_a_system_may_be_named_by_a_number():
    report = misheard.evaluate(["go home"], {1000: ["go home"], 2000: ["go"]}, baseline=1000)
    assert (report.changes[0].system, "1000" in report.systems, "3000" in report.systems) == ("2000", True, False)


def test_rows_go_straight_into_a_data_frame():
    report = misheard.evaluate(SAID, {"north": HEARD}, np.array([7, 8]), include=["utterances", "differences"])
    score = report.systems["north"]
    assert pd.DataFrame(score.utterances)[["id", "errors"]].to_numpy().tolist() == [["1", 3], ["2", 1]]
    assert pd.DataFrame(score.differences)["hypothesis"].iloc[-1] == "a"
    assert pd.DataFrame(score.breakdowns[0].groups)["name"].tolist() == ["7", "8"]


@pytest.mark.parametrize("name", ["html", "markdown", "json", "scores", "utterances", "errors", "alignment"])
def test_a_score_can_be_exported(name):
    report = misheard.evaluate(SAID, {"north": HEARD}, include=["alignment", "differences", "utterances"])
    for score in (misheard.compare("Shut the gate.", "shut a gate"), report.systems[0]):
        assert b"rapidfuzz" in misheard.export(score, name)


def test_a_result_has_a_short_repr_and_shows_its_errors_in_a_notebook():
    report = misheard.evaluate(SAID * 500, {"north": HEARD * 500, "south": SAID * 500}, baseline="south")
    for result in (report, report.systems[0], misheard.compare(" ".join(SAID), " ".join(HEARD))):
        assert len(repr(result)) < 500
        shown = result._repr_html_()
        assert "<del>the</del> <ins>a</ins>" in shown
        assert "<b>" not in shown
        assert len(shown) < 30_000


@pytest.mark.parametrize("text", ["half \ud800", ["half \ud800"], {"a": "half \ud800"}])
def test_half_of_a_surrogate_pair_is_refused(text):
    with pytest.raises(misheard.MisheardError, match="reference"):
        misheard.wer(text, text)


@given(st.lists(st.text(" \t\x0b\x1c\x85\xa0aé", max_size=8), max_size=5))
def test_utterances_with_no_error_add_their_words_to_the_rate(right):
    words = sum(len(text.split()) for text in right)
    assert misheard.wer([*right, "a"], [*right, "b"], normalizer="none", format="text") == 1 / (words + 1)


@pytest.mark.parametrize("space", [" ", "\t", "\r", "\xa0"])
def test_too_many_words_are_refused_whatever_parts_them(space):
    text = space.join(["red"] * 250_001)
    with pytest.raises(misheard.MisheardError) as refusal:
        misheard.wer([text], [text], format="text")
    assert refusal.value.code == "max_words"
