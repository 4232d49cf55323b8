"""Tables whose rows are the timed turns of one recording, or of several."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from misheard.model.corpus import Side
from misheard.model.labels import one_spelling
from misheard.model.transcript import Segment, Transcript
from misheard.readers.channels import RECORDING, by_recording, in_time_order
from misheard.readers.clock import number, seconds
from misheard.readers.content import Speech
from misheard.readers.origin import Origin
from misheard.readers.overlong import check_recordings
from misheard.readers.tables.columns import Columns
from misheard.readers.tables.headers import RECORDING_HEADERS, SPEAKER_HEADERS
from misheard.readers.tables.table import Table, are_unique, as_labels
from misheard.readers.tables.timing import row_segments, start_column


def recordings_in(origin: Origin, table: Table, columns: Columns, name: str | None) -> Speech | None:
    """The recordings whose words are in this column, if any. None where the rows are utterances with ids."""
    if not (start := start_column(columns)):
        return None
    recording = _recording_column(table, columns)
    ids = [own for own in columns.ids() if own not in (recording, start)]
    are_numbered = all(_is_numbered(columns, own) for own in ids)
    has_ids = not are_numbered or (not recording and _are_clips(table, columns, ids, start))
    if name and (has_ids or (recording and not _are_turns(columns))):
        return None
    blank = [""] * len(table.lines)
    names = one_spelling(as_labels(table.columns[recording])) if recording else blank
    texts = table.columns[name] if name else blank
    check_recordings(origin, zip(names, texts, strict=True))
    recordings: dict[str, list[Segment]] = defaultdict(list)
    for own, segment in zip(names, row_segments(table, columns, start, texts), strict=True):
        recordings[own] += [segment] if segment.text or segment.speaker else []
    return by_recording(recordings) if recording else in_time_order(recordings[""])


def with_segments(rows: Side, table: Table, columns: Columns, name: str) -> Side:
    """The rows with their segments. Pairing gathers turns by recording, unless the other side lists their ids."""
    start = start_column(columns)
    if not (start and _are_turns(columns) and (recording := _recording_column(table, columns))):
        return replace(rows, segments=table.segments.get(name, {}))
    turns = Side.of(Transcript.of([own]) for own in row_segments(table, columns, start, rows.texts))
    labels = {**rows.columns, RECORDING: one_spelling(as_labels(table.columns[recording]))}
    return replace(rows, texts=turns.texts, segments=turns.segments, columns=labels)


def _are_turns(columns: Columns) -> bool:
    """Whether the rows have speakers or ends. With only an offset they are clips, as in NeMo's manifests."""
    return bool(columns.headed(SPEAKER_HEADERS) or columns.having("end"))


def _are_clips(table: Table, columns: Columns, numbers: list[str], start: str) -> bool:
    """Whether the starts jump about as the rows' numbers rise, as times within a clip of each row's own do."""
    if not numbers or columns.headed(SPEAKER_HEADERS):
        return False
    rows = zip(map(number, table.columns[numbers[0]]), map(seconds, table.columns[start]), strict=True)
    starts = [time for _, time in sorted((at, time) for at, time in rows if at is not None and time is not None)]
    return 4 * sum(after < before for before, after in pairwise(starts)) >= len(starts) > 0


def _recording_column(table: Table, columns: Columns) -> str | None:
    """The column that says which recording each row is from, where some have several rows."""
    ids = [name for name in columns.having("id") if not _is_numbered(columns, name)]
    names = [columns.headed(RECORDING_HEADERS), *columns.having("audio"), *ids]
    return next((name for name in names if name and not are_unique(table.columns[name])), None)


def _is_numbered(columns: Columns, name: str) -> bool:
    return all(map(str.isdecimal, columns.sample(name)))
