from dataclasses import replace

import pytest

from misheard.model.errors import MisheardError
from misheard.references.corrections import correct, read_corrections
from references.correcting import paired, with_correction


def one_text(text):
    return paired({"said.txt": text}, {"heard.txt": "pay fifty pounds"})


def table(*rows):
    return paired({}, {"t.csv": "\n".join(["id,reference,hypothesis", *(f"{row},pay" for row in rows)])})


def test_each_correction_builds_on_those_before():
    corpus = one_text("pay fifteen pounds today")
    corrections = with_correction(corpus, [], "fifteen", "a hundred and fifty")
    corrections = with_correction(corpus, corrections, "today", "")
    corrections = with_correction(corpus, corrections, "pay", "pay")
    result = correct(corpus, corrections)
    assert result.corpus.reference.texts == ["pay a hundred and fifty pounds"]
    assert (result.count, result.last, result.set_aside) == (2, [1, 2], [])


@pytest.mark.parametrize(
    "other", ["pay fifteen pounds today!", "now pay fifteen pounds today", "pay sixteen pounds today"]
)
def test_corrections_to_another_text_are_set_aside_until_it_returns(other):
    corpus = one_text("pay fifteen pounds today")
    corrections = with_correction(corpus, with_correction(corpus, [], "fifteen", "fifty"), "today", "now")
    result = correct(one_text(other), corrections)
    assert (result.corpus.reference.texts, result.count, result.set_aside) == ([other], 0, [0, 1])

    corrections = with_correction(one_text(other), corrections, "pounds", "euros")
    assert correct(corpus, corrections).corpus.reference.texts == ["pay fifty pounds now"]


def test_a_correction_follows_its_utterance_and_spares_a_twin():
    corrections = with_correction(table("u1,pay ten", "u2,pay ten", "u3,stop"), [], "ten", "two", row=1)
    result = correct(table("u3,go on", "u0,new", "u1,pay ten", "u2,pay ten"), corrections)
    assert list(result.corpus.reference.texts) == ["go on", "new", "pay ten", "pay two"]


def test_a_correction_sent_twice_or_out_of_range_is_set_aside():
    corpus = one_text("pay pounds")
    [first] = with_correction(corpus, [], "pay", "pay ten")
    result = correct(corpus, [replace(first, end=99), replace(first, start=-1), first, first])
    assert (result.corpus.reference.texts, result.set_aside) == (["pay ten pounds"], [0, 1, 3])


def test_a_settled_place_moves_with_the_text():
    corpus = one_text("pay fifteen pounds today")
    corrections = with_correction(corpus, with_correction(corpus, [], "today", "today"), "pay", "please do pay")
    result = correct(corpus, corrections)
    text = result.corpus.reference.texts[0]
    settled = [word for word in text.split() if result.is_settled(0, text.index(word), text.index(word) + len(word))]
    assert settled == ["please", "do", "pay", "today"]


@pytest.mark.parametrize("text", ["[", "{}", '[{"said": 1}]'])
def test_damaged_corrections_are_refused(text):
    with pytest.raises(MisheardError, match="cannot be read"):
        read_corrections(text)
