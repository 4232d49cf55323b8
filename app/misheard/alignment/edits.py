"""The minimum edit distance, as runs of edits between hits. RapidFuzz is jiwer's engine too, so the counts agree."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count, pairwise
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
        said_start, said_end, heard_start, heard_end = self
        return make_run(
            (said_start + in_reference, said_end + in_reference, heard_start + in_hypothesis, heard_end + in_hypothesis)
        )


# A long text has tens of thousands of runs, and this makes one in half the time that `Run(...)` takes.
make_run = partial(tuple.__new__, Run)

# Past this length, a guess at the distance lets RapidFuzz work in a band.
LONG = 1_000
# Past this many edits, counting them takes long enough to repay turning words into characters.
_MANY_EDITS = 8_000
_SAMPLE_STEP = 23
# Across fewer hits than this, the characters of two runs may line up better together than apart.
_HITS_APART = 4


def find_runs(reference: Words, hypothesis: Words, errors_hint: int = 0) -> list[Run]:
    """The runs of edits in a shortest alignment of two texts."""
    if reference == hypothesis:
        return []
    size = len(reference)
    if size > LONG:
        opcodes = Levenshtein.opcodes(*as_characters(reference, hypothesis), score_hint=errors_hint or size // 4)
    else:
        opcodes = Levenshtein.opcodes(reference, hypothesis)
    runs = []
    reference_at = hypothesis_at = 0
    for tag, reference_start, reference_end, hypothesis_start, hypothesis_end in opcodes.as_list():
        if tag == "equal":
            if reference_start or hypothesis_start:
                runs.append(make_run((reference_at, reference_start, hypothesis_at, hypothesis_start)))
            reference_at, hypothesis_at = reference_end, hypothesis_end
    if reference_at < size or hypothesis_at < len(hypothesis):
        runs.append(make_run((reference_at, size, hypothesis_at, len(hypothesis))))
    return runs


def as_characters(reference: Words, hypothesis: Words) -> tuple[str, str]:
    """Both texts with a character for each word, in which RapidFuzz aligns long ones a third faster."""
    character = defaultdict[str, str](map(chr, count()).__next__).__getitem__
    # It looks up the first 256 characters quickest, so the commonest words get those.
    for word, _ in Counter(reference[::_SAMPLE_STEP]).most_common(256):
        character(word)
    return "".join(map(character, reference)), "".join(map(character, hypothesis))


def distance(reference: Sequence[str], hypothesis: Sequence[str], bound: int) -> int:
    """The edit distance. That is soon found if it is at most `bound`, and right even if it is not."""
    if bound > _MANY_EDITS and not isinstance(reference, str):
        reference, hypothesis = as_characters(reference, hypothesis)
    found = Levenshtein.distance(reference, hypothesis, score_cutoff=bound)
    return found if found <= bound else Levenshtein.distance(reference, hypothesis, score_hint=2 * bound)


def count_edits(runs: Sequence[Run]) -> tuple[int, int, int]:
    """S, D and I. A run has no hit in it, so it substitutes as many words as it can, and the rest are D or I."""
    substitutions = deletions = insertions = 0
    for reference_start, reference_end, hypothesis_start, hypothesis_end in runs:
        said, heard = reference_end - reference_start, hypothesis_end - hypothesis_start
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
    # Mending each place by itself is one way to mend the whole, so it bounds the distance, and the band to search.
    bound = 0
    for window in windows(runs, 1, len(reference), _HITS_APART):
        own, other = window.sides(reference, hypothesis)
        left, right = " ".join(own), " ".join(other)
        bound += Levenshtein.distance(left, right) if len(own) < LONG else max(len(left), len(right))
    return distance(said, heard, bound), len(said)


def windows(runs: Iterable[Run], margin: int, reference_words: int, between: int = 0) -> list[Run]:
    """The runs with `margin` hits on each side, joined where fewer than `between` other hits would part them."""
    found = []
    for reference_start, reference_end, hypothesis_start, hypothesis_end in joined(runs, 2 * margin + between):
        before, after = min(margin, reference_start), min(margin, reference_words - reference_end)
        window = reference_start - before, reference_end + after, hypothesis_start - before, hypothesis_end + after
        found.append(make_run(window))
    return found


def joined(runs: Iterable[Run], hits: int) -> list[Run]:
    """The runs, with any two made one that have fewer than this many of the reference's words between them."""
    found: list[Run] = []
    reach = 0
    for run in runs:
        if run.reference_start < reach:
            reference_start, _, hypothesis_start, _ = found[-1]
            found[-1] = make_run((reference_start, run.reference_end, hypothesis_start, run.hypothesis_end))
        else:
            found.append(run)
        reach = run.reference_end + hits
    return found


def cut_evenly(run: Run, pieces: int) -> list[Run]:
    """The run in that many pieces of about one size."""
    said, heard = len(run.reference), len(run.hypothesis)
    corners = [
        (run.reference_start + said * at // pieces, run.hypothesis_start + heard * at // pieces)
        for at in range(pieces + 1)
    ]
    return [Run.between(start, end) for start, end in pairwise(corners)]
