"""The WER alone. The fewest edits can be counted without finding out which they are, which is several times quicker."""

from dataclasses import dataclass
from typing import Any, Self

from rapidfuzz.distance import Levenshtein

from misheard.metrics.batch import Batch, check_length
from misheard.metrics.job import Job
from misheard.metrics.metric import Metric
from misheard.metrics.wer import WordErrors
from misheard.model.counts import ratio
from misheard.model.limits import limits


@dataclass
class TotalErrors(Metric):
    errors: int
    reference_words: int

    @classmethod
    def measure(cls, batch: Batch) -> Self:
        options = batch.options
        # These accept matches between different words, which only an alignment shows.
        if options.normalizer == "standard" or options.merge_compounds or options.equivalents:
            counts = WordErrors.measure(batch).total
            return cls(counts.errors, counts.reference_words)
        words, most = batch.normalizer.words, limits().max_words
        errors = reference_words = 0
        for reference, hypothesis in zip(batch.reference.texts, batch.hypothesis.texts, strict=True):
            said = words(reference)
            reference_words += len(said)
            if hypothesis != reference:
                heard = words(hypothesis)
                check_length(said, heard, most)
                errors += Levenshtein.distance(said, heard, score_hint=len(said) // 4)
        return cls(errors, reference_words)

    def result(self, job: Job) -> dict[str, Any]:
        return {"wer": ratio(self.errors, self.reference_words)}
