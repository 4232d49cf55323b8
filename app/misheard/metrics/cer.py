"""The character error rate."""

from dataclasses import dataclass
from typing import Any, Self

from misheard.alignment.edits import character_errors
from misheard.languages.characters import close_up
from misheard.metrics.batch import Batch
from misheard.metrics.job import Job
from misheard.metrics.metric import Metric
from misheard.model.counts import ratio


@dataclass
class CharacterErrors(Metric):
    sections = ("cer",)

    errors: int
    characters: int

    @classmethod
    def measure(cls, batch: Batch) -> Self:
        # `standard` makes a word of each character of an unspaced script, and the spaces between those are not text.
        tidy = close_up if batch.options.normalizer == "standard" else str
        counts = [character_errors(said, heard, runs, tidy) for said, heard, runs in batch.alignments]
        return cls(sum(errors for errors, _ in counts), sum(characters for _, characters in counts))

    def result(self, job: Job) -> dict[str, Any]:
        return {"cer": ratio(self.errors, self.characters)}
