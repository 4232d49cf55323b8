"""Numbers against num2words, which spells them out with rules of its own."""

from decimal import Decimal

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from num2words import num2words

import misheard


def below(digits):
    """Of every length, and often round."""
    return st.integers(1, digits).flatmap(
        lambda size: st.builds(round, st.integers(0, 10**size - 1), st.integers(-size + 1, 0))
    )


def spelled(value, language="en", **how):
    # num2words puts a comma after each "thousand", and recognizers do not.
    return num2words(value, lang=language, **how).replace(",", "")


def match(written, spoken, language="en"):
    pairs = (written, spoken), (spoken, written)
    [verdict] = {not misheard.compare(*pair, language=language, format="text", include=[]).errors for pair in pairs}
    return verdict


@given(below(24), st.sampled_from(["{}", "{:,}"]), st.sampled_from([1, -1]))
def test_a_whole_number_equals_its_words(size, style, sign):
    assert match(style.format(sign * size), spelled(sign * size))


@given(below(18), st.sampled_from(["cardinal", "ordinal"]))
def test_a_numbers_words_may_have_commas(size, kind):
    assume(size)
    words = num2words(size, to=kind)
    assert match(num2words(size, to="ordinal_num") if kind == "ordinal" else f"{size:,}", words)
    assert match(words.replace(",", ""), words)
    assert not match(str(size + 100), words)


@given(below(9))
def test_lakhs_and_crores_equal_their_digits(value):
    assert match(str(value), spelled(value, "en_IN"))


@given(below(12))
def test_an_ordinal_equals_its_words_and_no_cardinal(value):
    assert match(spelled(value, to="ordinal_num"), spelled(value, to="ordinal"))
    assert not match(str(value), spelled(value, to="ordinal"))


@given(st.integers(1000, 2199))
def test_a_year_equals_its_words(year):
    assert match(str(year), spelled(year, to="year"))


@given(below(6), st.text("0123456789", min_size=1, max_size=6), st.sampled_from(["zero", "oh", "o"]))
def test_a_decimal_equals_its_words(whole, decimals, zero):
    digits = " ".join(spelled(digit) if digit != "0" else zero for digit in decimals)
    assert match(f"{whole}.{decimals}", f"{spelled(whole)} point {digits}")


@given(below(9), st.integers(1, 99), st.sampled_from([("$", "USD"), ("€", "EUR")]))
def test_a_price_equals_its_words(whole, cents, currency):
    amount = Decimal(f"{whole}.{cents:02}")
    assert match(f"{currency[0]}{amount:,}", spelled(amount, to="currency", currency=currency[1]))


@given(st.integers(1, 99), st.integers(3, 99))
def test_a_fraction_equals_its_words(top, bottom):
    assert match(f"{top}/{bottom}", f"{spelled(top)} {spelled(bottom, to='ordinal')}{'s' * (top > 1)}")


@given(st.integers(1, 23), st.integers(1, 59))
def test_a_time_equals_its_words(hour, minute):
    assert match(f"{hour:02}:{minute:02}", f"{spelled(hour)} {'oh ' * (minute < 10)}{spelled(minute)}")


@given(st.dates(), st.integers(1900, 2099), st.sampled_from(["year", "cardinal"]))
def test_a_date_equals_its_words(date, year, style):
    spoken = f"{date:%B} {spelled(date.day, to='ordinal')} {spelled(year, to=style)}"
    assert match(f"{date:%B} {date.day}, {year}", spoken)
    assert match(f"{year}-{date:%m-%d}", spoken)


@given(st.text("0123456789", min_size=10, max_size=10), st.sampled_from(["zero", "oh", "o"]))
def test_a_telephone_number_equals_its_digits_read_out(digits, zero):
    assume(digits.strip("0"))
    spoken = " ".join(spelled(digit) if digit != "0" else zero for digit in digits)
    assert match(f"{digits[:3]}-{digits[3:6]}-{digits[6:]}", spoken)


@st.composite
def near_misses(draw):
    """Two numbers that differ by a digit changed, added or lost."""
    digits = str(draw(below(9)))
    at = draw(st.integers(0, len(digits)))
    other = digits[:at] + draw(st.text("0123456789", max_size=1)) + digits[at + draw(st.integers(0, 1)) :]
    assume(other and int(other) != int(digits))
    return int(digits), int(other)


@given(near_misses(), st.sampled_from([("{}", "{}"), ("${}", "{} dollars"), ("{}%", "{} percent")]))
def test_different_numbers_never_match(values, frames):
    (one, other), (written, spoken) = values, frames
    assert not match(written.format(one), written.format(f"{other:,}"))
    assert not match(written.format(one), spoken.format(spelled(other)))
    assert not match(spelled(one), spelled(other))


@given(below(4).filter(bool), below(4), below(8), st.sampled_from([", ", ". ", "; ", " — ", "? "]))
def test_a_number_never_joins_its_neighbour_across_punctuation(left, right, other, mark):
    assume(mark != ", " or left % 1000 or right < 100)  # As in "one thousand, two hundred".
    for whole in (f"{left}{right}", left + right, other):
        assert not match(str(whole), f"{spelled(left)}{mark}{spelled(right)}")


# num2words misspells some Danish and Italian numbers, so those two stay small.
LARGEST = {"de": 9, "es": 9, "fr": 9, "fr_BE": 9, "nl": 9, "pt": 8, "pt_BR": 9, "it": 2, "da": 1}


@pytest.mark.parametrize("language", LARGEST)
@given(data=st.data())
def test_a_number_in_another_language_equals_its_words_and_no_other(language, data):
    value = data.draw(below(LARGEST[language]))
    words = spelled(value, language)
    assert match(f"{value:,}".replace(",", "."), words, language)
    assert not match(str(value + 1), words, language)


@pytest.mark.parametrize("language", LARGEST)
@given(whole=st.integers(0, 20), decimals=st.integers(11, 99).filter(lambda value: value % 10))
def test_decimals_in_another_language_may_be_said_one_by_one(language, whole, decimals):
    assert match(f"{whole},{decimals}", spelled(float(f"{whole}.{decimals}"), language), language)
