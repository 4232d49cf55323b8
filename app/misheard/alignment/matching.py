"""Matches the reference's speakers to a transcript's labels, one to one."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

import numpy as np
from lap import lapjv
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist

from misheard.alignment.edits import Words

Integers = NDArray[np.intp]


def best_matching(gains: NDArray[np.number]) -> dict[int, int]:
    """The column for each row that gives the greatest total gain. A pair that gains nothing is left out."""
    if not gains.any():
        return {}
    # The solver looks for the least cost, and gives -1 for a row that is left without a column.
    _, columns, _ = lapjv(-gains.astype(float), extend_cost=True)
    return {row: column for row, column in enumerate(columns.tolist()) if column >= 0 and gains[row, column] > 0}


def match_streams(said: Sequence[str], heard: Sequence[str]) -> tuple[dict[int, int], int]:
    """The heard stream for each said one that gives the fewest errors in all, and that number. This is cpWER's.

    A stream is all of one speaker's words, from `as_string`. Every word of a stream without a partner is an error.
    """
    said_lengths, heard_lengths = (np.array(list(map(len, streams)), np.intp) for streams in (said, heard))
    distances = cdist(said, heard, scorer=Levenshtein.distance, dtype=np.int32)
    gains = said_lengths[:, None] + heard_lengths - distances
    matching = best_matching(gains)
    return matching, int(said_lengths.sum() + heard_lengths.sum() - sum(gains[pair] for pair in matching.items()))


def numbered(names: Sequence[str]) -> tuple[list[str], Integers]:
    """The different names in the order that they first come, and each name's position among those."""
    positions: defaultdict[str, int] = defaultdict(count().__next__)
    numbers = np.fromiter(map(positions.__getitem__, names), np.intp, len(names))
    return list(positions), numbers


def encode(said: Words, heard: Words) -> tuple[Integers, Integers]:
    """Both sides' words as numbers, the same for the same word."""
    _, codes = numbered([*said, *heard])
    return codes[: len(said)], codes[len(said) :]


def as_string(codes: Integers) -> str:
    """A character for each word. RapidFuzz reads a string in place, where it would hash each item of a list."""
    return codes.astype("<u4").tobytes().decode("utf-32-le", "surrogatepass")


def positions_by_stream(streams: Integers, total: int) -> list[Integers]:
    """Where each stream's words are, given each word's stream and how many streams there are."""
    return np.split(np.argsort(streams, kind="stable"), np.cumsum(np.bincount(streams, minlength=total))[:-1])
