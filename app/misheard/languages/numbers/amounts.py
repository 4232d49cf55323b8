"""The values and units of the amounts in a text, for the critical errors."""

from collections.abc import Callable, Iterator, Sequence

from misheard.languages.decimals import trim_zeros
from misheard.languages.language import Number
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

    def may_be_part(self, word: str) -> bool:
        return self._cues.may_be_part(word)

    def is_numeric(self, word: str) -> bool:
        if not self.may_be_part(word):
            return False
        grammar, key = self._grammar(), self._cues.key(word)
        if key[0] == OPEN or grammar.units.get(key):
            return True
        is_a_number = any(end == len(key) and value != 1 for end, value, _ in grammar.integers.at(key, 0))
        return is_a_number and not grammar.ordinary.get(key)

    def number_at(self, words: Sequence[Word], at: int) -> Number | None:
        if not self._cues.may_start(words[at]):
            return None
        grammar, speech = self._grammar(), self._speech_from(words, at)
        reader = Reader(grammar, speech)
        for start in (0, *(end for end, _ in grammar.prefixes.at(speech.text, 0) if end not in speech.count_at)):
            for end, value, unit in sorted(self._readings(reader, start), key=lambda reading: -reading[0]):
                if number := self._whole_words(speech, start, Number(trim_zeros(value), end, unit)):
                    return number._replace(end=at + number.end)
        return Number(words[at], at + 1) if words[at][0].isdecimal() else None

    def _readings(self, reader: Reader, start: int) -> Iterator[tuple[int, str, str]]:
        """Where each number from an offset on ends, its value, and any unit that comes before or inside it."""
        for end, (value, *_) in (*reader.amounts(start), *reader.slot("nth", start), *reader.slot("code", start)):
            yield end, value, ""
        longest = max((end for end, _ in reader.amounts(start)), default=start)
        for end, writings in (*reader.written(start), *reader.phrases(start)):
            value, _, symbol = writings[0].partition(" ")
            unit = self._grammar().unit_written.get(symbol, "")
            # A unit that simply follows its number is left to `unit_at`, which may find more: km per hour.
            is_after = any(stop == end for stop, _ in self._grammar().units.at(reader.speech.text, longest))
            if (unit and not is_after) or (not symbol and ":" in value and not value.endswith(":00")):
                yield end, value, unit

    def _whole_words(self, speech: Speech, start: int, number: Number) -> Number | None:
        """A reading with its end in words, unless it ends inside a word or is as likely an ordinary one."""
        grammar = self._grammar()
        rest, count = speech.rest_of_word(number.end)
        ordinary_ends = [end for end, _ in grammar.ordinary.at(speech.text, start) if end in speech.count_at]
        if any(end > number.end for end in ordinary_ends):
            return None
        unit_ends = self._unit_ends(speech, number.end)
        if rest and unit_ends:
            unit, *_ = grammar.units.get(speech.text[number.end : unit_ends[-1]])
            return Number(number.value, count, unit.symbols[0])
        # "Ein" is an article, except before a unit.
        is_ordinary = number.end in ordinary_ends or (number.value == "1" and speech.text[start] != OPEN)
        return None if rest or (is_ordinary and not unit_ends) else number._replace(end=count)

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
        while end < last and (self.may_be_part(words[end]) or self.may_be_part(words[end - 1]) or end - at < 3):
            end += 1
        return Speech(words[at:end], self._cues.key)

    def _unit_ends(self, speech: Speech, start: int) -> list[int]:
        """Where each unit from an offset on ends. Where spacing is free, a particle may follow in the same word."""
        grammar = self._grammar()
        ends = [end for end, _ in grammar.units.at(speech.text, start)]
        return [end for end in ends if end in speech.count_at or grammar.is_spacing_free]
