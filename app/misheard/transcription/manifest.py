"""The recordings that a JSON Lines manifest lists."""

import json
import math
import os
from pathlib import Path

from misheard.model.errors import MisheardError, Notice
from misheard.model.phrasing import plural, quote
from misheard.readers.origin import Origin
from misheard.readers.text import TextFile
from misheard.transcription.recordings import Listing, Recording, Row

_EXAMPLE = '{"audio_filepath": "call.wav", "text": "what was said"}'


def list_manifest(manifest: Path) -> Listing:
    recordings = []
    for number, line in TextFile(Origin(manifest.name, "reference"), manifest.read_bytes()).numbered_lines():
        try:
            recordings.append(_recording(_row(line), manifest.parent))
        except ValueError as fault:
            raise MisheardError(f"Line {number} of {quote(manifest.name)} {fault}.", "bad_manifest") from None
    if not recordings:
        raise MisheardError(f"{quote(manifest.name)} is empty: add lines such as {_EXAMPLE}.", "no_recordings")
    if unscorable := sum(recording.fields.get("text") is None for recording in recordings):
        message = f"There is no “text” to score against in {plural(unscorable, 'row')} of {quote(manifest.name)}."
        return Listing(recordings, [Notice("no_reference", message)])
    return Listing(recordings)


def _row(line: str) -> Row:
    try:
        # Python writes a missing value as NaN, which is not JSON and must not reach the output.
        row = json.loads(line, parse_constant=lambda _: None)
    except (ValueError, RecursionError):
        row = None
    if not isinstance(row, dict):
        raise ValueError(f"is not a JSON object: give a folder of recordings, or lines such as {_EXAMPLE}")
    return row


def _recording(row: Row, folder: Path) -> Recording:
    written = row.get("audio_filepath")
    if not isinstance(written, str) or not written.strip() or "\0" in written:
        raise ValueError("has no path in “audio_filepath”: add the recording's, relative to the manifest")
    path = folder / os.path.expanduser(written)  # noqa: PTH111  Path's version raises for a name like `~draft.wav`.
    offset = _seconds(row, "offset")
    if offset is None:
        # Alone, a duration only describes the file. It is often rounded down, and would cut off the last word.
        return Recording(path, row)
    # NeMo reads to the end where the duration is 0.
    return Recording(path, row, offset, _seconds(row, "duration") or None)


def _seconds(row: Row, field: str) -> float | None:
    if row.get(field) in (None, ""):
        return None
    try:
        seconds = float(str(row[field]))
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds < math.inf:
        raise ValueError(f"has {quote(str(row[field]))} for “{field}”: give a number of seconds, 0 or more")
    return seconds
