"""Any number that CLDR spells out matches its digits, and no other number's."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from num2words import num2words
from unicode_rbnf import RbnfEngine

import misheard
from misheard.languages.codes import language_names
from misheard.languages.numbers.spellouts import spellouts

# The digits that are tried where CLDR's rules or their reader go wrong beyond, or cannot be read as sums and products.
MOST_DIGITS = {"ak": 3, "ga": 3, "kl": 3, "zu": 3, "sl": 3, "ee": 4, "ff": 4, "sw": 4, "ky": 5, "lt": 5, "lv": 5}
ORDINAL_DIGITS = 2
CODES = sorted({code.partition("_")[0] for code in RbnfEngine.get_supported_languages()} - {"en"})


def errors(reference, hypothesis, code):
    return misheard.compare(reference, hypothesis, language=code, format="text", include=[]).errors


def numbers(digits):
    """Of every length, and often with zeros."""
    return st.lists(st.sampled_from("00001123456789"), min_size=1, max_size=digits).map(lambda each: int("".join(each)))


@pytest.mark.parametrize("code", CODES)
def test_a_spelled_out_number_matches_its_digits_and_no_others(code):
    sets = spellouts(code)

    @settings(max_examples=20)
    @given(st.sampled_from(sets), st.data())
    def holds(spellout, data):
        digits = ORDINAL_DIGITS if spellout.is_ordinal else MOST_DIGITS.get(code, 12)
        value, other = data.draw(numbers(digits)), data.draw(numbers(digits))
        # Recognizers do not write the commas and soft hyphens that CLDR puts between a number's parts.
        words = spellout.of(value).replace(",", "").replace("\xad", "")
        if not words or (spellout.is_ordinal and spellout.of(3).endswith(sets[0].of(3))):
            return
        mark = "." if spellout.is_ordinal else ""
        assert not errors(f"{value}{mark}", words, code)
        assert not errors(words, f"{value}{mark}", code)
        for wrong in {other, value + 1, value * 10} - {value}:
            assert errors(f"{wrong}{mark}", words, code)

    holds()


@pytest.mark.parametrize("code", ["de", "fr", "ru", "zh", "ko", "ar", "hi"])
def test_a_long_list_of_numbers_matches_but_for_the_wrong_one(code):
    spell = spellouts(code)[0].of
    values = [value * value % 9_973 for value in range(2, 200)]
    spoken = ", ".join(map(spell, values))
    assert errors(", ".join(map(str, values)), spoken, code) == 0
    values[100] += 1
    assert errors(", ".join(map(str, values)), spoken, code) == 1


@pytest.mark.parametrize(
    ("code", "written", "spoken"),
    [
        ("de", "Code 3719428", "Code drei sieben eins neun vier zwei sechs"),
        ("de", "2500 Euro", "zwei tausend sechs hundert Euro"),
        ("de", "3,5 Prozent", "drei Komma sechs Prozent"),
        ("de", "3,50 € bitte", "drei Euro sechzig bitte"),
        ("de", "um 8:30", "um halb acht"),
        ("fr", "en 1998", "en mille neuf cent quatre-vingt-dix-sept"),
        ("es", "35 años", "treinta y seis años"),
        ("ru", "25 рублей", "двадцать шесть рублей"),
        ("zh", "一共350元", "一共三百六十元"),
        ("zh", "13812345678", "幺三八幺二三四五六七九"),
    ],
)
def test_one_slip_in_a_number_is_one_error_and_one_flag(code, written, spoken):
    for pair in (written, spoken), (spoken, written):
        score = misheard.compare(*pair, language=code, format="text")
        assert (score.errors, [error.kind for error in score.critical_errors]) == (1, ["number"])


def test_a_wholly_different_number_costs_each_word_of_the_reference():
    assert (errors("treinta y seis", "900", "es"), errors("900", "treinta y seis", "es")) == (3, 1)


@pytest.mark.parametrize(("code", "below"), [("te", 10_000), ("kn", 100_000)])
def test_numbers_that_cldr_lacks_match_those_of_num2words(code, below):
    for value in (*range(101), *range(101, below, below // 40 + 1)):
        # num2words makes up a plural for Telugu's thousand.
        words = num2words(value, lang=code).replace("వేయిల", "వేల")
        assert (errors(str(value), words, code), errors(str(value + 1), words, code)) == (0, 1)


@pytest.mark.parametrize(("code", "words"), [("sw", "elfu mia "), ("ar", "و"), ("de", "ein"), ("ko", "이")])
def test_endless_number_words_are_scored(code, words):
    assert errors("7", words * 600, code)


CHUNKS = sorted(set(Path(__file__).with_name("cases.txt").read_text("utf-8").split()))
texts = st.lists(st.sampled_from(CHUNKS) | st.text(max_size=3), max_size=8).map(" ".join)


@pytest.mark.parametrize("code", ["de", "es", "ru", "he", "hi", "zh", "ja", "ko", "vi"])
@settings(max_examples=25)
@given(reference=texts, hypothesis=texts)
def test_any_two_texts_are_scored_and_the_reference_alone_gives_the_count(code, reference, hypothesis):
    score = misheard.compare(reference, hypothesis, language=code, format="text")
    assert score.reference_words == misheard.compare(reference, reference, language=code, format="text").hits


def test_the_manual_lists_each_language_once():
    manual = (Path(__file__).parents[2] / "docs/languages.md").read_text("utf-8")
    table = manual.partition("## What each language gets")[2].partition("\n## ")[0]
    listed = ", ".join(re.findall(r"(?m)^\| ([^|]+) \|", table)[1:]).split(", ")
    assert sorted(listed) == sorted(language_names().values())
