"""Puts a transcript's crosstalk in the reference's order, since two people speaking at once have no right order."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, groupby, pairwise
from operator import itemgetter

import numpy as np

from misheard.alignment.aligner import Aligner
from misheard.alignment.edits import Words
from misheard.alignment.interleaving import best_order, errors_as_written
from misheard.alignment.matching import Integers, encode
from misheard.alignment.streams import Streams, Times
from misheard.languages.characters import is_unspaced
from misheard.languages.word import Normalizer
from misheard.model.options import Options
from misheard.model.results import Span
from misheard.model.transcript import Segment, Transcript
from misheard.model.turns import TextTurn, text_turns
from misheard.normalization.third_party import Verbatim

_CHUNK = re.compile(r"\S+")
_LONGEST_CHOICE = 200
_FEW_ERRORS = 100
_SLOW_CHARACTERS_A_SECOND = 6


@dataclass(frozen=True)
class _Stream:
    """All that one speaker says, read as one text, so that it has the same words wherever it was interrupted."""

    turns: Sequence[TextTurn]
    text: str
    offsets: Integers
    """Where each character of the text stands in the transcript's."""
    words: Words
    spans: Sequence[Span]

    @property
    def word_offsets(self) -> Integers:
        return self.offsets.take(np.fromiter(map(itemgetter(0), self.spans), np.intp), mode="clip")

    @property
    def interrupted_words(self) -> set[str]:
        """The words that lie across two turns, as 25 does in "twenty" and then "five"."""
        words: set[str] = set()
        for join in accumulate(turn.end - turn.start for turn in self.turns):
            first_unfinished = bisect_right(self.spans, join, key=itemgetter(1))
            words.update(self.words[first_unfinished : bisect_left(self.spans, join, key=itemgetter(0))])
        return words

    def with_parts_of(self, wanted: Collection[str]) -> "_Stream":
        """The stream with each of these words in its written parts, so that it can be cut between them."""
        parts: list[tuple[str, Span]] = []
        for span, located in groupby(zip(self.words, self.spans, strict=True), itemgetter(1)):
            whole = list(located)
            if any(word in wanted for word, _ in whole):
                whole = [(chunk[0].casefold(), chunk.span()) for chunk in _CHUNK.finditer(self.text, *span)]
            parts += whole
        return replace(self, words=[word for word, _ in parts], spans=[span for _, span in parts])

    def cut_before(self, word: int) -> int:
        """The offset at which to cut, so that a word keeps what opens its line and the rest of its written word."""
        start, previous_end = self.spans[word][0], self.spans[word - 1][1]
        # One of sclite's `{ a / b }` is chosen from later, and must stay whole until then.
        opening, closing = (self.text.rfind(brace, max(0, start - _LONGEST_CHOICE), start) for brace in "{}")
        if opening > closing:
            return opening
        if (line_break := self.text.rfind("\n", previous_end, start)) >= 0:
            return line_break + 1
        if is_unspaced(self.text[max(0, start - 2) : start + 1]):
            return start
        return max(self.text.rfind(space, 0, start) for space in " \n") + 1


def reordered(reference: Transcript, hypothesis: Transcript, normalizer: Normalizer, options: Options) -> Transcript:
    """The hypothesis with its speakers' words interleaved as the reference's are, if that leaves fewer errors.

    No word is changed, and each speaker's words keep their order.
    """
    # The same written words can be put in order as they are, and so keep the dashes that part two numbers.
    guide = Verbatim() if Counter(reference.text.split()) == Counter(hypothesis.text.split()) else normalizer
    said, heard = _streams(reference, guide), _streams(hypothesis, guide)
    if interrupted := {word for stream in said for word in stream.interrupted_words}:
        said, heard = ([stream.with_parts_of(interrupted) for stream in side] for side in (said, heard))
    codes = encode(*([word for stream in side for word in stream.words] for side in (said, heard)))
    if not all(map(len, codes)):
        return hypothesis
    numbered = _in_text_order(reference, said, codes[0]), _in_text_order(hypothesis, heard, codes[1])
    order, errors = best_order(*numbered)
    if np.all(np.diff(order) > 0) and not any(stream.interrupted_words for stream in heard):
        return hypothesis
    ranks = np.argsort(order)
    result = _rearranged(hypothesis, heard, [ranks[own] for own in numbered[1].positions])
    # The search knows nothing of accepted matches, such as "it's" for "it is", so the aligner judges a close call.
    close_call = 2 * errors + _FEW_ERRORS
    if errors_as_written(*numbered, close_call) > close_call:
        return result
    align, words = Aligner(options), normalizer.words(reference.text)
    return min(hypothesis, result, key=lambda own: align.errors(words, normalizer.words(own.text)))


