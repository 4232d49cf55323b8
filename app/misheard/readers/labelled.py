"""Text with timestamps or speaker labels, as meeting tools, transcription services and consoles write it."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from misheard.model.phrasing import plural
from misheard.model.transcript import Segment, Transcript
from misheard.readers.clock import CLOCK, seconds, speaking_time
from misheard.readers.content import File
from misheard.readers.google import is_meets, is_youtubes, meet_lines, youtube_lines
from misheard.readers.speakers import (
    NAME,
    Layout,
    are_headings,
    has_faint_labels,
    is_name,
    is_numbered,
    label_of,
    names_removed,
    remove_labels,
)
from misheard.readers.text import TextFile

_TIME = rf"(?:{CLOCK}|\d{{1,6}}\.\d{{1,6}}s?)"
_TO = r" {0,3}(?:-->|->|-|–|→) {0,3}"
_STAMP = (
    rf"(?P<stamp>[\[(] ?(?:{_TIME}{_TO}{_TIME}|{CLOCK}) ?[\])]"
    rf"|{_TIME}(?:\t|{_TO}){_TIME}(?=\t|(?<=s) ?:)"  # Audacity's labels, and NeMo's segments.
    rf"|{CLOCK}(?:{_TO}{CLOCK})?(?=\s|$|:\s|:$))"
)
_STAMP_FIRST = re.compile(rf"[ \t]{{0,8}}{_STAMP}(?: ?:| [-–|](?= ))?\s*")
_NAME_FIRST = re.compile(rf"[ \t]{{0,8}}\[?(?P<name>{NAME})\]?(?::?[ \t]{{1,8}}| [-–|] ){_STAMP}(?P<end>:?\s*)")
_TIMES = re.compile(_TIME)
# `[00:01:02]`, `(00:01:02)`, f4's `#00:01:02-3#` and Whisper's `<|2.00|>`.
_INLINE_STAMP = re.compile(
    r"\[\d\d?:\d\d:\d\d(?:[.,]\d{1,3})?\]|\(0\d?:\d\d:\d\d\)|#\d\d:\d\d:\d\d[-.]\d#|<\|\d+\.\d+\|>"
)
# `[12:30]` could be a verse or a time of day, unless lines start with timestamps.
_INLINE_IN_A_TIMELINE = re.compile(rf"{_INLINE_STAMP.pattern}|\[{CLOCK}\]")
_FIRST_STAMP_REACH = 20_000
# What Otter, Teams, Whisper and whisper.cpp write among the speech.
_TOOLS_LINE = re.compile(
    rf"Transcribed by https://otter\.ai|{NAME} (?:started|stopped) transcription"
    r"|Detecting language using up to .*|Detected language: \w+|\[by:whisper\.cpp\]"
)
# In a console's output, as whisper.cpp uses it to show confidence.
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_MOST_TITLE_LINES, _MOST_TITLE_WORDS = 5, 10
# In seconds. What starts later may be an excerpt, with the end of a turn above its first label.
_LATEST_FIRST_TURN = 60


class _Line(NamedTuple):
    text: str
    stamp: str = ""
    speaker: str = ""

    @property
    def times(self) -> list[float]:
        return [seconds(time) or 0.0 for time in _TIMES.findall(self.stamp)]


def may_be_labelled(file: TextFile) -> bool:
    """A quick look, so that plain text costs next to nothing."""
    top = file.first_lines[:8]
    if is_meets(file.head) or is_youtubes(file.head):
        return True
    if any(_split_stamp(line).stamp for line in top) or (top[2:] and has_faint_labels(file.raw_lines())):
        return True
    if labels := [label for label in map(label_of, top) if label]:
        everywhere = (label_of(line) for line in file.text.split("\n") if ":" in line or "：" in line)
        if labels[1:] or is_numbered(labels[0]) or any(islice(filter(None, everywhere), 1, None)):
            return True
    start = file.text[:_FIRST_STAMP_REACH]
    return (":" in start or "<|" in start) and _INLINE_STAMP.search(start) is not None


def read_labelled(file: TextFile, *, known: bool = False) -> File[Transcript]:
    """The speech alone. Where the layout shows no labels, and they are not `known`, the text is left as it is."""
    written = [_COLOUR.sub("", line) for line in file.lines() if not _TOOLS_LINE.fullmatch(line.strip())]
    if from_meet := is_meets(file.head):
        written = meet_lines(written)
    elif is_youtubes(file.head):
        written = youtube_lines(written)
    lines = [_split_stamp(line) for line in written]
    if not (known or from_meet or _is_timeline(lines)):
        lines = [_Line(line) for line in written]
    lines = _with_headings(lines)
    title = _title_length(lines)
    lines, written = lines[title:], written[title:]
    stamps = sum(1 for line in lines if line.stamp)

    layout: Layout = "known" if known else "cues" if stamps or from_meet else "prose"
    labelled = remove_labels([line.text for line in lines], layout)
    speakers = {*(name for name, _ in labelled), *(line.speaker for line in lines)} - {""}
    inline = _INLINE_IN_A_TIMELINE if stamps else _INLINE_STAMP
    stamps += sum(len(inline.findall(text)) for _, text in labelled)
    if not stamps and not speakers:
        return file.as_plain()

    parts = []
    start = end = None
    speaker = ""
    for line, original, (label, text), span in zip(lines, written, labelled, _spans(lines), strict=True):
        speaker = label or line.speaker or speaker
        start, end = span or (start, end)
        # A blank line keeps its place. A line that held only a heading goes, and its time passes to the next.
        if text.strip() or not original.strip() or len(line.times) > 1:
            speech = " ".join(filter(None, map(str.strip, inline.split(text))))
            parts.append(Segment(speech, start, end, speaker) if speech else Segment(""))
            start = None if text.strip() else start
    removed = [f"{plural(stamps, 'timestamp')} removed"] if stamps else []
    summary = [file.kind or "Text", *["title left out"] * bool(title or from_meet), *removed, *names_removed(speakers)]
    return File(file.origin, Transcript.of(parts), ", ".join(summary))


def _split_stamp(line: str) -> _Line:
    spaced = line.replace("\xa0", " ")
    if found := _STAMP_FIRST.match(spaced):
        return _Line(line[found.end() :], found["stamp"])
    if ":" in line[:100] and (found := _NAME_FIRST.match(spaced)) and is_name(found["name"]):
        rest = line[found.end() :]
        # "Anna 9:30 is fine" is speech: words may follow only a time that is set apart.
        is_apart = found["stamp"][0] in "[(" or found["end"] not in ("", " ") or is_numbered(found["name"])
        if is_apart or not rest:
            return _Line(rest, found["stamp"], found["name"])
    return _Line(line)


def _is_timeline(lines: Sequence[_Line]) -> bool:
    """Whether these are places in a recording, and not times of day, scores or verses that someone said."""
    stamped = [line for line in lines if line.stamp]
    if not stamped:
        return False
    first = stamped[0]
    if len(first.times) == 1 and 2 * sum(1 for line in lines if line.text.strip()) <= len(stamped):
        return False  # A rota or a table of results: there is no speech for the times to mark.
    starts = [line.times[0] for line in stamped]
    is_bracketed = first.stamp[0] in "[("
    is_exact = "." in first.stamp or "," in first.stamp or len(re.split("[:;]", _TIMES.findall(first.stamp)[0])) > 2
    is_from_zero = re.match(r"\W*00?[:;]", first.stamp) is not None
    if is_numbered(first.speaker) or (is_bracketed and ":" in first.stamp and (is_exact or is_from_zero)):
        return True
    if is_bracketed and len(first.times) > 1 and re.search(r">|s", first.stamp):
        return True
    if len(stamped) == 1:
        return is_from_zero and (is_exact or (bool(first.speaker) and not first.text))
    backwards = sum(after < before for before, after in pairwise(starts))
    takes_turns = all(line.speaker for line in stamped) and 1 < len({line.speaker for line in stamped}) < len(stamped)
    has_a_sign = is_from_zero or takes_turns or (is_exact and (len(stamped) > 2 or bool(first.speaker)))
    return backwards <= len(stamped) // 10 and (has_a_sign or (is_bracketed and len(stamped) > 2))


def _with_headings(lines: list[_Line]) -> list[_Line]:
    """In `00:00:03 Dana Reyes` above each turn, what follows the time is a speaker."""
    stamped = [line.text.strip(" \t[]") for line in lines if line.stamp]
    unstamped = sum(1 for line in lines if line.text.strip() and not line.stamp)
    if unstamped >= len(stamped) and are_headings(stamped):
        return [_Line("", line.stamp, line.text.strip(" \t[]")) if line.stamp else line for line in lines]
    return lines


def _title_length(lines: Sequence[_Line]) -> int:
    """A title is a few short lines, none of them a sentence, above the first turn's speaker and time."""
    length = next((at for at, line in enumerate(lines) if line.stamp), 0)
    above = [text for line in lines[:length] if (text := line.text.strip())]
    if not above or len(above) > _MOST_TITLE_LINES or lines[length].times[0] > _LATEST_FIRST_TURN:
        return 0
    is_heading = lines[length].speaker or is_numbered(lines[length].text.strip())
    is_title = all(len(text.split()) <= _MOST_TITLE_WORDS and text[-1] not in ".?!" for text in above)
    return length if is_heading and is_title and not above[0][0].islower() else 0


def _spans(lines: Sequence[_Line]) -> list[tuple[float, float] | None]:
    """Each stamped line's start and end. A time that stands alone lasts until the next, or as long as its words."""
    spans: list[tuple[float, float] | None] = []
    following, length = None, 0.0
    for line in reversed(lines):
        length += speaking_time(line.text)
        if not (times := line.times):
            spans.append(None)
            continue
        start, *end = times
        spans.append((start, end[0] if end else following or start + length))
        following, length = start, 0.0
    return spans[::-1]
