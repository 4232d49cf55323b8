from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import misheard

PIECES = ["Red", "kite,", "kites", "it's", "it is", "twenty one", "21", "well-known", "😀", "\n", "Ünï", "(um)", "$5."]
texts = st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join)
normalizers = st.sampled_from(["standard", "basic", "none", "whisper", "whisper-basic", "jiwer"])


def wrong_steps(reference, hypothesis):
    steps = misheard.compare(reference, hypothesis, normalizer="basic").alignment
    return [(step.reference, step.hypothesis) for step in steps if step.op != "hit"]


@pytest.mark.parametrize(
    ("reference", "hypothesis", "pairs"),
    [
        ("sales in increased fast", "sales increase fast", [("in", None), ("increased", "increase")]),
        ("sales increased in fast", "sales increase fast", [("increased", "increase"), ("in", None)]),
        ("take gate now", "take a gates now", [(None, "a"), ("gate", "gates")]),
        ("pay 40 or so now", "pay 17 now", [("40", "17"), ("or", None), ("so", None)]),
    ],
)
def test_words_that_look_alike_are_paired(reference, hypothesis, pairs):
    assert wrong_steps(reference, hypothesis) == pairs


def test_spans_count_code_points_of_the_text_as_sent():
    (row,) = misheard.compare("😀 Ünï  “Kite”, now", "ünï bite now").differences
    assert (row.reference, row.reference_span, row.hypothesis, row.hypothesis_span) == ("Kite", (8, 12), "bite", (4, 8))


def test_an_absent_side_has_an_empty_span_at_its_place():
    (row,) = misheard.compare("shut the side gate", "shut the gate").differences
    assert (row.reference, row.hypothesis) == ("side", "")
    assert row.hypothesis_span[0] == row.hypothesis_span[1]
    assert len("shut the") <= row.hypothesis_span[0] <= len("shut the ")


@given(texts, texts, normalizers)
def test_the_steps_add_up_to_the_counts(reference, hypothesis, normalizer):
    score = misheard.compare(reference, hypothesis, normalizer=normalizer, format="text")
    counts = {"hit": score.hits, "substitution": score.substitutions, "deletion": score.deletions}
    assert Counter(step.op for step in score.alignment) == +Counter(counts, insertion=score.insertions)
    for step in score.alignment:
        assert (step.op == "hit") == (step.reference == step.hypothesis)
        assert (step.op == "deletion") == (step.hypothesis is None)
        assert (step.op == "insertion") == (step.reference is None)


@given(texts, texts, normalizers)
def test_the_steps_spans_are_in_order_and_inside_the_texts(reference, hypothesis, normalizer):
    steps = misheard.compare(reference, hypothesis, normalizer=normalizer, format="text").alignment
    for side, text in (("reference", reference), ("hypothesis", hypothesis)):
        spans = [step[f"{side}_span"] for step in steps if step[side]]
        assert spans == sorted(spans)
        assert all(0 <= start < end <= len(text) for start, end in spans)