def _rearranged(transcript: Transcript, streams: Sequence[_Stream], ranks: Sequence[Integers]) -> Transcript:
    """The transcript with each stream's words at these places, and a line for each piece that stays together."""
    pieces = [piece for own in zip(streams, ranks, strict=True) for piece in _pieces(transcript, *own)]
    speech = Transcript.join(piece for _, piece in sorted(pieces, key=itemgetter(0)) if piece.text)
    wordless = [segment.placed(len(speech.text)) for segment in transcript.segments if not segment.text]
    return Transcript(speech.text, [*speech.segments, *wordless])


def _streams(transcript: Transcript, normalizer: Normalizer) -> list[_Stream]:
    by_speaker: dict[str, list[TextTurn]] = {}
    for turn in text_turns(transcript):
        by_speaker.setdefault(turn.speaker, []).append(turn)
    streams = []
    for turns in by_speaker.values():
        text = "".join([transcript.text[turn.start : turn.end] for turn in turns])
        offsets = np.concatenate([np.arange(turn.start, turn.end) for turn in turns])
        streams.append(_Stream(turns, text, offsets, *normalizer.located(text)))
    return streams


def _in_text_order(transcript: Transcript, streams: Sequence[_Stream], codes: Integers) -> Streams:
    """The streams' words in the order of the text. `codes` has them one stream after another."""
    offsets = np.concatenate([stream.word_offsets for stream in streams])
    owners = np.repeat(np.arange(len(streams)), [len(stream.words) for stream in streams])
    # Each line or phrase is a turn. A timed word is not, or words could be matched to anyone, one at a time.
    lines = [
        own.offset
        for own in transcript.segments
        if " " in own.text.strip() or transcript.text.endswith("\n", 0, own.offset)
    ]
    turn_starts = sorted([*lines, *(turn.start for stream in streams for turn in stream.turns)])
    order = np.argsort(offsets, kind="stable")
    turns = np.searchsorted(turn_starts, offsets[order], "right")
    return Streams(codes[order], owners[order], turns, _times_at(transcript, offsets[order]), len(streams))


def _times_at(transcript: Transcript, offsets: Integers) -> Times:
    """The times of the segment at each offset."""
    segments = [Segment(""), *(own for own in transcript.segments if own.text)]
    times = np.array(list(map(_widest_times, segments))).T
    return times[:, np.searchsorted([own.offset for own in segments], offsets, "right") - 1]


def _widest_times(segment: Segment) -> tuple[float, float]:
    if segment.start is None:
        return -np.inf, np.inf
    start, end = segment.times
    if segment.is_estimated:  # Its end is the next turn's start, which may be only an interruption.
        end = max(end, start + len(segment.text) / _SLOW_CHARACTERS_A_SECOND)
    return start, end


def _pieces(transcript: Transcript, stream: _Stream, ranks: Integers) -> Iterator[tuple[float, Transcript]]:
    """The stream, cut wherever another comes between two of its words. Each piece is given with its place."""
    whole = Transcript.join([transcript.excerpt(turn.start, turn.end) for turn in stream.turns], "")
    firsts = (np.flatnonzero(np.diff(ranks) > 1) + 1).tolist()
    cuts = np.maximum.accumulate([0, *map(stream.cut_before, firsts), len(whole.text)]).tolist()
    places = ranks[[0, *firsts]].tolist() if len(ranks) else [np.inf]
    whole = Transcript(whole.text, [part for segment in whole.segments for part in _divided(segment, cuts)])
    for place, (start, end) in zip(places, pairwise(cuts), strict=True):
        piece = whole.excerpt(start, end)
        yield place, Transcript(piece.text.rstrip(), piece.segments)


def _divided(segment: Segment, cuts: Sequence[int]) -> Iterator[Segment]:
    """A segment's parts between the cuts. They share its time by length, so each is played from about its place."""
    inside = cuts[bisect_right(cuts, segment.offset) : bisect_left(cuts, segment.end_offset)]
    if not inside or segment.start is None:
        yield segment
        return
    edges = [0, *(cut - segment.offset for cut in inside), len(segment.text)]
    times = np.interp(edges, (0, len(segment.text)), segment.times).tolist()
    for (low, high), (start, end) in zip(pairwise(edges), pairwise(times), strict=True):
        yield segment._replace(text=segment.text[low:high], start=start, end=end, offset=segment.offset + low)
