"""How much of each speaker's words or time each label has, and what that shows."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from misheard.model.results.speakers import Mixup

# A label with less of a speaker than this is a stray, and no sign that the speaker was split.
_LEAST_SHARE = 0.1


@dataclass(frozen=True)
class Overlaps:
    speakers: Sequence[str]
    """The reference's."""
    labels: Sequence[str]
    """The transcript's."""
    amounts: NDArray[np.float64]
    """With a row for each speaker and a column for each label."""
    matching: Mapping[int, int]
    """Each speaker's label. No label stands for two speakers."""

    @cached_property
    def label_of(self) -> dict[str, str]:
        return {self.speakers[row]: self.labels[column] for row, column in self.matching.items()}

    @property
    def extra_labels(self) -> list[str]:
        return [label for label in self.labels if label not in self.label_of.values()]

    @property
    def merged(self) -> list[Mixup]:
        """The labels that several speakers mostly went to."""
        groups = _by_largest(self.amounts)
        return [Mixup([self.speakers[row] for row in rows], [self.labels[at]]) for at, rows in groups if len(rows) > 1]

    @property
    def split(self) -> list[Mixup]:
        """The speakers that several labels mostly consist of."""
        mixups = []
        for row, columns in _by_largest(self.amounts.T):
            least = _LEAST_SHARE * self.amounts[row].sum()
            if len(labels := [self.labels[at] for at in columns if self.amounts[row, at] >= least]) > 1:
                mixups.append(Mixup([self.speakers[row]], labels))
        return mixups


def _by_largest(amounts: NDArray[np.float64]) -> Iterable[tuple[int, list[int]]]:
    """Each column, with the rows that have their largest amount in it."""
    groups: dict[int, list[int]] = {}
    for row in np.flatnonzero(amounts.any(axis=1)).tolist():
        groups.setdefault(int(amounts[row].argmax()), []).append(row)
    return groups.items()
