"""Finds the errors that change meaning. It always reads the texts under `standard`, whatever normalizer scores them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from misheard.alignment.edits import Run, Words
from misheard.alignment.located import LocatedText
from misheard.languages.cache import LANGUAGES_KEPT
from misheard.languages.word import Normalizer, Word
from misheard.metrics.critical.aligned_words import AlignedWords, swap
from misheard.metrics.critical.casing import Casing
from misheard.metrics.critical.codes import code_errors
from misheard.metrics.critical.findings import Finding, changed
from misheard.metrics.critical.keywords import contrast_errors, keyword_errors
from misheard.metrics.critical.names import NameFinder
from misheard.metrics.critical.negations import NegationRule
from misheard.metrics.critical.numbers import NumberRule
from misheard.metrics.critical.passages import phrase_errors
from misheard.metrics.critical.terms import Terms
from misheard.metrics.critical.vocabulary import Vocabulary, vocabulary_for
from misheard.model.options import Options

# For a name or term: how often it was heard right (True) and wrong (False).
Occurrences = Counter[tuple[str, bool]]

# A phrase comes late, since a name or a number that went with it is worth its own line.
_LARGEST_FIRST = ("term", "name", "number", "negation", "dropped", "added", "keyword")


class Examination(NamedTuple):
    findings: list[Finding]
    """One for each thing that changes the meaning."""
    terms: list[tuple[str, bool]]
    names: list[tuple[str, bool]]
    """Each that the reference has, and whether it was heard right."""


@lru_cache(LANGUAGES_KEPT)
def _rules_for(vocabulary: Vocabulary) -> tuple[Callable[[AlignedWords], Iterable[Finding]], ...]:
    """The rules that need only the language. They keep what they learn about each word."""
    numbers, negations = NumberRule(vocabulary), NegationRule(vocabulary)
    return code_errors, numbers.errors, negations.errors, phrase_errors, contrast_errors


class CriticalErrorDetector:
    def __init__(self, standard: Normalizer, options: Options, casing: tuple[Casing, Casing]) -> None:
        """`casing` is the reference's and the transcript's."""
        self._standard, self.vocabulary = standard, vocabulary_for(options.base_language)
        self._rules = _rules_for(self.vocabulary)
        self._terms = Terms(options.terms, standard, self.vocabulary.lexicon) if options.terms else None
        self._reference_casing, self._hypothesis_casing = casing

    def aligned(
        self, text: str, reference: Words, hypothesis: Words, runs: Sequence[Run], located: LocatedText | None
    ) -> AlignedWords:
        """What `examine` takes. `text` is the reference as written."""
        said, heard = cast("list[Word]", reference), cast("list[Word]", hypothesis)
        return AlignedWords(said, heard, runs, self.vocabulary, self._standard, text, located)

    def examine(self, utterances: Sequence[AlignedWords], lists_names: bool) -> list[Examination]:
        """`lists_names` asks for all names of the reference too, which takes longer than finding the wrong ones."""
        finders = [NameFinder(aligned, self._reference_casing) for aligned in utterances]
        found = [[changed("name", run) for run in runs] for runs in map(self._misheard_names, utterances, finders)]
        # One rule for all the utterances before the next stays in the processor's caches.
        for rule in (self._terms.errors, *self._rules) if self._terms else self._rules:
            for aligned, findings in zip(utterances, found, strict=True):
                findings += rule(aligned)
        for aligned, findings in zip(utterances, found, strict=True):
            flagged = {at for finding in findings if finding.kind != "added" for at in finding.run.reference}
            findings += keyword_errors(aligned, flagged)
        return [
            Examination(
                _one_for_each_thing(findings) if len(findings) > 1 else findings,
                list(self._terms.occurrences(aligned)) if self._terms else [],
                list(finder.occurrences()) if lists_names and self._reference_casing != "none" else [],
            )
            for aligned, findings, finder in zip(utterances, found, finders, strict=True)
        ]

    def _misheard_names(self, aligned: AlignedWords, finder: NameFinder) -> Iterable[Run]:
        if self._reference_casing != "none":
            words = aligned.reference
            capitals = [at for run in aligned.runs for at in run.reference if not words[at].written.islower()]
            return finder.misheard(capitals)
        if self._hypothesis_casing != "none":
            # Where the reference has no casing, the transcript's capitals show the names.
            substituted = [at for run in aligned.runs if run.reference for at in run.hypothesis]
            return map(swap, NameFinder(aligned.swapped, self._hypothesis_casing).misheard(substituted))
        return ()


def _one_for_each_thing(findings: list[Finding]) -> list[Finding]:
    """The findings that lie within no larger one: "two son" for Tucson is one wrong name, and no new number."""
    said: set[int] = set()
    heard: set[int] = set()
    kept = []
    for finding in sorted(findings, key=lambda finding: (not finding.is_whole, _LARGEST_FIRST.index(finding.kind))):
        run = finding.run
        # A number that was said is lost even if it became part of a name. A keyword is the least of the kinds.
        minds_heard = not run.reference or finding.kind == "keyword"
        is_apart = said.isdisjoint(run.reference) and (not minds_heard or heard.isdisjoint(run.hypothesis))
        if is_apart or finding.kind in ("dropped", "added"):
            kept.append(finding)
            said.update(() if finding.kind == "added" else run.reference)
            heard.update(run.hypothesis)
    return kept
