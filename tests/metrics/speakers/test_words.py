"""cpWER, WDER and each speaker's figures."""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import misheard
from meetings import distance, meetings, report, score, seglst, streams

SAID = [("Ana", "shall we start with the budget"), ("Ben", "yes it is late"), ("Ana", "by how long"), ("Cy", "a week")]


def relabelled(*labels):
    return [(label, words) for label, (_, words) in zip(labels, SAID, strict=True)]


def matchings(speakers, labels):
    """Every way to pair them off, with None for no partner."""
    size = max(len(speakers), len(labels))
    speakers, labels = ([*names, *[None] * (size - len(names))] for names in (speakers, labels))
    return [list(zip(speakers, way, strict=True)) for way in permutations(labels)]


@given(meetings("abcd"), meetings("wxyz"))
def test_cpwer_is_the_best_of_every_matching(said, heard):
    left, right = streams(said), streams(heard)
    totals = (sum(distance(left.get(a, []), right.get(b, [])) for a, b in way) for way in matchings(left, right))
    assert score(said, heard, normalizer="none").speakers.cp_errors == min(totals)


@given(st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("wxyz")), min_size=1, max_size=12))
def test_wder_counts_the_words_outside_the_best_matching(credits):
    said, heard = ([(names[side], f"word{at}") for at, names in enumerate(credits)] for side in (0, 1))
    right = max(sum(pair in way for pair in credits) for way in matchings(streams(said), streams(heard)))
    assert score(said, heard, normalizer="none").speakers.wder == pytest.approx(1 - right / len(credits))


@given(meetings("abc"), meetings("xyz"))
def test_the_speakers_errors_add_up_to_the_wers(said, heard):
    result = score(said, heard)
    speakers = result.speakers.recordings[0].speakers
    assert sum(speaker.wer * speaker.words for speaker in speakers) == pytest.approx(result.errors)
    assert result.speakers.heard_words == result.hits + result.substitutions


def test_other_names_cost_nothing():
    speakers = score(SAID, relabelled("2", "0", "2", "1")).speakers
    [recording] = speakers.recordings
    assert (speakers.cpwer, speakers.wder, speakers.der) == (0, 0, 0)
    assert [(own.name, own.label) for own in recording.speakers] == [("Ana", "2"), ("Ben", "0"), ("Cy", "1")]
    assert recording.merged == recording.split == recording.extra_labels == []


def test_right_words_under_one_label_are_merged_speakers():
    result = score(SAID, relabelled("A", "A", "A", "A"))
    [recording] = result.speakers.recordings
    # Six of the fifteen words are not Ana's. To cpWER each is both missed and added.
    assert (result.wer, recording.wder, recording.cpwer) == (0, 6 / 15, 12 / 15)
    assert [(mixup.speakers, mixup.labels) for mixup in recording.merged] == [(["Ana", "Ben", "Cy"], ["A"])]
    assert [(own.label, own.wder) for own in recording.speakers] == [("A", 0), (None, 1), (None, 1)]


def test_a_speaker_under_two_labels_is_split_and_the_words_are_located():
    result = score(SAID, relabelled("A", "B", "D", "C"), include=["speakers", "differences"])
    [recording] = result.speakers.recordings
    assert [(mixup.speakers, mixup.labels) for mixup in recording.split] == [(["Ana"], ["A", "D"])]
    assert recording.extra_labels == ["D"]
    [run] = recording.miscredits
    assert (result.reference_text[slice(*run.reference_span)], run.label, run.credited_to) == ("by how long", "D", None)


def test_an_added_word_is_charged_to_the_speaker_of_its_label():
    heard = [("A", "shall we start"), ("B", "right"), ("A", "with the budget"), *relabelled("A", "B", "A", "C")[1:]]
    assert [own.wer for own in score(SAID, heard).speakers.recordings[0].speakers] == [0, 1 / 4, 0]


def test_what_the_normalizer_accepts_is_no_error_to_cpwer():
    said = [("a", "It's twenty five dollars."), ("b", "That is a lot of colour.")]
    assert score(said, [("x", "it is $25"), ("y", "that's a lot of color")]).speakers.cpwer == 0


def test_labelled_text_has_word_figures_and_no_der():
    said = "Speaker 1: good morning\nSpeaker 2: hello there\nSpeaker 1: sit down"
    speakers = misheard.compare(said, said.replace("1: sit", "2: sit")).speakers
    assert (speakers.wder, speakers.der) == (2 / 6, None)


def test_there_is_nothing_about_speakers_unless_both_sides_name_them_and_it_is_asked_for():
    labelled, plain = "Speaker 1: good morning\nSpeaker 2: hello", "good morning hello"
    assert misheard.compare(labelled, plain).speakers is None
    assert misheard.compare(plain, labelled).speakers is None
    assert misheard.compare(labelled, labelled, include=["cer"]).speakers is None
    assert misheard.compare(plain, plain).turns is None


def test_the_channels_of_a_call_stand_for_its_speakers():
    said = "call A 0 0.3 send\ncall A 0.4 0.3 it\ncall B 1 0.3 right\ncall B 1.4 0.3 away\n"
    assert report(said, said.replace("B 1.4", "A 1.4")).systems[0].speakers.wder == 1 / 4


def test_labels_are_matched_afresh_in_each_recording_and_a_missing_one_is_all_errors():
    said = [record for name in ("one", "two", "three") for record in seglst(SAID, name)]
    heard = seglst(relabelled("x", "y", "x", "z"), "one") + seglst(relabelled("y", "z", "y", "x"), "two")
    speakers = report(said, heard).systems[0].speakers
    assert {own.id: own.cpwer for own in speakers.recordings} == {"one": 0, "two": 0, "three": 1}
    assert (speakers.cpwer, speakers.wder, speakers.missed) == (1 / 3, 0, 1 / 3)


def test_a_side_with_a_new_label_for_every_turn_is_left_out_by_name():
    said = [("ab"[at % 2], f"word{at}") for at in range(501)]
    result = score(said, [(f"label{at}", words) for at, (_, words) in enumerate(said)])
    assert (result.wer, result.speakers.cpwer) == (0, None)
    assert "speakers_left_out" in [notice.code for notice in result.notices]
