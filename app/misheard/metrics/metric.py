"""What every metric has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, ClassVar, Self

from misheard.metrics.batch import Batch
from misheard.model.counts import Rate
from misheard.model.errors import Notice
from misheard.model.options import Section

if TYPE_CHECKING:
    from misheard.metrics.job import Job


@dataclass
class Metric(ABC):
    """A kind of measurement. An instance holds that of some utterances, in fields that add: numbers, lists, Counters.

    So a test set is measured a batch at a time, and the sum of the batches gives the result.
    """

    sections: ClassVar[tuple[Section, ...]] = ()
    """It is measured when `include` has any of these. With none, it always is."""
    is_slow: ClassVar[bool] = False
    """It takes about as long as the other metrics together, and its measurement is small enough to send."""

    @classmethod
    @abstractmethod
    def measure(cls, batch: Batch) -> "Metric":
        """The measurement of one batch. Measurements of one class are added up, whichever metric made them."""

    def __iadd__(self, other: Self) -> Self:
        for part in fields(self):
            total = getattr(self, part.name)
            total += getattr(other, part.name)
            setattr(self, part.name, total)
        return self

    @abstractmethod
    def result(self, job: "Job") -> dict[str, Any]:
        """The fields of the `Score` that this metric fills."""

    def notices(self, job: "Job") -> Iterable[Notice]:
        """What a reader of those fields should know."""
        return ()

    def rates(self, job: "Job") -> Mapping[str, Rate]:
        """The rates that get an interval and a test between systems, by name, with an entry for each utterance."""
        return {}

    def columns(self, job: "Job") -> Mapping[str, Sequence[Any]]:
        """The fields of `UtteranceScore` that this metric fills, each with a value for each utterance."""
        return {}
