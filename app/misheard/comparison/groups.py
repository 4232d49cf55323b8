"""A system's counts, summed by a column's labels or by tenths of one transcript."""

from collections.abc import Sequence
from operator import add
from statistics import fmean

from misheard.metrics.tally import Tally
from misheard.model.counts import Counts
from misheard.model.results import Breakdown, GroupScore, figures

# Below this, a tenth holds too few words to show anything.
SHORTEST_FOR_TENTHS = 300


def positions_by_label(labels: Sequence[str]) -> dict[str, list[int]]:
    positions: dict[str, list[int]] = {}
    for at, label in enumerate(labels):
        positions.setdefault(label, []).append(at)
    return positions


def summed(tally: Tally, groups: dict[str, list[int]]) -> list[Counts]:
    columns = [tally.rows[column::4].__getitem__ for column in range(4)]
    return [Counts(*(sum(map(column, positions)) for column in columns)) for positions in groups.values()]


def breakdown(column: str, groups: dict[str, list[int]], tally: Tally) -> Breakdown:
    scores = [
        GroupScore(**figures(counts), name=name, utterances=len(positions))
        for (name, positions), counts in zip(groups.items(), summed(tally, groups), strict=True)
    ]
    rates = [score.wer for score in scores if score.wer is not None]
    return Breakdown(column, scores, fmean(rates) if rates else None)


def utterance_error_rate(tally: Tally) -> float | None:
    errors = list(map(add, map(add, tally.rows[0::4], tally.rows[1::4]), tally.rows[2::4]))
    return 1 - errors.count(0) / len(errors) if errors else None


def tenths(tally: Tally) -> list[int] | None:
    words = tally.counts.reference_words
    if len(tally.rows) > 4 or words < SHORTEST_FOR_TENTHS:
        return None
    errors = [0] * 10
    for start, end, first, last in tally.last_runs:
        for edit in range(max(end - start, last - first)):
            errors[min(9, 10 * min(start + edit, max(start, end - 1)) // words)] += 1
    return errors
