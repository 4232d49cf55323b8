"""One aligned utterance, as the rules for critical errors look at it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress

from rapidfuzz.distance import Indel

from misheard.alignment.edits import Run
from misheard.alignment.located import LocatedText
from misheard.languages.word import Normalizer, Word
from misheard.metrics.critical.fluency import LONGEST_STUTTER
from misheard.metrics.critical.vocabulary import Vocabulary
from misheard.normalization.markers import find_markers, is_unclear

# Past this many words, a run is too garbled for its spelling to show what stands for what.
LONGEST_LEGIBLE = 12
_FARTHEST_MOVE = 3
_AFTER_A_BARE_LINE = re.compile(r"\n(?:(?<=\w\n)|(?<=\w[ \r]\n))\s*(\w)")


@dataclass(slots=True)
class Change:
    """A run, with the positions of the words in it that only one text has, filler and stutter aside."""

    run: Run
    said: list[int]
    heard: list[int]
    is_disfluency: bool
    """Whether the run has nothing but filler and stutter."""


@dataclass
class AlignedWords:
    """The words are `standard`'s, which remember their spelling and punctuation."""

    reference: Sequence[Word]
    hypothesis: Sequence[Word]
    runs: Sequence[Run]
    vocabulary: Vocabulary
    standard: Normalizer
    text: str
    """The reference as written, with its markers."""
    located: LocatedText | None = None
    """The reference with its spans, where they are at hand."""

    @cached_property
    def swapped(self) -> "AlignedWords":
        """The same with the texts exchanged, so that a rule about the reference can look at the transcript."""
        runs = list(map(swap, self.runs))
        return replace(self, reference=self.hypothesis, hypothesis=self.reference, runs=runs, text="", located=None)

    def said(self, run: Run) -> Sequence[Word]:
        return self.reference[run.reference_start : run.reference_end]

    def heard(self, run: Run) -> Sequence[Word]:
        return self.hypothesis[run.hypothesis_start : run.hypothesis_end]

    @cached_property
    def changes(self) -> list[Change]:
        """One for each run."""
        return list(map(self.change_in, self.runs))

    def change_in(self, run: Run) -> Change:
        reference, hypothesis, fluent = self.reference, self.hypothesis, self.vocabulary.fluency.fluent
        said_start, said_end, heard_start, heard_end = run
        said = fluent(reference, said_start, said_end) if said_start < said_end else []
        heard = fluent(hypothesis, heard_start, heard_end) if heard_start < heard_end else []
        if not said and not heard:
            return Change(run, said, heard, said_end - said_start + heard_end - heard_start <= LONGEST_STUTTER)
        # Of two equally short alignments, one may substitute a word that the other matches.
        if said and heard and 2 < len(said) + len(heard) <= LONGEST_LEGIBLE:
            shared = {reference[at] for at in said}.intersection([hypothesis[at] for at in heard])
            said = [at for at in said if reference[at] not in shared]
            heard = [at for at in heard if hypothesis[at] not in shared]
        return Change(run, said, heard, False)

    def runs_with(self, is_wanted: Callable[[Word], bool]) -> list[Run]:
        """The runs that have such a word on either side."""
        words, runs = self._edited_words
        return list(dict.fromkeys(compress(runs, map(is_wanted, words))))

    @cached_property
    def _edited_words(self) -> tuple[list[Word], list[Run]]:
        """The words of all runs, on both sides, and the run that each is in."""
        words: list[Word] = []
        runs: list[Run] = []
        for run in self.runs:
            words += self.reference[run.reference_start : run.reference_end]
            words += self.hypothesis[run.hypothesis_start : run.hypothesis_end]
            runs += [run] * (len(words) - len(runs))
        return words, runs

    def has_moved(self, run: Run, word: str) -> bool:
        """Whether a word that a run lost was only put a little earlier or later, where it replaces nothing."""
        reach = 2 * _FARTHEST_MOVE
        if word not in self.hypothesis[max(0, run.hypothesis_start - reach) : run.hypothesis_end + reach]:
            return False
        nearby = range(run.reference_start - _FARTHEST_MOVE - 1, run.reference_end + _FARTHEST_MOVE + 1)
        return any(word in self.heard(other) and not other.reference for other in self.runs_in(nearby))

    def is_beside_unclear(self, run: Run) -> bool:
        """Whether the reference says that speech here was inaudible."""
        unclear = self._after_unclear
        return bool(unclear) and not unclear.isdisjoint(range(run.reference_start - 1, run.reference_end + 2))

    @cached_property
    def _after_unclear(self) -> frozenset[int]:
        return self._words_at([marker.start() for marker in find_markers(self.text) if is_unclear(marker[0])])

    @cached_property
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
        text = self.located or LocatedText.of(self.text, self.standard)
        return frozenset([bisect_left(text.spans, (text.offset + offset, 0)) for offset in offsets])

    def runs_in(self, stretch: range) -> Sequence[Run]:
        """The runs that edit these words of the reference, or put something between them."""
        return self.runs[self._rows_in(stretch)]

    def _rows_in(self, stretch: range) -> slice:
        starts, ends = self._run_bounds
        low = bisect_right(ends, stretch.start)
        return slice(low, bisect_left(starts, stretch.stop, low))

    @cached_property
    def _run_bounds(self) -> tuple[list[int], list[int]]:
        return [run.reference_start for run in self.runs], [run.reference_end for run in self.runs]

    def is_intact(self, stretch: range) -> bool:
        """Whether these words of the reference are in the transcript too, filler and stutter aside."""
        changes = self.changes[self._rows_in(stretch)]
        if all(change.is_disfluency for change in changes):
            return True
        return len(changes) == 1 and self._is_shifted(stretch, changes[0].run)

    def _is_shifted(self, stretch: range, run: Run) -> bool:
        """Whether some words are on both sides of a run, as when "the Boston office" is "Boston main office"."""
        words, heard = self.reference[stretch.start : stretch.stop], legible(self.heard(run))
        return any(heard[at : at + len(words)] == words for at in range(len(heard)))

    def with_counterpart(self, stretch: range) -> Run:
        """Some words of the reference that a run touches, beside what the transcript has in their place."""
        runs = self.runs_in(stretch)
        start, end = self._facing(runs[0], stretch.start), self._facing(runs[-1], stretch.stop, is_end=True)
        return Run(stretch.start, stretch.stop, start, max(start, end))

    def widened(self, run: Run, stretch: range) -> Run:
        """A run grown to a stretch of the reference that holds it."""
        if not self.runs_in(stretch):
            before, after = run.reference_start - stretch.start, stretch.stop - run.reference_end
            return Run(stretch.start, stretch.stop, run.hypothesis_start - before, run.hypothesis_end + after)
        wide = self.with_counterpart(stretch)
        start, end = min(wide.hypothesis_start, run.hypothesis_start), max(wide.hypothesis_end, run.hypothesis_end)
        return Run(stretch.start, stretch.stop, start, end)

    def _facing(self, run: Run, at: int, is_end: bool = False) -> int:
        """The place in the transcript that answers to one in the reference: "uh, Monro" is cut before "Monroe"."""
        # Outside the runs, the texts agree word for word.
        if is_end and at >= run.reference_end:
            return run.hypothesis_end + at - run.reference_end
        if at <= run.reference_start:
            return run.hypothesis_start + at - run.reference_start
        said, heard, inside = self.said(run), self.heard(run), at - run.reference_start
        if len(said) + len(heard) > LONGEST_LEGIBLE:
            return run.hypothesis_start + inside * len(heard) // len(said)
        left, right = "".join(said[:inside]), "".join(said[inside:])
        costs = [
            Indel.distance(left, "".join(heard[:cut])) + Indel.distance(right, "".join(heard[cut:]))
            for cut in range(len(heard) + 1)
        ]
        return run.hypothesis_start + costs.index(min(costs))


def swap(run: Run) -> Run:
    """The run with its two sides exchanged."""
    return Run(run.hypothesis_start, run.hypothesis_end, run.reference_start, run.reference_end)


def legible(words: Sequence[Word]) -> Sequence[Word]:
    """One side of a run, or nothing if it is too long to say anything about one word of the other."""
    return words if len(words) <= LONGEST_LEGIBLE else ()
