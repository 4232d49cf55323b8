"""The minimum edit distance, as runs of edits between hits. RapidFuzz is jiwer's engine too, so the counts agree."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from rapidfuzz.distance import Levenshtein

Words = Sequence[str]
Item = TypeVar("Item")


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

    @classmethod
    def between(cls, start: tuple[int, int], end: tuple[int, int]) -> "Run":
        """The run from one place to another, each given as a position in the reference and one in the hypothesis."""
        return cls(start[0], end[0], start[1], end[1])

    def sides(self, reference: Sequence[Item], hypothesis: Sequence[Item]) -> tuple[Sequence[Item], Sequence[Item]]:
        """The run's words in each text."""
        said = reference[self.reference_start : self.reference_end]
        return said, hypothesis[self.hypothesis_start : self.hypothesis_end]

    def shifted(self, in_reference: int, in_hypothesis: int) -> "Run":
        """The same run, that many words later in each text."""
        return Run(
            self.reference_start + in_reference,
            self.reference_end + in_reference,
            self.hypothesis_start + in_hypothesis,
            self.hypothesis_end + in_hypothesis,
        )


# Past this length, a guess at the distance lets RapidFuzz work in a band.
LONG = 1_000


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
    found: list[Run] = []
    for start, end, first, last in runs:
        if found and start - margin < found[-1][1]:
            start, _, first, _ = found.pop()
        else:
            left = margin if start > margin else start
            start, first = start - left, first - left
        right = margin if end + margin < reference_words else reference_words - end
        found.append(Run(start, end + right, first, last + right))
    return found


def joined(runs: Iterable[Run], distance: int) -> list[Run]:
    """The runs, with any two made one that have fewer than `distance` of the reference's words between them."""
    found: list[Run] = []
    for run in runs:
        if found and run.reference_start - found[-1].reference_end < distance:
            found[-1] = Run(
                found[-1].reference_start, run.reference_end, found[-1].hypothesis_start, run.hypothesis_end
            )
        else:
            found.append(run)
    return found


def cut_evenly(run: Run, pieces: int) -> list[Run]:
    """The run in that many pieces of about one size."""
    said, heard = len(run.reference), len(run.hypothesis)
    corners = [
        (run.reference_start + said * at // pieces, run.hypothesis_start + heard * at // pieces)
        for at in range(pieces + 1)
    ]
    return [Run.between(start, end) for start, end in pairwise(corners)]
