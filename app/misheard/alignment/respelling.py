"""A stretch of the hypothesis written in the reference's way, and the choice among several that overlap."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from misheard.alignment.edits import Run, Words


class Respelling(NamedTuple):
    """The hypothesis's side of `run` becomes `words`."""

    run: Run
    words: Words
    rule: str
    errors: int = 0
    """How many edits are still between `words` and the reference's side of the run."""


def replacements(respellings: Iterable[Respelling]) -> Iterator[tuple[int, int, Words]]:
    """Each respelling as a change to the hypothesis, for `splice`."""
    return ((each.run.hypothesis_start, each.run.hypothesis_end, each.words) for each in respellings)


class _Path(NamedTuple):
    errors: int
    reference_end: int
    hypothesis_end: int
    taken: tuple[Respelling, ...]


def cheapest(
    reference: Words, hypothesis: Words, window: Run, candidates: list[Respelling]
) -> tuple[int, tuple[Respelling, ...]]:
    """The fewest errors that can be left in the window, and the respellings, in order, that leave them."""
    paths = [_Path(0, window.reference_start, window.hypothesis_start, ())]

    def best_way_to(reference_at: int, hypothesis_at: int) -> tuple[int, tuple[Respelling, ...]]:
        fewest, best = reference_at + hypothesis_at + 1, paths[0]
        for path in paths:
            said, heard = reference_at - path.reference_end, hypothesis_at - path.hypothesis_end
            # The gap costs at least the difference in its lengths, which rules out most paths unmeasured.
            if said >= 0 and heard >= 0 and path.errors + abs(said - heard) < fewest:
                gap = reference[path.reference_end : reference_at], hypothesis[path.hypothesis_end : hypothesis_at]
                if (errors := path.errors + Levenshtein.distance(*gap)) < fewest:
                    fewest, best = errors, path
        return fewest, best.taken

    # Of two equal paths the earlier wins, so an exact match goes before one with a slip.
    for candidate in sorted(candidates, key=lambda each: (each.run.reference_start, each.errors, each.run)):
        run = candidate.run
        errors, taken = best_way_to(run.reference_start, run.hypothesis_start)
        paths.append(_Path(errors + candidate.errors, run.reference_end, run.hypothesis_end, (*taken, candidate)))
    return best_way_to(window.reference_end, window.hypothesis_end)
