"""Timed segments, perhaps on several channels, as one conversation."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter, itemgetter

from misheard.model.corpus import Side
from misheard.model.transcript import Segment, Transcript

# A silence this long lets another channel's speaker in. Without one, a phrase stays whole through crosstalk.
_PAUSE_SECONDS = 0.25

RECORDING = "recording"
"""The column that says which recording a timed utterance is from."""


def by_recording(recordings: Mapping[str, Iterable[Segment]], separator: str = "\n") -> Side:
    """A side with a row for each recording, under its name."""
    transcripts = (in_time_order(segments, separator) for segments in recordings.values())
    return replace(Side.of(transcripts, list(recordings)), are_recordings=True)


def in_time_order(segments: Iterable[Segment], separator: str = "\n") -> Transcript:
    """The transcript of one recording's segments, in time order if all have times. Those with no words come last."""
    channels: dict[str, list[Segment]] = defaultdict(list)
    silent: list[Segment] = []
    listed = list(segments)
    are_timed = all(segment.start is not None for segment in listed)
    for segment in sorted(listed, key=attrgetter("start")) if are_timed else listed:
        (channels[segment.channel] if segment.text else silent).append(segment)
    speech = merge_channels([Transcript.of(channel, separator) for channel in channels.values()])
    return Transcript.join([speech, Transcript.of(silent, "")], "") if silent else speech


def merge_channels(channels: Sequence[Transcript]) -> Transcript:
    """The channels as one conversation in time order, a line for each turn."""
    if len(channels) < 2 or not all(channel.timed_segments for channel in channels):
        return Transcript.join(channels)
    phrases = [
        (start, position, first, last)
        for position, channel in enumerate(channels)
        for start, first, last in _phrases(channel)
    ]
    texts: list[str] = []
    segments: list[Segment] = []
    offset = 0
    for position, group in groupby(sorted(phrases, key=itemgetter(0)), key=itemgetter(1)):
        channel, turn = channels[position], list(group)
        first, last = turn[0][2], turn[-1][3]
        begin = channel.segments[first].offset if first else 0
        end = channel.segments[last].offset if last < len(channel.segments) else None
        segments += [own.placed(own.offset - begin + offset) for own in channel.segments[first:last]]
        texts.append(channel.text[begin:end].rstrip())
        offset += len(texts[-1]) + 1
    return Transcript("\n".join(texts), segments)


def _phrases(channel: Transcript) -> list[tuple[float, int, int]]:
    """Each phrase's start, and the range of its segments. Speech goes on in a new one after a pause or a line break."""
    starts: list[float] = []
    firsts = []
    previous_end = 0.0
    for at, segment in enumerate(channel.segments):
        if segment.start is None or segment.end is None:
            continue
        is_apart = segment.start - previous_end >= _PAUSE_SECONDS or channel.text[segment.offset - 1] == "\n"
        if not starts or (is_apart and segment.start > starts[-1]):
            firsts.append(at if starts else 0)
            starts.append(segment.start)
        previous_end = segment.end
    return list(zip(starts, firsts, [*firsts[1:], len(channel.segments)], strict=True))
