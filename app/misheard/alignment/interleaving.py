"""Finds the order in which several streams of words best follow one reference. No stream's own order changes.

Each word of the reference is assigned to a stream, and each stream is aligned with the words assigned to it. That gives
every heard word a place in the reference, and so an order. The search starts from two assignments, that of the
words as written and that of cpWER. Then it moves whole turns to other streams, as greedy ORC-WER does.
Where both sides have times, a word is never moved to face one that was spoken at another time.
"""

from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import LCSseq, Levenshtein

from misheard.alignment.edits import LONG
from misheard.alignment.matching import Integers, as_string, match_streams, positions_by_stream
from misheard.alignment.streams import Streams, are_apart, share_a_clock

_MOST_ROUNDS = 6
# The search ends with a round that saves no more than this share of the errors.
_LEAST_GAIN = 0.005
# In words. Past this, searching from the worse start as well would double the time for very little.
_SHORT = 5_000
# A turn may take this many hits from the stream's turns on each side, since a common word can be a hit by chance.
_MARGIN = 2


class _Pairs(NamedTuple):
    """An alignment: the positions of the words that face each other, as hits or substitutions."""

    said: Integers
    heard: Integers
    errors: int


class _Move(NamedTuple):
    gain: int
    start: int
    end: int
    stream: int


def best_order(said: Streams, heard: Streams) -> tuple[Integers, int]:
    """The positions of the heard words in the order with the fewest errors that was found, and those errors."""
    if not share_a_clock(said, heard):
        heard = heard.without_times()
    return min((_improved(said, heard, *start) for start in _starts(said, heard)), key=itemgetter(1))


def errors_as_written(said: Streams, heard: Streams, most: int) -> int:
    """The errors without any reordering, or `most` + 1 if there are more than that."""
    return Levenshtein.distance(as_string(said.words), as_string(heard.words), score_cutoff=most)


def _starts(said: Streams, heard: Streams) -> Iterator[tuple[Integers, int]]:
    """The order as written and cpWER's, each with a guess at its errors. In a long text, only the better one."""
    as_written, is_short = np.arange(len(heard.words)), len(said.words) <= _SHORT
    fewest = 0 if is_short else _fewest_cp_errors(said, heard)
    if (errors := errors_as_written(said, heard, fewest)) <= fewest:
        yield as_written, errors
        return
    matching, cp_errors = match_streams(said.strings, heard.strings)
    errors = errors_as_written(said, heard, cp_errors)
    if is_short or errors <= cp_errors:
        yield as_written, errors
    if is_short or errors > cp_errors:
        partners = np.array([matching.get(speaker, -1) for speaker in range(said.count)])
        yield _order_for(partners[said.streams], said, heard), cp_errors


def _fewest_cp_errors(said: Streams, heard: Streams) -> int:
    """A floor under cpWER's errors, from how often each stream has each word. It is far quicker than matching."""
    size = 1 + max(said.words.max(), heard.words.max())
    labels = np.array([np.bincount(heard.words[own], minlength=size) for own in heard.positions])
    speakers = (np.bincount(said.words[own], minlength=size) for own in said.positions)
    most_hits = np.array([np.minimum(speaker, labels).sum(axis=1) for speaker in speakers])
    return len(said.words) - int(min(most_hits.max(axis=0).sum(), most_hits.max(axis=1).sum()))


def _improved(said: Streams, heard: Streams, order: Integers, errors_hint: int) -> tuple[Integers, int]:
    """The order that moving turns leads to from this one, and its errors."""
    pairs = _align(said.words, heard.words[order], errors_hint)
    for _ in range(_MOST_ROUNDS):
        alignment = pairs.said, order[pairs.heard]
        assignment = _assignment(said, heard, *alignment)
        if not (moves := _moves(said, heard, assignment, *alignment)):
            break
        for _, start, end, stream in sorted(moves):  # Where a turn could go several ways, the best comes last.
            assignment[start:end] = stream
        new_order = _order_for(assignment, said, heard)
        new_pairs = _align(said.words, heard.words[new_order], pairs.errors)
        if (gain := pairs.errors - new_pairs.errors) > 0:
            order, pairs = new_order, new_pairs
        if gain <= _LEAST_GAIN * pairs.errors:
            break
    return order, pairs.errors


