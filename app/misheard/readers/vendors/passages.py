"""From the passages and words that a service lists to a transcript for each channel."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, compress, groupby, islice, repeat
from operator import attrgetter
from typing import NamedTuple

from misheard.model.limits import enforce
from misheard.model.transcript import Segment, Transcript
from misheard.readers.clock import seconds, speaking_time
from misheard.readers.json_files.paths import find, first, in_each, label
from misheard.readers.origin import Origin
from misheard.readers.overlong import check_count
from misheard.readers.vendors.shape import Fields, Vendor
from misheard.readers.words import UNSPACED

MOST_ITEMS_TO_A_WORD = 3
"""A service may list a word, its punctuation and the space after it."""

# The `type` of a word that takes no space before it, and of one that is no speech.
_ATTACHED_TYPES = ("punctuation", "punct", "spacing")
_SOUND_TYPE = "audio_event"
# How far ahead a word is looked for in its passage. The bound keeps the search linear.
_REACH = 60
_UNSPACED_SCRIPT = re.compile(rf"[{UNSPACED}\u3000-\u303f\uff00-\uffef]")  # With their punctuation.

Item = tuple[str | None, float | None, float | None, str]
"""The text, start, end and speaker of a passage or a word, as the service lists it."""


class Passage(NamedTuple):
    vendor: Vendor
    node: object
    channel: str


class SpeakerMarks:
    """Who speaks at each moment, where a service lists that apart from the words."""

    def __init__(self, vendor: Vendor, results: Sequence[object]) -> None:
        path, fields = vendor.speaker_marks, vendor.speaker_mark
        nodes = [node for result in results for node in find(result, path)] if path else []
        named = list(compress(nodes, _speakers(nodes, fields.speaker, vendor.nobody)))
        self._speakers = {start: speaker for _, start, _, speaker in _items(named, fields) if start is not None}
        self._starts = sorted(self._speakers)

    def __bool__(self) -> bool:
        return bool(self._starts)

    def at(self, moment: float | None) -> str:
        return "" if moment is None else self._speakers[self._starts[max(0, bisect_right(self._starts, moment) - 1)]]


def read_channels(origin: Origin, passages: Sequence[Passage], marks: SpeakerMarks) -> list[Transcript]:
    """A transcript for each channel that has speech, with a line for each passage."""
    channels: dict[str, _Channel] = {}
    for vendor, group in groupby(passages, attrgetter("vendor")):
        parts = [part for passage in group for part in _by_channel(passage)]
        nodes = list(chain.from_iterable(own for _, own in parts))
        # They are counted before they are read, so that the refusal is quick.
        enforce("max_words", len(nodes) // MOST_ITEMS_TO_A_WORD, origin.field)
        all_words = iter(_items(nodes, vendor.word, vendor.nobody, marks))
        wholes = _items([passage.node for passage, _ in parts], vendor.passage, vendor.nobody)
        check_count(origin, sum(len(text.split()) for text, *_ in wholes if text))
        splits_words = vendor.splits_words and any(text and text[0] == " " for text, *_ in wholes)
        for (passage, own), (text, start, end, speaker) in zip(parts, wholes, strict=True):
            words = list(islice(all_words, len(own)))
            if text is None:
                text = _put_together(words, own)
            if vendor.non_word:
                text = " ".join(text.replace(vendor.non_word, "").split())
            if text.strip():
                channel = channels.setdefault(passage.channel, _Channel(passage.channel))
                whole = Segment(text.strip(), start, end, speaker, channel.name)
                channel.add(whole, words, goes_on=splits_words and text[0] != " ")
    return [channel.transcript() for channel in channels.values()]


def locate_segments(text: str, segments: object) -> Sequence[Segment]:
    """The segments of `[{"start", "end", "text"}]`, placed in the text that they make up."""
    return _locate(text, _items(list(find(segments, "*")), Fields("text|word")))


@dataclass(slots=True)
class _Channel:
    """One channel's transcript as it grows. Each segment is made once, in its final place."""

    name: str
    pieces: list[str] = field(default_factory=list)
    segments: list[Segment] = field(default_factory=list)
    length: int = 0
    first_word: tuple[object, ...] = ()
    word_count: int = 0

    def add(self, whole: Segment, words: list[Item], *, goes_on: bool) -> None:
        text = whole.text
        separator = "\n" if self.pieces and not goes_on else ""
        offset = self.length + len(separator)
        if words and words[0][1] is not None and words[0][:3] == self.first_word:
            # With speakers on, Google lists every word from the beginning again, and can repeat their text too.
            if text.split() == "".join(self.pieces).split():
                return
            words = words[self.word_count :]
        self.first_word = self.first_word or (words[0][:3] if words else ())
        self.word_count += len(words)

        located = _locate(text, words, whole.speaker, self.name, offset)
        if not located:
            if whole.start is None and whole.end is not None:  # Google gives only the end.
                whole = whole._replace(start=max(0, whole.end - speaking_time(text)), is_estimated=True)
            if whole.start is not None or whole.speaker or whole.channel:
                located = [whole.placed(offset)]
        elif (opening := text[: located[0].offset - offset]).strip():
            # Words that are spelled otherwise would go to the last passage's speaker.
            located[0] = located[0]._replace(text=opening + located[0].text, offset=offset)
        self.segments += located
        self.pieces += separator, text
        self.length = offset + len(text)

    def transcript(self) -> Transcript:
        return Transcript("".join(self.pieces), self.segments)


