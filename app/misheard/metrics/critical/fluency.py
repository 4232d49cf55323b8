"""Tells filler and stutter from the words that a speaker meant to say."""

from collections.abc import Callable, Sequence

from misheard.languages.lexicon import SpeechUsage
from misheard.languages.word import Word, before
from misheard.metrics.critical.written import ends_a_sentence, is_cut_off
from misheard.normalization.fillers import is_filler

LONGEST_STUTTER = 8


class Fluency:
    def __init__(self, fillers: frozenset[str], speech: SpeechUsage, is_keyword: Callable[[str], bool]) -> None:
        self.fillers, self._is_keyword = fillers, is_keyword
        self._phrases, self._before_a_literal_phrase = speech.filler_phrases, speech.before_a_literal_phrase
        self._in_phrases = frozenset(word for phrase in speech.filler_phrases for word in phrase)
        self._maybe_filler = fillers | self._in_phrases

    def is_filler(self, words: Sequence[Word], at: int) -> bool:
        """Whether the word is a filler, or part of a phrase that is one here."""
        word = words[at]
        if word in self._in_phrases:
            start = at if tuple(words[at : at + 2]) in self._phrases else max(0, at - 1)
            is_literal = before(words, start) in self._before_a_literal_phrase
            return tuple(words[start : start + 2]) in self._phrases and not is_literal
        return word in self.fillers and is_filler(words, at, self.fillers)

    def fluent(self, words: Sequence[Word], start: int, end: int) -> list[int]:
        """The positions in a stretch that are neither filler nor stutter. Of a word said twice, one is no stutter."""
        positions = []
        for at in range(start, end):
            if self._is_meant(words, at):
                nearby = words[max(0, at - LONGEST_STUTTER) : at + LONGEST_STUTTER + 1]
                if nearby.count(words[at]) == 1 or not self._is_a_stutter(words, at, end):
                    positions.append(at)
        return positions

    def _is_meant(self, words: Sequence[Word], at: int) -> bool:
        word = words[at]
        if word in self._maybe_filler and self.is_filler(words, at):
            return False
        return word.gap == " " or not is_cut_off(word)

    def _is_a_stutter(self, words: Sequence[Word], at: int, end: int) -> bool:
        """Whether the word is said twice running, alone or in a phrase, with at most fillers between."""
        word, low = words[at], max(0, at - LONGEST_STUTTER)
        twins = [twin for twin, other in enumerate(words[low : at + LONGEST_STUTTER + 1], low) if other == word]
        # The first of several that all lie in one stretch stands for them.
        if twins[0] == at and twins[-1] < end:
            return False
        return any(self._is_a_restart(words, min(at, twin), max(at, twin)) for twin in twins if twin != at)

    def _is_a_restart(self, words: Sequence[Word], earlier: int, later: int) -> bool:
        """Whether the words from one twin up to the other are said again around them."""
        # A keyword said again in a new sentence is a confirmation, often by someone else.
        if self._is_keyword(words[later]) and any(map(ends_a_sentence, words[earlier:later])):
            return False
        # A quick test, since most twins are only two uses of "the".
        around = words[max(0, earlier - 2 * LONGEST_STUTTER) : later + 2 * LONGEST_STUTTER]
        if around.count(words[later - 1]) < 2 and self._is_meant(words, later - 1):
            return False
        phrase = [words[at] for at in range(earlier, later) if self._is_meant(words, at)]
        # What lies between the two must go on after the second, or have come before the first.
        ahead = self._matching(phrase, words, range(later, len(words)))
        behind = self._matching(phrase[ahead:][::-1], words, range(earlier - 1, -1, -1))
        return bool(phrase) and ahead + behind == len(phrase)

    def _matching(self, phrase: Sequence[Word], words: Sequence[Word], places: range) -> int:
        """How many words of a phrase are spoken at these places."""
        matched = 0
        for at in places[: 2 * LONGEST_STUTTER]:
            if matched == len(phrase):
                break
            if words[at] == phrase[matched]:
                matched += 1
            elif self._is_meant(words, at):
                break
        return matched
