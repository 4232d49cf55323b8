"""Several people's words as arrays, and what their times allow."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from misheard.alignment.matching import Integers, as_string, positions_by_stream

# A row of starts and a row of ends, in seconds. They are infinite where the time is not known.
Times = NDArray[np.float64]

# A model that hears this much at a time, as Whisper does, can misplace a word by as much.
_SLACK_SECONDS = 30


@dataclass(frozen=True)
class Streams:
    """One side's words as numbers, in the order of its text, with each word's stream, turn and times."""

    words: Integers
    streams: Integers
    turns: Integers
    times: Times
    count: int
    """Of streams. One may have no words."""

    @cached_property
    def positions(self) -> list[Integers]:
        """Where each stream's words are."""
        return positions_by_stream(self.streams, self.count)

    @cached_property
    def strings(self) -> list[str]:
        return [as_string(self.words[own]) for own in self.positions]

    def without_times(self) -> Self:
        return replace(self, times=np.repeat([[-np.inf], [np.inf]], len(self.words), axis=1))

    def spoken_during(self, stream: int, times: Times) -> tuple[Integers, Integers]:
        """For each stretch of time, where the stream's words that may lie in it start and end, among that stream's."""
        starts, ends = self.times[:, self.positions[stream]]
        first = np.searchsorted(np.maximum.accumulate(ends), times[0] - _SLACK_SECONDS)
        last = np.searchsorted(np.minimum.accumulate(starts[::-1])[::-1], times[1] + _SLACK_SECONDS, "right")
        return first, last


def are_apart(said: Times, heard: Times) -> NDArray[np.bool_]:
    """For each pair of words, whether they are known to have been spoken at different times."""
    gaps: NDArray[np.float64] = np.maximum(said[0] - heard[1], heard[0] - said[1])
    return gaps > _SLACK_SECONDS


def share_a_clock(said: Streams, heard: Streams) -> bool:
    """Whether both sides agree on the time of most words that each has only once. A trimmed copy would not."""
    said_at, heard_at = (np.flatnonzero(np.bincount(side.words)[side.words] == 1) for side in (said, heard))
    _, in_said, in_heard = np.intersect1d(said.words[said_at], heard.words[heard_at], return_indices=True)
    apart = are_apart(said.times[:, said_at[in_said]], heard.times[:, heard_at[in_heard]])
    return 2 * int(apart.sum()) < len(apart)
