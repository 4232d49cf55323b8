"""Fills the slots of a grammar's patterns from one stretch of speech."""

import re
from collections.abc import Callable, Iterable, Iterator

from misheard.languages.decimals import scaled
from misheard.languages.numbers.grammar import Grammar, form_of
from misheard.languages.numbers.integers import CLOSE, OPEN, Integer, is_scale
from misheard.languages.numbers.patterns import Patterns, Reading
from misheard.languages.numbers.vocabulary import Speech

_WRITTEN = re.compile(rf"{OPEN}(\d{{1,18}}(?:\.\d{{1,18}})?){CLOSE}")
_IN_GROUPS = re.compile(rf"{OPEN}[1-9]\d?\d?{CLOSE}(?:{OPEN}\d{{3}}{CLOSE}){{0,5}}{OPEN}\d{{3}}(?:\.\d{{1,9}})?{CLOSE}")
# Digits with scales that never inflect: those of one character, and any after a decimal.
_STILL_WRITING = re.compile(rf"(?:{OPEN}[\d.]+{CLOSE}\w?){{2,}}|{OPEN}\d+{CLOSE}\w\w?|{OPEN}\d+\.\d+{CLOSE}\w+")
_IS_DECIMAL = re.compile(r"\d+(?:\.\d+)?").fullmatch
_MOST_DIGIT_READINGS = 60
_LONG_CODE, _LONGEST_CODE, _LONGEST_ENDING = 7, 20, 5
_WRITTEN_CODE = re.compile(rf"(?:{OPEN}\d{CLOSE}){{{_LONG_CODE}}}")

# The slots that take a whole number: its least and its greatest value, and whether it may be an ordinal.
_CARDINAL, _ORDINAL, _EITHER = (False,), (True,), (False, True)
_ANY = 10**30
_RANGES = {
    "int": (0, _ANY, _CARDINAL),
    "whole": (0, _ANY, _CARDINAL),
    "top": (0, _ANY, _CARDINAL),
    "over": (0, _ANY, _CARDINAL),
    "nth": (0, _ANY, _ORDINAL),
    "bottom": (3, _ANY, _ORDINAL),
    "digit": (0, 9, _CARDINAL),
    "tens": (10, 99, _CARDINAL),
    "century": (11, 20, _CARDINAL),
    "hour": (0, 24, _CARDINAL),
    "nth_hour": (1, 24, _ORDINAL),
    "minute": (0, 59, _CARDINAL),
    "minutes_to": (1, 30, _CARDINAL),
    "second": (0, 59, _CARDINAL),
    "day": (1, 31, _EITHER),
    "month_number": (1, 12, _EITHER),
}
_NEED_A_NUMBER = frozenset({*_RANGES, "cents", "code", "digits", "year"} - {"hour", "bottom"})
# These take the words of another slot's list, but no number.
_SAME_LISTS = {"hour_name": "hour", "denominator": "bottom"}
# These may be said with a zero first, as they are written.
_PADDED = ("hour", "minute", "second", "day", "month_number")


