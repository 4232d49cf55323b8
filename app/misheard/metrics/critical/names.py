"""Names: a capital within a sentence, an acronym, or a word that this document capitalizes elsewhere."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache, partial
from typing import Literal

from misheard.alignment.edits import Run
from misheard.languages.cache import LANGUAGES_KEPT, WordCache
from misheard.languages.lexicon import Lexicon
from misheard.languages.word import UNBROKEN, Word, after, before
from misheard.metrics.critical.aligned_words import AlignedWords
from misheard.metrics.critical.casing import Casing
from misheard.metrics.critical.vocabulary import Vocabulary
from misheard.metrics.critical.written import as_written, ends_a_sentence, is_cut_off

# What a word's spelling alone says: no name, a name wherever it stands, or one that depends on its place.
Shape = Literal["", "acronym", "capital", "common", "month"]

_OPENING_MARKS = frozenset("\"“«„¿¡(['")
_LONGEST_NAME = 8


def _is_a_short_title(word: str, lexicon: Lexicon) -> bool:
    return word in lexicon.titles and word in lexicon.abbreviations


def _shape(vocabulary: Vocabulary, written: str) -> Shape:
    lexicon, usage, word = vocabulary.lexicon, vocabulary.lexicon.names, written.lower()
    if word == written or not word[0].isalpha():
        return ""
    stem = word.removesuffix(usage.possessive).replace(".", "")
    # MS is an illness, and no title.
    if not usage.never.isdisjoint((stem, stem.removesuffix("s"))):
        return "acronym" if written.isupper() and _is_a_short_title(word, lexicon) else ""
    if stem in lexicon.months and stem not in usage.despite_looks:
        return "month"
    if any(map(str.isupper, written[1:])):
        return "acronym"
    is_common = word in vocabulary.small_words or word in usage.never_alone
    return "common" if is_common and len(word) > 1 and word not in usage.despite_looks else "capital"


@lru_cache(LANGUAGES_KEPT)
def _shapes_in(vocabulary: Vocabulary) -> Callable[[str], Shape]:
    return WordCache(partial(_shape, vocabulary)).__getitem__


class NameFinder:
    """Finds the names in the reference."""

    def __init__(self, aligned: AlignedWords, casing: Casing) -> None:
        self._aligned, self._words, self._casing = aligned, aligned.reference, casing
        self._lexicon, self._usage = aligned.vocabulary.lexicon, aligned.vocabulary.lexicon.names
        self._shape_of = _shapes_in(aligned.vocabulary)
        self._found: dict[int, range | None] = {}

    def misheard(self, edited: Iterable[int]) -> list[Run]:
        """The wrong names with a word at these positions, once each however many runs of edits they spread over."""
        aligned = self._aligned
        return [aligned.with_counterpart(name) for name in self._names_at(edited) if not aligned.is_intact(name)]

    def occurrences(self) -> Iterator[tuple[str, bool]]:
        """Each name, and whether it was heard right."""
        for name in self._names_at(self._capitals):
            text = as_written(self._words[name.start : name.stop]).removesuffix(self._usage.possessive)
            yield text, self._aligned.is_intact(name)

    def _names_at(self, positions: Iterable[int]) -> Iterator[range]:
        done = 0
        for at in positions:
            if at < done:
                continue
            if at not in self._found:
                self._found[at] = self._name_around(at) if self._may_be_a_name(at) else None
            if name := self._found[at]:
                yield range(max(done, name.start), name.stop)
                done = name.stop

    def _may_be_a_name(self, at: int) -> bool:
        """A quick test. Most capitals are on words such as "And", which are no name without another after them."""
        words, shape = self._words, self._shape_at(at)
        if shape == "common":
            return at + 1 < len(words) and words[at].gap in UNBROKEN and bool(self._shape_at(at + 1))
        return bool(shape)

    def _shape_at(self, at: int) -> Shape:
        return self._shape_of(self._words[at].written)

    def _name_around(self, at: int) -> range | None:
        """The whole name that the word at this position is part of."""
        words = self._words
        if not self._is_name(at):
            return None
        first = last = at
        while at - first < _LONGEST_NAME and (step := self._next_capital(first, -1)) and self._is_name(first - step):
            first -= step
        while last - at < _LONGEST_NAME and (step := self._next_capital(last, 1)) and self._is_name(last + step):
            last += step
        # "Um" in "thanks Markus Um" opens the next sentence.
        while last >= at and self._shape_at(last) == "common":
            last -= 1
        if last < at:
            return None
        # The digits of COVID-19 and S3.
        has_digits = words[last].gap in ("", "-") and last + 1 < len(words) and words[last + 1].written.isdigit()
        is_a_letter = first == last and len(words[at]) == 1
        if is_a_letter and not (has_digits or before(words, at) in self._usage.before_a_letter):
            return None
        return range(first, last + 1 + has_digits)

    @cached_property
    def _capitals(self) -> list[int]:
        shape_of = self._shape_of
        return [at for at, word in enumerate(self._words) if not word.written.islower() and shape_of(word.written)]

    def _is_name(self, at: int) -> bool:
        word, shape = self._words[at], self._shape_at(at)
        if not shape or is_cut_off(word) or _is_rewritten(word):
            return False
        if word in self._lexicon.units and before(self._words, at)[:1].isdigit():
            return False
        if shape == "acronym" or self._follows_a_title(at):
            return True
        if shape == "month" or self._casing == "nouns":
            return self._casing != "nouns" and self._is_a_surname(at)
        return not self._opens_a_sentence(at) or (shape != "common" and self._opens_with_a_name(at))

    def _is_a_surname(self, at: int) -> bool:
        """Whether a month is a name, as in "Theresa May", but not in "In May" or "Acme May 5"."""
        previous, following = before(self._words, at), after(self._words, at)
        is_after_a_name = self._shape_of(previous.written) == "capital" and not self._opens_a_sentence(at - 1)
        return is_after_a_name and not following[:1].isdigit() and following not in self._usage.never

    def _opens_with_a_name(self, at: int) -> bool:
        word, usage = self._words[at], self._usage
        votes = self._votes_for(word.removesuffix(usage.possessive))
        is_small = word in self._aligned.vocabulary.small_words
        if votes or is_small or word in usage.sentence_openers or word.endswith(usage.opener_endings):
            return votes > 0
        return self._next_capital(at, 1) == 1 and self._shape_at(at + 1) == "capital"

    def _next_capital(self, at: int, direction: int) -> int:
        """How far off the next capital is, if it can be part of one name with this word. Otherwise 0."""
        words, particles = self._words, self._usage.particles
        for step in (1, 2, 3):
            other = at + step * direction
            if not 0 <= other < len(words):
                break
            word = words[other]
            is_a_capital = bool(self._shape_of(word.written))
            is_a_particle = word.written == "&" or (word,) in particles or (words[other - 1], word) in particles
            if not (is_a_capital or is_a_particle) or not self._runs_on(other - (direction > 0)):
                break
            if is_a_capital:
                return step
        return 0

    def _runs_on(self, at: int) -> bool:
        """Whether nothing comes between a word and the next that would end a name."""
        return self._has_open_end(at) and not self._words[at + 1].lead and at + 1 not in self._aligned.line_starts

    def _has_open_end(self, at: int) -> bool:
        word, possessive = self._words[at], self._usage.possessive
        if word.gap == ". ":
            return _is_a_short_title(word.written.lower(), self._lexicon) or self._is_an_initial(word)
        return word.gap in UNBROKEN and not (possessive and word.endswith(possessive))

    def _follows_a_title(self, at: int) -> bool:
        return at > 0 and self._words[at - 1] in self._lexicon.titles and self._has_open_end(at - 1)

    def _opens_a_sentence(self, at: int) -> bool:
        if not at or at in self._aligned.line_starts or not _OPENING_MARKS.isdisjoint(self._words[at].lead):
            return True
        previous = self._words[at - 1]
        return is_cut_off(previous) or (ends_a_sentence(previous) and not self._is_an_initial(previous))

    def _is_an_initial(self, word: Word) -> bool:
        """Whether the word is like the J of "J. Smith", or the J. K of "J. K. Rowling"."""
        written = word.written
        is_letters = written.isupper() and (len(written) == 1 or "." in written)
        return word.gap == ". " and is_letters and word not in self._usage.not_initials

    def _votes_for(self, stem: str) -> int:
        """The times that a word has a capital within a sentence, less the times that it has none."""
        words = self._words
        if len(words) < 100 and words.count(stem) + words.count(stem + self._usage.possessive) < 2:
            return 0
        return self._votes[stem]

    @cached_property
    def _votes(self) -> Counter[str]:
        words, possessive = self._words, self._usage.possessive
        capitals = [at for at in self._capitals if self._shape_at(at) != "common"]
        votes = Counter(words[at].removesuffix(possessive) for at in capitals if not self._opens_a_sentence(at))
        capitalized = {words[at] for at in capitals}
        votes.subtract(Counter(word for word in filter(capitalized.__contains__, words) if word.written[0].islower()))
        return votes


def _is_rewritten(word: Word) -> bool:
    """Whether a rule wrote the word out, which shows that it is no name: "I'm", "Gonna", "II"."""
    return word.group in ("contractions", "numbers") and (word != word.written.casefold() or not word.strip("ivx"))
