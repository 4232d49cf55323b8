"""The diarization error rate of one recording, as NIST's md-eval defines it.

Time is cut at every edge of a turn. Within each stretch, speakers that the transcript has too few of are missed,
those it has too many of are false alarms, and the rest are confused unless their matched label is there.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from misheard.alignment.matching import Integers
from misheard.metrics.speakers.overlaps import Overlaps, numbered
from misheard.model.results import Interval
from misheard.model.results.speakers import TimeError, TimeErrorKind
from misheard.model.turns import TimedTurns

Seconds = NDArray[np.float64]


@dataclass(frozen=True)
class _Speech:
    """One side's turns, each as the stretches from `firsts` up to `lasts`. A speaker's own turns do not overlap."""

    names: list[str]
    speakers: Integers
    firsts: Integers
    lasts: Integers
    size: int
    """How many stretches the recording has."""

    @classmethod
    def of(cls, turns: TimedTurns, edges: Integers, size: int) -> Self:
        names, speakers = numbered(turns.speakers)
        order = np.argsort(speakers * (size + 1) + edges[0], kind="stable")
        speakers = speakers[order]
        # With the speakers' timelines laid end to end, one pass trims each turn to start after those before it.
        shift = speakers * (size + 1)
        firsts, lasts = edges[0, order] + shift, np.maximum.accumulate(edges[1, order] + shift)
        firsts[1:] = np.maximum(firsts[1:], lasts[:-1])
        return cls(names, speakers, firsts - shift, lasts - shift, size)

    def count(self, speaker: int | None = None) -> Integers:
        """How many are speaking in each stretch: of them all, or of this one alone."""
        wanted = slice(None) if speaker is None else self.speakers == speaker
        return _coverage(self.firsts[wanted], self.lasts[wanted], self.size)

    def totals(self, seconds: Seconds) -> Seconds:
        """For each speaker, the sum of these values over the stretches in which they speak."""
        so_far = np.concatenate([[0], np.cumsum(seconds)])
        return np.bincount(self.speakers, so_far[self.lasts] - so_far[self.firsts], len(self.names)).astype(float)


class Diarization:
    def __init__(self, said: TimedTurns, heard: TimedTurns, ignored: Sequence[Interval], collar: float) -> None:
        times = [np.array([turns.starts, turns.ends], float) for turns in (said, heard)]
        unscored = np.array(ignored).reshape(-1, 2).T
        if collar:
            unscored = np.hstack([unscored, times[0].ravel() + np.array([[-collar], [collar]])])
        self._edges, positions = np.unique(np.hstack([*times, unscored]), return_inverse=True)
        parts = np.split(positions.reshape(2, -1), np.cumsum([len(said.starts), len(heard.starts)]), axis=1)
        self._lengths = np.diff(self._edges)
        size = len(self._lengths)
        self._said, self._heard = _Speech.of(said, parts[0], size), _Speech.of(heard, parts[1], size)
        self._scored = np.where(_coverage(parts[2][0], parts[2][1], size), 0.0, self._lengths)

    @cached_property
    def overlaps(self) -> Overlaps:
        """The seconds that each speaker shares with each label. As in md-eval, those that are not scored count."""
        said, heard = self._said, self._heard
        amounts = [heard.totals(self._lengths * said.count(speaker)) for speaker in range(len(said.names))]
        return Overlaps(said.names, heard.names, np.array(amounts).reshape(len(said.names), len(heard.names)))

    @cached_property
    def seconds(self) -> dict[str, float]:
        """Each speaker's scored time."""
        return dict(zip(self._said.names, self._said.totals(self._scored).tolist(), strict=True))

    @cached_property
    def matched_seconds(self) -> dict[str, float]:
        """The part of that time in which the speaker's label is speaking."""
        return {self._said.names[speaker]: self._sum(both) for speaker, both in self._matched.items()}

    @property
    def error_seconds(self) -> dict[TimeErrorKind, float]:
        return {kind: self._sum(counts) for kind, counts in self._errors.items()}

    @property
    def time_errors(self) -> list[TimeError]:
        """Where each kind of error lies, in time order."""
        errors = []
        for kind, counts in self._errors.items():
            is_wrong = np.concatenate([[False], counts * self._scored > 0, [False]])
            times = self._edges[np.flatnonzero(np.diff(is_wrong))].round(3).reshape(-1, 2).tolist()
            errors += [TimeError(kind, (start, end)) for start, end in times if start < end]
        return sorted(errors, key=lambda error: error.time)

    @cached_property
    def _matched(self) -> dict[int, NDArray[np.bool_]]:
        """For each speaker with a label, the stretches in which both are speaking."""
        pairs = self.overlaps.matching.items()
        return {speaker: self._said.count(speaker) * self._heard.count(label) > 0 for speaker, label in pairs}

    @cached_property
    def _errors(self) -> dict[TimeErrorKind, Integers]:
        """How many speakers have each kind of error, in each stretch."""
        said, heard = self._said.count(), self._heard.count()
        paired = np.minimum(said, heard)
        confused = paired - np.sum(list(self._matched.values()), axis=0, dtype=np.intp)
        return {"missed": said - paired, "false_alarm": heard - paired, "confusion": confused}

    def _sum(self, counts: Integers | NDArray[np.bool_]) -> float:
        return float((counts * self._scored).sum())


def _coverage(firsts: Integers, lasts: Integers, size: int) -> Integers:
    """How many of these ranges hold each of so many stretches."""
    return np.cumsum(np.bincount(firsts, minlength=size + 1) - np.bincount(lasts, minlength=size + 1))[:size]
