"""The alignment in turns, against the speakers' own words."""

from itertools import groupby
from operator import itemgetter

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import misheard
from meetings import meetings, report, seglst, streams
from misheard.render.marks import Site, WrongSpeaker, word_by_word
from misheard.render.prose import passage, prose
from misheard.render.strip import bars_of, strip

WORDS = ("yes,", "no", "don't", "$4.50", "well-known", "[noise]", "end.", "so it goes on " * 12)
SAID = [("Ana", "shall we start"), ("Ben", "yes it is late"), ("Ana", "by how long")]


def scored(said, *systems):
    return report(seglst(said), *map(seglst, systems), include=["alignment", "differences", "speakers"]).systems


def whole(scores):
    return passage(scores, (0, len(scores[0].reference_text)))


def top_line(piece):
    is_site = isinstance(piece.mark, Site)
    return " ".join(column.said + column.tail for column in piece.mark.columns) if is_site else piece.text


def by_turn(shown):
    """Each turn's speaker, and its top line without white space."""
    turns = groupby(shown.paragraphs, lambda paragraph: paragraph.turn)
    lines = ((turn, "".join(top_line(piece) for own in parts for piece in own.pieces)) for turn, parts in turns)
    return [(turn.speaker, "".join(line.split())) for turn, line in lines]


@given(meetings("abc", WORDS), st.lists(meetings("xy", WORDS), min_size=1, max_size=2))
def test_each_turn_shows_its_own_words_and_every_error_is_counted_once(said, systems):
    assume(len(streams(said)) > 1)
    turns = [(name, "".join("".join(words for _, words in own).split())) for name, own in groupby(said, itemgetter(0))]
    scores = scored(said, *systems)
    for shown, counted in ((whole(scores), scores), (prose(*word_by_word(scores[0])), scores[:1])):
        assert by_turn(shown) == turns
        assert sum(bar.errors for bar in bars_of(shown)) == sum(score.errors for score in counted)


@pytest.mark.parametrize("normalized", [False, True])
def test_words_that_went_to_someone_else_are_marked_with_the_name(normalized):
    said = [("Ana", "It's $5."), *SAID[1:]]
    [score] = scored(said, [("x", "it's $5 yes it"), ("y", "is late"), ("y", "so late"), ("x", "by how long")])
    shown = prose(*word_by_word(score, normalized))
    assert [speaker for speaker, _ in by_turn(shown)] == ["Ana", "Ben", "Ana"]
    pieces = [piece for paragraph in shown.paragraphs for piece in paragraph.pieces]
    assert [piece.mark.credited_to for piece in pieces if isinstance(piece.mark, WrongSpeaker)] == ["Ana"]
    assert "".join(piece.text for piece in pieces if piece.has_wrong_speaker) == "yes it"


def test_folding_never_hides_a_wrong_speaker():
    calm = "and so it goes on " * 30
    [score] = scored(
        [("a", calm), ("b", "indeed"), ("a", calm), ("b", calm)], [("x", f"{calm} indeed {calm}"), ("y", calm)]
    )
    shown = prose(*word_by_word(score))
    marked = [piece for paragraph in shown.paragraphs for piece in paragraph.pieces if piece.has_wrong_speaker]
    assert shown.can_fold
    assert [(piece.text, piece.calm) for piece in marked] == [("indeed", False)]


def test_a_marker_of_the_reference_is_not_shown_as_heard():
    systems = {"lost": ["we to town"], "near": ["we went goes to town"]}
    scores = misheard.evaluate(["we went <crosstalk> back to town"], systems, include=["differences"]).systems
    [site] = whole(scores).sites
    assert [heard.text for heard in site.columns[0].heard] == ["", "went goes"]


def test_the_strip_is_tallest_where_the_meaning_changes_and_not_where_errors_are_most():
    said = "um we uh went um home and had a rest there " * 12 + "then we had a rest and paid fifteen dollars for it"
    heard = "we went home and had a rest there " * 12 + "then we had a rest and paid fifty dollars for it"
    bars = strip(
        prose(
            *word_by_word(misheard.evaluate([said], {"one": [heard]}, include=["alignment", "differences"]).systems[0])
        )
    )
    assert max(bars, key=lambda placed: placed.height).bar.first.columns[0].said == "fifteen"
