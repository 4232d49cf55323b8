"""What is known from outside a file: what the other side says, and what the user has corrected."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import filterfalse, islice
from typing import NamedTuple

from rapidfuzz.distance import Indel

from misheard.readers.scaffolding.lines import Line

_NOT_LETTERS = re.compile(r"[\W_]+")
# How many cuts are looked for, by how many letters on each side, taken from how many lines.
_SAMPLE, _EDGE, _NEAR = 40, 5, 8
_OPENING = 60


class Cut(NamedTuple):
    """What might be taken off the start of a line, and what would be left."""

    removed: str
    rest: str


class _Place(NamedTuple):
    """A cut as it is written, and the letters before it, in it and after it."""

    written: str
    before: str
    cut: str
    after: str


Question = Callable[["Evidence"], bool]


@dataclass(frozen=True)
class Evidence:
    """With no other side, every answer is no."""

    other_side: Sequence[str] = ()
    keep: Collection[str] = ()
    leave_out: Collection[str] = ()
    questions: list[Question] = field(default_factory=list)
    """What a reading has asked. It need be made again only if the other side answers yes to one of them."""

    def says(self, lines: Sequence[Line], cuts: Mapping[int, Cut]) -> bool:
        """Whether the other side says most of what would be cut from these lines."""
        return self._ask(partial(Evidence._says_most, places=_places(lines, cuts)))

    def skips(self, lines: Sequence[Line], cuts: Mapping[int, Cut]) -> bool:
        """Whether the other side runs straight on where these lines would be cut."""
        return self._ask(partial(Evidence._skips_most, places=_places(lines, cuts)))

    def opens_with(self, text: str) -> bool:
        """Whether the other side starts with much the same words."""
        return self._ask(partial(Evidence._opens_with, opening=_letters(text[: 4 * _OPENING])[:_OPENING]))

    def _ask(self, question: Question) -> bool:
        self.questions.append(question)
        return bool(self.other_side) and question(self)

    def _says_most(self, places: Sequence[_Place]) -> bool:
        return 2 * sum(map(self._is_said, places)) > len(places)

    def _skips_most(self, places: Sequence[_Place]) -> bool:
        others = list(filterfalse(self._is_skipped, places))
        skipped = len(places) - len(others)
        if skipped < max(2, len(places) / 3):
            return False
        # A system that had only missed these words would have heard some of them, rightly or wrongly.
        return skipped >= sum(4 if self._is_said(place) else 2 * self._is_misheard(place) for place in others)

    def _opens_with(self, opening: str) -> bool:
        others = (_letters(other[: 4 * _OPENING])[: len(opening)] for other in self.other_side)
        return any(Indel.normalized_similarity(opening, other) > 0.7 for other in others)

    def _is_skipped(self, place: _Place) -> bool:
        return self._has(place.before + place.after) and not self._has(place.before + place.cut + place.after)

    def _is_said(self, place: _Place) -> bool:
        """The same label on the other side is not its speech."""
        is_there = self._has(place.before + place.cut) or self._has(place.cut + place.after)
        is_label = is_there and any(f"\n{place.written}:" in f"\n{text}" for text in self.other_side)
        return is_there and not is_label and not self._is_skipped(place)

    def _is_misheard(self, place: _Place) -> bool:
        """Whether the other side has something else of roughly that length there."""
        gap = f".{{{len(place.cut) // 3 + 1},{2 * len(place.cut) + _EDGE}}}"
        return any(re.search(re.escape(place.before) + gap + re.escape(place.after), text) for text in self._heard)

    def _has(self, letters: str) -> bool:
        return any(letters in text for text in self._heard)

    @cached_property
    def _heard(self) -> list[str]:
        return [f"^{_letters(text)}$" for text in self.other_side]


def _places(lines: Sequence[Line], cuts: Mapping[int, Cut]) -> list[_Place]:
    places = []
    for at, (removed, _) in islice(cuts.items(), _SAMPLE):
        before, after = (
            "".join(cuts[own].rest if own in cuts else lines[own].text for own in near)
            for near in (range(max(0, at - _NEAR), at), range(at, min(at + _NEAR, len(lines))))
        )
        before, after = f"^{_letters(before[-_OPENING:])}", f"{_letters(after[:_OPENING])}$"
        places.append(_Place(removed, before[-_EDGE:], _letters(removed), after[:_EDGE]))
    return places


def _letters(text: str) -> str:
    """The letters and digits alone, so that case, punctuation and spacing make no difference in any script."""
    return _NOT_LETTERS.sub("", text).casefold()
