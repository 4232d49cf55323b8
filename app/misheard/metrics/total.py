"""The WER alone. The fewest edits can be counted without finding out which they are, which is quicker."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import compress
from operator import ne, not_
from typing import Any, Self

from misheard.alignment.aligner import Aligner
from misheard.alignment.edits import Words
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
        words, references, hypotheses = batch.normalizer.words_of_each, batch.reference.texts, batch.hypothesis.texts
        # Where the two texts are the same, the words need only be counted.
        differs = list(map(ne, references, hypotheses))
        right = batch.normalizer.count_words(compress(references, map(not_, differs)))
        pairs = zip(words(compress(references, differs)), words(compress(hypotheses, differs)), strict=True)
        total = cls.of(pairs, Aligner(batch.options))
        return cls(total.errors, total.reference_words + right)

    @classmethod
    def of(cls, pairs: Iterable[tuple[Words, Words]], aligner: Aligner) -> Self:
        """The totals of some references and hypotheses that are already normalized."""
        count_errors, most = aligner.errors, limits().max_words
        errors = reference_words = 0
        for said, heard in pairs:
            check_length(said, heard, most)
            errors += count_errors(said, heard)
            reference_words += len(said)
        return cls(errors, reference_words)

    @property
    def wer(self) -> float | None:
        return ratio(self.errors, self.reference_words)

    def result(self, job: Job) -> dict[str, Any]:
        return {"wer": self.wer}
