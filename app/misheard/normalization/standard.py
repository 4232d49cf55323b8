"""The driver of misheard's own rules. Rules never see offsets: `words` and `located` apply the same rewrites."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, starmap
from typing import TypeVar, get_args

from misheard.languages.cache import WordCache
from misheard.languages.characters import CHUNKS, is_unspaced
from misheard.languages.language import Language
from misheard.languages.word import Group, Normalizer, Rewrite, Word
from misheard.model.results import Span
from misheard.normalization.lexer import Lexer
from misheard.normalization.markers import blanked, find_markers

Item = TypeVar("Item")

ALL_GROUPS: tuple[Group, ...] = get_args(Group)
BASIC_GROUPS: tuple[Group, ...] = ("case", "punctuation")

# A long text is split a slice at a time. Hours of words, all made at once, would need megabytes of fresh memory.
_SLICE = 4_000
_SLICES = re.compile(rf".{{1,{_SLICE}}}\S*", re.DOTALL)


class RuleNormalizer(Normalizer):
    """`standard` with every group of rules, `basic` with the first two."""

    def __init__(self, language: Language, groups: Sequence[Group]) -> None:
        self._lex = WordCache(Lexer(language, frozenset(groups)).words).__getitem__
        self._drops_markers = "markers" in groups
        self._cuts_unspaced = "script" in groups

    def words(self, text: str) -> list[Word]:
        return _rewritten(*self._pieces(text))

    def words_of_each(self, texts: Iterable[str]) -> list[list[Word]]:
        # One step for all the texts before the next stays in the processor's caches, which saves a seventh.
        return list(starmap(_rewritten, list(map(self._pieces, texts))))

    def _pieces(self, text: str) -> tuple[list[Word], list[int]]:
        """The text's words before any rule has looked at their neighbours, and the positions of those with rules."""
        pieces: list[Word] = []
        ruled: list[int] = []
        for found in map(self._lex, self._chunks(self._without_markers(text))):
            if isinstance(found, Word):
                pieces.append(found)
            else:
                for piece in found:
                    if piece.rules:
                        ruled.append(len(pieces))
                    pieces.append(piece)
        return pieces, ruled

    def located(self, text: str) -> tuple[list[Word], list[Span]]:
        text = self._without_markers(text)
        pieces: list[Word] = []
        spans: list[Span] = []
        ruled: list[int] = []
        lex, at = self._lex, 0
        for chunk in self._chunks(text):
            at, found = text.find(chunk, at), lex(chunk)
            if isinstance(found, Word):
                pieces.append(found)
                spans.append((at, at + found.end))
            else:
                pieces += found
                for piece in found:
                    if piece.rules:
                        ruled.append(len(spans))
                    spans.append((at + piece.start, at + piece.end))
            at += len(chunk)
        rewrites = _rewrites(pieces, ruled)
        return splice(pieces, rewrites), splice_spans(spans, rewrites)

    def _without_markers(self, text: str) -> str:
        return blanked(text, markers) if self._drops_markers and (markers := find_markers(text)) else text

    def _chunks(self, text: str) -> Iterable[str]:
        if not text.isascii() and self._cuts_unspaced and is_unspaced(text):
            return CHUNKS.findall(text)
        return text.split() if len(text) <= _SLICE else chain.from_iterable(map(str.split, _SLICES.findall(text)))


def _rewritten(pieces: list[Word], ruled: list[int]) -> list[Word]:
    return splice(pieces, rewrites) if ruled and (rewrites := _rewrites(pieces, ruled)) else pieces


def _rewrites(pieces: list[Word], ruled: list[int]) -> list[Rewrite]:
    """What the rules make of each word that has any, from left to right, without overlap."""
    rewrites: list[Rewrite] = []
    done = 0
    for at in ruled:
        if at >= done:
            for rule in pieces[at].rules:
                found = rule(pieces, at)
                if found and found[0][0] >= done:
                    rewrites += found
                    done = found[-1][1]
                    break
    return rewrites


def splice(items: Sequence[Item], changes: Iterable[tuple[int, int, Sequence[Item]]]) -> list[Item]:
    """The items after the changes, each of which is a start, an end and what to put between them."""
    spliced: list[Item] = []
    done = 0
    for start, end, replacement in changes:
        spliced += items[done:start]
        spliced += replacement
        done = end
    spliced += items[done:]
    return spliced


def splice_spans(spans: Sequence[Span], changes: Iterable[tuple[int, int, Sequence[str]]]) -> list[Span]:
    """The spans after the changes. Each new word points at all of the text that it replaces."""
    return splice(
        spans, ((start, end, [(spans[start][0], spans[end - 1][1])] * len(new)) for start, end, new in changes)
    )
