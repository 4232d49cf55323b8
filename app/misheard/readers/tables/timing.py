"""A table's columns of times: when each row was spoken, and how long a system took over it."""

from statistics import median

from misheard.model.errors import Notice
from misheard.model.phrasing import plural
from misheard.model.transcript import Segment, Transcript
from misheard.readers.clock import number, seconds
from misheard.readers.origin import Origin
from misheard.readers.tables.columns import Columns
from misheard.readers.tables.headers import unit_of
from misheard.readers.tables.table import Table


def timed_transcript(table: Table, columns: Columns, name: str) -> Transcript:
    """The transcript whose segments are the rows, with their words in this column."""
    starts, ends = columns.having("start"), columns.having("end")
    times = [[seconds(cell.strip(), unit_of(own)) for cell in table.columns[own]] for own in starts[:1] + ends[:1]]
    spans = list(zip(times[0], times[-1], strict=True))
    lengths = [end - start for start, end in spans if start is not None and end is not None]
    # Whisper writes whole milliseconds, under the same headers that others use for seconds.
    is_whole = all(map(str.isdecimal, columns.sample(starts[0])))
    per_second = 1000 if is_whole and lengths and median(lengths) >= 100 else 1
    return Transcript.of(
        Segment(text.strip(), start and start / per_second, end and end / per_second)
        for text, (start, end) in zip(table.columns[name], spans, strict=True)
        if text.strip()
    )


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
