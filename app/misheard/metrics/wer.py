"""The word error rate, and the other rates that follow from the same four counts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import add
from typing import Any, Self

from misheard.alignment.edits import Run, count_edits
from misheard.metrics.batch import Batch
from misheard.metrics.job import Job
from misheard.metrics.metric import Metric
from misheard.metrics.normalizer_notices import normalizer_notices, unit_in
from misheard.metrics.speakers.sides import has_only_times
from misheard.model.counts import Counts, Rate
from misheard.model.errors import Notice
from misheard.model.phrasing import plural
from misheard.model.results import LanguageScore, figures


@dataclass
class WordErrors(Metric):
    """The counts of each utterance."""

    substitutions: list[int]
    deletions: list[int]
    insertions: list[int]
    reference_words: list[int]
    runs: list[Run]
    """Kept only where the batch is one utterance, to say where in it the errors lie."""

    @classmethod
    def measure(cls, batch: Batch) -> Self:
        counts = []
        for reference, _, runs in batch.words_and_runs():
            counts.append((*count_edits(runs), len(reference)))
        substitutions, deletions, insertions, words = ([own[kind] for own in counts] for kind in range(4))
        return cls(substitutions, deletions, insertions, words, list(runs) if len(batch) == 1 else [])

    @property
    def total(self) -> Counts:
        return Counts(*map(sum, self._by_count))

    @property
    def rate(self) -> Rate:
        return Rate(list(map(add, map(add, self.substitutions, self.deletions), self.insertions)), self.reference_words)

    def total_of(self, positions: Sequence[int]) -> Counts:
        """The summed counts of some utterances."""
        return Counts(*(sum(map(column.__getitem__, positions)) for column in self._by_count))

    def by_utterance(self) -> Iterator[Counts]:
        return map(Counts, *self._by_count)

    @property
    def _by_count(self) -> tuple[list[int], ...]:
        return self.substitutions, self.deletions, self.insertions, self.reference_words

    def result(self, job: Job) -> dict[str, Any]:
        units = {language: unit_in(job, language) for language in job.languages}
        if len(units) == 1:
            return figures(self.total) | {"unit": units[job.options.language], "language": job.options.language}
        languages = [
            LanguageScore(**figures(self.total_of(rows)), language=code, unit=units[code], utterances=len(rows))
            for code, rows in job.languages.items()
        ]
        unit = "token" if len(set(units.values())) > 1 else units[job.options.language]
        return figures(self.total) | {"unit": unit, "language": "mul", "languages": languages}

    def rates(self, job: Job) -> dict[str, Rate]:
        return {"wer": self.rate}

    def in_given_order(self, job: Job) -> "WordErrors":
        """The counts, with the utterances in the order of the corpus."""
        substitutions, deletions, insertions, words = (list(job.in_given_order(column)) for column in self._by_count)
        return WordErrors(substitutions, deletions, insertions, words, self.runs)

    def notices(self, job: Job) -> list[Notice]:
        if has_only_times(job.reference) or has_only_times(job.system):
            return []
        return [*self._about_counts(), *normalizer_notices(job)]

    def _about_counts(self) -> Iterator[Notice]:
        counts = self.total
        if not counts.reference_words:
            inserted = f" The transcript has {plural(counts.insertions, 'insertion')}." if counts.insertions else ""
            yield Notice("empty_reference", f"The reference has no words, so there is no rate.{inserted}")
            return
        if not counts.hypothesis_words:
            message = "The transcript has no words, so every word of the reference is a deletion."
            yield Notice("empty_hypothesis", message)
        if counts.errors > counts.reference_words:
            yield Notice(
                "over_100_percent",
                f"The WER is over 100% because insertions count as errors but add nothing to the reference: "
                f"{plural(counts.errors, 'error')} are set against {plural(counts.reference_words, 'word')}.",
            )
        if empty := self.reference_words.count(0):
            message = f"The reference is empty in {plural(empty, 'utterance')}. Words heard there count as insertions."
            yield Notice("empty_utterances", message)
