"""Geometry for the timeline of who spoke when, in the reference and in a transcript."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple, get_args

from misheard.model.results import Interval
from misheard.model.results.speakers import RecordingSpeakers, TimeError, TimeErrorKind
from misheard.model.transcript import Segment, Transcript
from misheard.model.turns import segment_speakers, timed_turns

# So much is shown at a time, which leaves a one-word turn wide enough to click.
_WINDOW_SECONDS = 120
_MOST_WINDOWS = 300
_TICKS = 8


class Block(NamedTuple):
    """A turn or an error. Its place and width are shares of the window's."""

    x: str
    width: str
    time: Interval
    text: str = ""


class Lane(NamedTuple):
    """A speaker's turns over those of their label. A speaker or a label without a partner has a lane alone."""

    speaker: str | None
    label: str | None
    said: Sequence[Block]
    heard: Sequence[Block]


class Window(NamedTuple):
    start: float
    end: float

    def shows(self, time: Interval) -> bool:
        return time[0] < self.end and time[1] > self.start

    def share_of(self, time: Interval) -> float:
        """How much of the window this time covers."""
        return max(0.0, min(self.end, time[1]) - max(self.start, time[0])) / (self.end - self.start)

    def place(self, moment: float) -> str:
        return f"{self.share_of((self.start, moment)):.3%}"

    def block(self, time: Interval, text: str = "") -> Block:
        return Block(self.place(time[0]), f"{self.share_of(time):.3%}", (round(time[0], 2), round(time[1], 2)), text)


class Timeline(NamedTuple):
    windows: list[tuple[Window, float]]
    """The whole recording, each part with the share of its time that has an error."""
    page: int
    ticks: list[tuple[str, float]]
    lanes: list[Lane]
    errors: dict[TimeErrorKind, list[Block]]


def timeline(reference: Transcript, hypothesis: Transcript, recording: RecordingSpeakers, page: int) -> Timeline | None:
    """One window of the recording, or None where it has no DER."""
    if recording.der is None or recording.time_errors is None:
        return None
    windows = _windows([segment.times for side in (reference, hypothesis) for segment in side.segments])
    page = min(max(0, page), len(windows) - 1)
    window = windows[page]
    said, heard = _blocks(reference, window), _blocks(hypothesis, window)
    pairs: list[tuple[str | None, str | None]] = [(own.name, own.label_by_time) for own in recording.speakers]
    pairs += [(None, label) for label in heard if all(label != matched for _, matched in pairs)]
    lanes = [Lane(speaker, label, said.get(speaker, ()), heard.get(label, ())) for speaker, label in pairs]
    step = ceil((window.end - window.start) / _TICKS)
    errors = [error for error in recording.time_errors if window.shows(error.time)]
    return Timeline(
        list(zip(windows, _wrong_shares(windows, recording.time_errors), strict=True)),
        page,
        [(window.place(moment), moment) for moment in range(int(window.start), ceil(window.end), step)],
        [lane for lane in lanes if lane.said or lane.heard],
        {kind: [window.block(own.time) for own in errors if own.kind == kind] for kind in get_args(TimeErrorKind)},
    )


def _windows(times: Sequence[Interval]) -> list[Window]:
    start = min(times)[0] // _WINDOW_SECONDS * _WINDOW_SECONDS
    duration = max(end for _, end in times) - start
    length = min(duration, _WINDOW_SECONDS * ceil(duration / _WINDOW_SECONDS / _MOST_WINDOWS))
    return [Window(start + at * length, start + (at + 1) * length) for at in range(ceil(duration / length))]


def _wrong_shares(windows: Sequence[Window], errors: Sequence[TimeError]) -> Iterator[float]:
    start, length = windows[0].start, windows[0].end - windows[0].start
    shares = [0.0] * len(windows)
    for error in errors:
        first, last = (int((edge - start) / length) for edge in error.time)
        for at in range(first, min(last + 1, len(windows))):
            shares[at] += windows[at].share_of(error.time)
    return (min(1.0, share) for share in shares)


def _blocks(transcript: Transcript, window: Window) -> dict[str | None, list[Block]]:
    """Each speaker's turns in the window, with their words."""
    turns = [turn for turn in zip(*timed_turns(transcript) or (), strict=True) if window.shows(turn[1:])]
    segments: defaultdict[str, list[Segment]] = defaultdict(list)
    for speaker, segment in zip(segment_speakers(transcript), transcript.segments, strict=True):
        if segment.text:
            segments[speaker].append(segment)
    blocks: defaultdict[str | None, list[Block]] = defaultdict(list)
    for speaker, start, end in turns:
        inside = [own for own in segments[speaker] if start <= own.times[0] and own.times[1] <= end]
        blocks[speaker].append(window.block((start, end), " ".join(own.text.strip() for own in inside)))
    return blocks
