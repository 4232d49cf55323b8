"""Scoring against STM, whose segments say when each speaker spoke and which stretches to ignore."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, chain
from operator import attrgetter

from misheard.model.corpus import Corpus, Side
from misheard.model.errors import Notice
from misheard.model.phrasing import plural
from misheard.model.transcript import Segment, Transcript
from misheard.readers.channels import RECORDING, by_recording, in_time_order
from misheard.readers.content import File, Speech
from misheard.readers.ids import canonical_id
from misheard.readers.origin import Origin

_CHANNEL_NUMBERS = {"a": "1", "b": "2"}


def as_recordings(files: Sequence[File[Speech]]) -> list[File[Speech]]:
    """The reference and its hypotheses, with timed utterances gathered into their recordings.

    They are left as they are where some file can only be paired with them by id or by row.
    """
    sides = [file.content for file in files if isinstance(file.content, Side)]
    turns = [side for side in sides if _are_turns(side)]
    if not turns or all(len(set(side.columns[RECORDING])) == len(side) for side in turns):
        return list(files)
    names = {canonical_id(name) for side in turns for name in side.columns[RECORDING]}
    lists = [side for side in sides if not _are_turns(side) and not side.time_marks]
    if any(names.isdisjoint(map(canonical_id, side.ids or ())) for side in lists):
        return list(files)
    return [
        replace(file, content=_gathered(file.content)) if isinstance(file.content, Side) else file for file in files
    ]


def _are_turns(side: Side) -> bool:
    return RECORDING in side.columns and bool(side.segments)


def _gathered(side: Side) -> Side:
    if not _are_turns(side):
        return side
    recordings: dict[str, list[Segment]] = defaultdict(list)
    for name, row in zip(side.columns[RECORDING], side, strict=True):
        recordings[name] += row.segments or [Segment(row.text)]
    return by_recording(recordings)


class _Timeline:
    """Finds the segment for a moment."""

    def __init__(self, segments: Sequence[Segment]) -> None:
        self.segments = segments
        self._latest_ends = list(accumulate((segment.times[1] for segment in segments), max))

    def at_or_after(self, moment: float) -> int:
        """As in sclite, a moment between segments belongs to the next, and one after them all to the last."""
        return min(bisect_right(self._latest_ends, moment), len(self.segments) - 1)

    def covers(self, moment: float) -> bool:
        if not self.segments:
            return False
        start, end = self.segments[self.at_or_after(moment)].times
        return start <= moment < end


def apply_segments(corpus: Corpus, origins: Sequence[Origin], *, may_split: bool) -> Corpus:
    """The corpus without what was said in ignored stretches, and with a row for each segment if every system is CTM.

    Cues and phrases span segments, so other timed text is scored a recording at a time.
    """
    reference = corpus.reference
    ignored = {at: _Ignored(lines) for at, lines in reference.segments.items() if not all(s.is_scored for s in lines)}
    if ignored:
        kept = [_without_ignored(ignored, *system) for system in zip(corpus.systems, origins, strict=True)]
        notices = [notice for _, own in kept for notice in own]
        corpus = Corpus(reference, [system for system, _ in kept], [*corpus.notices, *notices])
    are_words = all(map(_is_bare_ctm, corpus.systems))
    if not (may_split and reference.time_marks == "segments" and are_words):
        return corpus

    recordings = [_scored_segments(transcript) for transcript in reference]
    scored = [(name, segment) for name, own in zip(corpus.ids, recordings, strict=True) for segment in own]
    rows = Side.of((Transcript.of([segment]) for _, segment in scored), _ids(scored))
    columns = {RECORDING: [name for name, _ in scored], "speaker": [segment.speaker for _, segment in scored]}
    return Corpus(
        replace(rows, columns=columns, has_alternatives=reference.has_alternatives),
        [_split_by_segment(recordings, system) for system in corpus.systems],
        corpus.notices,
    )


def rejoined(rows: Side, recordings: Side) -> Side:
    """The recordings that were split into these rows, with the words that the rows have now."""
    texts, whole = iter(rows.texts), []
    for recording in recordings:
        words = {id(segment): next(texts).strip() for segment in _scored_segments(recording)}
        whole.append(in_time_order(own._replace(text=words.get(id(own), "")) for own in recording.segments))
    joined = Side.of(whole)
    return replace(recordings, texts=joined.texts, segments=joined.segments)


def _is_bare_ctm(system: Side) -> bool:
    """Whether it is timed words or silence. Speakers are matched over a whole recording, so it must name none."""
    is_silent = not any(system.texts) and not system.segments
    return is_silent or (system.time_marks == "words" and not any(row.speakers for row in system))


def _by_start(segments: Iterable[Segment]) -> list[Segment]:
    return sorted(segments, key=attrgetter("start", "channel"))


def _scored_segments(recording: Transcript) -> list[Segment]:
    """The segments to score, in time order. If all are ignored one is kept, so that the recording has a row."""
    segments = _by_start(recording.segments)
    return [segment for segment in segments if segment.is_scored] or segments[:1]


def _ids(scored: Sequence[tuple[str, Segment]]) -> list[str]:
    counts: dict[str, int] = defaultdict(int)
    ids = []
    for recording, _ in scored:
        counts[recording] += 1
        ids.append(f"{recording}-{counts[recording]:04}")
    return ids


def _channel(segment: Segment) -> str:
    return _CHANNEL_NUMBERS.get(segment.channel.lower(), segment.channel.lower())


def _by_channel(segments: Sequence[Segment]) -> dict[str, list[int]]:
    """The positions of each channel's segments. All are under "", for words on a channel that the reference lacks."""
    positions = defaultdict(list)
    for at, segment in enumerate(segments):
        positions[_channel(segment)].append(at)
    return {**positions, "": list(range(len(segments)))}


