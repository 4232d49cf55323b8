"""Which words `ignore_fillers` leaves out, under any normalizer."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress, count
from string import punctuation

from misheard.languages.word import Normalizer, Word
from misheard.model.results import Span
from misheard.normalization.standard import splice

_AROUND = punctuation + "…—–“”‘’"
# Fillers that are something else after a number (6 mm, 5 Ah), and in capitals (the ER).
_ACRONYMS = ("ER", "UM", "MM", "AH", "HM", "ERM")


@dataclass(frozen=True, slots=True)
class WithoutFillers(Normalizer):
    normalizer: Normalizer
    fillers: frozenset[str]

    def words(self, text: str) -> Sequence[str]:
        return without_fillers(self.normalizer.words(text), self.fillers)

    def located(self, text: str) -> tuple[Sequence[str], Sequence[Span]]:
        words, spans = self.normalizer.located(text)
        removals = _removals(words, self.fillers)
        return splice(words, removals), splice(spans, removals)


def without_fillers(words: Sequence[str], fillers: frozenset[str]) -> Sequence[str]:
    return splice(words, _removals(words, fillers))


def _removals(words: Sequence[str], fillers: frozenset[str]) -> list[tuple[int, int, tuple[()]]]:
    return [(at, at + 1, ()) for at in find_fillers(words, fillers)]


def find_fillers(words: Sequence[str], fillers: frozenset[str]) -> list[int]:
    """The position of each filler."""
    likely = {word for word in set(words) if _bare(word) in fillers}
    return [at for at in compress(count(), map(likely.__contains__, words)) if is_filler(words, at, fillers)]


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
