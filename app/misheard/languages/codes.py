"""Languages' codes and names. English is answered without loading any of CLDR."""

import re
from contextlib import suppress
from functools import cache

# Codes that people and the detector use for a language that has its rules under another.
_ALIASES = {"nb": "no", "tl": "fil", "sh": "hr", "arz": "ar", "arb": "ar", "cmn": "zh", "wuu": "zh", "eng": "en"}
_OTHER_NAMES = {"mandarin": "zh", "farsi": "fa", "tagalog": "fil", "bengali": "bn", "flemish": "nl", "english": "en"}
_TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{1,8}){0,3}")

UNKNOWN = "und"


@cache
def supported_codes() -> frozenset[str]:
    """Return the codes of the languages that have rules: those that CLDR spells numbers in, and those with a table."""
    from unicode_rbnf import RbnfEngine

    from misheard.languages.table import table_codes

    return frozenset({code.partition("_")[0] for code in RbnfEngine.get_supported_languages()} | table_codes())


def canonical_code(tag: str) -> str:
    """Return the code that a language's rules are kept under: `pt` for `pt-BR`, `de` for `deu`, `no` for `nb`."""
    code = tag.replace("_", "-").partition("-")[0].lower()
    if code not in ("en", UNKNOWN, *_ALIASES) and code not in supported_codes():
        from babel.core import get_global

        code = get_global("language_aliases").get(code, code).partition("_")[0]
    return _ALIASES.get(code, code)


def code_for_label(label: str) -> str | None:
    """Return the code for a cell of a language column, such as `de-AT`, `German` or `Deutsch`, if it names one."""
    label = label.partition("(")[0].strip().casefold()
    if label in _OTHER_NAMES:
        return _OTHER_NAMES[label]
    if _TAG.fullmatch(label) and ((code := canonical_code(label)) == "en" or code in _english_names()):
        return None if code in (UNKNOWN, "mul", "zxx") else code
    return (_codes_by_english_name().get(label) or _codes_by_own_name().get(label)) if label else None


def language_name(code: str) -> str:
    """Return a language's name in English, or its code where CLDR has none."""
    if code == "en":
        return "English"
    return "Another language" if code == UNKNOWN else _english_names().get(code, code)


def language_names() -> dict[str, str]:
    """Return the names of the languages that have rules, by code, in alphabetical order."""
    return {code: language_name(code) for code in sorted(supported_codes(), key=language_name)}


@cache
def _english_names() -> dict[str, str]:
    from babel import Locale

    return dict(Locale("en").languages)


@cache
def _codes_by_english_name() -> dict[str, str]:
    return {name.casefold(): canonical_code(code) for code, name in _english_names().items()}


@cache
def _codes_by_own_name() -> dict[str, str]:
    from babel import Locale, UnknownLocaleError, localedata

    codes = {}
    for code in sorted(supported_codes()):
        with suppress(UnknownLocaleError):
            codes[str(Locale(code).language_name).casefold()] = code
        # Babel would keep all that CLDR knows of each language.
        localedata.clear_caches()
    return codes
