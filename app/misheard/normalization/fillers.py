"""Which words `ignore_fillers` leaves out, under any normalizer."""

from collections.abc import Sequence
from string import punctuation

from misheard.languages.word import Word

_AROUND = punctuation + "…—–“”‘’"
# Fillers that are something else after a number (6 mm, 5 Ah), and in capitals (the ER).
_ACRONYMS = ("ER", "UM", "MM", "AH", "HM", "ERM")


def find_fillers(words: Sequence[str], fillers: frozenset[str]) -> list[int]:
    """The position of each filler."""
    likely = {word for word in set(words) if _bare(word) in fillers}
    return [at for at, word in enumerate(words) if word in likely and is_filler(words, at, fillers)]


def is_filler(words: Sequence[str], at: int, fillers: frozenset[str]) -> bool:
    word = words[at]
    bare = _bare(word)
    if bare not in fillers:
        return False
    previous = words[at - 1] if at else ""
    if previous[-1:].isdigit() and (bare == "mm" or getattr(word, "written", word) == "Ah"):
        return False
    if isinstance(word, Word):
        if word.gap == "-" or (isinstance(previous, Word) and previous.gap == ""):
            return False
        if word.written in _ACRONYMS:
            neighbours = (*words[max(0, at - 2) : at], *words[at + 1 : at + 3])
            return all(other.written == other.written.upper() for other in neighbours if isinstance(other, Word))
    return True


def _bare(word: str) -> str:
    return word.strip(_AROUND).lower()
