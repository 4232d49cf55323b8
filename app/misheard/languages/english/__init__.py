"""The English rules, by group. A word goes through `WORD_RULES` in order, until one replaces it."""

from misheard.languages.addresses import Addresses
from misheard.languages.english import (
    abbreviations,
    amounts,
    contractions,
    letters,
    numerals,
    romans,
    signs,
    spellings,
    symbols,
    units,
)
from misheard.languages.links import hyphenated
from misheard.languages.word import ChunkRule, Group, LinkRule, Rule, WordRule, word_set

FILLERS = word_set("ah ahh eh er erm hm hmm hmmm mm mmm uh uhh uhm um umm ummm")

CHUNK_RULES: tuple[tuple[Group, ChunkRule], ...] = (
    ("spellings", Addresses(symbols.MARKS, spellings.spelling).words),
    ("spellings", spellings.hesitation),
)

WORD_RULES: tuple[tuple[Group, WordRule], ...] = (
    ("numbers", signs.trailing_dash),
    ("numbers", numerals.numeral),
    ("numbers", symbols.symbol),
    ("numbers", amounts.number_word),
    ("numbers", units.unit),
    ("letters", letters.letter),
    ("numbers", romans.roman),
    ("contractions", contractions.contraction),
    ("spellings", abbreviations.abbreviation),
    ("spellings", spellings.spelling),
)

LINK_RULES: tuple[tuple[Group, LinkRule], ...] = (
    ("numbers", symbols.said_between),
    ("spellings", hyphenated),
)

PUNCTUATION_RULES: tuple[tuple[Group, Rule], ...] = (("numbers", symbols.spaced_symbol),)

_MODULES = (abbreviations, amounts, contractions, romans, spellings, units)
_KNOWN = frozenset(word for module in _MODULES for word in module.KNOWN)


def is_ordinary(word: str) -> bool:
    """Whether no rule applies to a word. Asking each rule would double the time that a new word takes."""
    return not (
        word in _KNOWN
        # One letter, "AI", or perhaps a Roman numeral.
        or len(word) == 1
        or not word.strip("aivxlcdm")
        or ("is" in word and word.endswith(spellings.ISE_ENDINGS))
        or (("ae" in word or "oe" in word) and spellings.BRITISH_PART.search(word))
    )