def _midpoint(segment: Segment) -> float:
    return sum(segment.times) / 2


def _split_by_segment(recordings: Sequence[Sequence[Segment]], system: Side) -> Side:
    rows = Side.of(chain.from_iterable(map(_by_segment, recordings, system)))
    return replace(rows, has_alternatives=system.has_alternatives)


def _by_segment(segments: Sequence[Segment], heard: Transcript) -> list[Transcript]:
    """The words heard during each of a recording's segments."""
    on_channel = _by_channel(segments)
    timelines = {channel: _Timeline([segments[at] for at in ats]) for channel, ats in on_channel.items()}

    words: list[list[Segment]] = [[] for _ in segments]
    for word in heard.segments:
        channel = _channel(word) if _channel(word) in timelines else ""
        words[on_channel[channel][timelines[channel].at_or_after(_midpoint(word))]].append(word)
    return [in_time_order(own, " ") for own in words]


class _Ignored:
    """The stretches of one recording in which nothing is scored."""

    def __init__(self, segments: Sequence[Segment]) -> None:
        segments = _by_start(segments)
        by_channel = {channel: [segments[at] for at in ats] for channel, ats in _by_channel(segments).items()}
        self._timelines = {
            channel: [_Timeline(lines), _Timeline([line for line in lines if line.is_scored])]
            for channel, lines in by_channel.items()
        }

    def holds(self, segment: Segment, *, is_sclites: bool) -> bool:
        """Only sclite's formats name their channels alike, and give a word between two segments to the later."""
        moment = _midpoint(segment)
        every, scored = self._timelines.get(_channel(segment) if is_sclites else "", self._timelines[""])
        if scored.covers(moment):
            return False
        return not every.segments[every.at_or_after(moment)].is_scored if is_sclites else every.covers(moment)


def _without_ignored(ignored: Mapping[int, _Ignored], system: Side, origin: Origin) -> tuple[Side, list[Notice]]:
    """The system without its words in each recording's ignored stretches, and notices of that."""
    texts, segments, notices = list(system.texts), dict(system.segments), []
    for position, stretches in ignored.items():
        heard = system[position]
        if timed := heard.timed_segments:
            pieces = zip(timed, heard.split_at(segment.offset for segment in timed[1:]), strict=True)
            outside = (piece for own, piece in pieces if not stretches.holds(own, is_sclites=bool(system.time_marks)))
            kept = Transcript.join(outside, "")
            texts[position], segments[position] = kept.text.rstrip(), kept.segments
        elif heard.text:
            message = f"{origin.place()} has no times, so its words in stretches that the reference ignores count."
            notices.append(Notice("ignored_time", message))

    if count := sum(len(old.split()) - len(new.split()) for old, new in zip(system.texts, texts, strict=True)):
        message = f"{origin.place()} has {plural(count, 'word')} in stretches that the reference ignores, left out."
        notices.append(Notice("ignored_time", message))
    return replace(system, texts=texts, segments=segments), notices
