"""Which errors were made, what each weighs, and which change the meaning. That is always judged under `standard`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Self

from misheard.languages.frequencies import frequencies_for
from misheard.metrics.batch import Batch
from misheard.metrics.critical.aligned_words import AlignedWords
from misheard.metrics.critical.detector import CriticalErrorDetector, Occurrences
from misheard.metrics.critical.findings import CRITICAL_KINDS, Finding
from misheard.metrics.critical.harmless import harmless_errors
from misheard.metrics.differences import ErrorTable
from misheard.metrics.job import Job
from misheard.metrics.metric import Metric
from misheard.metrics.normalizer_notices import is_mostly_caseless
from misheard.metrics.weights import Weights, weigher_for
from misheard.model.counts import Rate, ratio
from misheard.model.errors import Notice
from misheard.model.phrasing import name_some, plural
from misheard.model.results import CriticalError, Difference, Recall


@dataclass
class ErrorAnalysis(Metric):
    sections = ("critical", "differences")
    is_slow = True

    has_errors: int = 0
    has_words: int = 0
    """How many batches have any."""
    critical: Counter[str] = field(default_factory=Counter)
    critical_by_utterance: list[int] = field(default_factory=list)
    lost_weights: list[float] = field(default_factory=list)
    reference_weights: list[float] = field(default_factory=list)
    """The weight of each utterance's errors, and of its reference."""
    terms: Occurrences = field(default_factory=Counter)
    names: Occurrences = field(default_factory=Counter)
    differences: list[Difference] = field(default_factory=list)
    critical_errors: list[CriticalError] = field(default_factory=list)

    @classmethod
    def measure(cls, batch: Batch) -> Self:
        standard, options = batch.under_standard, batch.options
        analysis = cls(any(each.runs for each in batch.alignments), any(each.reference for each in batch.alignments))
        detector = CriticalErrorDetector(standard.normalizer, options, batch.casing)
        weigher = weigher_for(detector.vocabulary)
        analysis.reference_weights = [weigher.total(each.reference) for each in standard.alignments]
        wants_rows = "differences" in options.sections
        analysis.critical_by_utterance, analysis.lost_weights = [0] * len(batch), [0.0] * len(batch)
        utterances = {
            at: detector.aligned(text, *alignment, standard.located[at].reference if batch.has_spans else None)
            for at, (text, alignment) in enumerate(zip(batch.reference.texts, standard.alignments, strict=True))
            if alignment.runs or wants_rows or options.terms
        }
        examinations = detector.examine(list(utterances.values()), lists_names=wants_rows)
        for (at, aligned), (findings, terms, names) in zip(utterances.items(), examinations, strict=True):
            weights = weigher.weigh(aligned, findings)
            analysis.critical_by_utterance[at], analysis.lost_weights[at] = len(findings), sum(weights.runs)
            for finding in findings:
                analysis.critical[finding.kind] += 1
            if terms:
                analysis.terms.update(terms)
            if wants_rows:
                analysis.names.update(names)
                analysis._add_rows(batch, at, aligned, findings, weights)
        return analysis

    def _add_rows(
        self, batch: Batch, at: int, aligned: AlignedWords, findings: list[Finding], weights: Weights
    ) -> None:
        table = ErrorTable(batch.located[at], batch.under_standard.located[at], batch.ids[at])
        self.critical_errors += map(table.add_critical, findings, weights.errors)
        for finding in harmless_errors(aligned):
            table.add_harmless(finding)
        times = batch.reference[at].timed_segments, batch.hypothesis[at].timed_segments
        self.differences += table.rows(weights.runs, times)

    def result(self, job: Job) -> dict[str, Any]:
        result: dict[str, Any] = {}
        if "critical" in job.options.sections:
            result["critical"] = {kind: self.critical[kind] for kind in CRITICAL_KINDS}
            result["terms"] = _recalls(job.options.terms, self.terms)
            correct = sum(count for (_, is_right), count in self.terms.items() if is_right)
            result["term_recall"] = ratio(correct, self.terms.total())
            result["weighted_wer"] = self.rates(job)["weighted_wer"].pooled
        if "differences" in job.options.sections:
            result["names"] = _recalls(dict.fromkeys(name for name, _ in self.names), self.names)
            result["critical_errors"] = sorted(self.critical_errors, key=lambda error: error.reference_span)
            result["differences"] = self.differences
        return result

    def rates(self, job: Job) -> dict[str, Rate]:
        weighted = Rate(self.lost_weights, self.reference_weights)
        return {"weighted_wer": weighted} if "critical" in job.options.sections else {}

    def columns(self, job: Job) -> dict[str, list[int]]:
        return {"critical": self.critical_by_utterance} if "critical" in job.options.sections else {}

    def notices(self, job: Job) -> Iterator[Notice]:
        if "critical" not in job.options.sections:
            return
        if self.has_errors and self.has_words:
            yield from _about_names(job)
            if not frequencies_for(job.options.base_language).has_a_list:
                message = "This language has no list of word frequencies, so no keyword is flagged"
                yield Notice("no_frequencies", f"{message} and all words weigh the same.")
        if absent := [term for term in job.options.terms if not self.terms[term, True] + self.terms[term, False]]:
            yield Notice("terms_absent", f"Not in the reference: {name_some(absent)}.", names=tuple(absent))
        if hidden := [error.reason for error in self.critical_errors if not error.counted]:
            hides = f"hides {plural(len(hidden), 'critical error')} from the WER"
            yield Notice("errors_hidden", f"The {job.options.normalizer} normalizer {hides}. {' '.join(hidden[:3])}")


def _recalls(texts: Iterable[str], occurrences: Occurrences) -> list[Recall]:
    found = ((text, occurrences[text, True], occurrences[text, False]) for text in texts)
    return [Recall(text, right + wrong, right, ratio(right, right + wrong)) for text, right, wrong in found]


def _about_names(job: Job) -> Iterator[Notice]:
    said, heard = job.casing
    advice = "List names as terms to have them all flagged."
    if frequencies_for(job.options.base_language).has_a_list:
        advice = f"Rare ones are flagged as keywords. {advice}"
    if said == heard == "none":
        yield Notice("names_unknown", f"Names cannot be told without capitals. {advice}")
    elif is_mostly_caseless(job.reference.texts):
        message = "This script has no capitals, so names can be told only where they are in Latin letters."
        yield Notice("names_unknown", f"{message} {advice}")
    elif said == "none":
        yield Notice("names_borrowed", "The reference has no casing, so names are told by the transcript's capitals.")
    elif said == "nouns":
        message = "German gives every noun a capital, so only acronyms and names after a title can be told."
        yield Notice("names_unknown", f"{message} {advice}")
