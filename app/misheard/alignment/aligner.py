"""Aligns two texts, after respelling the hypothesis wherever it says the reference's words in another way.

Whether `it's` is "it is" or "it has", or `white paper` one word, cannot be told from one text alone. So the texts are
aligned, each place where they differ is searched for an accepted match, and the hypothesis takes the reference's words
there. The reference never changes, so N is the same for every system.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice
from typing import Any, cast

from rapidfuzz.distance import Levenshtein

from misheard.alignment.blocks import ONE_BLOCK, blocks, shortest
from misheard.alignment.codes import differ_in_a_code
from misheard.alignment.compounds import compounds
from misheard.alignment.edits import LONG, Run, Words, count_edits, distance, find_runs, windows
from misheard.alignment.forms import shared_forms, with_forms
from misheard.alignment.long_windows import small_pieces
from misheard.alignment.near_forms import near_forms
from misheard.alignment.phrase_index import PhraseIndex
from misheard.alignment.respelling import Respelling, cheapest, replacements
from misheard.alignment.spelled import spelled_out
from misheard.alignment.window_forms import WINDOW_MARGIN, with_window_forms
from misheard.languages.registry import language_for
from misheard.languages.word import Word
from misheard.model.options import Options
from misheard.normalization import normalizer_for
from misheard.normalization.standard import splice

Finder = Callable[[Any, Any], Iterable[Run]]

# Inside a list, fewer hits in a row than this may be chance, so the windows on both sides of them are searched as one.
_CHANCE_HITS = 4
# Only degenerate text has more in one piece of a window.
_MOST_MATCHES = 500

Aligned = tuple[Words, list[Run], Sequence[Respelling]]


class Aligner:
    def __init__(self, options: Options) -> None:
        labelled = [(phrase, label) for label, group in enumerate(options.equivalents) for phrase in group]
        self._equivalents = PhraseIndex(labelled, normalizer_for(options)) if labelled else None
        self._merges_compounds = options.merge_compounds
        self._has_forms = options.normalizer == "standard"
        self._window_rules = language_for(options.base_language).window_rules if self._has_forms else ()
        # Where two find the same match, the first has the credit. A match of forms is credited to the rule behind it.
        self._finders: list[tuple[str, Finder]] = [("", shared_forms)] if self._has_forms else []
        if self._merges_compounds:
            self._finders.append(("compounds", compounds))
        if self._equivalents:
            self._finders.append(("equivalents", self._equivalents.equivalents))

    def __call__(self, reference: Words, hypothesis: Words) -> Aligned:
        """The hypothesis as respelled, its runs of edits, and the respellings."""
        if not self._finders:
            return hypothesis, find_runs(reference, hypothesis), ()
        if len(reference) <= ONE_BLOCK:
            return self._realigned(reference, hypothesis, find_runs(reference, hypothesis))
        words: list[str] = []
        runs: list[Run] = []
        respellings: list[Respelling] = []
        reference_at = hypothesis_at = 0
        for said, heard, rough_runs in blocks(reference, hypothesis):
            own_words, own_runs, own_respellings = self._realigned(said, heard, rough_runs)
            done = len(words)
            runs += [run.shifted(reference_at, done) for run in own_runs]
            for each in own_respellings:
                respellings.append(each._replace(run=each.run.shifted(reference_at, hypothesis_at)))
            words += own_words
            reference_at, hypothesis_at = reference_at + len(said), hypothesis_at + len(heard)
        is_one_block = len(said) == len(reference)
        return words, runs if is_one_block else shortest(reference, words, runs), respellings

    def errors(self, reference: Words, hypothesis: Words) -> int:
        """How many edits those runs have, which can be counted without finding out which they are."""
        if not self._finders:
            if len(reference) <= LONG:
                return Levenshtein.distance(reference, hypothesis)
            return Levenshtein.distance(reference, hypothesis, score_hint=len(reference) // 4)
        words: list[str] = []
        rough_errors = 0
        for said, heard, runs in blocks(reference, hypothesis):
            words += self._respelled(said, heard, runs)[0]
            rough_errors += sum(count_edits(runs))
        return distance(reference, words, rough_errors)

    def _realigned(self, reference: Words, hypothesis: Words, runs: list[Run]) -> Aligned:
        words, respellings = self._respelled(reference, hypothesis, runs)
        # Aligning again keeps the promise that the counts are jiwer's on the words shown.
        return words, find_runs(reference, words, len(words)) if respellings else runs, respellings

    def _respelled(self, reference: Words, hypothesis: Words, runs: list[Run]) -> tuple[Words, Sequence[Respelling]]:
        if not runs:
            return hypothesis, ()
        widened = with_window_forms(reference, hypothesis, runs, self._window_rules) if self._window_rules else None
        said, heard = widened or (reference, hypothesis)
        respellings: list[Respelling] = []
        for window in self._windows(said, heard, runs, WINDOW_MARGIN if widened else 1):
            for piece in small_pieces(said, heard, window, self._equivalents):
                respellings += self._respellings(said, heard, piece)
        return splice(heard, replacements(respellings)) if respellings else hypothesis, respellings

    def _windows(self, reference: Words, hypothesis: Words, runs: list[Run], margin: int) -> list[Run]:
        """The stretches that may hold an accepted match: runs, with at least `margin` hits on each side."""
        longest = self._equivalents.longest_shared(reference, hypothesis) if self._equivalents else 0
        if longest or self._merges_compounds:
            margin = max(margin, longest, 2 if self._merges_compounds else 0)
        elif self._has_forms:
            runs = with_forms(cast("list[Word]", reference), cast("list[Word]", hypothesis), runs, margin)
        else:
            return []
        return windows(runs, margin, len(reference), _CHANCE_HITS) if runs else []

    def _respellings(self, reference: Words, hypothesis: Words, window: Run) -> Sequence[Respelling]:
        """Those that leave the fewest errors in the window."""
        texts = cast("list[Word]", reference), cast("list[Word]", hypothesis)
        said, heard = window.sides(*texts)
        exact = self._exact_matches(said, heard, window)
        errors, taken = cheapest(*texts, window, exact) if exact else (Levenshtein.distance(said, heard), ())
        # Words cut in different places make two errors at least.
        if errors < 2 or not self._has_forms or not differ_in_a_code(said, heard):
            return taken
        found = chain(near_forms(*texts, window), spelled_out(*texts, window))
        recut = list(islice(found, _MOST_MATCHES))
        return cheapest(reference, hypothesis, window, exact + recut)[1] if recut else taken

    def _exact_matches(self, said: Words, heard: Words, window: Run) -> list[Respelling]:
        """The accepted matches between a window's two sides."""
        matches = []
        for rule, finder in self._finders:
            for run in islice(finder(said, heard), _MOST_MATCHES):
                words, replaced = run.sides(said, heard)
                place = run.shifted(window.reference_start, window.hypothesis_start)
                matches.append(Respelling(place, words, rule or rule_behind([*words, *replaced])))
        return matches


def rule_behind(words: Iterable[str]) -> str:
    """The group of rules that did most to these words."""
    groups = {word.group for word in words if isinstance(word, Word)}
    return next(
        (group for group in ("numbers", "letters", "contractions", "spellings", "script") if group in groups), ""
    )
