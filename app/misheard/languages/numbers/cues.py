"""What a word alone says about whether a number is near. Most words say no, and so cost one look-up."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any

from misheard.languages.cache import WordCache
from misheard.languages.characters import CHUNKS, is_unspaced
from misheard.languages.numbers.grammar import Grammar
from misheard.languages.numbers.integers import CLOSE, OPEN
from misheard.languages.numbers.vocabulary import Key, Vocabulary
from misheard.languages.word import SOFT

_MAY_BE_ROMAN = re.compile(r"[ivx]+(?:e|ème|o|a)?|ier|ire").fullmatch


class Cues:
    def __init__(self, grammar: Callable[[], Grammar], key: Key) -> None:
        self._grammar = grammar
        self.key = WordCache(lambda word: f"{OPEN}{word}{CLOSE}" if word[0].isdecimal() else key(word)).__getitem__
        self.is_written = WordCache(self._is_written).__getitem__
        self.may_start = WordCache(self._may_start).__getitem__
        self.may_be_part = WordCache(self._may_be_part).__getitem__

    def is_an_abbreviation(self, word: str) -> bool:
        return len(word) > 1 and word in self._abbreviations

    def _is_written(self, word: str) -> bool:
        """Whether a word is digits, a symbol or an abbreviation, and so may be said as other words."""
        if not word[0].isalpha() or word in self._symbols or _MAY_BE_ROMAN(word):
            return True
        # Korean writes `40m이다`.
        return self._grammar().is_spacing_free and word[0].isascii()

    def _may_start(self, word: str) -> bool:
        """Whether a word could start anything that the grammar knows."""
        key = self.key(word)
        rests = (key[end:] for end, _ in self._grammar().prefixes.at(key, 0) if end < len(key))
        return key[:1] == OPEN or any(map(self._starts_a_phrase, (key, *rests)))

    def _starts_a_phrase(self, key: str) -> bool:
        grammar = self._grammar()
        if grammar.units.has_start(key) or (grammar.is_spacing_free and grammar.units.at(key, 0)):
            return True
        vocabularies: list[Vocabulary[Any]] = [grammar.integers.words, grammar.abbreviations, *grammar.lists.values()]
        vocabularies += [patterns.after_words for patterns in (grammar.decimals, grammar.fractions, grammar.phrases)]
        return any(each.may_start(key) for each in vocabularies)

    def _may_be_part(self, word: str) -> bool:
        """Whether a word is a number or a part of a unit's name."""
        grammar, key = self._grammar(), self.key(word)
        if key[:1] == OPEN or key in self._parts:
            return True
        if any(
            each.get(key) for each in (grammar.integers.words, grammar.fractions.after_words, grammar.lists["bottom"])
        ):
            return True
        starts = (0, *(end for end, _ in grammar.prefixes.at(key, 0)))
        ends = [integer.end for start in starts for integer in grammar.integers.at(key, start)]
        if len(key) in ends or not grammar.is_spacing_free:
            return len(key) in ends
        return any(each.at(key, end) for each in (grammar.units, grammar.decimals.after_words) for end in (0, *ends))

    @cached_property
    def _symbols(self) -> set[str]:
        grammar = self._grammar()
        forms = [short for _, shorts in grammar.lists["short_month"].items() for short in shorts]
        forms += [symbol for symbols in grammar.symbols.values() for symbol in symbols]
        return _first_words(forms) | self._abbreviations

    @cached_property
    def _abbreviations(self) -> set[str]:
        return _first_words([short for _, short in self._grammar().abbreviations.items()])

    @cached_property
    def _parts(self) -> set[str]:
        """The words of the units' names, and in a script without spaces the characters of those and of numbers."""
        grammar = self._grammar()
        names = [(CHUNKS.findall(name), unit) for name, unit in grammar.measures.names]
        # The "Swiss" of "Swiss francs" is mostly just an adjective.
        words = {word for words, unit in names for word in words if not unit.is_money or _is_one_word(words)}
        words |= {
            chunk for key, _ in grammar.integers.words.items() if is_unspaced(key) for chunk in CHUNKS.findall(key)
        }
        return set(map(self.key, words)) - {word for word, _ in grammar.of.items()} - {""}


def _first_words(forms: list[str]) -> set[str]:
    return {form.replace(SOFT, between).split()[0] for form in forms for between in (" ", "")}


def _is_one_word(chunks: list[str]) -> bool:
    return len(chunks) <= (2 if is_unspaced(chunks[0]) else 1)
