"""Normalizers that are just a function from text to words, and how their words get spans."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from operator import eq

from rapidfuzz.distance import Levenshtein

from misheard.languages.cache import WordCache
from misheard.languages.word import Normalizer
from misheard.model.results import Span

_MOST_IN_ONE_SPAN = 20
_LONGEST_SENTENCE = 1_000
# jiwer parts words at ASCII white space alone: a lone no-break space stays inside its word.
_JIWER_CHUNK = re.compile(r"[^ \t\n\r\v\f]+")
_SPACE_OR_X = "".join(" " if chr(code).isspace() else "x" for code in range(256)).encode()


@dataclass(frozen=True, slots=True)
class Verbatim(Normalizer):
    """White space alone, after a change such as lower-casing that leaves the spaces as they are."""

    change: Callable[[str], str] = str

    def words(self, text: str) -> Sequence[str]:
        return self.change(text).split()

    def words_of_each(self, texts: Iterable[str]) -> Iterable[Sequence[str]]:
        return map(str.split, map(self.change, texts))

    def count_words(self, texts: Iterable[str]) -> int:
        whole = " ".join(["", *texts])
        # Counting where words start takes less than half the time of cutting them out.
        return whole.encode().translate(_SPACE_OR_X).count(b" x") if whole.isascii() else len(whole.split())

    def located(self, text: str) -> tuple[Sequence[str], Sequence[Span]]:
        return self.words(text), list(map(re.Match.span, re.finditer(r"\S+", text)))


@dataclass(frozen=True, slots=True)
class ThirdPartyNormalizer(Normalizer):
    """Each word borrows its span from the word it aligns with in `guide`, a normalizer with similar output."""

    function: Callable[[str], Sequence[str]]
    guide: Normalizer

    def words(self, text: str) -> Sequence[str]:
        return self.function(text)

    def located(self, text: str) -> tuple[Sequence[str], Sequence[Span]]:
        words = self.function(text)
        guide_words, guide_spans = self.guide.located(text)
        if not guide_spans:
            return words, _shared_out([(0, len(text))] * len(words))
        spans: list[Span] = []
        blocks = Levenshtein.editops(guide_words, words, score_hint=len(words) // 8).as_matching_blocks()
        guide_at = at = 0
        for block in blocks:
            sources = _likely_sources(block.b - at, guide_at, block.a)
            spans += [(guide_spans[low][0], guide_spans[high][1]) for low, high in sources]
            spans += guide_spans[block.a : block.a + block.size]
            guide_at, at = block.a + block.size, block.b + block.size
        return words, _shared_out(spans)


def _shared_out(spans: list[Span]) -> list[Span]:
    """The spans, with any that very many words share cut into parts. To show each with all of it is quadratic."""
    if not any(map(eq, spans, spans[_MOST_IN_ONE_SPAN:])):
        return spans
    shared: list[Span] = []
    for (start, end), same in groupby(spans):
        count = len(list(same))
        cuts = [start + (end - start) * at // count for at in range(count + 1)]
        parts = [(low, max(high, low + 1)) for low, high in pairwise(cuts)]
        shared += parts if count > _MOST_IN_ONE_SPAN else [(start, end)] * count
    return shared


def _likely_sources(count: int, start: int, end: int) -> list[tuple[int, int]]:
    """The first and last guide word behind each of `count` words that stand for the guide's from `start` to `end`."""
    if not count:
        return []
    if start == end:
        # The rest of a word that was split, such as the "is" that Whisper makes of a possessive.
        return [(max(0, start - 1),) * 2] * count
    starts = [start + (end - start) * at // count for at in range(count + 1)]
    return [(starts[at], max(starts[at], starts[at + 1] - 1)) for at in range(count)]


def jiwer_words() -> Callable[[str], list[str]]:
    """A function that gives the words of jiwer's `wer_standardize`."""
    import jiwer

    def standardize(text: str) -> list[str]:
        # jiwer searches to the end of the text from each bracket that is never closed, so those sit out as
        # surrogates, which no accepted text holds.
        end = max(text.rfind("]"), text.rfind(">")) + 1
        parked = text[:end] + text[end:].replace("[", "\ud800").replace("<", "\ud801")
        [words] = jiwer.wer_standardize(parked)
        return [word.replace("\ud800", "[").replace("\ud801", "<") for word in words]

    words_of = WordCache(standardize)

    def words(text: str) -> list[str]:
        # Brackets are the only rule that reaches across words, and jiwer is slow only by the call.
        if len(text) > _LONGEST_SENTENCE or "]" in text or ">" in text:
            return standardize(text)
        return [word for chunk in _JIWER_CHUNK.findall(text) for word in words_of[chunk]]

    return words
