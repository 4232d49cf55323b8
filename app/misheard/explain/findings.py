"""What the rules for critical errors look at, and what they report."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple, get_args

from misheard.align.edits import Run
from misheard.normalize.word import Word
from misheard.phrasing import quote
from misheard.results import CriticalKind, Kind

CRITICAL_KINDS: tuple[CriticalKind, ...] = get_args(CriticalKind)


class Finding(NamedTuple):
    kind: Kind
    run: Run
    template: str
    """A sentence with `{said}` and `{heard}`. Counting a million utterances never needs it filled in."""
    said: Sequence[Word] = ()
    heard: Sequence[Word] = ()

    @property
    def reason(self) -> str:
        if not (self.said or self.heard):
            return self.template
        return self.template.format(said=quote(as_written(self.said)), heard=quote(as_written(self.heard)))


@dataclass(slots=True)
class Case:
    """One utterance under `standard`, whose words remember their spelling and punctuation."""

    reference: Sequence[Word]
    hypothesis: Sequence[Word]
    runs: Sequence[Run]
    unclear: frozenset[int]
    """The positions in the reference before which it says that speech was inaudible."""

    def beside_unclear(self, run: Run) -> bool:
        return bool(self.unclear) and not self.unclear.isdisjoint(range(run[0] - 1, run[1] + 2))

    def runs_in(self, start: int, end: int, in_hypothesis: bool = False) -> Sequence[Run]:
        """The runs that edit these words of one side, or put something between them."""
        side = 2 * in_hypothesis
        low = bisect_right(self.runs, start, key=itemgetter(side + 1))
        return self.runs[low : bisect_left(self.runs, end, lo=low, key=itemgetter(side))]


def as_written(words: Sequence[Word]) -> str:
    parts: list[str] = []
    for at, word in enumerate(words):
        if at and continues(words[at - 1], word):
            del parts[-2:]
        parts += word.written, word.gap
    return "".join(parts[:-1])


def continues(previous: Word, word: Word) -> bool:
    """Whether two words come from one written word, as "do" and "not" from "don't"."""
    return word.written is previous.written and word is not previous and word != previous


def is_cut_off(word: Word) -> bool:
    """`we- we went`"""
    return word.gap[:1] == "-" and word.gap[-1] == " " and "--" not in word.gap


def changed(kind: Kind, run: Run, noun: str, said: Sequence[Word], heard: Sequence[Word]) -> Finding:
    if said and heard:
        return Finding(kind, run, f"The {noun} {{said}} was heard as {{heard}}.", said, heard)
    return Finding(
        kind, run, f"The {noun} {{said}} was lost." if said else f"The {noun} {{heard}} was added.", said, heard
    )


def phrase_error(case: Case, kind: Kind, start: int, end: int, in_hypothesis: bool = False) -> Finding:
    """The finding for a name or term that some run touches, with what the other text has in its place."""
    runs = case.runs_in(start, end, in_hypothesis)
    own = 2 * in_hypothesis
    other = 2 - own
    # Outside the runs the texts agree word for word. Inside one, no word has a sure counterpart.
    first = runs[0][other] - max(0, runs[0][own] - start)
    last = runs[-1][other + 1] + max(0, end - runs[-1][own + 1])
    run = (first, last, start, end) if in_hypothesis else (start, end, first, last)
    return changed(kind, run, kind, case.reference[run[0] : run[1]], case.hypothesis[run[2] : run[3]])
