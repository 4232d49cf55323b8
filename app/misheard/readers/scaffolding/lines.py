"""A text's lines while their scaffolding is taken off, and the transcript that they leave."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from misheard.model.labels import one_spelling
from misheard.model.transcript import Segment, Transcript
from misheard.readers.clock import speaking_time

_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


@dataclass(slots=True)
class Line:
    text: str
    speaker: str = ""
    times: tuple[float, ...] = ()
    """A start, and perhaps an end."""
    is_blank: bool = False
    """It was empty as written, so it keeps its place. A line that held only scaffolding goes."""
    is_heading: bool = False
    separator: str = "\n"
    """What stands before it. The lines of one cue, and turns that share a line, have a space."""

    @property
    def starts_turn(self) -> bool:
        return bool(self.speaker or self.times)


def visible(text: str) -> str:
    """The text without marks of direction and of no width, which can stand around a name, and with plain spaces."""
    return text if text.isascii() else _INVISIBLE.sub("", text).replace("\xa0", " ")


def to_transcript(lines: Sequence[Line]) -> Transcript:
    """A segment for each turn. A speaker holds until the next, and a lone time lasts until the next."""
    text: list[str] = []
    turns: list[tuple[int, str, tuple[float, ...]]] = []
    times: tuple[float, ...] = ()
    length, speaker, is_new = 0, "", False
    for line in lines:
        speaker, times, is_new = line.speaker or speaker, line.times or times, is_new or line.starts_turn
        if line.text or line.is_blank:
            text.append(line.separator + line.text if text else line.text)
            length += len(text[-1])
        if line.text and is_new:
            turns.append((length - len(line.text), speaker, times))
            times, is_new = (), False

    whole, segments = "".join(text), []
    next_start = None
    speakers = one_spelling([speaker for _, speaker, _ in turns])
    for (offset, _, times), speaker in zip(reversed(turns), reversed(speakers), strict=True):
        speech = whole[offset:length].rstrip()
        segment = Segment(speech, speaker=speaker)
        if times:
            end = times[1] if times[1:] else next_start or times[0] + speaking_time(speech)
            segment, next_start = Segment(speech, times[0], end, speaker, is_estimated=not times[1:]), times[0]
        segments.append(segment.placed(offset))
        length = offset
    return Transcript(whole, segments[::-1])
