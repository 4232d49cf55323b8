"""A system's counts, summed by a column's labels or by tenths of one transcript."""

from collections.abc import Sequence
from statistics import fmean

from misheard.comparison.units import divide_alike, id_prefixes
from misheard.metrics.wer import WordErrors
from misheard.model.corpus import Corpus
from misheard.model.counts import Rate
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
    prefixes = id_prefixes(corpus)
    if prefixes and not any(divide_alike(prefixes, labels) for labels in columns.values()):
        columns["id prefix"] = prefixes
    return {name: labels for name, labels in columns.items() if 1 < len(set(labels)) <= _MOST_GROUPS}


def breakdown(column: str, groups: dict[str, list[int]], words: WordErrors) -> Breakdown:
    scores = [
        GroupScore(**figures(words.total_of(positions)), name=name, utterances=len(positions))
        for name, positions in groups.items()
    ]
    rates = [score.wer for score in scores if score.wer is not None]
    return Breakdown(column, scores, fmean(rates) if rates else None)


def utterance_error_rate(rate: Rate) -> float | None:
    return 1 - rate.errors.count(0) / len(rate.errors) if rate.errors else None


def tenths(words: WordErrors) -> list[int] | None:
    """The errors in each tenth of the utterances, or of the words of a lone one. None for too few of either."""
    by_utterance, length = words.rate.errors, words.total.reference_words
    if (count := len(by_utterance)) >= 10:
        return [int(sum(by_utterance[count * at // 10 : count * (at + 1) // 10])) for at in range(10)]
    if count > 1 or length < SHORTEST_FOR_TENTHS:
        return None
    errors = [0] * 10
    for run in words.runs:
        last_word = max(run.reference_start, run.reference_end - 1)
        for edit in range(max(len(run.reference), len(run.hypothesis))):
            errors[min(9, 10 * min(run.reference_start + edit, last_word) // length)] += 1
    return errors
