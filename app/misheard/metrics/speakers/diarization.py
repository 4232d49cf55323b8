"""The diarization error rate of one recording, as NIST's md-eval defines it.

Time is cut at every edge of a turn. Within each stretch, speakers that the transcript has too few of are missed,
those it has too many of are false alarms, and the rest are confused unless their matched label is there.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from misheard.alignment.matching import Integers, best_matching, numbered
from misheard.metrics.speakers.overlaps import Overlaps
from misheard.model.results import Interval
from misheard.model.results.speakers import TimeError, TimeErrorKind
from misheard.model.turns import TimedTurns

Seconds = NDArray[np.float64]
# A row for each speaker, and a column for each stretch of time.
Activity = NDArray[np.bool_]


class Diarization:
    def __init__(self, said: TimedTurns, heard: TimedTurns, ignored: Sequence[Interval], collar: float) -> None:
        # Each of these has a row of starts and a row of ends.
        said_times, heard_times = (np.array([turns.starts, turns.ends], float) for turns in (said, heard))
        unscored = np.array(ignored, float).reshape(-1, 2).T
        if collar:
            unscored = np.hstack([unscored, said_times.ravel() + np.array([[-collar], [collar]])])
        (speakers, said_rows), (labels, heard_rows) = numbered(said.speakers), numbered(heard.speakers)
        # The first row is the time that is not scored. The speakers' rows follow, and then the labels'.
        owners = np.concatenate([np.zeros(unscored.shape[1], np.intp), 1 + said_rows, 1 + len(speakers) + heard_rows])
        times = np.hstack([unscored, said_times, heard_times])
        self._edges, active = _activity(times, owners, 1 + len(speakers) + len(labels))
        speaking, labelled = active[1 : 1 + len(speakers)], active[1 + len(speakers) :]
        lengths = np.diff(self._edges)
        self._scored = lengths * ~active[0]

        # As in md-eval, time that is not scored counts towards the matching.
        matching = best_matching(_shared_seconds(speaking, labelled, lengths))
        rows, columns = list(matching), list(matching.values())
        matched, stray = np.zeros_like(speaking), labelled.copy()
        matched[rows] = speaking[rows] & labelled[columns]
        stray[columns] &= ~matched[rows]
        # Someone who speaks over another shares time with their label too, which is no sign of a mix-up.
        shared = _shared_seconds(speaking & ~matched, stray, lengths)
        shared[rows, columns] = _seconds(matched[rows], lengths)
        self.overlaps = Overlaps(speakers, labels, shared, matching)

        self.seconds = self._by_speaker(speaking)
        self.lost_seconds = self._by_speaker(speaking & ~matched)
        """The scored time in which each speaker's label is silent."""
        said_counts, heard_counts = _count(speaking), _count(labelled)
        paired = np.minimum(said_counts, heard_counts)
        self._errors: dict[TimeErrorKind, Seconds] = {
            "missed": (said_counts - paired) * self._scored,
            "false_alarm": (heard_counts - paired) * self._scored,
            "confusion": (paired - _count(matched)) * self._scored,
        }

    def error_seconds(self, kind: TimeErrorKind) -> float:
        return float(self._errors[kind].sum())

    @property
    def time_errors(self) -> list[TimeError]:
        """Where each kind of error lies, in time order."""
        errors = []
        for kind, seconds in self._errors.items():
            changes = np.flatnonzero(np.diff(seconds > 0, prepend=False, append=False))
            times = self._edges[changes].round(3).reshape(-1, 2).tolist()
            errors += [TimeError(kind, (start, end)) for start, end in times if start < end]
        return sorted(errors, key=lambda error: error.time)

    def _by_speaker(self, stretches: Activity) -> dict[str, float]:
        return dict(zip(self.overlaps.speakers, _seconds(stretches, self._scored).tolist(), strict=True))


def _activity(times: Seconds, rows: Integers, count: int) -> tuple[Seconds, Activity]:
    """The edges of the turns in order, and for each of `count` rows, the stretches between edges that it covers."""
    edges, positions = np.unique(times.ravel(), return_inverse=True)
    changes = np.zeros((count, len(edges)), np.int32)
    for change, own in zip((1, -1), positions.reshape(times.shape), strict=True):
        np.add.at(changes.ravel(), rows * len(edges) + own, np.int32(change))
    return edges, changes.cumsum(axis=1, dtype=np.int32)[:, :-1] > 0


def _count(activity: Activity) -> NDArray[np.int16]:
    """How many speak in each stretch."""
    counts: NDArray[np.int16] = activity.sum(axis=0, dtype=np.int16)
    return counts


def _seconds(activity: Activity, lengths: Seconds) -> Seconds:
    """The total length of each row's stretches."""
    totals: Seconds = np.einsum("st,t->s", activity, lengths)
    return totals


def _shared_seconds(said: Activity, heard: Activity, lengths: Seconds) -> Seconds:
    """For each row of one and each of the other, the total length of the stretches that both have."""
    rows = [_seconds(heard.compress(own, axis=1), lengths.compress(own)) for own in said]
    return np.array(rows).reshape(len(said), len(heard))
