"""What is known from outside a file: what the other side says, and what the user has corrected."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import islice
from typing import NamedTuple

from rapidfuzz.distance import Indel

from misheard.readers.scaffolding.lines import Line

_NOT_LETTERS = re.compile(r"[\W_]+")
# How many cuts are looked for, by how many letters on each side, taken from how many lines.
_SAMPLE, _EDGE, _NEAR = 40, 5, 8
_OPENING = 60
_LETTERS_TO_A_DIGIT = 4


class Cut(NamedTuple):
    """What might be taken off the start of a line, and what would be left."""

    removed: str
    rest: str


class _Place(NamedTuple):
    """A cut as it is written, and the letters before it, in it and after it once every cut is made."""

    written: str
    before: str
    cut: str
    after: str
    uncut: str
    """The letters there if no cut is made."""


class _Other:
    """One text of the other side."""

    def __init__(self, text: str) -> None:
        self._written, self._letters = f"\n{text}", f"^{_letters(text)}$"

    def skips(self, place: _Place) -> bool:
        return place.before + place.after in self._letters and place.uncut not in self._letters

    def says(self, place: _Place) -> bool:
        """The same label in this text is not its speech."""
        written, before, cut, after, _ = place
        is_there = before + cut in self._letters or cut + after in self._letters
        return is_there and f"\n{written}:" not in self._written and not self.skips(place)

    def hears(self, place: _Place) -> bool:
        """Whether it has the cut there, or something of roughly its length. A number is longer in words."""
        _, before, cut, after, _ = place
        longest = 2 * len(cut) + _LETTERS_TO_A_DIGIT * sum(map(str.isdigit, cut)) + _EDGE
        gap = f"{re.escape(before)}.{{{len(cut) // 3 + 1},{longest}}}{re.escape(after)}"
        return self.says(place) or (not self.skips(place) and re.search(gap, self._letters) is not None)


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
        return any(2 * sum(other.says(place) for place in places) > len(places) for other in self._others)

    def _skips_most(self, places: Sequence[_Place]) -> bool:
        """Words that one system missed are still words if another heard them, rightly or wrongly."""
        skipped = [sum(map(other.skips, places)) for other in self._others]
        least = max(2, len(places) / 3)
        if max(skipped) < least:
            return False
        tallies = [(count, sum(map(other.hears, places))) for count, other in zip(skipped, self._others, strict=True)]
        is_heard = any(heard > max(count, len(places) / 3) for count, heard in tallies)
        return not is_heard and any(count >= max(least, 3 * heard) for count, heard in tallies)

    def _opens_with(self, opening: str) -> bool:
        others = (_letters(other[: 4 * _OPENING])[: len(opening)] for other in self.other_side)
        return any(Indel.normalized_similarity(opening, other) > 0.7 for other in others)

    @cached_property
    def _others(self) -> list[_Other]:
        return list(map(_Other, self.other_side))


def _places(lines: Sequence[Line], cuts: Mapping[int, Cut]) -> list[_Place]:
    places = []
    for at, (removed, _) in islice(cuts.items(), _SAMPLE):
        cut = _letters(removed)
        before, after = _around(lines, at, cuts)
        above, below = _around(lines, at, {})
        places.append(_Place(removed, before, cut, after[:_EDGE], above + below[: len(cut) + _EDGE]))
    return places


def _around(lines: Sequence[Line], at: int, cuts: Mapping[int, Cut]) -> tuple[str, str]:
    """The last few letters before a line, and the letters from its start on, with these cuts made."""
    before, after = (
        "".join(cuts[own].rest if own in cuts else lines[own].text for own in near)
        for near in (range(max(0, at - _NEAR), at), range(at, min(at + _NEAR, len(lines))))
    )
    return f"^{_letters(before[-_OPENING:])}"[-_EDGE:], f"{_letters(after[: 2 * _OPENING])}$"


def _letters(text: str) -> str:
    """The letters and digits alone, so that case, punctuation and spacing make no difference in any script."""
    return _NOT_LETTERS.sub("", text).casefold()
