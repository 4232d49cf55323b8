"""A reference as a file that misheard reads back the same.

The usual format for each shape is tried first, and read back. If anything was lost, misheard's own JSON is written.
"""

import csv
import html
import io
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from misheard.model.corpus import Side, Source
from misheard.model.errors import MisheardError
from misheard.model.formats import Format
from misheard.model.options import Options
from misheard.model.transcript import Transcript
from misheard.readers.content import Speech
from misheard.readers.json_files.reference import write_reference_json
from misheard.readers.sources import read_sources
from misheard.render.exports.spreadsheets import as_text


class Written(NamedTuple):
    name: str
    content: bytes


def write_reference(reference: Side, stem: str, read_as: Format = "auto") -> Written:
    """Return the reference as one file, or as a zip with a file for each that it came from.

    It reads back the same under the default format, and under `read_as`.
    """
    if not reference.files:
        return _write(_as_one_text(reference) or reference, stem, read_as)
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as folder:
        for name, speech in _by_file(reference):
            # Unpacking it must not write outside its folder.
            path = "/".join(part for part in name.split("/") if part != "..")
            folder.writestr(*_write(speech, path, read_as))
    return Written(f"{stem}.zip", archive.getvalue())


def _by_file(reference: Side) -> Iterator[tuple[str, Speech]]:
    """Yield each file's name and its part of the reference, without what joining the files added."""
    rows = defaultdict(list)
    for row, name in enumerate(reference.files):
        rows[name].append(row)
    columns = {name: cells for name, cells in reference.columns.items() if cells != reference.files}
    bare = replace(reference, columns=columns)
    for name, own in rows.items():
        part = bare.select(own)
        labels = {column: cells for column, cells in part.columns.items() if any(cells)}
        part = replace(part, ids=[each.removeprefix(f"{name}/") for each in part.row_ids], columns=labels)
        yield name, (part.ids == [name] and _as_one_text(replace(part, are_recordings=True))) or part


def _as_one_text(side: Side) -> Transcript | None:
    """Return the side's transcript, if that is all there is to it."""
    has_more = side.columns or side.time_marks or side.has_alternatives
    return side[0] if len(side) == 1 and side.are_recordings and not has_more else None


def _write(speech: Speech, stem: str, read_as: Format) -> Written:
    if isinstance(speech, Side) and speech.time_marks:
        usual = Written(f"{stem}.stm", "".join(_time_marks(speech)).encode())
    elif isinstance(speech, Side):
        usual = Written(f"{stem}.csv", _table(speech).encode("utf-8-sig"))
    elif speech.timed_segments:
        usual = Written(f"{stem}.vtt", _subtitles(speech).encode())
    else:
        usual = Written(f"{stem}.txt", _lines(speech).encode())
    if all(_reads_back(usual, speech, Options(format=each)) for each in {"auto", read_as}):
        return usual
    return Written(f"{stem}.json", write_reference_json(speech).encode())


def _lines(transcript: Transcript) -> str:
    turns = (f"{segment.speaker}: {segment.text}\n" for segment in transcript.segments)
    return "".join(turns) or transcript.text


def _subtitles(transcript: Transcript) -> str:
    cues = ["WEBVTT\n"]
    for segment in transcript.timed_segments:
        voice = f"<v {html.escape(segment.speaker, quote=False)}>" if segment.speaker else ""
        start, end = map(_timestamp, segment.times)
        cues.append(f"{start} --> {end}\n{voice}{html.escape(segment.text, quote=False)}\n")
    return "\n".join(cues)


def _timestamp(seconds: float) -> str:
    minutes, milliseconds = divmod(round(seconds * 1000), 60_000)
    return f"{minutes // 60:02}:{minutes % 60:02}:{milliseconds / 1000:06.3f}"


def _time_marks(side: Side) -> Iterator[str]:
    for name, recording in zip(side.row_ids, side, strict=True):
        for own in sorted(recording.segments, key=attrgetter("times")):
            words = own.text if own.is_scored else "ignore_time_segment_in_scoring"
            yield f"{name} {own.channel} {own.speaker or 'NA'} {own.start} {own.end} {words}\n"


def _table(side: Side) -> str:
    columns = [*([("id", side.ids)] if side.ids else []), ("reference", side.texts), *side.columns.items()]
    rows = zip(*([name, *cells] for name, cells in columns), strict=True)
    table = io.StringIO()
    csv.writer(table).writerows(map(as_text, row) for row in rows)
    return table.getvalue()


def _reads_back(file: Written, speech: Speech, options: Options) -> bool:
    try:
        [read] = read_sources([Source(*file)], [Source("Transcript", "")], options).references
    except MisheardError:
        return False
    return _essence(read.content) == _essence(speech)


def _essence(speech: Speech) -> object:
    """Return all that must survive in a file. Spacing need not, nor less than a millisecond."""
    if isinstance(speech, Transcript):
        segments = [
            (own.text.split(), [round(time, 3) for time in own.times], own._replace(text="", start=0, end=0, offset=0))
            for own in speech.segments
        ]
        return speech.text.split(), segments
    columns = {name: list(cells) for name, cells in speech.columns.items()}
    return list(speech.ids or ()), list(map(_essence, speech)), columns, speech.time_marks, speech.has_alternatives
