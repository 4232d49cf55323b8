"""The WER alone. The fewest edits can be counted without finding out which they are, which is quicker."""

from dataclasses import dataclass
from typing import Any, Self

from misheard.alignment.aligner import Aligner
from misheard.metrics.batch import Batch, check_length
from misheard.metrics.job import Job
from misheard.metrics.metric import Metric
from misheard.model.counts import ratio
from misheard.model.limits import limits


@dataclass
class TotalErrors(Metric):
    errors: int
    reference_words: int

    @classmethod
    def measure(cls, batch: Batch) -> Self:
        words, most = batch.normalizer.words, limits().max_words
        count_errors = Aligner(batch.normalizer, batch.options).errors
        errors = reference_words = 0
        for reference, hypothesis in zip(batch.reference.texts, batch.hypothesis.texts, strict=True):
            said = words(reference)
            reference_words += len(said)
            if hypothesis != reference:
                heard = words(hypothesis)
                check_length(said, heard, most)
                errors += count_errors(said, heard)
        return cls(errors, reference_words)

    @property
    def wer(self) -> float | None:
        return ratio(self.errors, self.reference_words)

    def result(self, job: Job) -> dict[str, Any]:
        return {"wer": self.wer}
