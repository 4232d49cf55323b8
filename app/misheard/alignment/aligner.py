"""Aligns two texts, after respelling the hypothesis wherever it says the reference's words in another way.

Whether `it's` is "it is" or "it has", or `white paper` one word, cannot be told from one text alone. So the texts are
aligned, each place where they differ is searched for an accepted match, and the hypothesis takes the reference's words
there. The reference never changes, so N is the same for every system.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from rapidfuzz.distance import Levenshtein

from misheard.alignment.blocks import blocks, shortest
from misheard.alignment.compounds import compounds
from misheard.alignment.edits import LONG, Run, Words, find_runs, pieces_needed, windows
from misheard.alignment.forms import shared_forms, with_forms
from misheard.alignment.phrase_index import PhraseIndex
from misheard.languages.word import Normalizer, Word
from misheard.model.options import Options
from misheard.normalization.standard import splice

Finder = Callable[[Any, Any], Iterable[Run]]

# Bounds on the work in one window, which only degenerate text reaches.
_MOST_MATCHES = 200
_LOOK_BACK = 16


class Respelling(NamedTuple):
    """The hypothesis's words from `first` up to `last` became `words`, from the reference at `start`."""

    first: int
    last: int
    words: Words
    start: int
    rule: str

    def shifted(self, said: int, heard: int) -> "Respelling":
        return Respelling(self.first + heard, self.last + heard, self.words, self.start + said, self.rule)


# The hypothesis as respelled, its runs of edits, and the respellings.
Aligned = tuple[Words, list[Run], Sequence[Respelling]]


class Aligner:
    def __init__(self, normalizer: Normalizer, options: Options) -> None:
        self._finders: list[tuple[str, Finder]] = []
        self._margin = 1
        if options.equivalents:
            labelled = ((phrase, label) for label, group in enumerate(options.equivalents) for phrase in group)
            index = PhraseIndex(labelled, normalizer)
            self._finders.append(("equivalents", index.equivalents))
            self._margin = max(self._margin, index.longest)
        if options.merge_compounds:
            self._finders.append(("compounds", compounds))
            self._margin = max(self._margin, 2)
        self._needs_forms = not self._finders
        if options.normalizer == "standard":
            self._finders.append(("", shared_forms))

    def __call__(self, reference: Words, hypothesis: Words) -> Aligned:
        if not self._finders:
            return hypothesis, find_runs(reference, hypothesis), ()
        if len(reference) <= 2 * LONG:
            return self._respelled(reference, hypothesis, find_runs(reference, hypothesis))
        words: list[str] = []
        runs: list[Run] = []
        respellings: list[Respelling] = []
        said = heard = 0
        for left, right, rough_runs in blocks(reference, hypothesis):
            own_words, own_runs, own_respellings = self._respelled(left, right, rough_runs)
            done = len(words)
            words += own_words
            runs += [Run(start + said, end + said, first + done, last + done) for start, end, first, last in own_runs]
            respellings += [respelling.shifted(said, heard) for respelling in own_respellings]
            said, heard = said + len(left), heard + len(right)
        return words, shortest(reference, words, runs) if len(left) < said else runs, respellings

    def _respelled(self, reference: Words, hypothesis: Words, runs: list[Run]) -> Aligned:
        if not runs:
            return hypothesis, runs, ()
        respellings: list[Respelling] = []
        around = windows(runs, self._margin, len(reference))
        for window in with_forms(reference, hypothesis, around) if self._needs_forms else around:
            respellings += self._sweep(reference, hypothesis, window)
        if not respellings:
            return hypothesis, runs, ()
        hypothesis = splice(hypothesis, (respelling[:3] for respelling in respellings))
        # Aligning again keeps the promise that the counts are jiwer's on the words shown.
        return hypothesis, find_runs(reference, hypothesis), respellings

    def _sweep(self, reference: Words, hypothesis: Words, window: Run) -> list[Respelling]:
        """A piece at a time, as a long list of prices is one window, and the work grows faster than its size."""
        start, end, first, last = window
        respellings: list[Respelling] = []
        while (pieces := pieces_needed(end - start, last - first)) > 1:
            said, heard = start + (end - start) // pieces, first + (last - first) // pieces
            found = self._respell(reference, hypothesis, Run(start, said, first, heard))
            # The cut may have gone through a match, so the next piece starts after a match that is well before it.
            if len(found) > 2:
                del found[-1 - len(found) // 4 :]
                said, heard = found[-1].start + len(found[-1].words), found[-1].last
            respellings += found
            start, first = said, heard
        return respellings + self._respell(reference, hypothesis, Run(start, end, first, last))

    def _respell(self, reference: Words, hypothesis: Words, window: Run) -> list[Respelling]:
        offset, first = window[0], window[2]
        said, heard = reference[offset : window[1]], hypothesis[first : window[3]]
        rules: dict[Run, str] = {}
        for rule, finder in self._finders:
            for match in islice(finder(said, heard), _MOST_MATCHES):
                rules[match] = rule
        if not rules:
            return []
        return [
            Respelling(
                first + low,
                first + high,
                said[start:end],
                offset + start,
                rules[Run(start, end, low, high)] or rule_behind([*said[start:end], *heard[low:high]]),
            )
            for start, end, low, high in _cheapest(said, heard, sorted(rules))
        ]


def rule_behind(words: Iterable[str]) -> str:
    """The group of rules that did most to these words."""
    groups = {word.group for word in words if isinstance(word, Word)}
    return next(
        (group for group in ("numbers", "letters", "contractions", "spellings", "script") if group in groups), ""
    )


def _cheapest(reference: Words, hypothesis: Words, matches: list[Run]) -> list[Run]:
    """The matches to take, in order, so that the fewest edits remain."""
    # Each path: the edits so far, the positions reached, and the matches taken.
    paths: list[tuple[int, int, int, list[Run]]] = [(0, 0, 0, [])]
    finish = Run(len(reference), len(reference), len(hypothesis), len(hypothesis))
    for match in [*matches, finish]:
        start, end, first, last = match
        reachable = [path for path in paths if path[1] <= start and path[2] <= first]
        fewest, best = start + first + 1, paths[0][3]
        for edits, said, heard, taken in (reachable[0], *reachable[1:][-_LOOK_BACK:]):
            # The gap costs at least the difference in its lengths, which rules out most paths unmeasured.
            if edits + abs(start - said - first + heard) < fewest:
                total = edits + Levenshtein.distance(reference[said:start], hypothesis[heard:first])
                if total < fewest:
                    fewest, best = total, taken
        paths.append((fewest, end, last, [*best, match]))
    return paths[-1][3][:-1]
