"""Scoring against STM, whose segments say when each speaker spoke and which stretches to ignore."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from misheard.model.errors import Notice
from misheard.model.phrasing import plural
from misheard.pairing.paired import Paired, ids_of
from misheard.readers.origin import Origin
from misheard.readers.time_marks import spoken
from misheard.readers.transcript import Transcript, cut, join, join_timed
from misheard.readers.utterances import Segment, Utterances, listed

_CHANNEL_NUMBERS = {"a": "1", "b": "2"}


class _Timeline:
    """Finds the segment for a moment."""

    def __init__(self, segments: Sequence[Segment]) -> None:
        self._segments = segments
        self._latest_ends = list(accumulate((segment.end for segment in segments), max))

    def at_or_after(self, moment: float) -> int:
        """As in sclite, a moment between segments belongs to the next, and one after them all to the last."""
        return min(bisect_right(self._latest_ends, moment), len(self._segments) - 1)

    def covers(self, moment: float) -> bool:
        if not self._segments:
            return False
        segment = self._segments[self.at_or_after(moment)]
        return segment.start <= moment < segment.end


def apply_segments(paired: Paired, origins: Sequence[Origin], may_split: bool, notices: list[Notice]) -> Paired:
    """Leave out what was said in ignored stretches. Where every system is CTM, score segment by segment.

    Cues and phrases span segments, so other timed text is scored a recording at a time.
    """
    reference = paired.reference
    if not any(lines[0].speaker is not None for lines in reference.segments.values()):
        return paired
    systems = [
        _without_ignored(reference, system, origin, notices)
        for system, origin in zip(paired.systems, origins, strict=True)
    ]
    if not may_split or len(reference.segments) < len(reference.texts) or not all(map(_is_word_by_word, systems)):
        return Paired(reference, systems)

    scored = [
        (recording, segment)
        for position, recording in enumerate(ids_of(reference))
        for segment in _scored(reference.segments[position])
    ]
    segments = listed(_ids(scored), [join_timed([(segment.text, segment.start, segment.end)]) for _, segment in scored])
    columns = {"recording": [name for name, _ in scored], "speaker": [segment.speaker or "" for _, segment in scored]}
    return Paired(
        replace(segments, columns=columns, has_alternatives=reference.has_alternatives),
        [_by_segment(reference, system) for system in systems],
    )


def _is_word_by_word(system: Utterances) -> bool:
    is_ctm = all(word.speaker is None for words in system.segments.values() for word in words[:1])
    return is_ctm and all(position in system.segments or not text for position, text in enumerate(system.texts))


def _scored(segments: Sequence[Segment]) -> list[Segment]:
    """A recording that is ignored throughout keeps one empty segment, for any words outside its stretches."""
    return [segment for segment in segments if segment.is_scored] or [segments[0]]


def _ids(scored: Sequence[tuple[str, Segment]]) -> list[str]:
    counts: dict[str, int] = defaultdict(int)
    ids = []
    for recording, _ in scored:
        counts[recording] += 1
        ids.append(f"{recording}-{counts[recording]:04}")
    return ids


def _channel(segment: Segment) -> str:
    return _CHANNEL_NUMBERS.get(segment.channel.lower(), segment.channel.lower())


def _by_segment(reference: Utterances, system: Utterances) -> Utterances:
    heard: list[Transcript] = []
    for position in range(len(reference.texts)):
        segments = _scored(reference.segments[position])
        on_channel = defaultdict(list)
        for at, segment in enumerate(segments):
            on_channel[_channel(segment)].append(at)
        on_channel[""] = list(range(len(segments)))  # For a channel that the reference lacks: its words still count.
        timelines = {channel: _Timeline([segments[at] for at in ats]) for channel, ats in on_channel.items()}

        words: list[list[Segment]] = [[] for _ in segments]
        for word in system.segments.get(position, ()):
            channel = _channel(word) if _channel(word) in timelines else ""
            words[on_channel[channel][timelines[channel].at_or_after((word.start + word.end) / 2)]].append(word)
        heard += map(spoken, words)
    return listed(None, heard)


class _Ignored:
    """The stretches of one recording in which nothing is scored."""

    def __init__(self, segments: Sequence[Segment]) -> None:
        by_channel = defaultdict(list)
        for segment in segments:
            by_channel[_channel(segment)].append(segment)
        by_channel[""] = list(segments)
        self._timelines = {
            channel: [_Timeline([line for line in lines if line.is_scored is wanted]) for wanted in (False, True)]
            for channel, lines in by_channel.items()
        }

    def holds(self, start: float, end: float, channel: str = "") -> bool:
        ignored, scored = self._timelines.get(channel, self._timelines[""])
        return ignored.covers((start + end) / 2) and not scored.covers((start + end) / 2)


def _without_ignored(reference: Utterances, system: Utterances, origin: Origin, notices: list[Notice]) -> Utterances:
    texts, timings, segments = list(system.texts), dict(system.timings), dict(system.segments)
    for position, lines in reference.segments.items():
        if all(line.is_scored for line in lines) or not texts[position]:
            continue
        ignored = _Ignored(lines)
        if position in segments:
            segments[position] = [w for w in segments[position] if not ignored.holds(w.start, w.end, _channel(w))]
            kept = spoken(segments[position])
        elif timings.get(position):
            pieces = cut(system.transcript(position), [timing.offset for timing in timings[position][1:]])
            kept = join((piece for piece in pieces if not ignored.holds(*piece.timings[0][1:])), "")
        else:
            message = f"{origin.place()} has no times, so its words in stretches that the reference ignores count."
            notices.append(Notice("ignored_time", message))
            continue
        texts[position], timings[position] = kept.text, kept.timings

    if count := sum(len(old.split()) - len(new.split()) for old, new in zip(system.texts, texts, strict=True)):
        message = f"{origin.place()} has {plural(count, 'word')} in stretches that the reference ignores, left out."
        notices.append(Notice("ignored_time", message))
    return replace(system, texts=texts, timings=timings, segments=segments)
