"""Reads whole numbers: number words add up in falling order, and a scale multiplies the smaller ones before it."""

import re
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from misheard.languages.numbers.vocabulary import Vocabulary

# How a number in digits stands in a `Speech`, so that two in a row do not run together.
OPEN, CLOSE = "⟨", "⟩"
_DIGITS = re.compile(rf"{OPEN}(\d{{1,18}}){CLOSE}")
_SCALES = frozenset(10**power for power in range(2, 25))
# Only a text of nothing but number words has more readings from one place.
_MOST_READINGS = 200


class NumberWord(NamedTuple):
    value: int
    is_ordinal: bool = False
    is_plural: bool = False
    """Whether it is no number without another before it: "millions"."""


class Integer(NamedTuple):
    end: int
    value: int
    is_ordinal: bool


class _Part(NamedTuple):
    value: int
    room: int
    """What follows must be less than this: 100 after "three hundred"."""


def is_scale(value: int) -> bool:
    return value in _SCALES


class Integers:
    def __init__(self) -> None:
        self.words: Vocabulary[NumberWord] = Vocabulary()
        self.joiners: Vocabulary[bool] = Vocabulary()
        self.has_tens_first = False
        """Whether 21 may be "twenty one"."""
        self.has_units_first = False
        """Whether it may be "one and twenty"."""
        self.has_scale_first = False
        """Whether 3000 is "thousand three"."""
        self.is_clipped = False

    def at(self, text: str, start: int, below: float = inf) -> list[Integer]:
        """Return each whole number below a limit that starts at an offset, those within a longer one too."""
        found: list[Integer] = []
        paths: dict[tuple[Integer, tuple[_Part, ...]], None] = {(Integer(start, 0, False), ()): None}
        while paths and len(found) < _MOST_READINGS:
            # The reading with the fewest words wins: Persian's one word for 300 is also "thirty" and "hundred".
            reached = () if self.has_scale_first else {integer.end for integer in found}
            steps = [step for path in paths for step in self._steps(text, *path, below) if step[0].end not in reached]
            paths = dict.fromkeys(steps)
            found += dict.fromkeys([integer for integer, _ in steps])
        return found

    def _steps(
        self, text: str, so_far: Integer, parts: tuple[_Part, ...], below: float
    ) -> Iterator[tuple[Integer, tuple[_Part, ...]]]:
        for end, word, is_joined in self._next_words(text, so_far.end, bool(parts)):
            if word.value >= below or (so_far.is_ordinal and not (word.is_ordinal or is_joined)):
                continue
            for stop, longer in self._extended(parts, word, is_joined, text, end):
                value = sum([part.value for part in longer])
                if self.is_clipped and parts and word.value < 10 and parts[-1].room > 10 and not is_joined:
                    value += word.value * (parts[-1].room // 10 - 1)
                yield Integer(stop, value, so_far.is_ordinal or word.is_ordinal), longer

    def _next_words(self, text: str, at: int, may_join: bool) -> Iterator[tuple[int, NumberWord, bool]]:
        if digits := _DIGITS.match(text, at):
            # Digits never multiply, and add only to a scale: "2 mil 500".
            if not is_scale(value := int(digits[1])) or not may_join:
                yield digits.end(), NumberWord(value), False
            return
        for end, word in self.words.at(text, at):
            yield end, word, False
        for joined, _ in self.joiners.at(text, at) if may_join else ():
            for end, word in self.words.at(text, joined):
                yield end, word, True

    def _extended(
        self, parts: tuple[_Part, ...], word: NumberWord, is_joined: bool, text: str, end: int
    ) -> Iterator[tuple[int, tuple[_Part, ...]]]:
        """Each way in which a word can follow the parts so far, with where it ends."""
        if not is_scale(word.value):
            room = 0 if text[end - 1] == CLOSE else self._room_after(word.value)
            least_room = 100 if text[end - 1] == CLOSE else 0
            if not parts or (0 < word.value < parts[-1].room and parts[-1].room >= least_room):
                yield end, (*parts, _Part(word.value, room))
            elif self.has_units_first and is_joined and 0 < parts[-1].value < 10 and word.value in range(20, 100, 10):
                yield end, (*parts[:-1], _Part(parts[-1].value + word.value, 0))
        elif self.has_scale_first:
            counts = self.at(text, end, below=10 if word.value == 100 else 1_000)
            counts = [each for each in counts if each.value and not each.is_ordinal]
            for stop, count, _ in counts or [Integer(end, 1, False)]:
                if not parts or count * word.value < parts[-1].room:
                    yield stop, (*parts, _Part(count * word.value, word.value))
        else:
            kept = len(parts)
            while kept and not is_joined and parts[kept - 1].value < word.value:
                kept -= 1
            count = sum([part.value for part in parts[kept:]]) if kept < len(parts) else int(not word.is_plural)
            if count and (not kept or count * word.value < parts[kept - 1].room):
                # "Three thousand million" leaves room for more millions.
                room = word.value * (1_000 if count % 1_000 == 0 else 1)
                yield end, (*parts[:kept], _Part(count * word.value, room))

    def _room_after(self, value: int) -> int:
        if value < 100:
            return 10 if self.has_tens_first and value >= 20 and value % 10 == 0 else 0
        digits = str(value)
        return int(10 ** (len(digits) - len(digits.rstrip("0"))))
