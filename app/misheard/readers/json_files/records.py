"""JSON and JSON Lines: a vendor's transcript, a manifest with a row for each utterance, or texts by id."""

from array import array
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any

from misheard.model.cells import Cells, extended
from misheard.model.corpus import Side
from misheard.model.phrasing import plural
from misheard.model.transcript import Segment
from misheard.readers.content import Content, File
from misheard.readers.ids import could_be_id
from misheard.readers.json_files.chunks import is_chunk, join_chunks
from misheard.readers.json_files.label_studio import is_task, read_tasks
from misheard.readers.json_files.paths import first
from misheard.readers.json_files.syntax import parse_records
from misheard.readers.json_files.turn_lists import read_turn_list
from misheard.readers.origin import Origin
from misheard.readers.tables.headers import SPEECH_ROLES, role_of
from misheard.readers.tables.table import BATCH_ROWS, Table, check_width, header_score
from misheard.readers.text import TextFile
from misheard.readers.unsupported import UNSUPPORTED
from misheard.readers.vendors.passages import locate_segments
from misheard.readers.vendors.results import is_vendors, read_vendor_json
from misheard.readers.vendors.streams import is_message, message_type

Record = Mapping[str, Any]

# A stream may open with a few messages that say little.
_OPENING_RECORDS = 20


def read_json(file: TextFile, wanted: Collection[str]) -> File[Content]:
    origin = file.origin
    is_a_sequence, records = parse_records(file)
    if is_a_sequence:
        return _from_records(origin, "JSON Lines", records, wanted)

    [(_, document)] = records
    if isinstance(document, dict) and is_task(document):
        document = [document]
    if isinstance(document, dict) and _is_row(document, wanted):
        return _from_records(origin, "JSON", enumerate(_rows_in(document, wanted) or [document], 1), wanted)
    if transcript := read_vendor_json(origin, [document]):
        return transcript
    if side := _texts_in(document):
        return File(origin, side, f"JSON, {plural(len(side), 'utterance')}")
    return _from_records(origin, "JSON", enumerate(_rows_in(document, wanted), 1), wanted)


def _is_row(record: Record, wanted: Collection[str]) -> bool:
    """Whether it has both sides, or names its recording as a manifest does. A vendor's result does neither."""
    keys = [key for key, value in islice(record.items(), 100) if _is_text(value)]
    sides = {role_of(key) for key in keys if key != "result"}.intersection(SPEECH_ROLES)
    return len(sides) > 1 or "audio_filepath" in keys or not set(keys).isdisjoint(wanted)


def _is_text(value: object) -> bool:
    """A string, or a column of them."""
    return isinstance(value[0] if isinstance(value, list) and value else value, str)


def _texts_in(document: object) -> Side | None:
    """A list of texts, or texts by id."""
    if isinstance(document, dict) and all(map(could_be_id, document)) and any(map(str.isdigit, "".join(document))):
        ids, texts = list(document), list(document.values())
    elif isinstance(document, list):
        ids, texts = None, document
    else:
        return None
    if not texts or not all(isinstance(text, str) for text in texts):
        return None
    return Side(texts, ids)


def _rows_in(document: object, wanted: Collection[str]) -> list[Any]:
    """The rows of a list, of a list under some key, of rows by id, or of a list for each column."""
    if not isinstance(document, dict):
        return document if isinstance(document, list) else []
    values = list(document.values())
    for rows in values:
        if isinstance(row := first(rows, "0"), dict) and header_score(_headers(row), wanted) > 1:
            return [] if any(isinstance(document.get(key), str) for key in ("text", "pred_text")) else rows
    if all(isinstance(row, dict) for row in values):
        return [{"id": name, **row} for name, row in document.items()]
    if all(isinstance(column, list) and len(column) == len(values[0]) for column in values):
        return [dict(zip(document, cells, strict=True)) for cells in zip(*values, strict=True)]
    return []


def _from_records(
    origin: Origin, kind: str, records: Iterable[tuple[int, Any]], wanted: Collection[str]
) -> File[Content]:
    records = iter(records)
    top = list(islice(records, _OPENING_RECORDS))
    records = chain(top, records)
    opening = top[0][1] if top and isinstance(top[0][1], dict) else {}
    if is_task(opening):
        return File(origin, read_tasks(origin, records))
    if not wanted and (turns := read_turn_list(origin, opening, records)):
        return turns
    is_stream = not _is_row(opening, wanted) and any(is_message(record) for _, record in top)
    if header_score(_headers(opening), wanted) and not is_stream:
        return File(origin, _tabulate(origin, kind, join_chunks(records) if is_chunk(opening) else records))
    is_stream = is_stream or any(message_type(record) or is_vendors(origin, record) for _, record in top)
    if is_stream and (transcript := read_vendor_json(origin, (record for _, record in records))):
        return transcript
    if sum(isinstance(value, str) for value in opening.values()) > 1 and not header_score(list(opening), wanted):
        # Its columns are for the user to name.
        return File(origin, Table(kind, {key: [] for key in islice(opening, 100)}, []))
    problem = "is JSON with no transcript that can be found: send a speech service's own output, or plain text"
    raise origin.refusal(problem, UNSUPPORTED)


def _tabulate(origin: Origin, kind: str, records: Iterator[tuple[int, Any]]) -> Table:
    columns: dict[str, Cells] = {}
    segments: dict[str, dict[int, Sequence[Segment]]] = defaultdict(dict)
    lines = array("L")
    while batch := list(islice(records, BATCH_ROWS)):
        for position, (line, record) in enumerate(batch, len(lines)):
            if not isinstance(record, dict):
                raise origin.refusal("is not a JSON object like the other rows: mend it", "bad_json", line)
            if listed := record.pop("segments", None):
                key = "pred_text" if "pred_text" in record else "text"
                segments[key][position] = locate_segments(_cell(record.get(key)), listed)
        rows = [record for _, record in batch]
        for key in dict.fromkeys(chain.from_iterable(rows)):
            if key not in columns and not all(_is_nested(row[key]) for row in rows if key in row):
                check_width(origin, len(columns) + 1)
                columns[key] = [""] * len(lines)
        for key, column in columns.items():
            columns[key] = extended(column, [_cell(row.get(key)) for row in rows])
        lines.extend(line for line, _ in batch)
    return Table(kind, columns, lines, segments=segments)


def _headers(record: Record) -> list[str]:
    return [key for key, value in record.items() if not _is_nested(value)]


def _is_nested(value: object) -> bool:
    """Such a value makes no cell. As an empty one, under a key such as `transcript`, it would be scored as silence."""
    return isinstance(value, dict | list) and bool(value) and not _cell(value) and first(value, "text") is None


def _cell(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, int | float):
        return repr(value) if value == value else ""  # NaN is how pandas writes an empty cell.
    if isinstance(value, dict):  # Hugging Face's `audio`, or a pipeline's result.
        value = [value.get("path") or value.get("text")]
    if isinstance(value, list):  # Words.
        return " ".join(word for word in value if isinstance(word, str))
    return ""
