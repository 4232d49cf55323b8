"""DER, against a count of tenths of a second under every matching."""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import misheard
from meetings import report, rttm, seglst


def turns_of(names):
    """In tenths of a second. A speaker's own turns may overlap."""
    turn = st.tuples(st.sampled_from(names), st.integers(0, 60), st.integers(1, 30))
    return st.lists(turn.map(lambda own: (own[0], own[1], own[1] + own[2])), min_size=1, max_size=7)


def by_frames(said, heard, collar):
    """Missed, false alarm, confused and scored tenths, for each matching that shares the most time."""
    frames = [
        (at, *({name for name, start, end in turns if start <= at < end} for turns in (said, heard)))
        for at in range(100)
    ]
    edges = [edge for _, *times in said for edge in times]
    scored = [frame for frame in frames if not any(edge - collar <= frame[0] < edge + collar for edge in edges)]

    def shared(way, within):
        return sum(a in left and b in right for _, left, right in within for a, b in zip("abc", way, strict=True))

    most = max(shared(way, frames) for way in permutations("wxyz", 3))
    paired, speech, labelled = (
        sum(count(len(left), len(right)) for _, left, right in scored)
        for count in (min, lambda a, _: a, lambda _, b: b)
    )
    return [
        (speech - paired, labelled - paired, paired - shared(way, scored), speech)
        for way in permutations("wxyz", 3)
        if shared(way, frames) == most
    ]


def speakers_of(said, heard, **options):
    return report(rttm(said), rttm(heard), **options).systems[0].speakers


@given(turns_of("abc"), turns_of("wxyz"), st.sampled_from([0, 2]))
def test_der_and_its_parts_agree_with_counting_frames(said, heard, collar):
    in_seconds = ([(name, start / 10, end / 10) for name, start, end in turns] for turns in (said, heard))
    found = speakers_of(*in_seconds, collar=collar / 10)
    expected = by_frames(said, heard, collar)
    if not expected[0][-1]:
        assert found.der is None
        return
    tenths = [round(10 * found.seconds * share) for share in (found.missed, found.false_alarm, found.confusion, 1)]
    assert tuple(tenths) in expected
    assert found.der == pytest.approx(sum(tenths[:3]) / tenths[3])


@given(turns_of("abc"))
def test_speaking_over_each_other_is_not_taken_for_a_mixup(said):
    [recording] = speakers_of(said, [(name.upper(), start, end) for name, start, end in said]).recordings
    assert (recording.der, recording.merged, recording.split) == (0, [], [])


def test_times_that_cannot_be_turns_get_a_notice():
    [result] = report(rttm([("a", 0, 2), ("b", 8, 10)]), rttm([("x", 0, 10), ("y", 0, 10)])).systems
    assert (result.speakers.der, [notice.code for notice in result.notices]) == (4, ["der_over_100_percent"])


def test_each_kind_of_error_is_found_at_its_time():
    said, heard = [("a", 0, 10), ("b", 8, 14)], [("x", 0, 11), ("y", 11, 16)]
    [recording] = speakers_of(said, heard, include=["speakers", "differences"]).recordings
    errors = [(error.kind, error.time) for error in recording.time_errors]
    assert errors == [("missed", (8, 10)), ("confusion", (10, 11)), ("false_alarm", (14, 16))]
    assert recording.der == 5 / 16
    assert [(own.label, own.seconds, own.time_lost) for own in recording.speakers] == [("x", 10, 0), ("y", 6, 0.5)]


def test_rttm_has_no_word_rates_even_beside_words():
    times, words = rttm([("a", 0, 4), ("b", 4, 8)]), seglst([("x", "good morning", 0, 4), ("y", "hello there", 4, 6)])
    for said, heard, der in ((times, times, 0), (times, words, 2 / 8), (words, times, 2 / 6)):
        [result] = report(said, heard).systems
        assert (result.wer, result.speakers.cpwer, result.speakers.wder, result.speakers.der) == (None, None, None, der)
        assert result.notices == []


@pytest.mark.parametrize("text", ["good morning", "Agent: good morning\nCaller: hello\nAgent: go on"])
def test_rttm_beside_words_without_times_is_refused_with_the_cause(text):
    for sides, field in (((rttm([("a", 0, 4)]), text), "hypothesis"), ((text, rttm([("a", 0, 4)])), "reference")):
        with pytest.raises(misheard.MisheardError, match="needs speakers with start and end times") as caught:
            report(*sides)
        assert caught.value.field == field


def test_a_system_that_wrote_nothing_has_missed_all_the_speech():
    assert report(rttm([("a", 0, 4)]), "").systems[0].speakers.missed == 1


def test_a_stretch_that_the_reference_ignores_is_not_scored():
    said = rttm([("a", 0, 4)]) + "NOSCORE meeting 1 4 4 <NA> <NA> <NA> <NA> <NA>\n"
    assert report(said, rttm([("x", 0, 9)])).systems[0].speakers.false_alarm == 1 / 4


def test_the_gaps_between_timed_words_are_not_missed_speech_but_a_pause_is():
    said = seglst([("a", "one two three four", 0, 4)])
    times = [(0, 0.8), (1, 1.8), (2, 2.5), (3.5, 4)]
    heard = seglst([("x", word, *time) for word, time in zip(["one", "two", "three", "four"], times, strict=True)])
    assert report(said, heard).systems[0].speakers.missed == 1 / 4


def test_times_that_were_only_estimated_give_no_der():
    text = "[00:00:01] Agent: good morning\n[00:00:05] Caller: hello there\n[00:00:09] Agent: go on"
    speakers = report(text, text).systems[0].speakers
    assert (speakers.cpwer, speakers.der) == (0, None)


def test_one_segment_for_all_that_each_speaker_says_gives_no_der():
    said = seglst([("a", "good morning", 0, 2), ("b", "hello", 2, 4), ("a", "bye now", 90, 92), ("b", "bye", 92, 94)])
    [result] = report(said, seglst([("x", "good morning bye now", 0, 92), ("y", "hello bye", 2, 94)])).systems
    assert (result.wer, result.speakers.cpwer, result.speakers.der) == (0, 0, None)


def test_ordering_crosstalk_does_not_change_der():
    said = seglst([("a", "let me", 0, 1), ("b", "it was due", 1, 3), ("a", "check that", 3, 4)])
    [result] = report(said, seglst([("x", "let me check that", 0, 4), ("y", "it was due", 1, 3)])).systems
    assert (result.wer, result.speakers.der) == (0, 2 / 4)


def test_systems_are_compared_on_der():
    names = [f"meeting{number}" for number in range(12)]
    said = "".join(rttm([("a", 0, 10), ("b", 10, 20)], name) for name in names)
    near, far = (
        "".join(
            rttm([("x", 0, 10 + late + at / 10), ("y", 10 + late + at / 10, 20)], name) for at, name in enumerate(names)
        )
        for late in (0.5, 4)
    )
    result = report(said, near, far)
    low, high = result.systems[0].intervals["der"]
    assert low < result.systems[0].speakers.der < high < result.systems[1].speakers.der
    assert "system-0" in result.verdict
