"""Finds a `Language` by its code. To add one, add a file to `tables/`."""

from functools import lru_cache

from misheard.languages import english
from misheard.languages.foreign_numbers import ForeignNumbers
from misheard.languages.language import HUMS, Language
from misheard.languages.lexicons import lexicon_for
from misheard.languages.table import CODES, read_table
from misheard.languages.word import SOFT, Group, Word, WordRule, literally, table, word_set

NEUTRAL = Language("und", "Another language")

_ENGLISH = Language(
    "en",
    "English",
    fillers=english.FILLERS,
    word_rules=english.WORD_RULES,
    link_rules=english.LINK_RULES,
    punctuation_rules=english.PUNCTUATION_RULES,
    chunk_rules=english.CHUNK_RULES,
    is_ordinary=english.is_ordinary,
    lexicon=lexicon_for("en"),
)

LANGUAGES = ("en", *CODES)


def language_for(code: str) -> Language:
    """Return the language with this code, which has the neutral rules where there is no table for it."""
    if code == "en":
        return _ENGLISH
    return _from_table(code) if code in CODES else Language(code, NEUTRAL.name, lexicon=lexicon_for(code))


@lru_cache(8)
def _from_table(code: str) -> Language:
    facts = read_table(code)
    rules: list[tuple[Group, WordRule]] = []
    if facts.said:
        rules.append(("numbers", ForeignNumbers(code, table(facts.said))))
    if facts.apostrophe:
        rules.append(("spellings", _elided if facts.apostrophe == "elision" else _suffixed))
    fillers = HUMS | word_set(facts.fillers)
    return Language(code, facts.name, fillers, word_rules=rules, dotless_i=facts.dotless_i, lexicon=lexicon_for(code))


def _elided(word: Word) -> Word:
    """Many systems write `l' homme` for `l'homme`."""
    if "'" in word:
        word = word.with_forms("spellings", (literally(word.split("'")),))
    return word


def _suffixed(word: Word) -> Word:
    """The apostrophe of `İzmir'de` is silent, and often left out."""
    if "'" in word:
        word = word.with_forms("spellings", (literally(word.split("'"), SOFT),))
    return word


def libraries_for(code: str) -> tuple[str, ...]:
    """Return the installed packages whose version can change what `standard` makes of a language."""
    return ("text2num",) if code in CODES else ()
