"""Finds the errors that change meaning. It always reads the texts under `standard`, whatever normalizer scores them."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import cast

from misheard.align.edits import Run, Words
from misheard.align.phrases import PhraseIndex
from misheard.explain.findings import Case, Finding, as_written, phrase_error
from misheard.explain.names import Casing, Names, name_errors
from misheard.explain.negations import ANY_LANGUAGE, NEGATORS, negation_errors
from misheard.explain.numbers import number_errors
from misheard.explain.pair import Text
from misheard.explain.phrases import minor_errors, phrase_errors
from misheard.normalize.languages import language_for
from misheard.normalize.markers import find_markers, is_unclear
from misheard.normalize.word import Normalizer, Word
from misheard.options import Options

# For a name or term: how often it is in the reference, and how often it was heard right.
Sightings = Counter[tuple[str, bool]]


class Judge:
    def __init__(self, standard: Normalizer, options: Options, casing: tuple[Casing, Casing]) -> None:
        self._standard, self._casing, self._term_texts = standard, casing, options.terms
        self._fillers = language_for(options.base_language).fillers
        self._negators = NEGATORS.get(options.base_language, frozenset()) | ANY_LANGUAGE
        spellings = ((text, label) for label, term in enumerate(options.terms) for text in (term, f"{term}'s"))
        self._terms = PhraseIndex(spellings, standard) if options.terms else None

    def case(self, text: str, reference: Words, hypothesis: Words, runs: Sequence[Run], located: Text | None) -> Case:
        unclear = [marker.start() for marker in find_markers(text) if is_unclear(marker[0])]
        places: frozenset[int] = frozenset()
        if unclear:
            located = located or Text.of(text, self._standard)
            places = frozenset(bisect_left(located.spans, (located.offset + offset, 0)) for offset in unclear)
        return Case(cast(Sequence[Word], reference), cast(Sequence[Word], hypothesis), runs, places)

    def critical(self, case: Case) -> list[Finding]:
        names = [*name_errors(case, *self._casing), *(self._term_errors(case, self._terms) if self._terms else ())]
        garbled = {run for name in names for run in case.runs_in(*name.run[:2])}
        return [
            *names,
            # "Two son" for Tucson is one wrong name, and no new number.
            *(finding for finding in number_errors(case) if finding.said or finding.run not in garbled),
            *negation_errors(case, self._negators),
            *phrase_errors(case, self._fillers),
        ]

    def minor(self, case: Case) -> Iterator[Finding]:
        return minor_errors(case, self._fillers)

    def terms(self, case: Case) -> Iterator[tuple[str, bool]]:
        """Each term in the reference, and whether it was heard right."""
        for start, end, labels in self._terms.find(case.reference) if self._terms else ():
            yield from ((self._term_texts[label], not case.runs_in(start, end)) for label in labels)

    def names(self, case: Case) -> Iterator[tuple[str, bool]]:
        for start, end in Names(case.reference, self._casing[0]).all() if self._casing[0] != "none" else ():
            yield as_written(case.reference[start:end]).removesuffix("'s"), not case.runs_in(start, end)

    def _term_errors(self, case: Case, terms: PhraseIndex) -> Iterator[Finding]:
        """A term that was missed, or one that was heard where the reference has none."""
        flagged: set[Run] = set()
        for in_hypothesis, words in ((False, case.reference), (True, case.hypothesis)):
            done = 0
            for start, end, _ in sorted(terms.find(words), key=lambda found: (found[0], -found[1])):
                runs = case.runs_in(start, end, in_hypothesis)
                if runs and start >= done and not (in_hypothesis and flagged.intersection(runs)):
                    done = end
                    flagged.update(runs if not in_hypothesis else ())
                    yield phrase_error(case, "term", start, end, in_hypothesis)
