import pytest

from misheard.model.options import Options
from misheard.pairing import pair_texts
from pairing.sending import notices, placed, refusal, rows


def pair(reference, hypothesis, groups=None, **options):
    return pair_texts(reference, {"a": hypothesis}, groups, Options(**options))


def test_lists_pair_by_position():
    corpus = pair(["go", "", "Note: at 9:30"], ("no", "um", ""), ["x", "x", "y"])
    assert rows(corpus) == [("1", "go", "no"), ("2", "", "um"), ("3", "Note: at 9:30", "")]
    assert corpus.columns == {"group": ["x", "x", "y"]}
    assert not corpus.readings


def test_mappings_pair_by_id():
    corpus = pair({"p": "go", "q": "on"}, {"q": "in", "r": "extra"}, {"q": "y", "p": "x"})
    assert rows(corpus) == [("p", "go", ""), ("q", "on", "in")]
    assert corpus.columns == {"group": ["x", "y"]}
    assert notices(corpus).keys() == {"missing_ids", "extra_ids"}


def test_a_list_has_the_ids_one_and_two():
    assert rows(pair(["go", "on"], {"2": "in", "1": "no"})) == [("1", "go", "no"), ("2", "on", "in")]


def test_a_text_in_a_format_is_read_unless_told_otherwise():
    texts = ["1\n00:00:01,000 --> 00:00:02,000\ngo\n", '{"text": "on"}', "Speaker 1: then"]
    corpus = pair(["", "", ""], texts)
    assert corpus.systems[0].texts == ["go", "on", "then"]
    assert placed(corpus.systems[0])[0] == [(0, 1, 2)]
    assert pair(["", "", ""], texts, format="text").systems[0].texts == texts


def test_one_document_on_request():
    assert rows(pair(["go", "on"], ["go on", ""], pairing="document")) == [("reference", "go\non", "go on\n")]


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ((["a", "b"], ["a"]), "unequal_lines"),
        ((["a"], []), "unequal_lines"),
        (({"p": "a"}, {"q": "a"}), "nothing_in_common"),
        (({"0": "a", "1": "b"}, ["a", "b"]), "unequal_ids"),
        (([], []), "no_input"),
        ((["a"], ["a"], ["x", "y"]), "bad_groups"),
        (({"p": "a"}, {"p": "a"}, {"q": "x"}), "bad_groups"),
    ],
)
def test_what_cannot_be_paired_is_refused(arguments, code):
    assert refusal(pair, *arguments).code == code
