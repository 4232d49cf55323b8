"""A table's columns of times: when each row was spoken, and how long a system took over it."""

import re
from collections.abc import Sequence
from statistics import median

from misheard.model.errors import Notice
from misheard.model.labels import one_spelling
from misheard.model.phrasing import plural, quote
from misheard.model.transcript import Segment
from misheard.readers.clock import number, seconds
from misheard.readers.origin import Origin
from misheard.readers.tables.columns import Columns
from misheard.readers.tables.headers import SPEAKER_HEADERS, unit_of
from misheard.readers.tables.table import Table

_DIGIT = re.compile(r"\d")
_RANGE_MARK = re.compile(r"(?<=[\d ])[-–]+>?")


def start_column(columns: Columns) -> str | None:
    """The column of when each row starts. Under `time` it must hold clocks, or it is the time that a system took."""
    name = columns.headed("time timestamp timecode")
    holds_clocks = name and (cells := columns.sample(name)) and all(":" in cell and _times_in(cell) for cell in cells)
    return next(iter(columns.having("start")), name if holds_clocks else None)


def check_times(origin: Origin, table: Table, columns: Columns) -> None:
    """Refuse a number that is no time among others that are, such as `1,204.5`. Its row would be put out of order."""
    for name in filter(None, [start_column(columns), *columns.having("end")]):
        rows = [
            (line, cell) for line, cell in zip(table.lines, table.columns[name], strict=True) if _DIGIT.search(cell)
        ]
        unread = [(line, cell) for line, cell in rows if not _times_in(cell)]
        if 0 < len(unread) < len(rows):
            line, cell = unread[0]
            raise origin.refusal(f"has {quote(cell)} as a time: write it as 62.5 or 1:02.5", "bad_table", line)


def row_segments(table: Table, columns: Columns, start: str, texts: Sequence[str]) -> list[Segment]:
    """A segment for each row, with its times, speaker and channel."""
    blank = [""] * len(texts)
    speakers, channels = (
        [cell.strip() for cell in table.columns[name]] if (name := columns.headed(headers)) else blank
        for headers in (SPEAKER_HEADERS, "channel channelid ch")
    )
    rows = zip(texts, _spans(table, columns, start), one_spelling(speakers), channels, strict=True)
    return [Segment(text.strip(), *span, speaker, channel) for text, span, speaker, channel in rows]


def _spans(table: Table, columns: Columns, start: str) -> list[tuple[float | None, float | None]]:
    """Each row's start and end, in seconds."""
    other = next(iter(columns.having("end", "duration")), None)
    firsts = [_times_in(cell, unit_of(start)) for cell in table.columns[start]]
    starts = [times[0] if times else None for times in firsts]
    ends = [times[1] if times[1:] else None for times in firsts]
    if other:
        ends = [next(iter(_times_in(cell, unit_of(other))), None) for cell in table.columns[other]]
    if other and not columns.having("end"):
        ends = [None if at is None or length is None else at + length for at, length in zip(starts, ends, strict=True)]
    spans = list(zip(starts, ends, strict=True))
    lengths = [end - at for at, end in spans if at is not None and end is not None]
    # Whisper writes whole milliseconds, under the same headers that others use for seconds.
    is_whole = all(map(str.isdecimal, columns.sample(start)))
    per_second = 1000 if is_whole and lengths and median(lengths) >= 100 else 1
    return [(at and at / per_second, end and end / per_second) for at, end in spans]


def _times_in(cell: str, unit: float = 1.0) -> list[float]:
    """The time in a cell, or both times of a range."""
    times = (seconds(part.strip(" []()"), unit) for part in _RANGE_MARK.split(cell)[:2])
    return [time for time in times if time is not None]


def processing_seconds(origin: Origin, table: Table, columns: Columns) -> tuple[float, float, list[Notice]]:
    """The seconds of audio and of compute, summed over the rows that give both, and a notice of unreadable ones."""
    names = columns.having("duration")[:1] + columns.having("compute")[:1]
    if len(names) < 2:
        return 0.0, 0.0, []
    audio_total = compute_total = 0.0
    unreadable, notices = [], []
    for line, *cells in zip(table.lines, *(table.columns[name] for name in names), strict=True):
        audio, compute = map(number, cells)
        if audio is not None and compute is not None:
            audio_total += audio
            compute_total += compute
        elif all(cells):
            unreadable.append(line)
    if unreadable and compute_total:
        message = (
            f"{origin.place(unreadable[0])} has a duration or time that is not a plain number. "
            f"RTFx leaves out {plural(len(unreadable), 'such row')}."
        )
        notices.append(Notice("unreadable_times", message))
    return audio_total * unit_of(names[0]), compute_total * unit_of(names[1]), notices
