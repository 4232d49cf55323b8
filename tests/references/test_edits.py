import random

import pytest

from misheard.model.text_edits import spliced
from misheard.model.transcript import Segment, Transcript
from misheard.references.edits import edited, word_edits


def change(marked, said):
    """The span is between the bars."""
    before, span, after = marked.split("|")
    text = before + span + after
    return spliced(text, word_edits(text, len(before), len(before + span), said))


@pytest.mark.parametrize(
    ("marked", "said", "expected"),
    [
        ("pay |fifteen| now", "fifty", "pay fifty now"),
        ("pay |fifteen|, now", "one five", "pay one five, now"),
        ("do|| send", "not", "do not send"),
        ("Stop.|| Now", "Please", "Stop. Please Now"),
        ("||send it", "Do", "Do send it"),
        ("send it||", "now", "send it now"),
        ("||", "hello there", "hello there"),
        ("do |not| send", "", "do send"),
        ("do it |now|.", "", "do it."),
        ("well, |um|, yes", "", "well, yes"),
        ("|Um|, yes", "", "yes"),
        ("one\n|two| three", "", "one\nthree"),
        ("one |two|\nthree", "", "one\nthree"),
        ("a well-|known| fact", "worn", "a well-worn fact"),
        ("a well-|known| fact", "", "a well fact"),
        ("a |well|-known fact", "", "a known fact"),
        ("he said “|yes|” twice", "no", "he said “no” twice"),
        ("|one  two\r\nthree|", "one 2 three", "one  2\r\nthree"),
        ("我想|要|咖啡", "喝", "我想喝咖啡"),
        ("我想||咖啡", "喝", "我想喝咖啡"),
        ("|我想要咖啡|", "我要咖啡", "我要咖啡"),
    ],
)
def test_new_words_take_the_place_of_the_old_with_sound_spacing(marked, said, expected):
    assert change(marked, said) == expected


def turns(transcript):
    return [(own.speaker, own.start, own.text) for own in transcript.segments]


CALL = Transcript.of(
    [Segment("good morning", 0, 1, "Ann"), Segment("um", 1, 2, "Bo"), Segment("who is it", 2, 3, "Cy")]
)


def test_an_edit_across_turns_leaves_each_word_with_its_speaker():
    result = edited(CALL, [word_edits(CALL.text, 0, len(CALL.text), "good evening um who was it then")])
    assert turns(result) == [("Ann", 0, "good evening"), ("Bo", 1, "um"), ("Cy", 2, "who was it then")]


def test_a_turn_that_loses_its_words_goes():
    assert turns(edited(CALL, [word_edits(CALL.text, 13, 15, "")])) == [
        ("Ann", 0, "good morning"),
        ("Cy", 2, "who is it"),
    ]


def test_a_word_added_at_the_start_of_a_turn_is_that_speakers():
    assert turns(edited(CALL, [word_edits(CALL.text, 16, 25, "so who is it")]))[1:] == [
        ("Bo", 1, "um"),
        ("Cy", 2, "so who is it"),
    ]


def test_a_stretch_to_ignore_gets_no_words():
    text = Transcript("hello", [Segment("hello", 0, 1), Segment("", 1, 2, offset=5, is_scored=False)])
    result = edited(text, [word_edits("hello", 5, 5, "there")])
    assert [(own.text, own.is_scored) for own in result.segments] == [("hello there", True), ("", False)]


@pytest.mark.parametrize("seed", range(20))
def test_any_edits_give_the_words_of_a_list_edited_alike_and_sound_segments(seed):
    chance = random.Random(seed)

    def some(least):
        return chance.choices(["a", "be", "sea", "dé", "ee"], k=chance.randint(least, 4))

    for _ in range(40):
        original = Transcript.of((Segment(" ".join(some(1)), at, at + 1) for at in range(4)), chance.choice(" \n"))
        text, words, rounds = original.text, original.text.split(), []
        for _ in range(4):
            first, last = sorted(chance.choices(range(len(words) + 1), k=2))
            spans = [(at, at + len(word)) for word, at in _located(text)]
            start = spans[first][0] if first < last else spans[first - 1][1] if first else 0
            words[first:last] = said = some(0)
            rounds.append(word_edits(text, start, spans[last - 1][1] if first < last else start, " ".join(said)))
            text = spliced(text, rounds[-1])
            assert text.split() == words
        result = edited(original, rounds)
        assert result.text == text
        assert all(text[own.offset : own.end_offset] == own.text for own in result.segments)
        assert " ".join(own.text for own in result.segments).split() == words


def _located(text):
    at = 0
    for word in text.split():
        at = text.index(word, at)
        yield word, at
        at += len(word)
