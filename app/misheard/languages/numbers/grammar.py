"""One language's number words, units and patterns, ready to be matched.

The slots of a pattern, which `reading.py` fills:

- `{n}` any amount; `{int}`, `{whole}`, `{top}` and `{over}` a whole number; `{nth}` an ordinal; `{digit}` 0 to 9
- `{bottom}` a denominator or an ordinal; `{digits}` the digits after a decimal point; `{cents}` 1 to 99
- `{hour}`, `{nth_hour}`, `{minute}`, `{minutes_to}`, `{second}`, `{day}`, `{month}`, `{month_number}`, `{year}`
- `{hour_name}`, `{denominator}` and `{month_name}` take only words; `{century}` 11 to 20; `{tens}` 10 to 99
- `{unit}`, `{currency}`, `{small_change}`, `{afternoon}`; `{ending}` takes nothing, and gives the last letters read

A digit after a slot's name tells two of a kind apart: `{int2}`.
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache, partial

import regex
from unicode_rbnf.engine import RbnfSpecialRule

from misheard.languages.characters import CHUNKS
from misheard.languages.numbers import writers
from misheard.languages.numbers.digits import DASH
from misheard.languages.numbers.integers import is_scale
from misheard.languages.numbers.measures import Measures, Unit
from misheard.languages.numbers.patterns import Patterns, Writings
from misheard.languages.numbers.spellouts import learn_integers, numbered, sign_words, spellouts
from misheard.languages.numbers.vocabulary import Key, Value, Vocabulary
from misheard.languages.table import NumberTable, Table, listed, rows
from misheard.languages.word import SOFT

# Patterns that hold in every language. A table's lists fill <point>, <joiners>, <of> and <per>.
_DECIMALS = "{quantity} <point> {digits} = {quantity}.{digits}; <point> {digits} = 0.{digits}"
_PHRASES = """
    {nth} = {nth}.; {nth} {ending} = {nth} {ending}
    {hour} = {hour}:00
    {century} {tens} = {century}{tens}
    {digit} {month_name} = 0{digit} {month_name}
    {n} [<of>] {unit} = {n} {unit}
    {int} [<of>] {currency} = {int}.00 {currency}
    {int} [<of>] {currency} [<joiners>] {cents} [{small_change}] = {int}.{cents} {currency}
    {cents} {small_change} = 0.{cents} {small_change}
    {cents} {small_change2} [<of>] {currency} = 0.{cents} {currency}
    {unit} <per> {unit2} = {unit} {unit2}
