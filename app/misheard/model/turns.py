"""Who speaks where in a transcript's text, and when."""

from itertools import combinations, groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple

from misheard.model.transcript import Transcript

# With more names than this they are not people's, and matching them would take very long.
MOST_SPEAKERS = 500

# NIST's Rich Transcription evaluations take a shorter pause than this to be part of the turn.
_PAUSE_SECONDS = 0.3
# No two people speak over each other for this long without a pause.
_LONGEST_OVERLAP_SECONDS = 60


class TextTurn(NamedTuple):
    """All the text from one change of speaker to the next."""

    speaker: str
    """Empty for text that no one is named for."""
    start: int
    end: int


class TimedTurns(NamedTuple):
    """Who speaks when, in seconds. In columns, as a day of meetings has tens of thousands of turns."""

    speakers: list[str]
    starts: list[float]
    ends: list[float]


def segment_speakers(transcript: Transcript) -> list[str]:
    """Each segment's speaker. Where none is named, one of several channels stands for the person on it."""
    speakers = list(map(attrgetter("speaker"), transcript.segments))
    if all(speakers) or len({segment.channel for segment in transcript.segments if segment.is_scored}) < 2:
        return speakers
    return [segment.speaker or (segment.channel and f"Channel {segment.channel}") for segment in transcript.segments]


def count_speakers(transcript: Transcript) -> int:
    return len(set(segment_speakers(transcript)) - {""})


def text_turns(transcript: Transcript) -> list[TextTurn]:
    """The turns, in order. Together they are the whole text."""
    named = zip(segment_speakers(transcript), transcript.segments, strict=True)
    offsets = [(speaker, segment.offset) for speaker, segment in named if segment.text]
    if not offsets or transcript.text[: offsets[0][1]].strip():
        offsets.insert(0, ("", 0))
    speakers, starts = zip(*(next(run) for _, run in groupby(offsets, itemgetter(0))), strict=True)
    return list(map(TextTurn, speakers, (0, *starts[1:]), (*starts[1:], len(transcript.text))))


def timed_turns(transcript: Transcript) -> TimedTurns | None:
    """Who speaks when. None unless the file gives the start and the end of every turn."""
    speech = list(filter(attrgetter("is_scored"), transcript.segments))
    starts, ends = list(map(attrgetter("start"), speech)), list(map(attrgetter("end"), speech))
    if None in starts or any(map(attrgetter("is_estimated"), speech)) or (transcript.text.strip() and not speech):
        return None
    turns = TimedTurns(segment_speakers(Transcript(transcript.text, speech)), starts, ends)
    if not transcript.text:
        return turns
    if _are_streams(joined := _bridged(turns)):
        return None
    return joined if _is_timed_by_word(transcript) else turns


def _are_streams(turns: TimedTurns) -> bool:
    """Whether each speaker has one stretch, from their first word to their last, as some models write."""
    if not len(set(turns.speakers)) == len(turns.speakers) <= MOST_SPEAKERS:
        return False
    pairs = combinations(zip(turns.starts, turns.ends, strict=True), 2)
    return any(min(one[1], other[1]) - max(one[0], other[0]) > _LONGEST_OVERLAP_SECONDS for one, other in pairs)


def _is_timed_by_word(transcript: Transcript) -> bool:
    timed = transcript.timed_segments
    # A few vendors' words have a space in them, and a whole phrase of Chinese has none.
    is_short = sum(end - start for start, end in (segment.times for segment in timed)) < len(timed)
    return is_short and sum(" " in segment.text.strip() for segment in timed) <= len(timed) // 20


def _bridged(words: TimedTurns) -> TimedTurns:
    """Each speaker's speech, joined across short pauses. The gaps between words would otherwise count as missed."""
    speakers, starts, ends = turns = TimedTurns([], [], [])
    for speaker, start, end in sorted(zip(*words, strict=True)):
        if speakers and speakers[-1] == speaker and round(start - ends[-1], 6) < _PAUSE_SECONDS:
            ends[-1] = max(end, ends[-1])
        else:
            speakers.append(speaker)
            starts.append(start)
            ends.append(end)
    return turns
