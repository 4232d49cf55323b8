"""Cuts two long texts where they plainly agree, so that they can be aligned a block at a time, in linear time."""

from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Levenshtein

from misheard.alignment.edits import Run, Words, count_edits, find_runs

_BLOCK = 256
# This many hits in a row are a safe place to cut.
_ANCHOR = 8


def blocks(reference: Words, hypothesis: Words) -> Iterator[tuple[Words, Words, list[Run]]]:
    """Each block's two sides, and its runs."""
    said = heard = 0
    size = _BLOCK
    while min(len(reference) - said, len(hypothesis) - heard) > 2 * size:
        left, right = reference[said : said + size], hypothesis[heard : heard + size]
        runs = find_runs(left, right)
        taken, end, last = _last_anchor(runs, size)
        if end:
            yield left[:end], right[:last], runs[:taken]
        said, heard, size = said + end, heard + last, _BLOCK if end else 4 * size
    yield reference[said:], hypothesis[heard:], find_runs(reference[said:], hypothesis[heard:])


def _last_anchor(runs: Sequence[Run], size: int) -> tuple[int, int, int]:
    """How many runs come before the block's last long stretch of hits, and a place well inside that stretch."""
    for taken in reversed(range(len(runs) + 1)):
        _, start, _, first = runs[taken - 1] if taken else (0, 0, 0, 0)
        end = runs[taken][0] if taken < len(runs) else size
        if end - start >= _ANCHOR:
            inside = end - start - _ANCHOR // 2
            # Where most words before it are wrong, the hits may be a stock phrase from somewhere else.
            if sum([run[1] - run[0] for run in runs[:taken]]) < 0.7 * end:
                return taken, start + inside, first + inside
            break
    return 0, 0, 0


def shortest(reference: Words, hypothesis: Words, runs: list[Run]) -> list[Run]:
    """The blocks' runs, unless a cut was in the wrong place. To check takes a third as long as to align."""
    errors = sum(count_edits(runs))
    least = Levenshtein.distance(reference, hypothesis, score_cutoff=errors)
    return runs if least == errors else find_runs(reference, hypothesis, least)
