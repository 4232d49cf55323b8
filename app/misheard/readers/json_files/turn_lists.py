"""JSON with a record for each turn of a conversation: meeteval's SegLST, and Lhotse's supervisions."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from misheard.model.corpus import Side
from misheard.model.labels import one_spelling
from misheard.model.phrasing import plural
from misheard.model.transcript import Segment, Transcript
from misheard.readers.channels import RECORDING, by_recording, in_time_order
from misheard.readers.clock import seconds
from misheard.readers.content import File, Speech
from misheard.readers.ids import check_unique
from misheard.readers.json_files.paths import find, first, label
from misheard.readers.json_files.syntax import Records
from misheard.readers.origin import Origin
from misheard.readers.overlong import check_recordings

_LHOTSE_KEYS = frozenset({"id", "recording_id", "start", "duration"})
_LHOTSE_LABELS = ("speaker", "gender", "language")


def read_turn_list(origin: Origin, opening: Mapping[str, Any], records: Records) -> File[Speech] | None:
    """The turns, if the first record shows them to be in one of these formats."""
    keys = opening.keys()
    if isinstance(opening.get("words"), str) and "id" not in keys and keys & {"session_id", "speaker", "start_time"}:
        return _read_seglst(origin, records)
    # With a key that Lhotse does not write, it is a table that may hold a hypothesis too.
    if _LHOTSE_KEYS <= keys <= {*_LHOTSE_KEYS, *_LHOTSE_LABELS, "channel", "text", "custom", "alignment"}:
        return _read_supervisions(origin, records)
    is_cut = first(opening, "supervisions.0.recording_id") is not None
    return _read_supervisions(origin, _supervisions_in(records)) if is_cut else None


def _supervisions_in(cuts: Records) -> Records:
    """The supervisions of Lhotse's cuts, timed from the start of the recording and not of the cut."""
    for line, cut in cuts:
        offset = seconds(first(cut, "start")) or 0.0
        for supervision in find(cut, "supervisions.*"):
            if isinstance(supervision, dict):
                yield line, supervision | {"start": offset + (seconds(supervision.get("start")) or 0.0)}


def _read_seglst(origin: Origin, records: Records) -> File[Speech]:
    """A row for each session, or one transcript where no session is named."""
    rows = []
    for line, record in records:
        if not isinstance(record, dict) or not isinstance(record.get("words"), str):
            raise origin.refusal(f"has no “words” in segment {line:,}: add them, even if empty", "bad_json")
        rows.append(record)
    names, speakers = (one_spelling([label(row.get(key)) for row in rows]) for key in ("session_id", "speaker"))
    check_recordings(origin, zip(names, (row["words"] for row in rows), strict=True))
    sessions = defaultdict(list)
    for row, name, speaker in zip(rows, names, speakers, strict=True):
        start, end = seconds(row.get("start_time")), seconds(row.get("end_time"))
        sessions[name].append(Segment(row["words"].strip(), start, end, speaker))
    summary = f"SegLST, {plural(len(rows), 'segment')}"
    if list(sessions) == [""]:
        return File(origin, in_time_order(sessions[""]), summary)
    return File(origin, by_recording(sessions), f"{summary} in {plural(len(sessions), 'recording')}")


def _read_supervisions(origin: Origin, records: Records) -> File[Side]:
    """A row for each supervision. Pairing makes recordings of them, unless the other side lists their ids."""
    rows, lines = [], []
    for line, record in records:
        if not isinstance(record, dict) or not record.keys() >= _LHOTSE_KEYS:
            problem = "is not a Lhotse supervision: give it an id, recording_id, start and duration"
            raise origin.refusal(problem, "bad_json", line)
        rows.append(record)
        lines.append(line)
    ids = [label(row["id"]) for row in rows]
    check_unique(origin, ids, lines)
    columns = {key: [label(row.get(key)) for row in rows] for key in _LHOTSE_LABELS if key in rows[0]}
    columns[RECORDING] = list(one_spelling([label(row["recording_id"]) for row in rows]))
    side = Side.of((Transcript.of([_supervision(row)]) for row in rows), ids)
    return File(origin, replace(side, columns=columns), f"Lhotse, {plural(len(rows), 'supervision')}")


def _supervision(row: Mapping[str, Any]) -> Segment:
    start = seconds(row["start"]) or 0.0
    end = round(start + (seconds(row["duration"]) or 0.0), 6)
    return Segment(label(row.get("text")), start, end, label(row.get("speaker")), label(row.get("channel")))
