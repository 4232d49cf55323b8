"""The minimum edit distance, as runs of edits between hits. RapidFuzz is jiwer's engine too, so the counts agree."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

Words = Sequence[str]


class Run(NamedTuple):
    """A stretch of the reference's words beside a stretch of the hypothesis's. Either may be empty."""

    reference_start: int
    reference_end: int
    hypothesis_start: int
    hypothesis_end: int

    @property
    def reference(self) -> range:
        return range(self.reference_start, self.reference_end)

    @property
    def hypothesis(self) -> range:
        return range(self.hypothesis_start, self.hypothesis_end)


# Past this length, a guess at the distance lets RapidFuzz work in a band.
LONG = 1_000
_LARGEST_WINDOW = 150


def find_runs(reference: Words, hypothesis: Words, errors_hint: int = 0) -> list[Run]:
    if reference == hypothesis:
        return []
    size = len(reference)
    hint = (errors_hint or size // 4) if size > LONG else None
    runs = []
    said = heard = 0
    for tag, start, end, first, last in Levenshtein.opcodes(reference, hypothesis, score_hint=hint).as_list():
        if tag == "equal":
            if start > said or first > heard:
                runs.append(Run(said, start, heard, first))
            said, heard = end, last
    if said < size or heard < len(hypothesis):
        runs.append(Run(said, size, heard, len(hypothesis)))
    return runs


def count_edits(runs: Sequence[Run]) -> tuple[int, int, int]:
    """S, D and I. A run has no hit in it, so it pairs off as many words as it can, and the rest are D or I."""
    substitutions = deletions = insertions = 0
    for start, end, first, last in runs:
        said, heard = end - start, last - first
        if said > heard:
            substitutions += heard
            deletions += said - heard
        else:
            substitutions += said
            insertions += heard - said
    return substitutions, deletions, insertions


def character_errors(
    reference: Words, hypothesis: Words, runs: Sequence[Run], tidy: Callable[[str], str]
) -> tuple[int, int]:
    """The edit distance between the normalized texts, spaces included, and the reference's length."""
    said = tidy(" ".join(reference))
    if not runs:
        return 0, len(said)
    heard = tidy(" ".join(hypothesis))
    if len(said) <= LONG:
        return Levenshtein.distance(said, heard), len(said)
    # Mending each run by itself is one way to mend the whole, so it bounds the distance, and the band to search.
    bound = 0
    for start, end, first, last in runs:
        left, right = " ".join(reference[start:end]), " ".join(hypothesis[first:last])
        bound += 1 + (Levenshtein.distance(left, right) if end - start < LONG else max(len(left), len(right)))
    distance = Levenshtein.distance(said, heard, score_cutoff=bound)
    return distance if distance <= bound else Levenshtein.distance(said, heard), len(said)


def windows(runs: Sequence[Run], margin: int, reference_words: int) -> list[Run]:
    """The runs with `margin` hits on each side, joined where they overlap. Fine work stays inside these."""
    joined: list[Run] = []
    for start, end, first, last in runs:
        if joined and start - margin < joined[-1][1]:
            start, _, first, _ = joined.pop()
        else:
            left = margin if start > margin else start
            start, first = start - left, first - left
        right = margin if end + margin < reference_words else reference_words - end
        joined.append(Run(start, end + right, first, last + right))
    return joined


def pieces_needed(said: int, heard: int) -> int:
    """For a window of these lengths. Unrelated texts make a huge one, and its work grows faster than its size."""
    return 1 + max(said, heard) // _LARGEST_WINDOW


def cut_down(window: Run) -> list[Run]:
    start, end, first, last = window
    pieces = pieces_needed(end - start, last - first)
    if pieces == 1:
        return [window]
    corners = [
        (start + (end - start) * at // pieces, first + (last - first) * at // pieces) for at in range(pieces + 1)
    ]
    return [Run(low[0], high[0], low[1], high[1]) for low, high in pairwise(corners)]
