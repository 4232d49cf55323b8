"""Reads the numbers in a stretch of words, each with its sign and unit."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from misheard.languages.decimals import is_amount, scaled, trim_zeros
from misheard.languages.lexicon import Lexicon
from misheard.languages.word import Word, after, before
from misheard.metrics.critical.written import is_cut_off

_HAN = {character: value for value, character in enumerate("零一二三四五六七八九十")}
_HAN |= {"〇": 0, "两": 2, "兩": 2, "百": 100, "千": 1_000, "万": 10**4, "萬": 10**4, "亿": 10**8, "億": 10**8}

_LONGEST_AMOUNT = 12


class Amount(NamedTuple):
    start: int
    end: int
    at: int
    """Where its value is, between its sign and its unit."""
    is_negative: bool
    value: str
    unit: str

    @property
    def meaning(self) -> tuple[bool, str, str]:
        return self.is_negative, self.value, self.unit


class AmountReader:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._usage, self._units = lexicon, lexicon.numbers, lexicon.units
        self._parts = frozenset({*self._usage.minus, *self._usage.words, *self._units, *_HAN})

    def may_be_part(self, word: str, alone: Sequence[Word]) -> bool:
        """Whether the word can be the sign, the value or the unit of an amount."""
        return word in self._parts or word[0].isdigit() or any(map(self._value, alone))

    def near(self, words: Sequence[Word], stretch: range) -> list[Amount]:
        """The amounts that may reach into a stretch."""
        at, earliest = stretch.start, max(0, stretch.start - _LONGEST_AMOUNT)
        while at > earliest and (words[at - 1] in self._parts or words[at - 1] in self._usage.per):
            at -= 1
        at, end = max(0, at - 1), min(len(words), stretch.stop + 1)
        amounts = []
        while at < end:
            word = words[at]
            if (word.forms or word in self._parts or word[0].isdigit()) and (amount := self._amount_at(words, at)):
                amounts.append(amount)
                at = amount.end
            else:
                at += 1
        return amounts

    def completed(self, words: Sequence[Word], amount: Amount) -> Amount:
        """The first number of a range, with the scale and unit of the second: "10 to 15 million dollars"."""
        at = amount.end + (after(words, amount.end - 1) in self._usage.in_a_range)
        is_a_range = at < len(words) and (at > amount.end or words[at - 1].gap == "-")
        if not (is_a_range and (upper := self._amount_at(words, at))):
            return amount
        value = amount.value
        if is_amount(value) and is_amount(upper.value) and float(value) < 1_000:
            whole_digits = len(upper.value.partition(".")[0])
            value = scaled(value, 1_000 ** ((whole_digits - 1) // 3))
        return amount._replace(value=value, unit=amount.unit or upper.unit)

    def _amount_at(self, words: Sequence[Word], at: int) -> Amount | None:
        usage, word, end, units = self._usage, words[at], at + 1, []
        if word in _HAN:
            numerals = list(takewhile(_HAN.__contains__, words[at : at + _LONGEST_AMOUNT]))
            return Amount(at, at + len(numerals), at, False, _han_value(numerals), "")
        if word in usage.words:
            value, *units = usage.words[word]
        elif not (value := self._value(word)):
            return None
        while end - at < _LONGEST_AMOUNT:
            is_after_a_slash = words[end - 1].gap == "/"
            following = words[end] if is_after_a_slash and end < len(words) else after(words, end - 1)
            # Some systems read "$6 billion" from left to right: "six dollars billion".
            if following in usage.multipliers and is_amount(value):
                value = scaled(value, usage.multipliers[following])
            elif following in self._units and not is_cut_off(following):
                if not units or words[end - 1] in usage.per or is_after_a_slash or following in usage.rates:
                    units.append(self._unit(following))
                # The later word decides: "40 degrees Celsius", "$5 million euros".
                elif units[-1] in usage.vague_units or following in self._lexicon.currencies:
                    units[-1] = self._unit(following)
                else:
                    break
            elif not (units and following in usage.per and self._is_a_divisor(words, end)):
                break
            end += 1
        is_negative = before(words, at) in usage.minus
        return Amount(at - is_negative, end, at, is_negative, value, " ".join(units))

    def _is_a_divisor(self, words: Sequence[Word], per: int) -> bool:
        """Whether a unit to divide by follows: "5 mg a day", but not "$5 a year ago"."""
        return after(words, per) in self._units and after(words, per + 1) not in self._usage.not_after_a_rate

    def _value(self, word: Word) -> str:
        """The number that a word stands for, in digits, or an empty string."""
        if word[0].isdigit():
            # The 4th and the 4 are one value, and so are 3:30 and "three thirty".
            return trim_zeros(word.rstrip(self._usage.ordinal_letters).replace(":", ""))
        if word.forms and word.group == "numbers" and word.isalpha() and word not in self._usage.not_values:
            # In other languages the small numbers stay words, with their digits as a form.
            return next((form.text.strip() for form in word.forms if form.text.strip().isdigit()), "")
        return ""

    def _unit(self, word: Word) -> str:
        """One name for mg, milligram and milligrams."""
        # A symbol has its name among its forms, beside those for what follows it, such as "mg slash".
        names = (form.text for form in word.forms if form.guess and not form.text.startswith(f"{word} "))
        parts = next(names, word).split() if len(word) <= 4 else ()
        return " ".join([self._units[part] for part in parts if part in self._units]) or self._units[word]


def _han_value(numerals: Sequence[str]) -> str:
    values = [_HAN[numeral] for numeral in numerals]
    if max(values) < 10:
        return "".join(map(str, values))
    total = section = digit = 0
    for value in values:
        if value < 10:
            digit = value
        elif value < 10_000:
            section, digit = section + (digit or 1) * value, 0
        else:
            total, section, digit = total + (section + digit or 1) * value, 0, 0
    return str(total + section + digit)
