"""Learns a language's number words from CLDR's spell-outs, in every gender and case, and from its table."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, product
from typing import NamedTuple

import regex
from unicode_rbnf import RbnfEngine
from unicode_rbnf.engine import RbnfError, RbnfSpecialRule, TextRulePart

from misheard.languages.numbers.integers import Integers, NumberWord, is_scale
from misheard.languages.numbers.vocabulary import Key
from misheard.languages.table import NumberTable, listed, rows

# Years are made of the same words, and the days of the lunar month are no numbers.
_OTHER_RULES = regex.compile("year|days")
_WORD = regex.compile(r"[^\s\xad\u200b-]+")
_LARGEST = 10**15


class _Probe(NamedTuple):
    """A number whose spell-out may show a new word."""

    times: int
    scale: int
    rest: int = 0

    @property
    def value(self) -> int:
        return self.times * self.scale + self.rest


class Spellout(NamedTuple):
    """One of CLDR's sets of rules, such as Polish feminine genitive cardinals."""

    engine: RbnfEngine
    name: str

    @property
    def is_ordinal(self) -> bool:
        return "ordinal" in self.name

    def of(self, value: int) -> str:
        """Return a number in words, or nothing where the rules have none for it."""
        with suppress(RbnfError):
            return "".join(self.engine.iter_format_number(value, self.name))
        return ""


def spellouts(code: str) -> list[Spellout]:
    """Return the sets of rules for a language and its regions, cardinals first."""
    regions = [each for each in RbnfEngine.get_supported_languages() if each.partition("_")[0] == code]
    found = [
        Spellout(engine, name)
        for engine in map(RbnfEngine.for_language, regions)
        for name, rules in engine.rulesets.items()
        if name.startswith("spellout") and not rules.is_private and not _OTHER_RULES.search(name)
    ]
    return sorted(found, key=lambda spellout: spellout.is_ordinal)


def sign_words(sets: list[Spellout], rule: RbnfSpecialRule) -> set[str]:
    """Return CLDR's words for the minus sign, or for the decimal point."""
    rules = (spellout.engine.rulesets[spellout.name].special_rules.get(rule) for spellout in sets)
    return {part.text for each in rules if each for part in each.parts if isinstance(part, TextRulePart)}


def numbered(text: str) -> Iterator[tuple[str, int]]:
    """Yield each word in rows of `value = list` or `first value.. = list / list`, with its value."""
    for first, lists in rows(text):
        for value, words in enumerate(lists.split("/"), int(first.rstrip("."))):
            for word in listed(words):
                yield word, value


def learn_integers(sets: list[Spellout], table: NumberTable, key: Key) -> Integers:
    """Return a reader that knows each of CLDR's spell-outs, and the table's further words."""
    integers = Integers()
    for joiner in listed(table.joiners):
        integers.joiners.add(key(joiner), True)
    integers.has_tens_first = table.tens_first
    if sets:
        three, twenty, twenty_three, three_thousand = (key(sets[0].of(value)) for value in (3, 20, 23, 3_000))
        integers.has_tens_first = twenty_three.startswith(twenty[:3])
        integers.has_scale_first = three_thousand.endswith(three)
    integers.is_clipped, integers.has_units_first = table.clipped, table.units_first
    for word, value in numbered(table.cardinals):
        integers.words.add(key(word), NumberWord(value))
    for word, value in numbered(table.plurals):
        integers.words.add(key(word), NumberWord(value, is_plural=True))
    for word, value in numbered(table.ordinals):
        integers.words.add(key(word), NumberWord(value, is_ordinal=True))
    _learn_spellouts(integers, sets, key)
    for pattern, replacement in table.variants:
        substitute = regex.compile(pattern).sub
        for word, meaning in integers.words.items():
            integers.words.add(substitute(replacement, word), meaning)
    for ending, (word, meaning) in product(listed(table.ordinal_endings), integers.words.items()):
        if not meaning.is_ordinal:
            integers.words.add(word + key(ending), meaning._replace(is_ordinal=True))
    return integers


