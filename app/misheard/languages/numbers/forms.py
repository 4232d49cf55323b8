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
from misheard.languages.word import SOFT, Form, Word, after, before, literally

# Korean may write a whole date as one word.
_MOST_NUMBERS_IN_A_WORD = 4
_MOST_PLAIN_NUMBERS = 8
# A longer number is a string of digits, which is matched digit by digit.
_MOST_WORDS_IN_A_SLIP = 14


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
        may_be_part = self._cues.may_be_part
        return may_be_respaced(said, heard) and any(map(may_be_part, said)) and any(map(may_be_part, heard))

    def _solid_forms(self, own: Stretch, _: Stretch) -> Found:
        """Let "zwei tausend" be "zweitausend"."""
        for start, end, _value in self._integers_in(Speech(own.words, self._cues.key), with_ordinals=True):
            if end - start > 1:
                yield own.start + start, [literally(own.text[own.start + start : own.start + end], "", end - start)]

    def _written_forms(self, said: Stretch, heard: Stretch) -> tuple[Found, Found]:
        """The forms of each text: the certain ones of its digits, and guesses at how its words may be written."""
        lost, gained = self._own_writing(said, heard), self._own_writing(heard, said)
        if not (lost or gained):
            return (), ()
        if not lost and (plain := self._plain_numbers(said, gained)):
            return plain, ()
        if not gained and (plain := self._plain_numbers(heard, lost)):
            return (), plain
        left, right = (Reader(self._grammar(), Speech(each.words, self._cues.key)) for each in (said, heard))
        as_said, as_heard = list(self._certain(said, left)), list(self._certain(heard, right))
        # Two guesses never match, so words need guesses only if the other text has digits or symbols.
        return (
            [*as_said, *(self._guessed(said, left, _all_words(heard, as_heard)) if gained else ())],
            [*as_heard, *(self._guessed(heard, right, _all_words(said, as_said)) if lost else ())],
        )

    def _own_writing(self, own: Stretch, other: Stretch) -> list[tuple[Word, str]]:
        """Each number or symbol of a text, with the next word, unless the other text has that very pair."""
        found = []
        for at, word in enumerate(own.words, own.start):
            if self._cues.is_written(word) and self._is_short_here(own.text, at):
                found.append((word, own.text[at + 1] if at + 1 < own.end else ""))
        shared = set(zip(other.words, [*other.words[1:], ""], strict=False)) if found else ()
        return [pair for pair in found if pair not in shared]

    def _is_short_here(self, words: Sequence[Word], at: int) -> bool:
        """Whether letters that may be short for something are so in this place, since "mi" and "vi" are words too."""
        word = words[at]
        if (
            not word.isalpha()
            or word.gap[:1] == "."
            or word.written[0].isupper()
            or self._cues.is_an_abbreviation(word)
        ):
            return True
        previous, following = before(words, at), after(words, at)
        is_by_digits = previous[:1].isdecimal() or following[:1].isdecimal()
        return is_by_digits or bool(previous and len(word) > 1 and self._cues.may_be_part(previous))

    def _plain_numbers(self, own: Stretch, writing: list[tuple[Word, str]]) -> Found:
        """A short cut: the forms of a text that says each of the other's whole numbers, or else nothing."""
        if len(writing) > _MOST_PLAIN_NUMBERS or not all(digits.isdecimal() for digits, _ in writing):
            return ()
        forms, unexplained = [], list(writing)
        for start, end, value in self._integers_in(Speech(own.words, self._cues.key)):
            following = own.text[own.start + end] if own.start + end < own.end else ""
            ends_there = not (following and self._cues.may_be_part(following))
            for digits, next_word in unexplained:
                if digits == str(value) and (next_word == following or (ends_there and digits.gap == " ")):
                    forms.append((own.start + start, [Form(f"{digits} ", True, end - start)]))
                    unexplained.remove((digits, next_word))
                    break
            if not unexplained:
                return forms
        return ()

    def _integers_in(self, speech: Speech, with_ordinals: bool = False) -> Iterator[tuple[int, int, int]]:
        """The first word, the end and the value of each whole number in words, longest first."""
        for at, start in enumerate(speech.starts):
            if self._cues.may_start(speech.words[at]):
                for end, value, is_ordinal in sorted(self._grammar().integers.at(speech.text, start), reverse=True):
                    is_in_words = end in speech.count_at and OPEN not in speech.text[start:end]
                    if is_in_words and (with_ordinals or not is_ordinal):
                        yield at, speech.count_at[end], value

    def _certain(self, own: Stretch, reader: Reader) -> Found:
        """The plain spellings of Roman numerals, and of amounts that are written in several words."""
        speech = reader.speech
        for at, word in enumerate(speech.words):
            if word.written[0] in "IVX" and (romans := roman_forms(own.text, own.start + at)):
                yield own.start + at, romans
            for end, (text, *_) in reader.written(speech.starts[at]) if self._cues.is_written(word) else ():
                if speech.count_at.get(end, 0) > at + 1:
                    yield own.start + at, [Form(f"{text} ", False, speech.count_at[end] - at)]

    def _guessed(self, own: Stretch, reader: Reader, others: set[str]) -> Found:
        """The ways to write what is said that the other text may have, if only with a slip."""
        for at, word in enumerate(reader.speech.words):
            if self._cues.may_start(word):
                guesses = self._guesses(reader, at, self._is_by_a_number(own.text, own.start + at))
                widest = max((form.covers for form in guesses if len(_words_of(form)) == 1), default=0)
                if forms := [form for form in guesses if _may_be_in(others, form, widest)]:
                    yield own.start + at, forms

    def _is_by_a_number(self, words: Sequence[Word], at: int) -> bool:
        return any(map(self._cues.may_be_part, (*words[max(0, at - 2) : at], *words[at + 1 : at + 2])))

    def _guesses(self, reader: Reader, at: int, is_by_a_number: bool) -> list[Form]:
        grammar, speech = self._grammar(), reader.speech
        start = speech.starts[at]
        readings = reader.spoken(start)
        for rest, prefix in grammar.prefixes.at(speech.text, start):
            for end, writings in reader.spoken(rest) if rest not in speech.count_at else ():
                readings.append((end, tuple(f"{prefix}{SOFT}{text}" for text in writings)))
        readings += [(end, (short,)) for end, short in grammar.abbreviations.at(speech.text, start)]
        if is_by_a_number:
            readings += reader.slot("unit", start) + reader.slot("short_month", start)
        return [
            Form(f"{text} ", True, count - at)
            for text, count in dict.fromkeys(self._to_word_ends(reader, readings))
            # If the words had themselves as a guess, they would no longer match the other text's guesses.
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


def _may_be_in(others: set[str], form: Form, widest: int) -> bool:
    """Whether a form can match. A number that the other text lacks can be a slip, or one digit of a longer string."""
    first, *rest = _words_of(form)
    if not first[0].isdecimal() or first in others:
        return True
    return (widest <= form.covers <= _MOST_WORDS_IN_A_SLIP or len(first) == 1) and others.issuperset(rest)


def _all_words(stretch: Stretch, found: Found) -> set[str]:
    """The words of a stretch, and those of their forms."""
    forms = [form for word in stretch.words for form in word.forms] + [form for _, own in found for form in own]
    return {*stretch.words, *(word for form in forms for word in _words_of(form))}


def _words_of(form: Form) -> list[str]:
    return form.text.replace(SOFT, " ").split()
