"""NIST's time-marked formats: STM has a segment on each line, and CTM has a word."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from misheard.model.corpus import Side
from misheard.model.limits import limits, past_limit
from misheard.model.phrasing import plural
from misheard.model.transcript import Segment
from misheard.readers.channels import by_recording
from misheard.readers.clock import number
from misheard.readers.content import File
from misheard.readers.overlong import check_count
from misheard.readers.text import TextFile
from misheard.readers.toolkits.trn import COMMENT, check_alternatives, without_tags

_CHANNEL = r"(?:[A-D]|\d{1,2}|NA)"
_TIMES = r"(?:\d+\.\d+\s+\d+(?:\.\d+)?|\d+\s+\d+\.\d+)"
_CTM_LINE = re.compile(rf"\S+\s+{_CHANNEL}\s+{_TIMES}\s+\S+(?:\s+(?:-?[\d.]+|NA)(?:\s+\S+){{0,2}})?$")
_CTM_LINE_OR_MARK = re.compile(rf"{_CTM_LINE.pattern}|.*\s<ALT(?:_BEGIN|_END)?>$")
_STM_LINE = re.compile(rf"\S+\s+{_CHANNEL}\s+\S+\s+{_TIMES}(?:\s|$)")
# As in sclite, angle brackets before the first word hold the segment's labels.
_STM_LABELS = re.compile(r"<[^\s<>]*>(?:\s+|$)")
_BLANKS = [""] * 7
_ALTERNATION = {"<ALT_BEGIN>": "{", "<ALT>": "/", "<ALT_END>": "}"}
_LONGEST_WORD_SECONDS = 3
# What stands in the place of a speaker's name.
_NOBODY = ("NA", "<NA>", "null", "inter_segment_gap", "excluded_region")
_IGNORED = re.compile(r"(?i)ignore_?time_?segment_?in_?scoring")


def looks_like_ctm(file: TextFile) -> bool:
    """A word is soon said, where `Gate A 10.30 11.45 boarding` is a timetable."""
    words = [line.split() for line in file.first_lines if _CTM_LINE.match(line)]
    return any(float(word[3]) < _LONGEST_WORD_SECONDS for word in words) and _starts_with_lines(file, _CTM_LINE_OR_MARK)


def looks_like_stm(file: TextFile) -> bool:
    return _starts_with_lines(file, _STM_LINE)


def read_ctm(file: TextFile) -> File[Side]:
    recordings: defaultdict[str, list[Segment]] = defaultdict(list)
    most_words = limits().max_words
    for recording, segment in _ctm_segments(file):
        recordings[recording].append(segment)
        if len(recordings[recording]) > most_words:
            raise past_limit("max_words", file.origin.field)
    has_alternatives = any(own.text[:1] in ("{", "(", "@") for segments in recordings.values() for own in segments)
    side = replace(by_recording(recordings, " "), time_marks="words", has_alternatives=has_alternatives)
    return File(file.origin, side, _summary("CTM", "word", recordings))


def _ctm_segments(file: TextFile) -> Iterator[tuple[str, Segment]]:
    """Each word with its recording. An `<ALT>` block is one segment, in the notation of trn: `{ a / b }`."""
    block: list[Segment] = []
    depth = line_number = 0
    for line_number, line in file.numbered_lines(COMMENT):
        recording, channel, first, length, word, _confidence, _kind, speaker = (line.split() + _BLANKS)[:8]
        start, duration = number(first), number(length)
        if word[:1] == "<" and (mark := _ALTERNATION.get(word.upper())):
            depth += (mark == "{") - (mark == "}")
            block.append(Segment(mark))
            if depth < 0 or (mark == "/" and not depth):
                break
            if not depth:
                yield from ((recording, segment) for segment in _spanning(block))
                block = []
        elif start is not None and duration is not None:
            segment = Segment(without_tags(word), start, round(start + duration, 6), _named(speaker), channel)
            if depth:
                block.append(segment)
            else:
                yield recording, segment
        elif word != "@" or not depth:
            problem = "is not a line of CTM: write the recording, channel, start, duration and word"
            raise file.origin.refusal(problem, "bad_line", line_number)
    if block:
        problem = "has an <ALT> mark without its partner: add <ALT_BEGIN> or <ALT_END>"
        raise file.origin.refusal(problem, "bad_line", line_number)


def _spanning(block: Sequence[Segment]) -> Iterator[Segment]:
    """The block as one segment, unless it has no timed word."""
    if timed := [own for own in block if own.start is not None]:
        start, end = min(own.times[0] for own in timed), max(own.times[1] for own in timed)
        yield timed[0]._replace(text=" ".join(own.text for own in block), start=start, end=end)


def read_stm(file: TextFile) -> File[Side]:
    recordings = defaultdict(list)
    words: Counter[str] = Counter()
    has_alternatives = False
    for line_number, line in file.numbered_lines(COMMENT):
        recording, channel, speaker, *times, text = (line.split(maxsplit=5) + [""] * 5)[:6]
        start, end = map(number, times)
        if start is None or end is None or end < start:
            problem = "is not a line of STM: write the recording, channel, speaker, start, end and words"
            raise file.origin.refusal(problem, "bad_line", line_number)
        if labels := _STM_LABELS.match(text):
            text = text[labels.end() :]
        words[recording] += len(text.split())
        check_count(file.origin, words[recording])
        has_alternatives |= check_alternatives(file.origin, text, line_number)
        is_scored = not _IGNORED.search(text)
        segment = Segment(
            without_tags(text) if is_scored else "", start, end, _named(speaker), channel, is_scored=is_scored
        )
        recordings[recording].append(segment)
    side = replace(by_recording(recordings), time_marks="segments", has_alternatives=has_alternatives)
    return File(file.origin, side, _summary("STM", "segment", recordings))


def _named(speaker: str) -> str:
    return "" if speaker in _NOBODY else speaker


def _summary(name: str, unit: str, recordings: Mapping[str, Sequence[Segment]]) -> str:
    return f"{name}, {plural(sum(map(len, recordings.values())), unit)} in {plural(len(recordings), 'recording')}"


def _starts_with_lines(file: TextFile, pattern: re.Pattern[str]) -> bool:
    lines = [line for line in file.first_lines if not line.startswith(COMMENT)][:3]
    if not lines and file.head.startswith(COMMENT):  # The comments fill the head.
        lines = [line for _, line in islice(file.numbered_lines(COMMENT), 3)]
    if not lines or not all(map(pattern.match, lines)):
        return False
    # "Plan B 1.5 2.5 million" fits too. What prose lacks is a recording's name, repeated or odd.
    recordings = [line.split(maxsplit=1)[0] for line in lines]
    return not recordings[0].isalpha() or len(set(recordings)) < len(recordings)
