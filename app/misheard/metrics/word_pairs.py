"""The alignment as bare pairs of words. Without spans it takes a fraction of the time and memory."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from misheard.alignment.lookalikes import line_up
from misheard.metrics.batch import Alignment, Batch
from misheard.metrics.job import Job
from misheard.metrics.metric import Metric
from misheard.model.results import WordPair


@dataclass
class WordPairs(Metric):
    sections = ("word_pairs",)

    by_utterance: list[list[WordPair] | None]

    @classmethod
    def measure(cls, batch: Batch) -> Self:
        return cls([list(_pairs(alignment)) if alignment.runs else None for alignment in batch.alignments])

    def result(self, job: Job) -> dict[str, Any]:
        return {}

    def columns(self, job: Job) -> dict[str, list[list[WordPair] | None]]:
        return {"word_pairs": self.by_utterance}


def _pairs(alignment: Alignment) -> Iterator[WordPair]:
    reference, hypothesis = (list(map(str, words)) for words in alignment[:2])
    done = 0
    for run in alignment.runs:
        yield from ((word, word) for word in reference[done : run.reference_start])
        said = reference[run.reference_start : run.reference_end]
        heard = hypothesis[run.hypothesis_start : run.hypothesis_end]
        for left, right in line_up(said, heard):
            yield None if left is None else said[left], None if right is None else heard[right]
        done = run.reference_end
    yield from ((word, word) for word in reference[done:])
