"""Finds the errors that change meaning. It always reads the texts under `standard`, whatever normalizer scores them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import cast

from misheard.align.edits import Run, Words
from misheard.explain.amounts import is_numeric
from misheard.explain.findings import Case, Finding, as_written
from misheard.explain.fluency import harmless_errors, is_disfluency
from misheard.explain.names import Casing, Names, shape_of
from misheard.explain.negations import affirmatives, negation_error, negators_for
from misheard.explain.numbers import number_errors
from misheard.explain.phrases import LOOP, SHORTEST_PHRASE, phrase_errors
from misheard.explain.terms import Terms
from misheard.normalize.cache import WordCache
from misheard.normalize.english.abbreviations import MONTHS
from misheard.normalize.languages import language_for
from misheard.normalize.word import Normalizer, Word
from misheard.options import Options

# For a name or term: how often it is in the reference, and how often it was heard right.
Sightings = Counter[tuple[str, bool]]

# Which rules an edited word calls for. Most call for none, and knowing that is what makes judging quick.
_NUMBER, _NEGATION = 1, 2


@lru_cache(8)
def _clues_in(language: str) -> WordCache[int]:
    negators = negators_for(language)

    def clues(word: str) -> int:
        is_a_number = is_numeric(word, language) or word in MONTHS
        return _NUMBER * is_a_number | _NEGATION * (word in negators or bool(affirmatives(word)))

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

    def case(self, text: str, reference: Words, hypothesis: Words, runs: Sequence[Run]) -> Case:
        return Case(cast("list[Word]", reference), cast("list[Word]", hypothesis), runs, text, self._standard)

    def critical(self, case: Case) -> list[Finding]:
        reference, hypothesis, clues_of = case.reference, case.hypothesis, self._clues
        findings: list[Finding] = []
        with_numbers: list[Run] = []
        imbalance = 0
        for run in case.runs:
            start, end, first, last = run
            imbalance += abs(end - start - last + first)
            clues = 0
            for word in reference[start:end]:
                clues |= clues_of[word]
            for word in hypothesis[first:last]:
                clues |= clues_of[word]
            if clues:
                if clues & _NUMBER:
                    with_numbers.append(run)
                if clues & _NEGATION and (negation := negation_error(case, run, self._negators)):
                    findings.append(negation)
        if with_numbers:
            findings += number_errors(case, with_numbers)
        if imbalance >= SHORTEST_PHRASE:
            findings += phrase_errors(case, self._fillers)
        named = self._name_errors(case) if self._casing != "none" else []
        if self._terms:
            named += self._terms.errors(case)
        if named:
            findings[:0] = [finding for finding in named if not self._is_a_stutter(case, finding)]
        return _one_for_each_thing(findings) if len(findings) > 1 else findings

    def harmless(self, case: Case) -> Iterator[Finding]:
        return harmless_errors(case, self._fillers)

    def terms(self, case: Case) -> Iterator[tuple[str, bool]]:
        """Each term in the reference, and whether it was heard right."""
        for term, start, end in self._terms.said(case) if self._terms else ():
            yield term, self._is_right(case, start, end)

    def names(self, case: Case) -> Iterator[tuple[str, bool]]:
        for start, end in () if self._borrows else Names(case.reference, self._casing).all():
            yield as_written(case.reference[start:end]).removesuffix("'s"), self._is_right(case, start, end)

    def _name_errors(self, case: Case) -> list[Finding]:
        """One finding for each name, however many runs of edits it is spread over."""
        words, side = (case.hypothesis, 2) if self._borrows else (case.reference, 0)
        findings = []
        names, done = None, 0
        for run in case.runs:
            for at in range(run[side], run[side + 1]):
                if shape_of(words[at].written) and at >= done and run[0] < run[1]:
                    names = names or Names(words, self._casing)
                    if name := names.around(at):
                        findings.append(case.misheard("name", max(done, name[0]), name[1], self._borrows))
                        done = name[1]
        return findings

    def _is_a_stutter(self, case: Case, finding: Finding) -> bool:
        start, end, first, last = finding.run
        if end - start == last - first:
            return False
        runs = case.runs_in(start, end) or case.runs_in(first, last, in_hypothesis=True)
        return all(is_disfluency(case, run, self._fillers) for run in runs)

    def _is_right(self, case: Case, start: int, end: int) -> bool:
        return all(is_disfluency(case, run, self._fillers) for run in case.runs_in(start, end))


def _one_for_each_thing(findings: list[Finding]) -> list[Finding]:
    """Leaves out what lies inside a loop, a term or a name: "two son" for Tucson is one wrong name, and no number."""
    said: set[int] = set()
    heard: set[int] = set()
    kept = []
    for finding in sorted(findings, key=_rank):
        start, end, first, last = finding.run
        is_apart = said.isdisjoint(range(start, end)) if start < end else heard.isdisjoint(range(first, last))
        if is_apart or finding.kind in ("dropped", "added"):
            kept.append(finding)
            if _rank(finding) < 3:
                said.update(range(start, end) if finding.said else ())
                heard.update(range(first, last))
    return kept


def _rank(finding: Finding) -> int:
    return 0 if finding.template is LOOP else {"term": 1, "name": 2}.get(finding.kind, 3)
