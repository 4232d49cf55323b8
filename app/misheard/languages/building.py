"""Builds a `Language` from CLDR and from the language's table."""

from functools import cache, partial

from babel import localedata

from misheard.languages import japanese
from misheard.languages.addresses import Addresses
from misheard.languages.codes import language_name
from misheard.languages.language import HUMS, Language
from misheard.languages.lexicon import Lexicon, NumberUsage, SpeechUsage
from misheard.languages.numbers.amounts import Amounts
from misheard.languages.numbers.cues import Cues
from misheard.languages.numbers.digits import Digits
from misheard.languages.numbers.forms import NumberForms
from misheard.languages.numbers.grammar import Grammar
from misheard.languages.numbers.measures import Measures, measures
from misheard.languages.table import Table, listed, read_table, rows
from misheard.languages.writing import BARE_CAPITALS, BARE_INITIALS, FREE_SPACING, SPELLED_LETTERS, Writing


def build_language(code: str) -> Language:
    """Return a language other than English. Its number words are learned only when a text first needs them."""
    table = read_table(code)
    writing, named = Writing(table.writing), measures(code, table.numbers)
    # Babel would keep all that CLDR knows of each language, which takes more memory than the rest of it.
    localedata.clear_caches()
    grammar = cache(partial(Grammar, code, table, named, writing.key))
    cues = Cues(grammar, writing.key)
    libraries = ["unicode-rbnf", "babel", *(["opencc"] if table.writing.simplifies else [])]
    has_dictionary = table.writing.has_kana and japanese.is_installed()
    libraries += japanese.PACKAGES if has_dictionary else ()
    is_wanted = {
        SPELLED_LETTERS: True,
        FREE_SPACING: table.writing.free_spacing,
        BARE_CAPITALS: table.writing.bare_capitals,
        BARE_INITIALS: table.writing.bare_initials,
        japanese.SPELLINGS: has_dictionary,
    }
    marks = {mark: listed(names) for mark, names in rows(table.writing.addresses)}
    return Language(
        code,
        language_name(code),
        fillers=HUMS | _words(table.fillers, writing),
        word_rules=(
            ("numbers", Digits(named.has_decimal_comma, table.numbers.either_separator)),
            ("script", writing.letters),
            ("spellings", writing.spacing),
        ),
        chunk_rules=[("spellings", Addresses(marks, writing.letters).words)] if marks else (),
        window_rules=(*NumberForms(grammar, cues).rules, *filter(is_wanted.get, is_wanted)),
        is_ordinary=lambda _: True,
        dotless_i=table.writing.dotless_i,
        lexicon=_lexicon(table, named, writing),
        numbers=Amounts(grammar, cues),
        spelled=writing.spelled,
        libraries=tuple(libraries),
    )


def _lexicon(table: Table, named: Measures, writing: Writing) -> Lexicon:
    meaning, numbers = table.meaning, table.numbers
    units = {writing.plain(name): unit for name, unit in reversed(named.names) if " " not in name}
    sets = [[listed(member) for member in row.split("/")] for row, _ in rows(meaning.contrasts)]
    return Lexicon(
        negators=_words(meaning.negators, writing),
        negating_parts=tuple(map(writing.plain, listed(meaning.negating_parts))),
        negating_affixes=meaning.negating_affixes,
        contrasts=";".join(
            "|".join(" ".join(_spellings(member, writing)) for member in members) for members in (*sets, named.weekdays)
        ),
        months={writing.plain(name): month for name, month in named.months},
        units={name: unit.symbols[0] for name, unit in units.items()},
        currencies=frozenset(name for name, unit in units.items() if unit.is_money),
        titles=_words(meaning.titles, writing),
        abbreviations=frozenset(short for short, _ in rows(table.writing.abbreviations) if short.isalpha()),
        capitalizes_nouns=meaning.capitalizes_nouns,
        speech=SpeechUsage(small_words=_words(meaning.small_words, writing)),
        numbers=NumberUsage(
            minus=_words(numbers.minus, writing) | {"-"},
            per=_words(numbers.per, writing),
            in_a_range=_words(numbers.to, writing),
            in_a_number=_words(numbers.joiners, writing),
            in_a_date=_words(numbers.of, writing),
        ),
    )


def _words(text: str, writing: Writing) -> frozenset[str]:
    return frozenset(_spellings(listed(text), writing))


def _spellings(phrases: list[str], writing: Writing) -> list[str]:
    """The phrases that are one word, each as `standard` spells it."""
    return [writing.plain(phrase) for phrase in phrases if " " not in phrase]
