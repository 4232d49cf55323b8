"""A system's counts, summed by a column's labels or by tenths of one transcript."""

from collections.abc import Sequence
from statistics import fmean

from misheard.comparison.units import id_prefixes
from misheard.metrics.tally import Tally
from misheard.model.corpus import Corpus
from misheard.model.counts import Counts, Rate
from misheard.model.labels import one_spelling
from misheard.model.results import Breakdown, GroupScore, figures

# Below this, a tenth holds too few words to show anything.
SHORTEST_FOR_TENTHS = 300
_MOST_GROUPS = 2_000


def positions_by_label(labels: Sequence[str]) -> dict[str, list[int]]:
    positions: dict[str, list[int]] = {}
    for at, label in enumerate(labels):
        positions.setdefault(label, []).append(at)
    return positions


def breakdown_columns(corpus: Corpus) -> dict[str, Sequence[str]]:
    """The columns that have more than one label, and not too many to read."""
    columns = {name: labels for name, labels in corpus.columns.items() if len(set(labels)) <= _MOST_GROUPS}
    columns = {name: one_spelling(labels) for name, labels in columns.items()}
    if not columns.keys() - {"file"} and (prefixes := id_prefixes(corpus)):
        columns["id prefix"] = prefixes
    return {name: labels for name, labels in columns.items() if 1 < len(set(labels)) <= _MOST_GROUPS}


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


def utterance_error_rate(rate: Rate) -> float | None:
    return 1 - rate.errors.count(0) / len(rate.errors) if rate.errors else None


def tenths(tally: Tally) -> list[int] | None:
    """The errors in each tenth of the utterances, or of the words of a lone one. None for too few of either."""
    by_utterance, words = tally.rate.errors, tally.counts.reference_words
    if (count := len(by_utterance)) >= 10:
        return [int(sum(by_utterance[count * at // 10 : count * (at + 1) // 10])) for at in range(10)]
    if count > 1 or words < SHORTEST_FOR_TENTHS:
        return None
    errors = [0] * 10
    for start, end, first, last in tally.last_runs:
        for edit in range(max(end - start, last - first)):
            errors[min(9, 10 * min(start + edit, max(start, end - 1)) // words)] += 1
    return errors
