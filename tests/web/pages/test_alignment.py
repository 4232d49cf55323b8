"""The alignment's prose, against the texts that it was made from."""

from hypothesis import given
from hypothesis import strategies as st

import misheard
from misheard.render.marks import word_by_word
from misheard.render.prose import passage, prose
from misheard.render.strip import bars_of

PIECES = [
    "a",
    "the",
    "Anna",
    "not,",
    "um",
    "15",
    "$4.50",
    "don't",
    "well-known",
    "[noise]",
    "中文。",
    "end.",
    "\n",
    "“hi”",
]
texts = st.lists(st.sampled_from([*PIECES, "so it goes on " * 12]), max_size=25).map(" ".join)


def read_back(shown):
    """The top line of the alignment, without its white space."""
    parts = [
        "".join(column.said + column.tail for column in piece.mark.columns)
        if hasattr(piece.mark, "columns")
        else piece.text
        for paragraph in shown.paragraphs
        for piece in paragraph.pieces
    ]
    return "".join("".join(parts).split())


def scored(reference, *hypotheses, **options):
    systems = {f"system {at}": [text] for at, text in enumerate(hypotheses)}
    return misheard.evaluate(
        [reference], systems, format="text", include=["alignment", "differences"], **options
    ).systems


@given(texts, texts)
def test_one_system_shows_the_whole_reference_once_and_every_error(reference, hypothesis):
    [score] = scored(reference, hypothesis)
    shown = prose(*word_by_word(score))
    assert read_back(shown) == "".join(reference.split())
    assert sum(bar.errors for bar in bars_of(shown)) == score.errors
    assert all(shown.site_at(row.reference_span[0]) for row in score.differences)


@given(texts, st.lists(texts, min_size=2, max_size=3))
def test_several_systems_show_the_whole_reference_once_and_every_error(reference, hypotheses):
    scores = scored(reference, *hypotheses)
    shown = passage(scores, (0, len(scores[0].reference_text)))
    assert read_back(shown) == "".join(reference.split())
    assert sum(bar.errors for bar in bars_of(shown)) == sum(score.errors for score in scores)


def test_a_transcript_cut_short_does_not_swallow_another_systems_errors():
    before, after = "we walked along the river " * 3 + "to see", "and went home again by bus" + " very slowly" * 4
    reference = f"Hello {before} herons {after}"
    shown = passage(scored(reference, "Hello", reference.replace("herons", "hens")), (0, len(reference)))
    columns = [column for site in shown.sites for column in site.columns]
    assert [(column.said, [(heard.text, heard.systems) for heard in column.heard]) for column in columns] == [
        (before, [("", [0])]),
        ("herons", [("", [0]), ("hens", [1])]),
        (after, [("", [0])]),
    ]


def test_the_strip_shows_a_lost_half_along_its_length():
    reference = " ".join(f"word{at:04}" for at in range(1920))
    [score] = scored(reference, reference[: len(reference) // 2], normalizer="none")
    for shown in (prose(*word_by_word(score)), passage([score], (0, len(reference)))):
        assert [bar.errors for bar in bars_of(shown)] == [0] * 48 + [20] * 48
