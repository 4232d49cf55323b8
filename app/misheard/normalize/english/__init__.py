"""The English rules, by group. A word goes through `WORD_RULES` in order, until one replaces it."""

from collections.abc import Callable

from misheard.normalize.english import (
    abbreviations,
    amounts,
    contractions,
    letters,
    numerals,
    spellings,
    symbols,
    units,
)
from misheard.normalize.links import hyphenated
from misheard.normalize.word import Group, Rule, Word, WordRule, word_set

FILLERS = word_set("ah ahh eh er erm hm hmm hmmm mm mmm uh uhh uhm um umm ummm")

WORD_RULES: tuple[tuple[Group, WordRule], ...] = (
    ("numbers", numerals.numeral),
    ("numbers", symbols.symbol),
    ("numbers", amounts.number_word),
    ("numbers", units.unit),
    ("letters", letters.letter),
    ("contractions", contractions.contraction),
    ("spellings", abbreviations.abbreviation),
    ("spellings", spellings.spelling),
)

LINK_RULES: tuple[tuple[Group, Callable[[Word, Word], None]], ...] = (
    ("numbers", symbols.said_between),
    ("spellings", hyphenated),
)

PUNCTUATION_RULES: tuple[tuple[Group, Rule], ...] = (("numbers", symbols.spaced_symbol),)

_MODULES = (abbreviations, amounts, contractions, numerals, spellings, units)
_KNOWN = frozenset(word for module in _MODULES for word in module.KNOWN)


def is_ordinary(word: Word) -> bool:
    """Most words are in no table, and asking each rule about them would double the time that a new word takes."""
    return word not in _KNOWN and len(word.strip("ai")) > 1 and not word.endswith(spellings.ISE_ENDINGS)
