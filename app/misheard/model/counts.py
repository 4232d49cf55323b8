"""Counts add up, and every rate is a function of summed counts."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


def ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


class Rate(NamedTuple):
    """Any rate, before it is pooled: the errors of each utterance or unit, and the total that they are a share of."""

    errors: Sequence[float]
    totals: Sequence[float]

    @property
    def pooled(self) -> float | None:
        return ratio(sum(self.errors), sum(self.totals))

    def summed(self, groups: Iterable[Sequence[int]]) -> "Rate":
        """The same rate, with one entry for each group of positions."""
        groups = list(groups)
        return Rate(*([sum(map(values.__getitem__, group)) for group in groups] for values in self))


class Counts(NamedTuple):
    substitutions: int = 0
    deletions: int = 0
    insertions: int = 0
    reference_words: int = 0

    @property
    def errors(self) -> int:
        return self.substitutions + self.deletions + self.insertions

    @property
    def hits(self) -> int:
        return self.reference_words - self.substitutions - self.deletions

    @property
    def hypothesis_words(self) -> int:
        return self.reference_words - self.deletions + self.insertions

    @property
    def wer(self) -> float | None:
        return ratio(self.errors, self.reference_words)

    @property
    def mer(self) -> float | None:
        """Match error rate: the share of the alignment's steps that are errors."""
        return self.errors / (self.hits + self.errors) if self.reference_words else None

    @property
    def wip(self) -> float | None:
        """Word information preserved: the share of each text that is hits, multiplied."""
        return ratio(self.hits**2, self.reference_words * max(1, self.hypothesis_words))

    @property
    def wil(self) -> float | None:
        return None if self.wip is None else 1 - self.wip
