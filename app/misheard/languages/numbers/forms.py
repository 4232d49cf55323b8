"""Window rules that give spoken numbers, units and abbreviations their written forms."""

from collections.abc import Callable, Iterator, Sequence

from misheard.languages.numbers.cues import Cues
from misheard.languages.numbers.digits import roman_forms
from misheard.languages.numbers.grammar import Grammar
from misheard.languages.numbers.integers import OPEN
from misheard.languages.numbers.patterns import Reading
from misheard.languages.numbers.reading import Reader
from misheard.languages.numbers.vocabulary import Speech
from misheard.languages.windows import Found, Stretch, WindowRule, each_side, may_be_respaced
from misheard.languages.word import SOFT, Form, Word

# Korean may write a whole date as one word.
_MOST_NUMBERS_IN_A_WORD = 4


class NumberForms:
    def __init__(self, grammar: Callable[[], Grammar], cues: Cues) -> None:
        self._grammar, self._cues = grammar, cues
        self.rules = (
            WindowRule("numbers", self._has_writing, self._written_forms),
            WindowRule("numbers", self._has_respaced_number, each_side(self._solid_forms)),
        )

    def _has_writing(self, said: Sequence[Word], heard: Sequence[Word]) -> bool:
        return any(map(self._cues.is_written, said)) or any(map(self._cues.is_written, heard))

    def _has_respaced_number(self, said: Sequence[Word], heard: Sequence[Word]) -> bool:
        is_numeric = self._cues.is_numeric
        return any(map(is_numeric, said)) and any(map(is_numeric, heard)) and may_be_respaced(said, heard)

    def _solid_forms(self, own: Stretch, _: Stretch) -> Found:
        """Let "zwei tausend" be "zweitausend"."""
        speech = Speech(own.words, self._cues.key)
        for at, start in enumerate(speech.starts):
            for end, _value, _is_ordinal in self._grammar().integers.at(speech.text, start):
                if (count := speech.count_at.get(end, 0)) > at + 1 and OPEN not in speech.text[start:end]:
                    yield own.start + at, [Form("".join(speech.words[at:count]) + " ", False, count - at)]

    def _written_forms(self, said: Stretch, heard: Stretch) -> tuple[Found, Found]:
        if plain := self._plain_number(said, heard):
            return plain, ()
        if plain := self._plain_number(heard, said):
            return (), plain
        return self._all_forms(said, heard), self._all_forms(heard, said)

    def _plain_number(self, spoken: Stretch, written: Stretch) -> Found:
        """The form for a window whose one difference is a whole number in digits. Most are, and the rest cost more."""
        words, others = spoken.words, written.words
        at = next((at for at, (word, other) in enumerate(zip(words, others, strict=False)) if word != other), None)
        if at is None or not others[at].isdecimal():
            return ()
        end = len(words) - len(others) + at + 1
        if end <= at or words[end:] != others[at + 1 :]:
            return ()
        speech = Speech(words[at:end], self._cues.key)
        for stop, value, is_ordinal in self._grammar().integers.at(speech.text, 0):
            if stop == len(speech.text) and str(value) == others[at] and not is_ordinal:
                return [(spoken.start + at, [Form(f"{value} ", True, end - at)])]
        return ()

    def _all_forms(self, own: Stretch, other: Stretch) -> Found:
        cues, words = self._cues, own.words
        # Only writing can match a guess.
        may_guess = any(map(cues.is_written, other.words))
        reader = Reader(self._grammar(), speech := Speech(words, cues.key))
        for at, word in enumerate(words):
            forms = roman_forms(own.text, own.start + at) if word.written[0] in "IVX" else []
            if cues.is_written(word):
                for end, (text, *_) in reader.written(speech.starts[at]):
                    if speech.count_at.get(end, 0) > at + 1:
                        forms.append(Form(f"{text} ", False, speech.count_at[end] - at))
            if may_guess and cues.may_start(word):
                forms += self._guesses(reader, at, self._is_by_a_number(own.text, own.start + at))
            if forms:
                yield own.start + at, forms

    def _is_by_a_number(self, words: Sequence[Word], at: int) -> bool:
        return any(map(self._cues.is_numeric, (*words[max(0, at - 2) : at], *words[at + 1 : at + 2])))

    def _guesses(self, reader: Reader, at: int, is_by_a_number: bool) -> list[Form]:
        grammar, speech = self._grammar(), reader.speech
        start = speech.starts[at]
        readings = reader.spoken(start)
        for after, prefix in grammar.prefixes.at(speech.text, start):
            for end, writings in reader.spoken(after) if after not in speech.count_at else ():
                readings.append((end, tuple(f"{prefix}{SOFT}{text}" for text in writings)))
        readings += [(end, (short,)) for end, short in grammar.abbreviations.at(speech.text, start)]
        if is_by_a_number:
            readings += reader.slot("unit", start) + reader.slot("short_month", start)
        return [
            Form(f"{text} ", True, count - at)
            for text, count in dict.fromkeys(self._to_word_ends(reader, readings))
            # A guess at the words as they stand would make a guess of the words themselves.
            if text.replace(SOFT, "").replace(" ", "") != "".join(speech.words[at:count])
        ]

    def _to_word_ends(
        self, reader: Reader, readings: list[Reading], depth: int = _MOST_NUMBERS_IN_A_WORD
    ) -> Iterator[tuple[str, int]]:
        """Each writing with the rest of its last word, as in "3-jährig", and the number of words up to there."""
        speech, is_free = reader.speech, self._grammar().is_spacing_free
        whole_words = {speech.count_at[end] for end, _ in readings if end in speech.count_at}
        for end, writings in readings:
            rest, count = speech.rest_of_word(end)
            # "Uno" is no "un" with an ending.
            if not rest or is_free or count not in whole_words:
                yield from ((f"{text}{SOFT}{rest}" if rest else text, count) for text in writings)
            if is_free and len(rest) > 1 and depth and writings:
                for more, last in self._to_word_ends(reader, reader.slot("int", end + 1), depth - 1):
                    yield f"{writings[0]}{SOFT}{rest[0]}{SOFT}{more}", last
