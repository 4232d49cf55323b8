"""The alignment itself, a step for each word."""

from dataclasses import dataclass
from typing import Any, Self

from misheard.metrics.batch import Batch
from misheard.metrics.job import Job
from misheard.metrics.metric import Metric
from misheard.model.results import Step


@dataclass
class AlignmentSteps(Metric):
    sections = ("alignment",)

    steps: list[Step]

    @classmethod
    def measure(cls, batch: Batch) -> Self:
        return cls([step for pair in batch.located for step in pair.steps()])

    def result(self, job: Job) -> dict[str, Any]:
        return {"alignment": self.steps}
