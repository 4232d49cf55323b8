"""The substitutions, deletions and insertions that were made most often."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

from misheard.alignment.located import AlignedTexts
from misheard.metrics.batch import Batch
from misheard.metrics.job import Job
from misheard.metrics.metric import Metric
from misheard.model.results import Commonest, Repeat


@dataclass
class CommonestErrors(Metric):
    sections = ("differences",)

    edits: Counter[tuple[str, str]]

    @classmethod
    def measure(cls, batch: Batch) -> Self:
        return cls(Counter(edit for pair in batch.located for edit in _edits(pair)))

    def result(self, job: Job) -> dict[str, Any]:
        substitutions, deletions, insertions = (Counter[tuple[str, str]]() for _ in range(3))
        for (said, heard), count in self.edits.items():
            (substitutions if said and heard else deletions if said else insertions)[said, heard] = count
        return {"commonest": Commonest(repeats(substitutions), repeats(deletions), repeats(insertions))}


def repeats(pairs: Counter[tuple[str, str]], most: int = 10) -> list[Repeat]:
    return [Repeat(said, heard, count) for (said, heard), count in pairs.most_common(most)]


def _edits(pair: AlignedTexts) -> Iterator[tuple[str, str]]:
    """Each edit's two words, with an empty string for the absent one."""
    for run, facing in zip(pair.runs, pair.lined_up, strict=True):
        said, heard = run.sides(pair.reference.words, pair.hypothesis.words)
        for left, right in facing:
            yield "" if left is None else str(said[left]), "" if right is None else str(heard[right])
