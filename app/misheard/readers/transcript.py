"""One transcript with its times, and the ways to join and cut it that keep the times in place."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from operator import attrgetter, itemgetter

from misheard.model.corpus import Timing

# A silence this long lets another channel's speaker in. Without one, a phrase stays whole through crosstalk.
_PAUSE_SECONDS = 0.25


@dataclass(frozen=True, slots=True)
class Transcript:
    text: str
    timings: Sequence[Timing] = ()
    summary: str = ""
    """What was read and what was left out. Empty for plain text that no reader changed."""


# A text, and when it starts and ends, if that is known.
Timed = tuple[str, float | None, float | None]


def timing_at(offset: int, start: float, end: float | None) -> Timing:
    """An end that is missing, or that comes first, is taken to be the start."""
    return Timing(offset, start, end if end and end > start else start)


def join_timed(parts: Iterable[Timed], separator: str = "\n", summary: str = "") -> Transcript:
    texts: list[str] = []
    timings: list[Timing] = []
    offset = 0
    for text, start, end in parts:
        if text and start is not None:
            timings.append(timing_at(offset, start, end))
        texts.append(text)
        offset += len(text) + len(separator)
    return Transcript(separator.join(texts), timings, summary)


def join(parts: Iterable[Transcript], separator: str = "\n", summary: str = "") -> Transcript:
    texts: list[str] = []
    timings: list[Timing] = []
    offset = 0
    for part in parts:
        timings += [Timing(offset + at, start, end) for at, start, end in part.timings] if offset else part.timings
        texts.append(part.text)
        offset += len(part.text) + len(separator)
    return Transcript(separator.join(texts), timings, summary)


def excerpt(transcript: Transcript, start: int, end: int) -> Transcript:
    first, last = (bisect_left(transcript.timings, at, key=attrgetter("offset")) for at in (start, end))
    timings = [timing._replace(offset=timing.offset - start) for timing in transcript.timings[first:last]]
    return Transcript(transcript.text[start:end], timings)


def cut(transcript: Transcript, offsets: Iterable[int]) -> list[Transcript]:
    return [excerpt(transcript, start, end) for start, end in pairwise([0, *offsets, len(transcript.text)])]


def merge_channels(channels: Sequence[Transcript]) -> Transcript:
    """The channels as one conversation in time order, a line for each turn."""
    if len(channels) < 2 or not all(channel.timings for channel in channels):
        return join(channels)
    phrases = [
        (phrase.timings[0].start, position, phrase)
        for position, channel in enumerate(channels)
        for phrase in cut(channel, _pauses(channel))
    ]
    turns = groupby(sorted(phrases, key=itemgetter(0)), key=itemgetter(1))
    return join(_trimmed(join(map(itemgetter(2), turn), "")) for _, turn in turns)


def _pauses(channel: Transcript) -> list[int]:
    return [
        after.offset
        for before, after in pairwise(channel.timings)
        if after.start > before.start
        and (after.start - before.end >= _PAUSE_SECONDS or channel.text[after.offset - 1] == "\n")
    ]


def _trimmed(turn: Transcript) -> Transcript:
    return Transcript(turn.text.rstrip(), turn.timings)
