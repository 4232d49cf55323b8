"""What holds for any text."""

import pickle
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

import misheard
from misheard.languages import english
from misheard.languages.registry import language_for
from misheard.model.options import NormalizerName, Options
from misheard.normalization import normalizer_for
from misheard.normalization.lexer import Lexer
from misheard.normalization.standard import ALL_GROUPS

# Every word of the cases, so that a new rule comes under these tests with its first example.
CHUNKS = sorted(
    {chunk for path in Path(__file__).with_name("cases").glob("*.txt") for chunk in path.read_text("utf-8").split()}
)
# Every word of every English table, whether or not its module lists it as known, in each case.
_MODULES = [module for module in vars(english).values() if isinstance(module, type(english))]
_TABLES = [each for module in _MODULES for each in vars(module).values() if isinstance(each, dict | frozenset | tuple)]
_WORDS = {word for table in (*_TABLES, CHUNKS) for word in table if isinstance(word, str) and word.isalnum()}
LISTED = sorted({case(word) for word in _WORDS for case in (str, str.lower, str.title, str.upper)})
NUMBER_PARTS = """
    a an and half quarter point oh o zero one two nine ten twenty twenties first second hundred hundreds hundredth
    thousand million crore double minus to dollars cents percent in am march dot clock 0 1 5 05 20 100 2020 1.5 7.30
    1/2 0/0 3:30 1st $ % US$ USD k m I V > < ² ⁻⁴ ½ ² ① ٣ 's n't - un ein mille millionen komma virgule €
"""
gaps = st.sampled_from([" "] * 8 + ["", "", "-", ", ", ". ", ".", "/", "'", "\n", " - ", ":"])


def joined(parts):
    return st.lists(st.tuples(parts, gaps).map("".join), max_size=10).map("".join)


texts = st.one_of(
    joined(st.sampled_from(CHUNKS)),
    joined(st.sampled_from(NUMBER_PARTS.split())),
    joined(st.sampled_from(NUMBER_PARTS.split()) | st.text(max_size=3)),
    st.text(),
)

SETTINGS = [
    *({"normalizer": name} for name in get_args(NormalizerName)),
    *({"language": code} for code in ("de", "fr", "tr", "fi")),
    {"ignore_fillers": True, "merge_compounds": True},
]
every_setting = pytest.mark.parametrize("options", SETTINGS, ids=lambda options: "-".join(map(str, options.values())))


@every_setting
@given(text=texts)
def test_each_word_has_a_span_inside_the_text_and_in_order(options, text):
    normalizer = normalizer_for(Options(**options))
    words, spans = normalizer.located(text)
    assert list(words) == list(normalizer.words(text))
    assert all(word and word == word.strip() and " " not in word for word in words)
    assert len(spans) == len(words)
    assert all(0 <= start < end <= len(text) for start, end in spans)
    assert all(left[0] <= right[0] and left[1] <= right[1] for left, right in pairwise(spans))


@every_setting
@given(text=texts)
def test_a_text_has_no_errors_against_itself(options, text):
    assert misheard.compare(text, text, format="text", include=[], **options).errors == 0


@given(reference=texts, hypothesis=texts, language=st.sampled_from(["en", "en", "de", "fr"]))
def test_any_two_texts_get_the_same_counts_with_and_without_spans(reference, hypothesis, language):
    bare = misheard.compare(reference, hypothesis, format="text", language=language, include=[])
    full = misheard.compare(reference, hypothesis, format="text", language=language)
    assert (bare.errors, bare.reference_words) == (full.errors, full.reference_words)


def test_a_long_text_gives_the_words_of_its_sentences():
    """Wherever a long text may be cut for speed, a price or a title that lies across the cut is still read whole."""
    normalizer = normalizer_for(Options())
    line, expected = "Dr. Rao can't pay two thousand and five dollars.", "dr rao can not pay 2005 dollars"
    for padding in range(0, len(line), 3):
        text = " " * padding + f"{line} " * 200
        words, spans = normalizer.located(text)
        assert list(normalizer.words(text)) == list(words) == expected.split() * 200
        assert [text[start:end] for start, end in spans[5::7]] == ["two thousand and five"] * 200


@pytest.mark.parametrize("frame", ["{}", "5 {} 5", "Tulsa, {}. Then", "$5{}/{}", "two {}'s a", "two {}, … {}"])
def test_every_listed_word_comes_through_its_rules(frame):
    """No rule swallows its word: in any frame, the word changes what the frame alone gives."""
    normalizer = normalizer_for(Options())
    alone = normalizer.words(frame.format("", ""))
    assert [word for word in LISTED if normalizer.words(frame.format(word, word)) == alone] == []


def test_the_lexers_short_cut_gives_what_the_rules_give():
    def described(found):
        words = found if isinstance(found, tuple) else [found]
        return [(word, word.written, word.start, word.end, word.gap, word.forms, len(word.rules)) for word in words]

    lexer = Lexer(language_for("en"), frozenset(ALL_GROUPS))
    thorough = Lexer(replace(language_for("en"), is_ordinary=lambda _: False), frozenset(ALL_GROUPS))
    chunks = [*CHUNKS, *(word + end for word in LISTED for end in ("", ".", "-like/")), "1,250,000.", "1.2.3,", "12,5"]
    assert [chunk for chunk in chunks if described(lexer.words(chunk)) != described(thorough.in_full(chunk))] == []


ODD_TEXTS = {
    "unclosed brackets": "[a (b <c {d " * 2_000,
    "digits": "7" * 4_000 + " and " + "1,234," * 2_000,
    "one word": "ab" * 10_000,
    "number words": "one hundred and twenty two thousand point five oh " * 1_000,
    "letters": "a b c " * 2_000,
    "Chinese": "我明天去上海" * 2_000,
}


@pytest.mark.parametrize("normalizer", get_args(NormalizerName))
@pytest.mark.parametrize("kind", ODD_TEXTS)
def test_one_more_word_after_a_long_odd_text_is_one_insertion(kind, normalizer):
    text = f"{ODD_TEXTS[kind]} end"
    score = misheard.compare(text, f"{text} kettle", normalizer=normalizer, format="text", include=[])
    assert (score.insertions, score.errors) == (1, 1)


@pytest.mark.parametrize("normalizer", ["whisper", "whisper-basic"])
def test_the_many_words_of_one_endless_chunk_share_its_span_out(normalizer):
    words, spans = normalizer_for(Options(normalizer=normalizer)).located("7/" * 1_000)
    assert len(words) == len(set(spans)) == 1_000


def test_a_word_that_texts_share_cannot_be_changed():
    [word] = normalizer_for(Options()).words("kettle")
    with pytest.raises(AttributeError):
        word.gap = ", "
    assert pickle.loads(pickle.dumps(word)) == "kettle"