def _learn_spellouts(integers: Integers, sets: list[Spellout], key: Key) -> None:
    bases = {base for each in sets for rules in each.engine.rulesets.values() for base in rules.numeric_rules}
    scales = sorted(base for base in bases if is_scale(base) and base <= _LARGEST)
    # A scale's word changes with what counts it, and any word may change where more of the number is beside it.
    probes = [
        *(_Probe(times, scale) for scale in scales for times in (range(1, 10) if scale <= 10**6 else (1, 2, 3, 4, 5))),
        *(_Probe(times, scale) for scale in scales[1:] for times in (11, 20, 21, 80)),
        *(_Probe(1, 100, rest) for rest in (*range(1, 21), 80, 81, 88)),
        *(_Probe(times, 100, 1) for times in range(2, 10)),
        *(_Probe(times, scale, rest) for scale in scales[1:5] for times in (1, 2) for rest in (1, 20)),
    ]
    # Where an ordinal is a word and then the cardinal, as 第三 is, the cardinal is all that there is to read.
    threes = tuple(spellout.of(3) for spellout in sets if not spellout.is_ordinal)
    sets = [spellout for spellout in sets if not (spellout.is_ordinal and spellout.of(3).endswith(threes))]
    seen = {""}
    for spellout, value in product(sets, range(100)):
        if (said := spellout.of(value)) not in seen:
            seen.add(said)
            integers.words.add(key(said), NumberWord(value, spellout.is_ordinal))
    for spellout, probe in product(sets, probes):
        if (said := spellout.of(probe.value)) not in seen:
            seen.add(said)
            _learn(integers, [key(word) for word in _WORD.findall(said)], probe, spellout.is_ordinal)


def _learn(integers: Integers, words: list[str], probe: _Probe, is_ordinal: bool) -> None:
    """Add the part of a spelled-out number that is not yet known."""
    said = "".join(words)
    values = [value for end, value, _ in integers.at(said, 0) if end == len(said)]
    # A large number or an ordinal that already reads as another number is a slip in the rules.
    if probe.value in values or (values and (is_ordinal or probe.scale > 1_000)):
        return
    if not probe.rest:
        _add(integers, *_round_word(integers, words, probe, is_ordinal))
        return
    head = max((end for end, value, _ in integers.at(said, 0) if value == probe.times * probe.scale), default=0)
    tail = next((at for at in range(head or 1, len(said)) if _reads_as(integers, said[at:], probe.rest)), None)
    if head and tail and not any(word.value for word in integers.words.get(said[head:tail])):
        integers.joiners.add(said[head:tail], True)
    elif head:
        _add(integers, said[head:], NumberWord(probe.rest, is_ordinal))
    elif tail:
        _learn(integers, [said[:tail]], probe._replace(rest=0), is_ordinal=False)


def _round_word(integers: Integers, words: list[str], probe: _Probe, is_ordinal: bool) -> tuple[str, NumberWord]:
    """The scale's own word, where what counts it is known, or else the whole number as one word."""
    said = "".join(words)
    # Between words first, or "eine Million" would be "einem" and "illion".
    for cut in (*accumulate(map(len, words[:-1])), *range(len(said) - 1, 0, -1)):
        count, scale = (said[cut:], said[:cut]) if integers.has_scale_first else (said[:cut], said[cut:])
        if _reads_as(integers, count, probe.times):
            return scale, NumberWord(probe.scale, is_ordinal, is_plural=probe.times > 1)
    return said, NumberWord(probe.value, is_ordinal)


def _add(integers: Integers, said: str, word: NumberWord) -> None:
    """A word keeps its first value, since some rules for rare numbers have slips."""
    if all(known.value == word.value or known.is_ordinal != word.is_ordinal for known in integers.words.get(said)):
        integers.words.add(said, word)


def _reads_as(integers: Integers, said: str, value: int) -> bool:
    return any((end, known) == (len(said), value) for end, known, _ in integers.at(said, 0))
