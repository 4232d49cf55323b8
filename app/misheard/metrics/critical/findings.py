"""What the rules for critical errors look at, and what they report."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple, get_args

from rapidfuzz.distance import Indel

from misheard.alignment.edits import Run
from misheard.alignment.located import Text
from misheard.languages.word import Normalizer, Word
from misheard.model.results import CriticalKind, Kind, Span
from misheard.normalization.markers import find_markers, is_unclear

CRITICAL_KINDS: tuple[CriticalKind, ...] = get_args(CriticalKind)

# Past this many words, a run is too garbled for its spelling to show what stands for what.
_LONGEST_LEGIBLE = 12
_SENTENCE_ENDS = frozenset(".?!…:。؟।")
_AFTER_A_BARE_LINE = re.compile(r"\n(?:(?<=\w\n)|(?<=\w[ \r]\n))\s*(\w)")


class Finding(NamedTuple):
    kind: Kind
    run: Run
    """The words that it is about, in each text."""
    template: str
    """A sentence with `{said}` and `{heard}`. Counting a million utterances never needs it filled in."""


@dataclass(slots=True)
class Case:
    """One utterance under `standard`, whose words remember their spelling and punctuation."""

    reference: Sequence[Word]
    hypothesis: Sequence[Word]
    runs: Sequence[Run]
    text: str
    """The reference as written, with its markers."""
    standard: Normalizer
    fillers: frozenset[str]
    located: Text | None = None
    """The reference with its spans, where they are at hand."""
    capitals: list[int] | None = None
    capital_votes: Counter[str] | None = None
    """Both kept here for the rules on names, which work them out once."""
    _unclear: frozenset[int] | None = None

    def beside_unclear(self, run: Run) -> bool:
        """Whether the reference says that speech here was inaudible."""
        if self._unclear is None:
            self._unclear = self._words_at([each.start() for each in find_markers(self.text) if is_unclear(each[0])])
        return bool(self._unclear) and not self._unclear.isdisjoint(range(run[0] - 1, run[1] + 2))

    def line_starts(self) -> frozenset[int]:
        """Where the reference starts a line, if it ends its sentences with line breaks and no full stops."""
        if "\n" not in self.text:
            return frozenset()
        lines = list(_AFTER_A_BARE_LINE.finditer(self.text))
        offsets = [line.start(1) for line in lines if line[1].isupper()]
        return self._words_at(offsets if 2 * len(offsets) > len(lines) else [])

    def _words_at(self, offsets: Sequence[int]) -> frozenset[int]:
        """The position of the first word of the reference from each offset on."""
        if not offsets:
            return frozenset()
        text = self.located = self.located or Text.of(self.text, self.standard)
        return frozenset([bisect_left(text.spans, (text.offset + offset, 0)) for offset in offsets])

    def runs_in(self, start: int, end: int, in_hypothesis: bool = False) -> Sequence[Run]:
        """The runs that edit these words of one side, or put something between them."""
        side = 2 * in_hypothesis
        low = bisect_right(self.runs, start, key=itemgetter(side + 1))
        return self.runs[low : bisect_left(self.runs, end, lo=low, key=itemgetter(side))]

    def in_place_of(self, run: Run, in_hypothesis: bool) -> Sequence[Word]:
        """What the other text has for one side of a run, unless that is too long to say anything about one word."""
        words, (start, end) = (self.reference, run[:2]) if in_hypothesis else (self.hypothesis, run[2:])
        return words[start:end] if end - start <= _LONGEST_LEGIBLE else ()

    def changed(self, kind: Kind, run: Run) -> Finding:
        said, heard = run[0] < run[1], run[2] < run[3]
        what = "{said} was heard as {heard}" if said and heard else "{said} was lost" if said else "{heard} was added"
        return Finding(kind, run, f"The {kind} {what}.")

    def misheard(self, kind: Kind, start: int, end: int, in_hypothesis: bool = False) -> Finding:
        """A name or term that some run touches, with what the other text has in its place."""
        runs = self.runs_in(start, end, in_hypothesis)
        own, other = (self.hypothesis, self.reference) if in_hypothesis else (self.reference, self.hypothesis)
        opening, closing = (_swapped(runs[0]), _swapped(runs[-1])) if in_hypothesis else (runs[0], runs[-1])
        # Outside the runs, the texts agree word for word.
        first = opening[2] - (opening[0] - start) if start <= opening[0] else _facing(own, other, opening, start)
        last = closing[3] + (end - closing[1]) if end >= closing[1] else _facing(own, other, closing, end)
        run = Run(start, end, first, max(first, last))
        return self.changed(kind, _swapped(run) if in_hypothesis else run)


def _swapped(run: Run) -> Run:
    return Run(run[2], run[3], run[0], run[1])


def _facing(own: Sequence[Word], other: Sequence[Word], run: Run, at: int) -> int:
    """The place in the other text that answers to one inside a run, so that "uh, Monro" is cut before "Monroe"."""
    start, end, first, last = run
    if end - start + last - first > _LONGEST_LEGIBLE:
        return first + (at - start) * (last - first) // (end - start)
    left, right = "".join(own[start:at]), "".join(own[at:end])
    costs = [
        Indel.distance(left, "".join(other[first:cut])) + Indel.distance(right, "".join(other[cut:last]))
        for cut in range(first, last + 1)
    ]
    return first + costs.index(min(costs))


def overlap(left: Span, right: Span) -> bool:
    return left[0] < right[1] and right[0] < left[1] and left[0] < left[1] and right[0] < right[1]


def as_written(words: Sequence[Word]) -> str:
    parts: list[str] = []
    for at, word in enumerate(words):
        if at and _continues(words[at - 1], word):
            del parts[-2:]
        parts += word.written, word.gap
    return "".join(parts[:-1])


def _continues(previous: Word, word: Word) -> bool:
    """Whether two words come from one written word, as "do" and "not" from "don't"."""
    return word.written is previous.written and word != previous


def ends_a_sentence(word: Word) -> bool:
    return not _SENTENCE_ENDS.isdisjoint(word.gap)
