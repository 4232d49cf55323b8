"""Finds words that are one word in the other text: `white paper` and `whitepaper`."""

from collections.abc import Iterator
from itertools import pairwise

from misheard.alignment.edits import Run, Words
from misheard.languages.word import Word


def compounds(reference: Words, hypothesis: Words) -> Iterator[Run]:
    """Each stretch of either text, with a word of the other that it spells."""
    said, heard = _as_spelled(reference), _as_spelled(hypothesis)
    for start, end, at in _joins(said, heard):
        if _keeps_numbers_apart(reference[start:end]):
            yield Run(start, end, at, at + 1)
    for start, end, at in _joins(heard, said):
        if _keeps_numbers_apart(hypothesis[start:end]):
            yield Run(at, at + 1, start, end)


def _as_spelled(words: Words) -> list[str]:
    """The words, with letters again for the "one" of "some one", which `standard` has made a digit."""
    return [
        word.written.lower() if word < ":" and isinstance(word, Word) and word.written.isalpha() else word
        for word in words
    ]


def _joins(parts: Words, wholes: Words) -> Iterator[tuple[int, int, int]]:
    """Each stretch of `parts` that spells one of `wholes`, with that word's position."""
    # Most words start no word of the other text but themselves, and one search of this rules them out.
    listed = " " + " ".join(wholes) + " "
    for start in range(len(parts) - 1):
        solid, end = parts[start] + parts[start + 1], start + 2
        while f" {solid}" in listed:
            yield from ((start, end, at) for at, whole in enumerate(wholes) if whole == solid)
            if end == len(parts):
                break
            solid, end = solid + parts[end], end + 1


def _keeps_numbers_apart(parts: Words) -> bool:
    """Whether joining the parts leaves numbers apart: under `standard`, 2 and 3 never make 23."""
    return not any(
        isinstance(left, Word) and left[-1].isdigit() and right[0].isdigit() for left, right in pairwise(parts)
    )
