"""All that normalization and the critical errors know about one language."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from misheard.languages.lexicon import Lexicon
from misheard.languages.links import hyphenated
from misheard.languages.windows import WindowRule
from misheard.languages.word import ChunkRule, Group, LinkRule, Rule, Word, WordRule, word_set

# Every language hums.
HUMS = word_set("hm hmm hmmm mmm")


class Number(NamedTuple):
    value: str
    """In digits: `2500`, `3.5`, `3/4` or `8:30`."""
    end: int
    """The position after its last word."""
    unit: str = ""
    """A unit that is said within the number's own words: "three euros fifty"."""


class Numbers(Protocol):
    """Reads the numbers and the units in normalized words."""

    def number_at(self, words: Sequence[Word], at: int) -> Number | None:
        """Return the longest number that starts at a word."""

    def unit_at(self, words: Sequence[Word], at: int) -> tuple[str, int] | None:
        """Return one name for the longest unit that starts at a word, and the position after it."""

    def is_numeric(self, word: str) -> bool:
        """Whether a word by itself is surely a number or a unit."""

    def may_be_part(self, word: str) -> bool:
        """Whether a word can be part of a number or of a unit."""


@dataclass(frozen=True, slots=True, eq=False)
class Language:
    """The defaults are the neutral rules, which hold in any language."""

    code: str
    name: str
    fillers: frozenset[str] = HUMS
    word_rules: Sequence[tuple[Group, WordRule]] = ()
    link_rules: Sequence[tuple[Group, LinkRule]] = (("spellings", hyphenated),)
    punctuation_rules: Sequence[tuple[Group, Rule]] = ()
    chunk_rules: Sequence[tuple[Group, ChunkRule]] = ()
    window_rules: Sequence[WindowRule] = ()
    is_ordinary: Callable[[str], bool] = lambda _: False
    """A quick way to tell that no rule applies to a word of plain letters."""
    dotless_i: bool = False
    numbers: Numbers | None = None
    """Reads numbers that stay words. English needs none, since its word rules turn them into digits."""
    spelled: Callable[[str], str] = str
    """A lower-case word from a list, as `standard` would spell it."""
    libraries: tuple[str, ...] = ()
    """The packages whose version can change its figures."""
    lexicon: Lexicon = field(default_factory=Lexicon)
