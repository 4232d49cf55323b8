"""Normalizers that are just a function from text to words, and how their words get spans."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from operator import eq

from rapidfuzz.distance import Levenshtein

from misheard.languages.cache import WordCache
from misheard.languages.word import Group, Normalizer
from misheard.model.results import Span

_MOST_IN_ONE_SPAN = 20


@dataclass(frozen=True, slots=True)
class Verbatim:
    """White space alone, after a change such as lower-casing that leaves the spaces as they are."""

    change: Callable[[str], str] = str
    groups: frozenset[Group] = frozenset()

    def words(self, text: str) -> Sequence[str]:
        return self.change(text).split()

    def located(self, text: str) -> tuple[Sequence[str], Sequence[Span]]:
        return self.words(text), [chunk.span() for chunk in re.finditer(r"\S+", text)]


@dataclass(frozen=True, slots=True)
class Outside:
    """Each word borrows its span from the word it aligns with in `guide`, a normalizer with similar output."""

    function: Callable[[str], Sequence[str]]
    guide: Normalizer
    groups: frozenset[Group] = frozenset()

    def words(self, text: str) -> Sequence[str]:
        return self.function(text)

    def located(self, text: str) -> tuple[Sequence[str], Sequence[Span]]:
        words = self.function(text)
        guide_words, guide_spans = self.guide.located(text)
        if not guide_spans:
            return words, _shared_out([(0, len(text))] * len(words))
        spans: list[Span] = []
        blocks = Levenshtein.opcodes(guide_words, words, score_hint=len(words) // 8).as_list()
        done = placed = 0
        for tag, start, end, first, last in [*blocks, ("equal", len(guide_words), 0, len(words), 0)]:
            if tag == "equal":
                sources = _likely_sources(words[placed:first], guide_words, done, start)
                spans += [(guide_spans[low][0], guide_spans[high][1]) for low, high in sources]
                spans += guide_spans[start:end]
                done, placed = end, last
        return words, _shared_out(spans)


def _shared_out(spans: list[Span]) -> list[Span]:
    """Where very many words came from one stretch, each takes a part: showing each with all of it is quadratic."""
    if not any(map(eq, spans, spans[_MOST_IN_ONE_SPAN:])):
        return spans
    shared: list[Span] = []
    for (start, end), same in groupby(spans):
        count = len(list(same))
        cuts = [start + (end - start) * at // count for at in range(count + 1)]
        parts = [(low, max(high, low + 1)) for low, high in pairwise(cuts)]
        shared += parts if count > _MOST_IN_ONE_SPAN else [(start, end)] * count
    return shared


def _likely_sources(words: Sequence[str], guide: Sequence[str], start: int, end: int) -> list[tuple[int, int]]:
    """For words that differ from the guide's between `start` and `end`: the first and last guide word behind each."""
    if not words:
        return []
    if start == end:
        # The rest of a word that was split, such as the "is" that Whisper makes of a possessive.
        return [(max(0, start - 1),) * 2] * len(words)
    size, count = end - start, len(words)
    starts = [start + size * at // count for at in range(count + 1)]
    return [(starts[at], max(starts[at], starts[at + 1] - 1)) for at in range(count)]


def jiwer_words() -> Callable[[str], list[str]]:
    """jiwer's `wer_standardize`."""
    import jiwer

    def standardize(text: str) -> list[str]:
        # jiwer searches to the end of the text from each bracket that is never closed, so those sit out as
        # surrogates, which no accepted text holds.
        end = max(text.rfind("]"), text.rfind(">")) + 1
        parked = text[:end] + text[end:].replace("[", "\ud800").replace("<", "\ud801")
        [words] = jiwer.wer_standardize(parked)
        return " ".join(words).replace("\ud800", "[").replace("\ud801", "<").split()

    words_of = WordCache(standardize)

    def words(text: str) -> list[str]:
        # Brackets are the only rule that reaches across words.
        if "]" in text or ">" in text:
            return standardize(text)
        return [word for chunk in text.split() for word in words_of[chunk]]

    return words
