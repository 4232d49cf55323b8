"""Cuts two long texts where they plainly agree, so that they can be aligned a block at a time, in linear time."""

from collections.abc import Iterator, Sequence

from misheard.alignment.edits import Run, Words, count_edits, distance, find_runs

# A reference of up to this many words is not cut.
ONE_BLOCK = 2_000
_BLOCK = 256
# This many hits in a row are a safe place to cut.
_ANCHOR = 8


def blocks(reference: Words, hypothesis: Words) -> Iterator[tuple[Words, Words, list[Run]]]:
    """Each block's two sides, and its runs. A block grows only where little agrees, so expect many edits in it."""
    reference_at = hypothesis_at = 0
    size = _BLOCK if len(reference) > ONE_BLOCK else len(reference)
    while min(len(reference) - reference_at, len(hypothesis) - hypothesis_at) > 2 * size:
        said, heard = reference[reference_at : reference_at + size], hypothesis[hypothesis_at : hypothesis_at + size]
        runs = find_runs(said, heard, size)
        taken, reference_cut, hypothesis_cut = _last_anchor(runs, size)
        if reference_cut:
            yield said[:reference_cut], heard[:hypothesis_cut], runs[:taken]
        reference_at, hypothesis_at = reference_at + reference_cut, hypothesis_at + hypothesis_cut
        size = _BLOCK if reference_cut else 4 * size
    said, heard = reference[reference_at:], hypothesis[hypothesis_at:]
    yield said, heard, find_runs(said, heard, 2 * size)


def _last_anchor(runs: Sequence[Run], size: int) -> tuple[int, int, int]:
    """How many runs come before the block's last long stretch of hits, and a place in each text well inside it."""
    for taken in reversed(range(len(runs) + 1)):
        previous = runs[taken - 1] if taken else Run(0, 0, 0, 0)
        hits_end = runs[taken].reference_start if taken < len(runs) else size
        if (hits := hits_end - previous.reference_end) >= _ANCHOR:
            inside = hits - _ANCHOR // 2
            # Where most words before it are wrong, the hits may be a stock phrase from somewhere else.
            if sum([run.reference_end - run.reference_start for run in runs[:taken]]) < 0.7 * hits_end:
                return taken, previous.reference_end + inside, previous.hypothesis_end + inside
            break
    return 0, 0, 0


def shortest(reference: Words, hypothesis: Words, runs: list[Run]) -> list[Run]:
    """The blocks' runs, unless a cut was in the wrong place. To check takes a third as long as to align."""
    errors = sum(count_edits(runs))
    least = distance(reference, hypothesis, errors)
    return runs if least == errors else find_runs(reference, hypothesis, least)