def _by_channel(passage: Passage) -> Iterator[tuple[Passage, list[object]]]:
    """The passage with its spoken words: once, or once for each channel that the words name."""
    vendor = passage.vendor
    nodes = [node for node in find(passage.node, vendor.words) if _type_of(node) != _SOUND_TYPE]
    names = in_each(nodes, vendor.word_channel) if vendor.word_channel else []
    channel = next((label(name) for name in names if name is not None), None)
    if channel is None:
        yield passage, nodes
        return
    by_name = defaultdict(list)
    for node, name in zip(nodes, names, strict=True):
        channel = channel if name is None else label(name)
        by_name[channel].append(node)
    yield from ((passage._replace(channel=name), own) for name, own in by_name.items())


def _type_of(node: object) -> object:
    return node.get("type") if isinstance(node, dict) else None


def _items(
    nodes: list[object], fields: Fields, nobody: Sequence[str] = (), marks: SpeakerMarks | None = None
) -> list[Item]:
    """An item for each node. They are read a field at a time, which for thousands of words is twice as quick."""
    starts, ends = (
        list(map(seconds, in_each(nodes, path), repeat(fields.unit))) if path else [None] * len(nodes)
        for path in (fields.start, fields.duration or fields.end)
    )
    if fields.duration:
        ends = [
            None if start is None or length is None else round(start + length, 6)
            for start, length in zip(starts, ends, strict=True)
        ]
    speakers = list(map(marks.at, starts)) if marks else _speakers(nodes, fields.speaker, nobody)
    return list(zip(_texts(nodes, fields.text), starts, ends, speakers, strict=True))


def _texts(nodes: list[object], path: str) -> list[str | None]:
    if "*" in path:
        return ["".join(piece for piece in find(node, path) if isinstance(piece, str)) for node in nodes]
    return [text if path and isinstance(text, str) else None for text in in_each(nodes, path)]


def _speakers(nodes: list[object], path: str, nobody: Sequence[str]) -> list[str]:
    names = in_each(nodes, path)
    if names.count(None) == len(names):
        return [""] * len(names)
    labels = (label(first(name, "name|id") if type(name) is dict else name) for name in names)
    return ["" if name in nobody else name for name in labels]


def _put_together(words: Sequence[Item], nodes: Sequence[object]) -> str:
    pieces = [" "]
    for (text, _, _, _), node in zip(words, nodes, strict=True):
        if not text or (text.isspace() and pieces[-1].isspace()):
            continue
        is_spaced = pieces[-1][-1].isspace() or text[0].isspace()
        if not is_spaced and _type_of(node) not in _ATTACHED_TYPES and not _both_unspaced(pieces[-1][-1], text):
            pieces.append(" ")
        pieces.append(text)
    return "".join(pieces)


def _both_unspaced(before: str, after: str) -> bool:
    return bool(_UNSPACED_SCRIPT.match(after) and _UNSPACED_SCRIPT.match(before))


def _locate(text: str, words: Sequence[Item], speaker: str = "", channel: str = "", offset: int = 0) -> list[Segment]:
    """The words, placed in a text that stands at `offset`. The text is what is scored: they may be spelled otherwise.

    Among timed words, one without a time gets no segment, and so goes with the word before it.
    """
    lowered = text.lower() if len(text.lower()) == len(text) else text
    are_timed = any(start is not None for _, start, _, _ in words)
    placed = []
    position = 0
    for word, start, end, own_speaker in words:
        spelling = word.strip().lower() if word else ""
        reach = position + _REACH + len(spelling)
        found = lowered.find(spelling, position, reach)
        while found > position and (previous := lowered[found - 1]).isalnum() and previous.isascii():
            found = lowered.find(spelling, found + 1, reach)  # It was inside a word.
        if spelling and found >= 0:
            position = found + len(spelling)
            if start is not None or (own_speaker and not are_timed):
                spoken = text[found:position]
                segment = Segment(spoken, start, end, own_speaker or speaker, channel, offset + found)
                is_whole = start is not None and end is not None and start <= end
                placed.append(segment if is_whole else segment.placed(segment.offset))
    return placed