class Reader:
    """Each slot is read once at each offset, however many patterns ask for it."""

    def __init__(self, grammar: Grammar, speech: Speech) -> None:
        self._grammar, self.speech, self._text = grammar, speech, speech.text
        self._read: dict[tuple[str, int], list[Reading]] = {}
        self._integers: dict[int, list[Integer]] = {}

    def slot(self, name: str, at: int) -> list[Reading]:
        """Return all that can fill a slot from an offset on."""
        if (found := self._read.get((name, at))) is None:
            kind = name.rstrip("23")
            if kind in _NEED_A_NUMBER and not self._whole_numbers(at):
                found = []
            else:
                found = list(_SLOTS[kind](self, at) if kind in _SLOTS else self._listed(kind, at))
            self._read[name, at] = found
        return found

    def spoken(self, at: int) -> list[Reading]:
        """Return each way to write in digits and symbols what is said from an offset on."""
        return [*self.amounts(at), *self.slot("code", at), *self.phrases(at)]

    def phrases(self, at: int) -> Iterator[Reading]:
        """Yield the times, dates, prices and measures that start at an offset. None starts a long row of digits."""
        is_a_long_code = any(len(digits) >= _LONG_CODE for _, (digits,) in self.slot("code", at))
        if not (is_a_long_code or _WRITTEN_CODE.match(self._text, at)):
            yield from self._matches(self._grammar.phrases, at)

    def amounts(self, at: int) -> list[Reading]:
        """Return the numbers and the fractions that start at an offset."""
        return [*self.slot("n", at), *self.slot("fraction", at)]

    def written(self, at: int) -> Iterator[Reading]:
        """Yield the plain spelling of `2 500`, `1万2000` or `1.5 million`, and of `€ 5` with the number first."""
        for end, writings in self.slot("n", at) if self._text.startswith(OPEN, at) else ():
            if _STILL_WRITING.fullmatch(self._text, at, end):
                yield end, writings
        for start, unit in self._grammar.signs.at(self._text, at):
            for end, (value, *_) in self.slot("n", start) if self._text.startswith(OPEN, start) else ():
                yield end, (f"{value} {form_of(unit.symbols[0])}",)

    def _matches(self, patterns: Patterns, at: int) -> list[Reading]:
        return patterns.at(self._text, at, self.slot)

    def _whole_numbers(self, at: int) -> list[Integer]:
        if (found := self._integers.get(at)) is None:
            found = self._integers[at] = self._grammar.integers.at(self._text, at)
        return found

    def _listed(self, name: str, at: int) -> Iterator[Reading]:
        """A slot that takes a word of a list, a whole number within a range, or either."""
        if words := self._grammar.lists.get(_SAME_LISTS.get(name, name)):
            yield from words.at(self._text, at)
        if name in _RANGES and (numbers := self._whole_numbers(at)):
            least, most, kinds = _RANGES[name]
            if name in _PADDED and numbers[0].value == 0:
                numbers = [*numbers, *(each for each in self._whole_numbers(numbers[0].end) if each.value < 10)]
            for end, value, is_ordinal in numbers:
                if least <= value <= most and is_ordinal in kinds:
                    yield end, (str(value),)

    def _amount(self, at: int) -> Iterator[Reading]:
        yield from self.slot("quantity", at)
        yield from self._with_scales(self._matches(self._grammar.decimals, at))

    def _quantity(self, at: int) -> Iterator[Reading]:
        """An amount with no spoken decimal point."""
        yield from self.slot("int", at)
        decimals = [
            (end, (each,)) for end, writings in self.slot("fraction", at) for each in writings if _IS_DECIMAL(each)
        ]
        if written := _IN_GROUPS.match(self._text, at) or _WRITTEN.match(self._text, at):
            decimals.append((written.end(), (_without_brackets(written[0]),)))
        yield from self._with_scales(decimals)

    def _with_scales(self, decimals: Iterable[Reading]) -> Iterator[Reading]:
        """Each decimal, alone and times the scale that follows it: "2.5 million"."""
        for start, (decimal, *_) in decimals:
            yield start, (decimal,)
            for end, word in self._grammar.integers.words.at(self._text, start) if "." in decimal else ():
                if is_scale(word.value) and not word.is_ordinal:
                    yield end, (scaled(decimal, word.value),)

    def _fraction(self, at: int) -> list[Reading]:
        return self._matches(self._grammar.fractions, at)

    def _digits(self, at: int) -> list[Reading]:
        """Numbers in a row as one string of digits: "zero five", "fourteen fifteen"."""
        found = [(at, "")]
        for start, digits in found:
            if written := _WRITTEN.match(self._text, start):
                found += [] if digits or "." in written[1] else [(written.end(), written[1])]
            elif len(found) < _MOST_DIGIT_READINGS:
                numbers = reversed(self._whole_numbers(start))
                found += [(end, f"{digits}{value}") for end, value, is_ordinal in numbers if not is_ordinal]
        return [(end, (digits,)) for end, digits in found[1:]]

    def _digit_by_digit(self, at: int) -> Iterator[Reading]:
        """A code or a year. Two digits are more often two numbers, unless the first is a zero."""
        digits = ""
        while len(digits) < _LONGEST_CODE and self._text[at : at + 1] != OPEN and (found := self.slot("digit", at)):
            # "Eins" is "ein" too.
            at, (digit,) = max(found)
            digits += digit
            if len(digits) > 2 or (len(digits) == 2 and digits[0] == "0"):
                yield at, (digits,)

    def _cents(self, at: int) -> Iterator[Reading]:
        numbers = self._whole_numbers(at)
        if numbers and numbers[0].value == 0:
            numbers = self._whole_numbers(numbers[0].end)
        for end, value, is_ordinal in numbers:
            if 0 < value < 100 and not is_ordinal:
                yield end, (f"{value:02}", f"{value:02}".rstrip("0"))

    def _year(self, at: int) -> Iterator[Reading]:
        """A year as a number, digit by digit, or in two halves."""
        for end, value, _ in self._whole_numbers(at):
            yield end, (f"{value:02}",)
            if value < 22:
                for stop, half, _ in self._whole_numbers(end):
                    if value == 0 and half < 10:
                        yield stop, (f"0{half}",)
                    elif value > 9 and 9 < half < 100:
                        yield stop, (f"{value}{half}",)
        yield from self.slot("code", at)

    def _unit(self, at: int, has_hundredths: bool = False) -> Iterator[Reading]:
        """Its symbols, and the name itself, for where only the number is written otherwise."""
        for end, unit in self._grammar.units.at(self._text, at):
            if unit.has_hundredths or not has_hundredths:
                yield end, (*self._grammar.symbols_for(self._text[at:end], unit), self.speech.between(at, end))

    def _currency(self, at: int) -> Iterator[Reading]:
        return self._unit(at, has_hundredths=True)

    def _month_name(self, at: int) -> Iterator[Reading]:
        """A month as it is said, with any "of" before it."""
        for start in (at, *(end for end, _ in self._grammar.of.at(self._text, at))):
            for end, _ in self.slot("month", start):
                yield end, (self.speech.between(at, end),)

    def _ending(self, at: int) -> Iterator[Reading]:
        """What may be typed after the digits of an ordinal: "2ème", "2e"."""
        if at in self.speech.count_at:
            word = self.speech.words[self.speech.count_at[at] - 1]
            yield at, tuple(word[-size:] for size in range(1, min(len(word), _LONGEST_ENDING + 1)))


def _without_brackets(digits: str) -> str:
    return digits.replace(OPEN, "").replace(CLOSE, "")


_SLOTS: dict[str, Callable[[Reader, int], Iterable[Reading]]] = {
    "n": Reader._amount,
    "quantity": Reader._quantity,
    "fraction": Reader._fraction,
    "digits": Reader._digits,
    "code": Reader._digit_by_digit,
    "cents": Reader._cents,
    "year": Reader._year,
    "unit": Reader._unit,
    "currency": Reader._currency,
    "month_name": Reader._month_name,
    "ending": Reader._ending,
}
