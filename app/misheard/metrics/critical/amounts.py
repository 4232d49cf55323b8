"""Reads the numbers in a stretch of words, each with its sign and unit."""

from collections.abc import Sequence
from typing import NamedTuple

from misheard.languages.cache import WordCache
from misheard.languages.decimals import is_amount, scaled, trim_zeros
from misheard.languages.language import Number, Numbers
from misheard.languages.lexicon import Lexicon
from misheard.languages.word import Word, after, before
from misheard.metrics.critical.written import is_cut_off

_LONGEST_AMOUNT = 12
_LONGEST_SYMBOL = 4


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
    def __init__(self, lexicon: Lexicon, numbers: Numbers | None = None) -> None:
        self._currencies, self._usage = lexicon.currencies, lexicon.numbers
        self._numbers: Numbers = numbers or _NumbersInDigits(lexicon)
        self.is_numeric = WordCache(self._numbers.is_numeric).__getitem__
        self.may_be_part = WordCache(self._may_be_part).__getitem__

    def _may_be_part(self, word: str) -> bool:
        """Whether a word can be part of the sign, the value or the unit of an amount."""
        return word in self._usage.minus or self._numbers.may_be_part(word)

    def near(self, words: Sequence[Word], stretch: range, known: Sequence[Amount] = ()) -> list[Amount]:
        """The amounts that may reach into a stretch. Those `known` from an earlier stretch are not read again."""
        at, earliest = stretch.start, max(0, stretch.start - _LONGEST_AMOUNT)
        while at > earliest and (self.may_be_part(words[at - 1]) or words[at - 1] in self._usage.per):
            at -= 1
        at, end = max(0, at - 1), min(len(words), stretch.stop + 1)
        amounts = [amount for amount in known if amount.end > at]
        at = amounts[-1].end if amounts else at
        while at < end:
            if self.may_be_part(words[at]) and (amount := self._amount_at(words, at)):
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
        # With a leading zero it is the first group of a telephone number, and scaling would lose the zero.
        is_padded = value[:1] == "0" and value[1:2].isdigit()
        if is_amount(value) and is_amount(upper.value) and float(value) < 1_000 and not is_padded:
            whole_digits = len(upper.value.partition(".")[0])
            value = scaled(value, 1_000 ** ((whole_digits - 1) // 3))
        return amount._replace(value=value, unit=amount.unit or upper.unit)

    def _amount_at(self, words: Sequence[Word], at: int) -> Amount | None:
        usage = self._usage
        if not (number := self._numbers.number_at(words, at)):
            return None
        # 3:30 and "three thirty" are one value.
        value, end, units = number.value.replace(":", ""), number.end, [number.unit] if number.unit else []
        while end < min(len(words), at + _LONGEST_AMOUNT):
            word, is_after_a_slash = words[end], words[end - 1].gap == "/"
            if not (is_after_a_slash or after(words, end - 1)) or is_cut_off(word):
                break
            # Some systems read "$6 billion" from left to right: "six dollars billion".
            if word in usage.multipliers and is_amount(value):
                value, end = scaled(value, usage.multipliers[word]), end + 1
            elif unit := self._numbers.unit_at(words, end):
                name, unit_end = unit
                if not units or words[end - 1] in usage.per or is_after_a_slash or word in usage.rates:
                    units.append(name)
                # The later word decides: "40 degrees Celsius", "$5 million euros".
                elif units[-1] in usage.vague_units or word in self._currencies:
                    units[-1] = name
                else:
                    break
                end = unit_end
            elif units and word in usage.per and self._is_a_divisor(words, end):
                end += 1
            else:
                break
        is_negative = before(words, at) in usage.minus
        return Amount(at - is_negative, end, at, is_negative, value, " ".join(units))

    def _is_a_divisor(self, words: Sequence[Word], per: int) -> bool:
        """Whether a unit to divide by follows: "5 mg a day", but not "$5 a year ago"."""
        is_a_unit = bool(after(words, per) and self._numbers.unit_at(words, per + 1))
        return is_a_unit and after(words, per + 1) not in self._usage.not_after_a_rate


class _NumbersInDigits:
    """The `Numbers` of a language whose normalizer has already put its number words into digits, or knows none."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._units, self._usage = lexicon.units, lexicon.numbers

    def is_numeric(self, word: str) -> bool:
        return word[0].isdigit() or word in self._units or word in self._usage.words or word in self._usage.minus

    may_be_part = is_numeric

    def number_at(self, words: Sequence[Word], at: int) -> Number | None:
        word = words[at]
        if word in self._usage.words:
            value, *unit = self._usage.words[word]
            return Number(value, at + 1, *unit)
        # The 4th and the 4 are one value.
        return Number(trim_zeros(word.rstrip(self._usage.ordinal_letters)), at + 1) if word[0].isdigit() else None

    def unit_at(self, words: Sequence[Word], at: int) -> tuple[str, int] | None:
        """One name for mg, milligram and milligrams."""
        word = words[at]
        if word not in self._units:
            return None
        # A symbol has its name among its forms, beside those for what follows it, such as "mg slash".
        names = (form.text for form in word.forms if form.guess and not form.text.startswith(f"{word} "))
        parts = next(names, word).split() if len(word) <= _LONGEST_SYMBOL else ()
        return " ".join([self._units[part] for part in parts if part in self._units]) or self._units[word], at + 1
