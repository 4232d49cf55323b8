import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import Levenshtein

from misheard.alignment.alternatives import resolve
from misheard.model.corpus import Side
from misheard.model.options import Options
from misheard.model.transcript import Segment, Transcript
from misheard.normalization import normalizer_for


def resolved(said, heard):
    sides = (Side([own.text], segments={0: own.segments}, has_alternatives=True) for own in (said, heard))
    return [side[0] for side in resolve(*sides, [normalizer_for(Options(normalizer="none", language="en"))])]


def errors_and_words(reference, hypothesis):
    said, heard = (own.text.split() for own in resolved(Transcript(reference), Transcript(hypothesis)))
    return Levenshtein.distance(said, heard), len(said)


@pytest.mark.parametrize(
    ("reference", "hypothesis", "expected"),
    [
        ("i am a (farmer)", "i am a", (0, 4)),
        ("i am a (farmer)", "i am a framer", (1, 4)),
        ("(uh) go (um) (er) now", "go now", (0, 5)),
        ("(uh) { a / @ }", "a", (0, 2)),
        ("go { um / (uh) } now", "go now", (0, 3)),
        ("take the lift", "take the { elevator / lift }", (0, 3)),
        ("take the { stairs / lift }", "take the { elevator / lift }", (0, 3)),
        ("{ red / @ } blue hen", "red hen", (1, 3)),
        ("a d @ e", "a @ d e", (0, 3)),
        ("a { b / cd / { g h / gh } bd } { e { i n / th } f / ef }", "a gh bd e i n f", (0, 7)),
        ("take it", "take { a / @ } it", (0, 2)),
    ],
)
def test_errors_and_words_are_counted_as_by_sclite(reference, hypothesis, expected):
    assert errors_and_words(reference, hypothesis) == expected


@given(
    st.lists(st.sampled_from(["a", "b", "c", "(a)", "(b)"]), max_size=6), st.lists(st.sampled_from("abc"), max_size=6)
)
def test_an_optional_word_costs_nothing_to_leave_out_and_always_counts(reference, hypothesis):
    costs = list(range(len(hypothesis) + 1))
    for word in reference:
        deletion = word[0] != "("
        previous, costs = costs, [costs[0] + deletion]
        for at, heard in enumerate(hypothesis):
            costs.append(min(previous[at] + (word.strip("()") != heard), previous[at + 1] + deletion, costs[-1] + 1))
    assert errors_and_words(" ".join(reference), " ".join(hypothesis)) == (costs[-1], len(reference))


def test_each_segment_keeps_its_speaker_and_its_own_words():
    turns = [Segment("{ hello / hi } (uh) there", 0, 1, "Ana"), Segment("{ good / @ } morning", 1, 2, "Bo")]
    said, _ = resolved(Transcript.of(turns), Transcript("hi there morning"))
    spoken = [(own.speaker, said.text[own.offset : own.end_offset].split()) for own in said.segments]
    assert spoken == [("Ana", ["hi", "uh", "there"]), ("Bo", ["morning"])]
