"""Timed segments, perhaps on several channels, as one conversation."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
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
    return Transcript.join([speech, Transcript.of(silent, "")], "")


def merge_channels(channels: Sequence[Transcript]) -> Transcript:
    """The channels as one conversation in time order, a line for each turn."""
    if len(channels) < 2 or not all(channel.timed_segments for channel in channels):
        return Transcript.join(channels)
    phrases = [
        (phrase.timed_segments[0].start, position, phrase)
        for position, channel in enumerate(channels)
        for phrase in channel.split_at(_phrase_starts(channel))
    ]
    turns = groupby(sorted(phrases, key=itemgetter(0)), key=itemgetter(1))
    return Transcript.join(_without_end_space(Transcript.join(map(itemgetter(2), turn), "")) for _, turn in turns)


def _phrase_starts(channel: Transcript) -> list[int]:
    """The offsets at which speech goes on after a pause, or on a new line."""
    return [
        after.offset
        for before, after in pairwise(channel.timed_segments)
        if after.times[0] > before.times[0]
        and (after.times[0] - before.times[1] >= _PAUSE_SECONDS or channel.text[after.offset - 1] == "\n")
    ]


def _without_end_space(turn: Transcript) -> Transcript:
    return Transcript(turn.text.rstrip(), turn.segments)
