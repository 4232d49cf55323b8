"""A transcript: its text, and the segments that say when, by whom and on which channel it was spoken."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

_OFFSET = attrgetter("offset")


class Segment(NamedTuple):
    """A word, a cue or a turn: the finest stretch of speech that its file describes."""

    text: str
    """Empty where a file gives only who spoke when, as RTTM does."""
    start: float | None = None
    end: float | None = None
    """In seconds. In a transcript both are known or neither is, and the end is never before the start."""
    speaker: str = ""
    channel: str = ""
    offset: int = 0
    """Where `text` stands in the transcript's."""
    is_scored: bool = True
    """False for a stretch of time that the reference says to ignore. It has no text."""
    is_estimated: bool = False
    """Its file gives only one of its times. The other is good enough to listen from, but not to measure by."""

    @property
    def end_offset(self) -> int:
        return self.offset + len(self.text)

    @property
    def times(self) -> tuple[float, float]:
        """The start and the end, for a segment that is known to have them."""
        return self.start or 0.0, self.end or 0.0

    def placed(self, offset: int) -> "Segment":
        """The segment at this offset. An end that is missing, or that comes first, is taken to be the start."""
        text, start, end, speaker, channel, _, is_scored, is_estimated = self
        if start is None or end is None or end < start:
            end, is_estimated = start, start is not None
        return Segment(text, start, end, speaker, channel, offset, is_scored, is_estimated)


@dataclass(frozen=True, slots=True)
class Transcript:
    text: str
    segments: Sequence[Segment] = ()
    """In the order of the text, never overlapping in it. Text between two segments goes with the first."""

    @staticmethod
    def of(segments: Iterable[Segment], separator: str = "\n") -> "Transcript":
        """The segments' texts, one after another. A segment with no time, speaker or channel leaves only its text."""
        texts, placed = [], []
        offset = 0
        for segment in segments:
            if segment.start is not None or segment.speaker or segment.channel:
                placed.append(segment.placed(offset))
            texts.append(segment.text)
            offset += len(segment.text) + len(separator)
        return Transcript(separator.join(texts), placed)

    @staticmethod
    def join(parts: Iterable["Transcript"], separator: str = "\n") -> "Transcript":
        """The transcripts, one after another."""
        texts: list[str] = []
        segments: list[Segment] = []
        offset = 0
        for part in parts:
            segments += [own.placed(offset + own.offset) for own in part.segments] if offset else part.segments
            texts.append(part.text)
            offset += len(part.text) + len(separator)
        return Transcript(separator.join(texts), segments)

    @property
    def timed_segments(self) -> list[Segment]:
        """The segments that have both words and times."""
        return [segment for segment in self.segments if segment.text and segment.start is not None]

    @property
    def speakers(self) -> list[str]:
        """The speakers' names, in the order of their first segments."""
        return list(dict.fromkeys(segment.speaker for segment in self.segments if segment.speaker))

    def excerpt(self, start: int, end: int) -> "Transcript":
        """The text between two offsets. A segment that crosses either is trimmed, and keeps its times."""
        first = max(0, bisect_right(self.segments, start, key=_OFFSET) - 1)
        last = bisect_left(self.segments, end, key=_OFFSET)
        segments = []
        for segment in self.segments[first:last]:
            offset = max(start, segment.offset)
            if text := self.text[offset : min(end, segment.end_offset)]:
                trimmed = segment if text == segment.text else segment._replace(text=text)
                segments.append(trimmed.placed(offset - start))
        return Transcript(self.text[start:end], segments)

    def split_at(self, offsets: Iterable[int]) -> list["Transcript"]:
        """The excerpts before, between and after the offsets."""
        return [self.excerpt(start, end) for start, end in pairwise([0, *offsets, len(self.text)])]
