"""The values and units of the amounts in a text, for the critical errors."""

from collections.abc import Callable, Sequence

from misheard.languages.numbers.cues import Cues
from misheard.languages.numbers.grammar import Grammar
from misheard.languages.numbers.integers import OPEN
from misheard.languages.numbers.reading import Reader
from misheard.languages.numbers.vocabulary import Speech
from misheard.languages.word import Word

# No number, and no unit, takes more words than this.
_LONGEST = 24


class Amounts:
    """The `Numbers` of a language."""

    def __init__(self, grammar: Callable[[], Grammar], cues: Cues) -> None:
        self._grammar, self._cues = grammar, cues

    def is_numeric(self, word: str) -> bool:
        return self._cues.is_numeric(word)

    def number_at(self, words: Sequence[Word], at: int) -> tuple[str, int] | None:
        """A lone word that is as often an ordinary one, such as "ein", is a number only before a unit."""
        if not self._cues.may_start(words[at]):
            return None
        grammar, speech = self._grammar(), self._speech_from(words, at)
        reader = Reader(grammar, speech)
        for start in (0, *(end for end, _ in grammar.prefixes.at(speech.text, 0) if end not in speech.count_at)):
            readings = [*reader.amounts(start), *reader.slot("nth", start), *reader.slot("code", start)]
            for end, (value, *_) in sorted(readings, key=lambda reading: -reading[0]):
                said = speech.text[start:end]
                is_ordinary = said in grammar.ordinary or (value == "1" and said[0] != OPEN)
                if (end in speech.count_at and not is_ordinary) or self._unit_ends(speech, end):
                    return value, at + speech.rest_of_word(end)[1]
        return (words[at], at + 1) if words[at][0].isdecimal() else None

    def unit_at(self, words: Sequence[Word], at: int) -> tuple[str, int] | None:
        if not self._cues.may_start(words[at]):
            return None
        speech = self._speech_from(words, at)
        if not (ends := self._unit_ends(speech, 0)):
            return None
        unit, *_ = self._grammar().units.get(speech.text[: ends[-1]])
        return unit.symbols[0], at + speech.rest_of_word(ends[-1])[1]

    def _speech_from(self, words: Sequence[Word], at: int) -> Speech:
        """The words from a position on, up to the second in a row that can be no part of an amount."""
        end, last = at + 1, min(len(words), at + _LONGEST)
        while end < last and (self.is_numeric(words[end]) or self.is_numeric(words[end - 1]) or end - at < 3):
            end += 1
        return Speech(words[at:end], self._cues.key)

    def _unit_ends(self, speech: Speech, start: int) -> list[int]:
        """Where each unit from an offset on ends. Where spacing is free, a particle may follow in the same word."""
        grammar = self._grammar()
        ends = [end for end, _ in grammar.units.at(speech.text, start)]
        return [end for end in ends if end in speech.count_at or grammar.is_spacing_free]
