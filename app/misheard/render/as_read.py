"""A file's text with what was left out of it marked, and what else in it could be scaffolding."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from misheard.model.transcript import Segment, Transcript
from misheard.readers.scaffolding.shapes import label_of
from misheard.readers.text import LINE_BREAK

# A tag, a time, or a word with its punctuation, so that no part of one is matched with another's.
_TOKEN = re.compile(r"<[^<>\n]{1,60}>|\d+(?:[:.,]\d+)+[.,?!]*|\w+[.,?!]*|\S")
# How far before the next kept word one that was glued to scaffolding is looked for.
_REACH = 500
_MOST_SUSPECTS, _LONGEST_SUSPECT = 12, 60


class Part(NamedTuple):
    text: str
    is_left_out: bool


class MarkedLine(NamedTuple):
    number: int
    parts: Sequence[Part]


def marked_lines(source: str, speech: str) -> list[MarkedLine]:
    """The lines of the source that are not blank, each in the parts that the speech has and lacks."""
    left_out = bytearray(len(source))
    for start, end in _missing_spans(source, speech):
        left_out[start:end] = b"\1" * (end - start)
    lines, offset = [], 0
    for number, line_break in enumerate([*LINE_BREAK.finditer(source), None], 1):
        end = line_break.start() if line_break else len(source)
        if source[offset:end].strip():
            lines.append(MarkedLine(number, list(_parts(source, left_out, offset, end))))
        offset = line_break.end() if line_break else end
    return lines


def _missing_spans(source: str, speech: str) -> Iterator[tuple[int, int]]:
    """Where the source has what the speech lacks."""
    written, kept = list(_TOKEN.finditer(source)), _TOKEN.findall(speech)
    steps = Levenshtein.opcodes([token[0] for token in written], kept, score_hint=abs(len(written) - len(kept)))
    for is_equal, group in groupby(steps, key=lambda step: step.tag == "equal"):
        run = list(group)
        if is_equal or run[0].src_start == run[-1].src_end:
            continue
        start, end = written[run[0].src_start].start(), written[run[-1].src_end - 1].end()
        for word in reversed(kept[run[0].dest_start : run[-1].dest_end]):
            if (found := source.rfind(word, max(start, end - _REACH), end)) >= 0:
                yield found + len(word), end
                end = found
        yield start, end


def _parts(source: str, left_out: bytearray, start: int, end: int) -> Iterator[Part]:
    while start < end:
        change = left_out.find(not left_out[start], start, end)
        stop = end if change < 0 else change
        yield Part(source[start:stop], bool(left_out[start]))
        start = stop


def suspects(source: str, speech: str) -> list[str]:
    """What was scored but looks like a label or a heading, the commonest first."""
    lines = [line for line in map(str.strip, LINE_BREAK.split(speech)) if line]
    found = Counter(filter(None, map(label_of, lines)))
    # Among sentences, a short line stands out if it has no full stop and the next does not go on from it.
    open_ended = [(line, after) for line, after in pairwise([*lines, "."]) if line[-1].isalnum() or line[-1] in ")]"]
    if 2 * len(open_ended) < len(lines):
        whole = set(map(str.strip, LINE_BREAK.split(source)))
        headings = (line for line, after in open_ended if line in whole and not after[0].islower())
        found.update(line for line in headings if len(line) <= _LONGEST_SUSPECT and not label_of(line))
    return [text for text, _ in found.most_common(_MOST_SUSPECTS)]


def turns(transcript: Transcript) -> list[tuple[float | None, str, str]]:
    """The start, speaker and text of each turn. Segments of one speaker on one line are one turn."""
    text, segments = transcript.text, transcript.segments or [Segment("")]
    firsts = [segments[0]._replace(offset=0)]
    for before, segment in pairwise(segments):
        is_same_voice = (before.speaker, before.channel) == (segment.speaker, segment.channel)
        if not segment.text or not is_same_voice or "\n" in text[before.end_offset : segment.offset]:
            firsts.append(segment)
    spans = zip(firsts, [*(first.offset for first in firsts[1:]), len(text)], strict=True)
    return [(first.start, first.speaker or first.channel, text[first.offset : end].strip()) for first, end in spans]
