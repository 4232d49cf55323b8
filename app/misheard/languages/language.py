"""All that normalization and the critical errors know about one language."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from misheard.languages.lexicon import Lexicon
from misheard.languages.links import hyphenated
from misheard.languages.word import ChunkRule, Group, LinkRule, Rule, WordRule, word_set

# Every language hums.
HUMS = word_set("hm hmm hmmm mmm")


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
    is_ordinary: Callable[[str], bool] = lambda _: False
    """A quick way to tell that no rule applies to a word of plain letters."""
    dotless_i: bool = False
    lexicon: Lexicon = field(default_factory=Lexicon)
