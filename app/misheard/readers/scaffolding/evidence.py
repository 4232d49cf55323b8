"""What is known from outside a file: what the other side says, and what the user has corrected."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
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


@dataclass(frozen=True)
class Evidence:
    other_side: Sequence[str] = ()
    keep: Collection[str] = ()
    leave_out: Collection[str] = ()

    @cached_property
    def _heard(self) -> list[str]:
        return [f"^{_letters(text)}$" for text in self.other_side]

    def is_unsaid(self, lines: Sequence[Line], cuts: Mapping[int, Cut]) -> bool | None:
        """True if the other side runs straight on where these lines are cut, and False if it says what is cut.

        None where it shows neither, as when it misheard those places or has the same labels.
        """
        if not self.other_side:
            return None
        sample = list(islice(cuts.items(), _SAMPLE))
        skipped = said = misheard = 0
        for at, (removed, _) in sample:
            before, after = (
                "".join(cuts[own].rest if own in cuts else lines[own].text for own in near)
                for near in (range(max(0, at - _NEAR), at), range(at, min(at + _NEAR, len(lines))))
            )
            before, after = f"^{_letters(before[-_OPENING:])}"[-_EDGE:], f"{_letters(after[:_OPENING])}$"[:_EDGE]
            cut = _letters(removed)
            if self._says(before + after) and not self._says(before + cut + after):
                skipped += 1
            elif self._says(before + cut) or self._says(cut + after):
                said += not any(f"\n{removed}:" in f"\n{text}" for text in self.other_side)
            else:
                misheard += self._has_gap(before, after, len(cut))
        if 2 * said > len(sample):
            return False
        # A system that only missed some of these words would have heard something for others.
        return True if skipped >= max(2, len(sample) / 3, 4 * said + 2 * misheard) else None

    def opens_with(self, text: str) -> bool:
        """Whether the other side starts with much the same words."""
        opening = _letters(text[: 4 * _OPENING])[:_OPENING]
        others = (_letters(other[: 4 * _OPENING])[: len(opening)] for other in self.other_side)
        return any(Indel.normalized_similarity(opening, other) > 0.7 for other in others)

    def _says(self, letters: str) -> bool:
        return any(letters in text for text in self._heard)

    def _has_gap(self, before: str, after: str, length: int) -> bool:
        """Whether the other side has something of roughly this length between the two."""
        gap = re.compile(f"{re.escape(before)}.{{{length // 3 + 1},{2 * length + _EDGE}}}{re.escape(after)}")
        return any(map(gap.search, self._heard))


NO_EVIDENCE = Evidence()


def _letters(text: str) -> str:
    """The letters and digits alone, so that case, punctuation and spacing make no difference in any script."""
    return _NOT_LETTERS.sub("", text).casefold()