def _align(said: Integers, heard: Integers, errors_hint: int = 0) -> _Pairs:
    hint = (errors_hint or len(said) // 4) if len(said) > LONG else None
    edits = Levenshtein.editops(as_string(said), as_string(heard), score_hint=hint).as_list()
    deleted = [edit[1] for edit in edits if edit[0] == "delete"]
    inserted = [edit[2] for edit in edits if edit[0] == "insert"]
    return _Pairs(np.delete(np.arange(len(said)), deleted), np.delete(np.arange(len(heard)), inserted), len(edits))


def _order_for(assignment: Integers, said: Streams, heard: Streams) -> Integers:
    """The order that follows from giving each word of the reference to a stream, or with -1 to none."""
    places = np.full(len(heard.words), -1)
    assigned = positions_by_stream(assignment + 1, heard.count + 1)[1:]
    for own, words in zip(heard.positions, assigned, strict=True):
        pairs = _align(said.words[words], heard.words[own])
        paired, partners = words[pairs.said], own[pairs.heard]
        places[partners] = np.where(are_apart(said.times[:, paired], heard.times[:, partners]), -1, paired)
    # An inserted word stays beside the word that it was written beside, as far as its stream's order lets it.
    wanted = places[_nearest(places >= 0, heard.turns)]
    for own in heard.positions:
        latest = np.minimum.accumulate(np.where(places[own] < 0, len(said.words), places[own])[::-1])[::-1]
        places[own] = np.maximum.accumulate(np.minimum(wanted[own], latest))
    return np.argsort(places, kind="stable")


def _nearest(is_known: NDArray[np.bool_], turns: Integers) -> Integers:
    """For each position, the last known one up to it. At the start of a turn, the turn's first known one."""
    positions = np.arange(len(turns))
    before = np.maximum.accumulate(np.where(is_known, positions, 0))
    after = np.minimum.accumulate(np.where(is_known, positions, len(turns) - 1)[::-1])[::-1]
    has_before, has_after = (is_known[side] & (turns[side] == turns) for side in (before, after))
    return np.where(has_after & ~has_before, after, before)


def _assignment(said: Streams, heard: Streams, paired: Integers, partners: Integers) -> Integers:
    """For each word of the reference, the stream of its partner in an alignment. A deleted word goes with its turn."""
    assignment = np.full(len(said.words), -1)
    assignment[paired] = heard.streams[partners]
    return assignment[_nearest(assignment >= 0, said.turns)]


def _moves(said: Streams, heard: Streams, assignment: Integers, paired: Integers, partners: Integers) -> list[_Move]:
    """The turns that would have more hits if they were wholly in some stream."""
    is_hit = said.words[paired] == heard.words[partners]
    hits, hit_partners = paired[is_hit], partners[is_hit]
    edges = np.flatnonzero(np.diff(said.turns, prepend=-1, append=-1))
    starts, ends, turn_hits = edges[:-1], edges[1:], np.diff(np.searchsorted(hits, edges))
    turn_times = np.array([said.times[0, starts], said.times[1, ends - 1]])
    text, moves = as_string(said.words), []
    for stream, own in enumerate(heard.positions):
        in_stream = heard.streams[hit_partners] == stream
        said_at, heard_at = hits[in_stream], np.r_[-1, np.searchsorted(own, hit_partners[in_stream]), len(own)]
        # Of the stream's hits, those from `low` to `high` are in play, and those from `first` to `last` in the turn.
        first, last = np.searchsorted(said_at, starts), np.searchsorted(said_at, ends)
        low, high = np.maximum(first - _MARGIN, 0), np.minimum(last + _MARGIN, len(said_at))
        to_beat = turn_hits + (first - low) + (high - last)
        free_start, free_end = heard_at[low] + 1, heard_at[high + 1]
        is_elsewhere = np.logical_or.reduceat(assignment != stream, starts)
        near_start, near_end = heard.spoken_during(stream, turn_times)
        is_near = np.maximum(near_start, free_start) < np.minimum(near_end, free_end)
        may_gain = is_elsewhere & is_near & (turn_hits < ends - starts) & (free_end - free_start > to_beat)
        hit_words = as_string(said.words[said_at])
        for turn in np.flatnonzero(may_gain).tolist():
            before, after = hit_words[low[turn] : first[turn]], hit_words[last[turn] : high[turn]]
            free = heard.strings[stream][free_start[turn] : free_end[turn]]
            if (gain := LCSseq.similarity(before + text[starts[turn] : ends[turn]] + after, free) - to_beat[turn]) > 0:
                moves.append(_Move(gain, starts[turn], ends[turn], stream))
    return moves
