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
from misheard.metrics.critical.aligned_words import AlignedWords, swap
from misheard.metrics.critical.casing import Casing
from misheard.metrics.critical.findings import Finding, changed
from misheard.metrics.critical.fluency import Fluency
from misheard.metrics.critical.harmless import harmless_errors
from misheard.metrics.critical.names import NameFinder
from misheard.metrics.critical.negations import NegationRule
from misheard.metrics.critical.numbers import NumberRule
from misheard.metrics.critical.passages import phrase_errors
from misheard.metrics.critical.terms import Terms
from misheard.model.options import Options
from misheard.normalization import normalizer_for

# For a name or term: how often it was heard right (True) and wrong (False).
Occurrences = Counter[tuple[str, bool]]

# A phrase comes last, since a name or a number that went with it is worth its own line.
_LARGEST_FIRST = ("term", "name", "number", "negation", "dropped", "added")


class _LanguageRules:
    """The rules of one language, with what they have learned about each word."""

    def __init__(self, code: str) -> None:
        language = language_for(code)
        self.lexicon = language.lexicon
        self.fluency = Fluency(language.fillers, self.lexicon.speech)
        self.numbers, self.negations = NumberRule(self.lexicon), NegationRule(self.lexicon)
        self._standard = normalizer_for(Options(language=code))
        # Most edited words call for neither rule, and knowing that is what makes the search quick.
        self.may_change_a_number = WordCache(self._may_change_a_number).__getitem__
        self.may_negate = WordCache(self.negations.is_trigger).__getitem__

    def _may_change_a_number(self, text: str) -> bool:
        return self.numbers.is_trigger(text, cast("list[Word]", self._standard.words(text)))


_rules_for = lru_cache(8)(_LanguageRules)


class CriticalErrorDetector:
    def __init__(self, standard: Normalizer, options: Options, casing: tuple[Casing, Casing]) -> None:
        """`casing` is the reference's and the transcript's."""
        self._standard, self._rules = standard, _rules_for(options.base_language)
        self._terms = Terms(options.terms, standard, self._rules.lexicon) if options.terms else None
        self._reference_casing, self._hypothesis_casing = casing

    def aligned(
        self, text: str, reference: Words, hypothesis: Words, runs: Sequence[Run], located: Text | None
    ) -> AlignedWords:
        """What the other methods take. `text` is the reference as written."""
        said, heard, rules = cast("list[Word]", reference), cast("list[Word]", hypothesis), self._rules
        return AlignedWords(said, heard, runs, rules.lexicon, rules.fluency, self._standard, text, located)

    def critical(self, aligned: AlignedWords) -> list[Finding]:
        """One finding for each thing that changes the meaning."""
        rules = self._rules
        edits = [(run, [*aligned.said(run), *aligned.heard(run)]) for run in aligned.runs]
        findings = [changed("name", run) for run in self._misheard_names(aligned)]
        if self._terms:
            findings += self._terms.errors(aligned)
        if runs := [run for run, words in edits if any(map(rules.may_change_a_number, words))]:
            findings += rules.numbers.errors(aligned, runs)
        if runs := [run for run, words in edits if any(map(rules.may_negate, words))]:
            findings += rules.negations.errors(aligned, runs)
        findings += phrase_errors(aligned)
        return _one_for_each_thing(findings) if len(findings) > 1 else findings

    def harmless(self, aligned: AlignedWords) -> Iterable[Finding]:
        return harmless_errors(aligned)

    def terms(self, aligned: AlignedWords) -> Iterable[tuple[str, bool]]:
        """Each of the user's terms in the reference, and whether it was heard right."""
        return self._terms.occurrences(aligned) if self._terms else ()

    def names(self, aligned: AlignedWords) -> Iterable[tuple[str, bool]]:
        """Each name in the reference, and whether it was heard right."""
        return () if self._reference_casing == "none" else NameFinder(aligned, self._reference_casing).occurrences()

    def _misheard_names(self, aligned: AlignedWords) -> Iterable[Run]:
        if self._reference_casing != "none":
            words = aligned.reference
            capitals = [at for run in aligned.runs for at in run.reference if not words[at].written.islower()]
            return NameFinder(aligned, self._reference_casing).misheard(capitals) if capitals else ()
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
    for finding in sorted(findings, key=lambda finding: (not finding.is_loop, _LARGEST_FIRST.index(finding.kind))):
        run = finding.run
        is_apart = said.isdisjoint(run.reference) if run.reference else heard.isdisjoint(run.hypothesis)
        if is_apart or finding.kind in ("dropped", "added"):
            kept.append(finding)
            said.update(() if finding.kind == "added" else run.reference)
            heard.update(run.hypothesis)
    return kept
