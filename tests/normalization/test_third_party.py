"""The normalizers that other projects define give exactly their words, and the two plain ones do little."""

import jiwer
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from whisper_normalizer.basic import BasicTextNormalizer
from whisper_normalizer.english import EnglishTextNormalizer

import misheard
from misheard.model.options import Options
from misheard.normalization import normalizer_for

OPENAI = EnglishTextNormalizer()
for added in ("cause", "dunno", "kinda", "sorta"):
    del OPENAI.replacers[rf"\b{added}\b"]

ORIGINALS = {
    "whisper": lambda text: OPENAI(text).split(),
    "whisper-basic": lambda text: BasicTextNormalizer()(text).split(),
    "jiwer": lambda text: jiwer.wer_standardize(text)[0],
}

PARTS = """
    the Colour kettle archaeology café Straße किताब 你好 a and half one two ten twenty hundred million second first oh
    point minus plus double dollars cents pounds per cent percent sixes 0 1 7 21 1,000 3.50 .5 1st 1960s s th st
    um uh hmm Mr Dr. won't can't let's it's 's 'd n't he'd been gone got i'ma y'all cause kinda don’t
    $ £ € ¢ % - . , ? ' ( ) [ ] < > [noise] (aside) <unk> ½ ﬁ İ
"""
texts = st.lists(
    st.tuples(
        st.sampled_from(PARTS.split()), st.sampled_from([" ", " ", " ", " ", "", ", ", ". ", "  ", "\n", "-", "\xa0"])
    ),
    max_size=14,
).map(lambda parts: "".join(word + gap for word, gap in parts))


def words(text, normalizer):
    return list(normalizer_for(Options(normalizer=normalizer)).words(text))


@pytest.mark.parametrize("normalizer", ORIGINALS)
@given(text=texts | st.text(max_size=30))
@example(text="it's\nbeen and he'd  gone, but it's been")
@example(text="10\xa0km, it's\u2003far \xa0[noise]\xa0and\xa0\xa0wet")
@example(text="it fell minus point the rest")
@example(text="the kettle 's on um um um and a half [never closed (nor this")
def test_a_third_party_normalizer_gives_the_words_of_its_original(normalizer, text):
    assert words(text, normalizer) == ORIGINALS[normalizer](text)


def test_whisper_leaves_out_the_rules_that_the_package_added():
    assert words("the cause is kinda sorta dunno", "whisper") == ["the", "cause", "is", "kinda", "sorta", "dunno"]


def test_a_number_that_whisper_cannot_take_is_refused_with_the_cure():
    with pytest.raises(misheard.MisheardError, match="use standard"):
        misheard.compare("9" * 5000, "nine", normalizer="whisper")


def test_a_word_from_a_third_party_normalizer_points_at_its_source():
    text = "Um, Mr. Hale paid twenty dollars (in cash) today."
    found, spans = normalizer_for(Options(normalizer="whisper")).located(text)
    assert {word: text[start:end] for word, (start, end) in zip(found, spans, strict=True)}.items() >= {
        "mister": "Mr",
        "hale": "Hale",
        "paid": "paid",
        "today": "today",
    }.items()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Wait—she said “No!”", "wait she said no"),
        ("Don’t mix the colour", "don't mix the colour"),
        ("twenty-one [laughter] Mr. Hale", "twenty one laughter mr hale"),
        ("-4.5% of $1,200 at 3:30.", "-4.5% of $1,200 at 3:30"),
        ("मुझे किताब चाहिए।", "मुझे किताब चाहिए"),
        ("你好，世界", "你好 世界"),
    ],
)
def test_basic_takes_out_case_and_punctuation_alone(text, expected):
    assert words(text, "basic") == expected.split()


def test_none_splits_at_any_white_space_and_changes_nothing():
    assert words(" Don’t,\tsaid\nMr.\u00a0Hale [sic] ", "none") == ["Don’t,", "said", "Mr.", "Hale", "[sic]"]
