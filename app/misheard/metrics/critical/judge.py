"""Finds the errors that change meaning. It always reads the texts under `standard`, whatever normalizer scores them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import cast

from misheard.alignment.edits import Run, Words
from misheard.alignment.located import Text
from misheard.languages.cache import WordCache
from misheard.languages.registry import language_for
from misheard.languages.word import Normalizer, Word
from misheard.metrics.critical.amounts import is_a_month, is_numeric
from misheard.metrics.critical.findings import Case, Finding
from misheard.metrics.critical.fluency import harmless_errors
from misheard.metrics.critical.names import Casing, name_errors, name_sightings
from misheard.metrics.critical.negations import may_negate, negation_errors, negators_for
from misheard.metrics.critical.numbers import number_errors
from misheard.metrics.critical.passages import LOOP, SHORTEST_PHRASE, phrase_errors
from misheard.metrics.critical.terms import Terms
from misheard.model.options import Options
from misheard.normalization import normalizer_for

# For a name or term: how often it is in the reference, and how often it was heard right.
Sightings = Counter[tuple[str, bool]]

# Which rules an edited word calls for. Most call for none, and knowing that is what makes judging quick.
_NUMBER, _NEGATION = 1, 2
# A phrase comes last, since a name or a number that went with it is worth its own line.
_LARGEST_FIRST = ("term", "name", "number", "negation", "dropped", "added")


@lru_cache(8)
def _clues_in(language: str) -> WordCache[int]:
    standard, negators = normalizer_for(Options(language=language)), negators_for(language)

    def clues(word: str) -> int:
        is_a_number = is_numeric(word, standard) or is_a_month(word)
        return _NUMBER * is_a_number | _NEGATION * may_negate(word, negators)

    return WordCache(clues)


class Judge:
    def __init__(self, standard: Normalizer, options: Options, casing: tuple[Casing, Casing]) -> None:
        language = options.base_language
        self._standard = standard
        self._fillers, self._negators = language_for(language).fillers, negators_for(language)
        self._clues = _clues_in(language)
        self._terms = Terms(options.terms, standard) if options.terms else None
        # Where the reference has no casing, the transcript's capitals show the names.
        self._borrows = casing[0] == "none"
        self._casing = casing[self._borrows]

    def case(self, text: str, reference: Words, hypothesis: Words, runs: Sequence[Run], located: Text | None) -> Case:
        said, heard = cast("list[Word]", reference), cast("list[Word]", hypothesis)
        return Case(said, heard, runs, text, self._standard, self._fillers, located)

    def critical(self, case: Case) -> list[Finding]:
        capitals, with_numbers, with_negations, imbalance = self._triage(case)
        findings = (
            name_errors(case, capitals, self._casing, self._borrows) if capitals and self._casing != "none" else []
        )
        if self._terms:
            findings += self._terms.errors(case)
        if with_numbers:
            findings += number_errors(case, with_numbers)
        if with_negations:
            findings += negation_errors(case, with_negations, self._negators)
        if imbalance >= SHORTEST_PHRASE:
            findings += phrase_errors(case)
        return _one_for_each_thing(findings) if len(findings) > 1 else findings

    def harmless(self, case: Case) -> Iterable[Finding]:
        return harmless_errors(case)

    def terms(self, case: Case) -> Iterable[tuple[str, bool]]:
        return self._terms.sightings(case) if self._terms else ()

    def names(self, case: Case) -> Iterable[tuple[str, bool]]:
        return () if self._borrows else name_sightings(case, self._casing)

    def _triage(self, case: Case) -> tuple[list[int], list[Run], list[Run], int]:
        """The edited capitals, the runs that may hold a number or a negation, and the words that have no partner."""
        reference, hypothesis, clues_of = case.reference, case.hypothesis, self._clues
        capitals, with_numbers, with_negations, imbalance = [], [], [], 0
        for run in case.runs:
            start, end, first, last = run
            imbalance += abs(end - start - last + first)
            clues = 0
            for at in range(start, end):
                word = reference[at]
                clues |= clues_of[word]
                if not (word.written.islower() or self._borrows):
                    capitals.append(at)
            for word in hypothesis[first:last]:
                clues |= clues_of[word]
            if self._borrows and start < end:
                capitals += range(first, last)
            if clues & _NUMBER:
                with_numbers.append(run)
            if clues & _NEGATION:
                with_negations.append(run)
        return capitals, with_numbers, with_negations, imbalance


def _one_for_each_thing(findings: list[Finding]) -> list[Finding]:
    """Leaves out what lies within something larger: "two son" for Tucson is one wrong name, and no new number."""
    said: set[int] = set()
    heard: set[int] = set()
    kept = []
    for finding in sorted(findings, key=lambda finding: (finding.template != LOOP, _LARGEST_FIRST.index(finding.kind))):
        start, end, first, last = finding.run
        is_apart = said.isdisjoint(range(start, end)) if start < end else heard.isdisjoint(range(first, last))
        if is_apart or finding.kind in ("dropped", "added"):
            kept.append(finding)
            said.update(() if finding.kind == "added" else range(start, end))
            heard.update(range(first, last))
    return kept
