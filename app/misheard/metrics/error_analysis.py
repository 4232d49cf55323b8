"""Which errors were made, and which of them change the meaning. Those are always judged under `standard`."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Self

from misheard.metrics.batch import Batch
from misheard.metrics.critical.aligned_words import AlignedWords
from misheard.metrics.critical.detector import CriticalErrorDetector, Occurrences
from misheard.metrics.critical.findings import CRITICAL_KINDS, Finding
from misheard.metrics.differences import commonest, edit_pairs, tabulate
from misheard.metrics.job import Job
from misheard.metrics.metric import Metric
from misheard.metrics.normalizer_notices import is_mostly_caseless
from misheard.model.counts import ratio
from misheard.model.errors import Notice
from misheard.model.phrasing import name_some, plural
from misheard.model.results import CriticalError, Difference, Recall


@dataclass
class ErrorAnalysis(Metric):
    sections = ("critical", "differences")

    has_errors: int = 0
    has_words: int = 0
    """How many batches have any."""
    critical: Counter[str] = field(default_factory=Counter)
    critical_by_utterance: list[int] = field(default_factory=list)
    terms: Occurrences = field(default_factory=Counter)
    names: Occurrences = field(default_factory=Counter)
    edits: Counter[tuple[str, str]] = field(default_factory=Counter)
    differences: list[Difference] = field(default_factory=list)
    critical_errors: list[CriticalError] = field(default_factory=list)

    @classmethod
    def measure(cls, batch: Batch) -> Self:
        standard, options = batch.under_standard, batch.options
        analysis = cls(any(each.runs for each in batch.alignments), any(each.reference for each in batch.alignments))
        detector = CriticalErrorDetector(standard.normalizer, options, batch.casing)
        wants_rows = "differences" in options.sections
        for at, (text, (said, heard, runs)) in enumerate(zip(batch.reference.texts, standard.alignments, strict=True)):
            if not (runs or wants_rows or options.terms):
                analysis.critical_by_utterance.append(0)
                continue
            located = standard.located[at].reference if batch.has_spans else None
            aligned = detector.aligned(text, said, heard, runs, located)
            findings = detector.critical(aligned)
            analysis.critical_by_utterance.append(len(findings))
            for finding in findings:
                analysis.critical[finding.kind] += 1
            if options.terms:
                analysis.terms.update(detector.terms(aligned))
            if wants_rows:
                analysis._add_rows(batch, at, detector, aligned, findings)
        return analysis

    def _add_rows(
        self, batch: Batch, at: int, detector: CriticalErrorDetector, aligned: AlignedWords, critical: list[Finding]
    ) -> None:
        pair, judged = batch.located[at], batch.under_standard.located[at]
        times = batch.reference[at].timed_segments, batch.hypothesis[at].timed_segments
        self.names.update(detector.names(aligned))
        rows, errors = tabulate(pair, judged, [*critical, *detector.harmless(aligned)], batch.ids[at], times)
        self.differences += rows
        self.critical_errors += errors
        self.edits.update(edit_pairs(pair))

    def result(self, job: Job) -> dict[str, Any]:
        result: dict[str, Any] = {}
        if "critical" in job.options.sections:
            result["critical"] = {kind: self.critical[kind] for kind in CRITICAL_KINDS}
            result["terms"] = _recalls(job.options.terms, self.terms)
        if "differences" in job.options.sections:
            result["names"] = _recalls(dict.fromkeys(name for name, _ in self.names), self.names)
            result["critical_errors"] = sorted(self.critical_errors, key=lambda error: error.reference_span)
            result["commonest"] = commonest(self.edits)
            result["differences"] = self.differences
        return result

    def columns(self, job: Job) -> dict[str, list[int]]:
        return {"critical": self.critical_by_utterance} if "critical" in job.options.sections else {}

    def notices(self, job: Job) -> Iterator[Notice]:
        if "critical" not in job.options.sections:
            return
        if self.has_errors and self.has_words:
            yield from _about_names(job)
        if absent := [term for term in job.options.terms if not self.terms[term, True] + self.terms[term, False]]:
            yield Notice("terms_absent", f"Not in the reference: {name_some(absent)}.")
        if hidden := [error.reason for error in self.critical_errors if not error.counted]:
            hides = f"hides {plural(len(hidden), 'critical error')} from the WER"
            yield Notice("errors_hidden", f"The {job.options.normalizer} normalizer {hides}. {' '.join(hidden[:3])}")


def _recalls(texts: Iterable[str], occurrences: Occurrences) -> list[Recall]:
    found = ((text, occurrences[text, True], occurrences[text, False]) for text in texts)
    return [Recall(text, right + wrong, right, ratio(right, right + wrong)) for text, right, wrong in found]


def _about_names(job: Job) -> Iterator[Notice]:
    said, heard = job.casing
    if said == heard == "none":
        yield Notice("names_unknown", "Names cannot be told without capitals. List them as terms to have them flagged.")
    elif is_mostly_caseless(job.reference.texts):
        message = "This script has no capitals, so names can be told only where they are in Latin letters."
        yield Notice("names_unknown", f"{message} List the others as terms.")
    elif said == "none":
        yield Notice("names_borrowed", "The reference has no casing, so names are told by the transcript's capitals.")
    elif said == "nouns":
        message = "German gives every noun a capital, so only acronyms and names after a title can be told."
        yield Notice("names_unknown", f"{message} List the others as terms.")