"""
_DATES = "{day} [<of>] {month} [[<of>] {year}]"

_PIECE = regex.compile(r'[\p{L}\p{M}]++(?:"\p{Hebrew}+)?|[^\s\p{P}]|[%‰&]')


class Grammar:
    def __init__(self, code: str, table: Table, measures: Measures, key: Key) -> None:
        numbers, sets = table.numbers, spellouts(code)
        self._key, self.measures, self.is_spacing_free = key, measures, table.writing.free_spacing
        self.integers = learn_integers(sets, numbers, key)
        self.ordinary = self._vocabulary((each, True) for each in listed(numbers.ordinary))

        self.units = self._vocabulary(measures.names)
        self.symbols = {unit: tuple(map(form_of, unit.symbols)) for unit in measures.units}
        self.unit_written = {forms[0]: unit.symbols[0] for unit, forms in self.symbols.items()}
        symbols = [(name, unit) for name, unit in measures.names if name in unit.symbols]
        self._symbol_keys = {key(symbol) for symbol, _ in symbols}
        self.signs = self._vocabulary((symbol, unit) for symbol, unit in symbols if unit.is_money or symbol == "%")
        """The symbols that may be written before their number."""

        minus = [*sorted(sign_words(sets, RbnfSpecialRule.NEGATIVE_NUMBER)), *listed(numbers.minus)]
        prefixes = {each: key(each) for each in listed(numbers.prefixes)} | dict.fromkeys(minus, "-")
        self.prefixes = self._vocabulary(prefixes.items())
        said_for = [(short, listed(names)) for short, names in rows(table.writing.abbreviations)]
        said_for += [(DASH, listed(numbers.to)), ("-", minus)]
        self.abbreviations = self._vocabulary(
            (name, form) for short, names in said_for for name in names for form in (short, form_of(short))
        )
        self.of = self._vocabulary((each, True) for each in listed(numbers.of))
        self.lists = self._slot_lists(numbers)

        self._choices = {name: listed(getattr(numbers, name)) for name in ("joiners", "of", "per", "point")}
        self._choices["point"] += sorted(sign_words(sets, RbnfSpecialRule.IMPROPER_FRACTION))
        self.decimals, self.fractions, self.phrases = Patterns(), Patterns(), Patterns()
        self._add_templates(self.decimals, f"{_DECIMALS}\n{numbers.decimals}")
        self._add_fractions(numbers)
        self._add_phrases(numbers)

    def symbols_for(self, name: str, unit: Unit) -> Writings:
        """Return the forms of the symbols that a unit's name, given by its key, may be written as."""
        # Russian г is a gram or a year, and л a litre or years, so a symbol only stands for its international one.
        return self.symbols[self.units.get(name)[0]][:1] if name in self._symbol_keys else self.symbols[unit]

    def _slot_lists(self, table: NumberTable) -> dict[str, Vocabulary[Writings]]:
        """The words that fill a slot, by its name."""
        months, short = self.measures.months, self.measures.short_months
        change = [
            (name, tuple(symbols.split())) for symbols, names in rows(table.small_change) for name in listed(names)
        ]
        return {
            "bottom": self._numbers(numbered(table.denominators)),
            "hour": self._numbers(numbered(table.hours)),
            "month": self._numbers(months),
            "short_month": self._vocabulary(
                (name, tuple(map(form_of, short.get(month, ())))) for name, month in months
            ),
            "afternoon": self._vocabulary((each, (each,)) for each in listed(table.afternoon)),
            "small_change": self._vocabulary(change),
        }

    def _add_fractions(self, table: NumberTable) -> None:
        scales = sorted({word.value for _, word in self.integers.words.items() if is_scale(word.value)})
        for pattern, added in rows(table.fractions):
            writer = partial(writers.fraction, Fraction(added) if added else None, scales)
            self.fractions.add(self._with_choices(pattern), writer, self._key)

    def _add_phrases(self, table: NumberTable) -> None:
        self._add_templates(self.phrases, f"{_PHRASES}\n{table.phrases}")
        for before, after, unit in self.measures.frames:
            writer = partial(writers.template, [f"{{n}} {form_of(symbol)}" for symbol in unit.symbols])
            self.phrases.add(f"{self._key(before)}{{n}}{self._key(after)}", writer, self._key)
        clock_words = [form_of(word) for word in listed(table.clock_words)]
        for pattern, added in rows(table.times):
            writer = partial(writers.time, int(added or 0), clock_words)
            self.phrases.add(self._with_choices(pattern) + " [{afternoon}]", writer, self._key)
        for pattern, _ in rows(f"{_DATES}\n{table.dates}"):
            self.phrases.add(self._with_choices(pattern), writers.date, self._key)

    def _add_templates(self, patterns: Patterns, text: str) -> None:
        for pattern, templates in rows(text):
            patterns.add(self._with_choices(pattern), partial(writers.template, listed(templates)), self._key)

    def _with_choices(self, pattern: str) -> str:
        for name, phrases in self._choices.items():
            # A list with nothing in it must match nothing, and no speech has a null.
            pattern = pattern.replace(f"<{name}>", f"({'|'.join(filter(None, map(self._key, phrases))) or chr(0)})")
        return pattern

    def _numbers(self, words: Iterable[tuple[str, int]]) -> Vocabulary[Writings]:
        return self._vocabulary((word, (str(value),)) for word, value in words)

    def _vocabulary(self, entries: Iterable[tuple[str, Value]]) -> Vocabulary[Value]:
        return Vocabulary((self._key(phrase), value) for phrase, value in entries)


@lru_cache(1024)
def form_of(symbol: str) -> str:
    """Return a symbol such as `km/h` or `°C` as a form, which matches it however the lexer cuts it."""
    return SOFT.join(chunk for piece in _PIECE.findall(symbol) for chunk in CHUNKS.findall(piece)) or symbol
