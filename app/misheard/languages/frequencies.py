"""How rare each word of a language is, from wordfreq's lists of the words that occur at least once in a million."""

import gzip
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from importlib.metadata import distribution
from math import log10
from pathlib import Path

import msgpack

from misheard.languages.cache import LANGUAGES_KEPT
from misheard.languages.characters import is_unspaced
from misheard.languages.registry import language_for

# A rarity is the frequency's negative power of ten: 3 is one word in a thousand. The lists end at 6.
UNLISTED = 7.0
# For digits, which the lists leave out, and for every word of a language that has no list.
AVERAGE = 4.0
# Commoner than one word in a thousand is grammar rather than content.
_SMALL_WORD_RARITY = 3.0

# wordfreq's code, where it is another.
_LIST_OF = {"bs": "sh", "hr": "sh", "sr": "sh", "no": "nb", "nn": "nb", "tl": "fil"}
# Korean's list has stems, which the text writes solid with their particles.
_LISTS_OF_STEMS = ("ko",)
_LISTS_WITHOUT_SPACES = ("ja", "zh")
_LONGEST_UNSPACED_WORD = 6


class _PackedRarities:
    """A list in an eighth of a dictionary's memory: it keeps the words' 64-bit hashes, in order, and not the words."""

    def __init__(self, rarities: Mapping[str, float]) -> None:
        by_hash = dict(zip(map(hash, rarities), rarities.values(), strict=True))
        self._hashes = array("q", sorted(by_hash))
        self._rarities = array("d", map(by_hash.__getitem__, self._hashes))

    def get(self, word: str) -> float | None:
        at = bisect_left(self._hashes, wanted := hash(word))
        return self._rarities[at] if at < len(self._hashes) and self._hashes[at] == wanted else None


class Frequencies:
    def __init__(self, code: str, rarities: Mapping[str, float]) -> None:
        # A server may hold many languages at once. English is used the most, and a dictionary is quicker.
        self._listed_rarity = rarities.get if code == "en" else _PackedRarities(rarities).get
        self._lists_stems = code in _LISTS_OF_STEMS
        self.has_a_list = bool(rarities)
        self.small_words = frozenset(word for word, rarity in rarities.items() if rarity < _SMALL_WORD_RARITY)

    def is_listed(self, word: str) -> bool:
        return self._listed_rarity(word) is not None

    def rarity(self, word: str) -> float:
        """From about 1 for the commonest word to 7 for one that is not listed."""
        if listed := self._listed_rarity(self.stem(word)):
            return listed
        if not self.has_a_list or not word[:1].isalpha():
            return AVERAGE
        # The lists cut "l'homme" and "uh-huh" in two.
        parts = word.replace("-", " ").replace("'", " ").split()
        return max(self._listed_rarity(part) or UNLISTED for part in parts)

    def stem(self, word: str) -> str:
        """The word, or in a language whose list has only stems, the longest that it starts with."""
        if not self._lists_stems:
            return word
        starts = (word[:end] for end in range(min(len(word), _LONGEST_UNSPACED_WORD), 0, -1))
        return next(filter(self.is_listed, starts), word)

    def unspaced_words(self, characters: Sequence[str], stretch: range) -> Iterator[range]:
        """The words that a stretch of a script without spaces touches, each the longest listed one from its start."""
        start = max(0, stretch.start - _LONGEST_UNSPACED_WORD)
        while start < stretch.stop:
            ends = range(min(len(characters), start + _LONGEST_UNSPACED_WORD), start + 1, -1)
            end = next((end for end in ends if self.is_listed("".join(characters[start:end]))), start + 1)
            if end > stretch.start:
                yield range(start, end)
            start = end


@lru_cache(LANGUAGES_KEPT)
def frequencies_for(code: str) -> Frequencies:
    """The frequencies of a language, which are all average where it has no list."""
    rarities = _read_list(_LIST_OF.get(code, code), language_for(code).spelled)
    if code in _LISTS_WITHOUT_SPACES:
        rarities |= _character_rarities(rarities)
    return Frequencies(code, rarities)


def _read_list(code: str, spelled: Callable[[str], str]) -> dict[str, float]:
    """Each word's rarity. Importing wordfreq takes ten times as long as reading its file, and it never frees a list."""
    path = Path(str(distribution("wordfreq").locate_file(f"wordfreq/data/small_{code}.msgpack.gz")))
    if not (code.isalpha() and path.exists()):
        return {}
    # After a header, the words of each frequency, in steps of a hundredth of a power of ten.
    _, *steps = msgpack.unpackb(gzip.decompress(path.read_bytes()))
    rarities: dict[str, float] = {}
    # Commonest last, so that of two spellings that the normalizer merges, the commoner counts.
    for step, words in reversed(list(enumerate(steps))):
        rarities |= dict.fromkeys([word if word.isascii() else spelled(word) for word in words], step / 100)
    return rarities


def _character_rarities(words: Mapping[str, float]) -> dict[str, float]:
    """How rare each character is, inside words or alone, since a script without spaces is scored by character."""
    frequencies: defaultdict[str, float] = defaultdict(float)
    for word, rarity in words.items():
        for character in word if is_unspaced(word) else ():
            frequencies[character] += 10**-rarity
    return {character: -log10(frequency) for character, frequency in frequencies.items()}
