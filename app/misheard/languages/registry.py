"""Finds a `Language` by its code. To add one, or to teach one more than CLDR does, add a file to `tables/`."""

from functools import lru_cache

from misheard.languages import english
from misheard.languages.cache import LANGUAGES_KEPT
from misheard.languages.codes import UNKNOWN, language_name, supported_codes
from misheard.languages.english.lexicon import ENGLISH
from misheard.languages.language import Language

NEUTRAL = Language(UNKNOWN, language_name(UNKNOWN))

_ENGLISH = Language(
    "en",
    "English",
    fillers=english.FILLERS,
    word_rules=english.WORD_RULES,
    link_rules=english.LINK_RULES,
    punctuation_rules=english.PUNCTUATION_RULES,
    chunk_rules=english.CHUNK_RULES,
    is_ordinary=english.is_ordinary,
    lexicon=ENGLISH,
)


def language_for(code: str) -> Language:
    """Return the language with this code. One that neither CLDR nor a table knows has the neutral rules."""
    return _ENGLISH if code == "en" else _other_language(code)


@lru_cache(LANGUAGES_KEPT)
def _other_language(code: str) -> Language:
    if code not in supported_codes():
        return Language(code, language_name(code))
    from misheard.languages.building import build_language

    return build_language(code)


def libraries_for(code: str) -> tuple[str, ...]:
    """Return the installed packages whose version can change what `standard` makes of a language."""
    return language_for(code).libraries
