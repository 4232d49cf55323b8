"""The counts after each of `standard`'s groups of rules, from one alignment under all of them.

Each word remembers the last group that changed it. So the texts at an earlier stage are the aligned ones, with the
later groups' words put back as they were written.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, cast

from misheard.alignment.edits import Words, count_edits, distance
from misheard.alignment.located import AlignedTexts, LocatedText
from misheard.alignment.respelling import Respelling
from misheard.languages.characters import is_unspaced
from misheard.languages.word import Group, Normalizer, Word
from misheard.metrics.total import TotalErrors
from misheard.normalization.markers import blanked, find_markers
from misheard.normalization.standard import ALL_GROUPS, splice, splice_spans

_RANKS: dict[str, int] = {group: rank for rank, group in enumerate(ALL_GROUPS)}
_SCRIPT, _NUMBERS = _RANKS["script"], _RANKS["numbers"]
STAGES = ALL_GROUPS[_SCRIPT:]


class _Undo(NamedTuple):
    """Before the group of this rank, the words from `start` to `end` were `words`."""

    start: int
    end: int
    words: Words
    rank: int


def stage_totals(pair: AlignedTexts, as_written: Normalizer) -> Iterator[tuple[Group, TotalErrors]]:
    """Each of `STAGES` with its counts, the last first. `as_written` has the groups of rules up to `script`."""
    said_stages = _words_by_stage(pair.reference, (), as_written)
    heard_stages = _words_by_stage(pair.hypothesis, pair.respellings, as_written)
    errors, later = sum(count_edits(pair.runs)), (pair.reference.words, pair.hypothesis.words)
    for group, texts in zip(reversed(STAGES), zip(said_stages, heard_stages, strict=True), strict=True):
        if texts != later:
            errors, later = distance(*texts, errors + errors // 8), texts
        yield group, TotalErrors(errors, len(texts[0]))


def _words_by_stage(text: LocatedText, respellings: Sequence[Respelling], as_written: Normalizer) -> Iterator[Words]:
    """The text's words after each of `STAGES`, the last first."""
    markers = find_markers(text.text)
    spoken = LocatedText(blanked(text.text, markers), text.words, text.spans, text.offset)
    undoes = [
        _Undo(start, end, as_written.words(spoken.written(text.span(start, end))), rank)
        for start, end, rank in _rewritten(text, _ranks(text.words, respellings))
    ]
    for rank in reversed(range(_NUMBERS, len(ALL_GROUPS))):
        yield splice(text.words, [undo[:3] for undo in undoes if undo.rank > rank])
    changes = [undo[:3] for undo in undoes]
    words = splice(text.words, changes)
    yield words
    # Before `markers`, their words are there too.
    spans = splice_spans(text.spans, changes) if markers else []
    places = [bisect_left(spans, (text.offset + marker.start(), 0)) for marker in markers]
    insertions = [(at, at, as_written.words(marker[0])) for at, marker in zip(places, markers, strict=True)]
    yield splice(words, insertions)


def _ranks(words: Words, respellings: Sequence[Respelling]) -> list[int]:
    """For each word, the rank of the last group that changed it."""
    ranks, shift = [_RANKS[word.group] for word in cast("list[Word]", words)], 0
    for run, own, rule, _ in respellings:
        start = run.hypothesis_start + shift
        ranks[start : start + len(own)] = [_RANKS[rule or "script"]] * len(own)
        shift += len(own) - len(run.hypothesis)
    return ranks


def _rewritten(text: LocatedText, ranks: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    """The words of each written word that a group after `script` changed, and the last such group's rank."""
    for start, end in pairwise([*_written_starts(text), len(ranks)]):
        if end - start > 1:
            # The number rules also cut words up without changing the pieces, as they do Q4.
            yield start, end, max(_NUMBERS, *ranks[start:end])
        elif ranks[start] > _SCRIPT:
            yield start, end, ranks[start]


def _written_starts(text: LocatedText) -> Iterator[int]:
    """The position of each word that starts a written one. The "te" of 1923'te does not."""
    written, offset, reach = text.text, text.offset, -1
    for at, (start, end) in enumerate(text.spans):
        if start == reach:
            is_apart = is_unspaced(text.written((start - 1, start + 1)))
        else:
            is_apart = not at or (start > reach and written[reach - offset] not in "'’")
        if is_apart:
            yield at
        reach = end
