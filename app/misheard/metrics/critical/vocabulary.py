"""What the rules and the weights need to know about single words, worked out once for each."""

import re
from collections.abc import Iterable
from functools import lru_cache

from misheard.languages.cache import LANGUAGES_KEPT, WordCache
from misheard.languages.frequencies import frequencies_for
from misheard.languages.registry import language_for
from misheard.metrics.critical.amounts import AmountReader
from misheard.metrics.critical.contrasts import Contrasts
from misheard.metrics.critical.fluency import Fluency

# Rarer than one in six thousand carries a sentence: "blood" and "weather", but not "head" or "money".
_KEYWORD_RARITY = 3.8


class Vocabulary:
    def __init__(self, code: str) -> None:
        language = language_for(code)
        self.lexicon = lexicon = language.lexicon
        self.frequencies = frequencies_for(code)
        self.amounts = AmountReader(lexicon, language.numbers)
        self.small_words = self.frequencies.small_words | lexicon.speech.small_words | language.fillers
        self._inflections, self._negating_affixes = _compiled(lexicon.inflections), _compiled(lexicon.negating_affixes)

        self.is_numeric = self.amounts.is_numeric
        self.is_keyword = WordCache(self._is_keyword).__getitem__
        self.base_forms = WordCache(self._base_forms).__getitem__
        self.affirmatives = WordCache(self._affirmatives).__getitem__
        self.contrasts = Contrasts(lexicon, self.base_forms)
        self.fluency = Fluency(language.fillers, lexicon.speech, self.is_keyword)

    def is_same_word(self, one: str, other: str) -> bool:
        """Whether two words differ in their endings at most."""
        return one[0] == other[0] and not set(self.base_forms(one)).isdisjoint(self.base_forms(other))

    def negates(self, word: str, plain: str) -> bool:
        """Whether one word is another with a negating affix."""
        affirmatives = self.affirmatives(word)
        return bool(affirmatives) and any(self.is_same_word(affirmative, plain) for affirmative in affirmatives)

    def _is_keyword(self, word: str) -> bool:
        """Whether a word is rare enough to carry its sentence. Numbers and negations have rules of their own."""
        frequencies = self.frequencies
        if not frequencies.has_a_list or frequencies.rarity(word) <= _KEYWORD_RARITY:
            return False
        if word in self.small_words or (len(word) == 1 and word.isascii()):
            return False
        return not (self.is_numeric(word) or word in self.lexicon.negators)

    def _base_forms(self, word: str) -> tuple[str, ...]:
        """The word, and those that it may be an inflection of: "tried" gives "try" and "tri"."""
        return word, self.frequencies.stem(word), *_rewritten(word, self._inflections)

    def _affirmatives(self, word: str) -> tuple[str, ...]:
        """The words that a word may be the negation of: "unfit" gives "fit"."""
        return () if word in self.lexicon.negations.false_opposites else _rewritten(word, self._negating_affixes)


vocabulary_for = lru_cache(LANGUAGES_KEPT)(Vocabulary)

_Replacements = list[tuple[re.Pattern[str], str]]


def _compiled(replacements: Iterable[tuple[str, str]]) -> _Replacements:
    return [(re.compile(pattern), replacement) for pattern, replacement in replacements]


def _rewritten(word: str, replacements: _Replacements) -> tuple[str, ...]:
    """What each pattern that is found makes of the word."""
    results = [pattern.sub(replacement, word, 1) for pattern, replacement in replacements if pattern.search(word)]
    return tuple(filter(None, results))
