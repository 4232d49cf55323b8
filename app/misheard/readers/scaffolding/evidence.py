"""What is known from outside a file: what the other side says, and what the user has corrected."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Literal, NamedTuple

from rapidfuzz.distance import Indel

from misheard.readers.scaffolding.lines import Line

Cuts = Mapping[int, str]
"""By a line's position, what would be left of it once its opening is cut."""

_NOT_LETTERS = re.compile(r"[\W_]+")
# How many cuts are looked for, by how many letters on each side, taken from how many lines.
_SAMPLE, _EDGE, _NEAR = 40, 5, 8
_OPENING = 60
_LETTERS_TO_A_DIGIT = 4


class _Place(NamedTuple):
    """A cut as it is written, and the letters before it, in it and after it."""

    written: str
    before: str
    cut: str
    after: str
    uncut: str
    """The letters there if no line is cut."""


class _Other:
    """One text of the other side."""

    def __init__(self, text: str) -> None:
        self._written, self._letters = f"\n{text}", f"^{_letters(text)}$"

    def finds(self, place: _Place) -> Literal["said", "misheard", "skipped", "unknown"]:
        """What this text has in the place of the cut."""
        written, before, cut, after, uncut = place
        if before + after in self._letters and uncut not in self._letters:
            return "skipped"
        if any(letters in self._letters for letters in (uncut, before + cut, cut + after)):
            return "unknown" if ":" in written and f"\n{written}" in self._written else "said"  # Its own label.
        digits = sum(map(str.isdigit, cut))
        shortest, longest = len(cut) // 3 + 1, 2 * len(cut) + _LETTERS_TO_A_DIGIT * digits + _EDGE
        if gap := re.search(f"{re.escape(before)}(.{{{shortest},{longest}}}?){re.escape(after)}", self._letters):
            return "said" if digits or Indel.normalized_similarity(cut, gap[1]) > 0.6 else "misheard"
        # Where the turns are in another order, one still starts with the same words.
        return "skipped" if after in self._line_starts else "unknown"

    @cached_property
    def _line_starts(self) -> set[str]:
        return {_letters(line[:_OPENING])[:_EDGE] for line in self._written.split("\n")}


Question = Callable[["Evidence"], bool]


@dataclass(frozen=True)
class Evidence:
    """With no other side, whatever a file alone suggests is believed."""

    other_side: Sequence[str] = ()
    keep: Collection[str] = ()
    leave_out: Collection[str] = ()
    questions: list[Question] = field(default_factory=list)
    """What a reading has asked. It need be made again only if the other side answers yes to one of them."""

    def confirms(self, lines: Sequence[Line], cuts: Cuts, *, is_presumed: bool) -> bool:
        """Whether the cuts are scaffolding: if presumed, unless the other side says them; if not, if it skips them."""
        places = [_place(lines, at, cuts) for at in islice(cuts, _SAMPLE)]
        if is_presumed:
            return not self._ask(lambda evidence: evidence._says(places))
        return self._ask(lambda evidence: evidence._skips(places))

    def opens_with(self, text: str) -> bool:
        """Whether the other side starts with much the same words."""
        opening = _letters(text[: 4 * _OPENING])[:_OPENING]
        return self._ask(lambda evidence: evidence._opens_with(opening))

    def _ask(self, question: Question) -> bool:
        self.questions.append(question)
        return question(self)

    def _says(self, places: Sequence[_Place]) -> bool:
        return any(2 * Counter(map(other.finds, places))["said"] > len(places) for other in self._others)

    def _skips(self, places: Sequence[_Place]) -> bool:
        """Words that one system missed are still words if another heard them, rightly or wrongly."""
        tallies = [Counter(map(other.finds, places)) for other in self._others]
        counts = [(tally["skipped"], tally["said"] + tally["misheard"]) for tally in tallies]
        is_heard = any(heard > max(skipped, len(places) / 3) for skipped, heard in counts)
        return not is_heard and any(skipped >= max(len(places) / 3, 3 * heard) for skipped, heard in counts)

    def _opens_with(self, opening: str) -> bool:
        others = (_letters(other[: 4 * _OPENING])[: len(opening)] for other in self.other_side)
        return any(Indel.normalized_similarity(opening, other) > 0.6 for other in others)

    @cached_property
    def _others(self) -> list[_Other]:
        return list(map(_Other, self.other_side))


def _place(lines: Sequence[Line], at: int, cuts: Cuts) -> _Place:
    written = lines[at].text.removesuffix(cuts[at]).rstrip()
    cut = _letters(written)
    (before, after), (above, below) = _around(lines, at, cuts), _around(lines, at, {})
    return _Place(written, before, cut, after[:_EDGE], above + below[: len(cut) + _EDGE])


def _around(lines: Sequence[Line], at: int, cuts: Cuts) -> tuple[str, str]:
    """The last few letters before a line, and the letters from its start on, with these cuts made."""
    above = "".join(cuts.get(own, lines[own].text) for own in range(max(0, at - _NEAR), at))
    below = "".join(cuts.get(own, lines[own].text) for own in range(at, min(at + _NEAR, len(lines))))
    return f"^{_letters(above[-_OPENING:])}"[-_EDGE:], f"{_letters(below[: 2 * _OPENING])}$"


def _letters(text: str) -> str:
    """The letters and digits alone, so that case, punctuation and spacing make no difference in any script."""
    return _NOT_LETTERS.sub("", text).casefold()
