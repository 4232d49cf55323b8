"""Praat's TextGrid. Its long and short forms hold the same strings and numbers, and all else in them is comment."""

import re
from collections.abc import Iterator

from misheard.model.transcript import Segment, Transcript
from misheard.readers.annotations.tiers import Tier, read_tiers
from misheard.readers.clock import number
from misheard.readers.content import File
from misheard.readers.overlong import check_count
from misheard.readers.text import TextFile

_VALUE = re.compile(r'"((?:[^"]++|"")*+)"|(?<![^\s=])(-?[\d.]+(?:[eE][-+]?\d+)?)(?!\S)|!.*')
# A word's phones may each have an interval too.
_MOST_INTERVALS_TO_A_WORD = 4


def read_textgrid(file: TextFile) -> File[Transcript]:
    texts = file.text.split('"')[1::2]
    check_count(file.origin, len(texts) // _MOST_INTERVALS_TO_A_WORD + "".join(texts).count(" "))
    values = (found[found.lastindex] for found in _VALUE.finditer(file.text) if found.lastindex)
    try:
        _file_type, _class, _start, _end, count = (next(values, "") for _ in range(5))
        tiers = [_tier(values) for _ in range(int(count))]
        if next(values, None) is not None:
            raise ValueError
    except (StopIteration, ValueError):
        raise file.origin.refusal("is a damaged TextGrid: save it again from Praat", "bad_document") from None
    return read_tiers(file.origin, "TextGrid", tiers)


def _tier(values: Iterator[str]) -> Tier:
    """The next tier. One of points marks events, and is left empty."""
    kind, name, _start, _end, count = [next(values) for _ in range(5)]
    width = 3 if kind == "IntervalTier" else 2
    items = [[next(values) for _ in range(width)] for _ in range(int(count))]
    if kind != "IntervalTier":
        return Tier(name, [])
    spans = [Segment(text.replace('""', '"'), number(start) or 0.0, number(end) or 0.0) for start, end, text in items]
    return Tier(name, spans)
