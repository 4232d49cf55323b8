"""Who speaks where in a transcript's text, and when."""

from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from misheard.model.transcript import Transcript

# The speaker, the start and the end. A plain tuple, as a day of meetings has tens of thousands.
TimedTurn = tuple[str, float, float]

# With more names than this they are not people's, and matching them would take very long.
MOST_SPEAKERS = 500

# NIST's Rich Transcription evaluations take a shorter pause than this to be part of the turn.
_PAUSE_SECONDS = 0.3


class TextTurn(NamedTuple):
    """All the text from one change of speaker to the next."""

    speaker: str
    """Empty for text that no one is named for."""
    start: int
    end: int


def segment_speakers(transcript: Transcript) -> list[str]:
    """Each segment's speaker. Where none is named, one of several channels stands for the person on it."""
    speakers = [segment.speaker for segment in transcript.segments]
    if all(speakers) or len({segment.channel for segment in transcript.segments if segment.is_scored}) < 2:
        return speakers
    return [segment.speaker or (segment.channel and f"Channel {segment.channel}") for segment in transcript.segments]


def count_speakers(transcript: Transcript) -> int:
    return len(set(segment_speakers(transcript)) - {""})


def text_turns(transcript: Transcript) -> list[TextTurn]:
    """The turns, in order. Together they are the whole text."""
    named = zip(segment_speakers(transcript), transcript.segments, strict=True) if transcript.text else ()
    offsets = [(speaker, segment.offset) for speaker, segment in named if segment.text]
    if not offsets or transcript.text[: offsets[0][1]].strip():
        offsets.insert(0, ("", 0))
    speakers, starts = zip(*(next(run) for _, run in groupby(offsets, itemgetter(0))), strict=True)
    return list(map(TextTurn, speakers, (0, *starts[1:]), (*starts[1:], len(transcript.text))))


def timed_turns(transcript: Transcript) -> list[TimedTurn] | None:
    """Who speaks when. None if some speech lacks a start or an end, since time cannot then be measured."""
    named = zip(segment_speakers(transcript), transcript.segments, strict=True)
    speech = [(speaker, segment) for speaker, segment in named if segment.is_scored]
    if any(segment.start is None or segment.is_estimated for _, segment in speech):
        return None
    if not speech:
        return None if transcript.text.strip() else []
    turns = [(speaker, segment.start or 0.0, segment.end or 0.0) for speaker, segment in speech]
    return _bridged(turns) if _is_timed_by_word(transcript) else turns


def _is_timed_by_word(transcript: Transcript) -> bool:
    timed = transcript.timed_segments if transcript.text else []
    # A few vendors' words have a space in them, and a whole phrase of Chinese has none.
    is_short = sum(end - start for start, end in (segment.times for segment in timed)) < len(timed)
    return is_short and sum(" " in segment.text.strip() for segment in timed) <= len(timed) // 20


def _bridged(words: list[TimedTurn]) -> list[TimedTurn]:
    """Timed words as turns. The gaps between words would otherwise count as missed speech."""
    turns: list[TimedTurn] = []
    for speaker, start, end in sorted(words):
        if turns and turns[-1][0] == speaker and start - turns[-1][2] < _PAUSE_SECONDS:
            _, start, earlier_end = turns.pop()
            end = max(end, earlier_end)
        turns.append((speaker, start, end))
    return turns
