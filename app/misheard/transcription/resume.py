"""What an earlier run has done, and whether this run may continue its output."""

import json
from collections import defaultdict
from collections.abc import Sequence

from misheard.model.corpus import Source
from misheard.model.errors import MisheardError
from misheard.model.phrasing import quote
from misheard.transcription.folder import read_reference
from misheard.transcription.recordings import Recording, Row, Settings
from misheard.transcription.rows import encode, fingerprint, is_failure, opening_fields, own_fields

_SOMETHING_ELSE = "exists, and holds something other than transcripts from this command"


class _ForeignOutputError(Exception):
    """The message says what the file holds, to follow its name."""


def earlier_rows(name: str, content: bytes, recordings: Sequence[Recording], settings: Settings) -> dict[int, Row]:
    """Return an output's rows by their recording's position. Refuse anything that this run could not have written."""
    try:
        return _place(_parse(content, recordings, settings), recordings, settings)
    except _ForeignOutputError as holds:
        raise MisheardError(f"{quote(name)} {holds}: choose another --output.", "foreign_output", "output") from None


def _parse(content: bytes, recordings: Sequence[Recording], settings: Settings) -> list[Row]:
    *lines, unfinished = content.split(b"\n")
    rows = [_row(line, settings) for line in lines if line.strip()]
    if _is_json(unfinished):
        rows.append(_row(unfinished, settings))
    elif unfinished and not rows:
        # With no whole row before it, this line could be the whole of some other file.
        opening = encode(opening_fields(recordings[0], settings)).removesuffix(b"}\n")
        if not (opening.startswith(unfinished) or unfinished.startswith(opening)):
            raise _ForeignOutputError(_SOMETHING_ELSE)
    return rows


def _is_json(line: bytes) -> bool:
    try:
        json.loads(line)
    except (ValueError, RecursionError):
        return False
    return True


def _row(line: bytes, settings: Settings) -> Row:
    row: Row = json.loads(line) if _is_json(line) else {}
    match row:
        case {"audio_filepath": str(), "pred_text": str(), "model": str(model)}:
            if model != settings.model:
                raise _ForeignOutputError(f"holds transcripts by {model}, not by {settings.model}")
            return row
    raise _ForeignOutputError(_SOMETHING_ELSE)


def _place(rows: Sequence[Row], recordings: Sequence[Recording], settings: Settings) -> dict[int, Row]:
    """A manifest may list a recording twice, so each row takes the first free position, transcripts first."""
    positions = defaultdict(list)
    for position, recording in enumerate(recordings):
        positions[_identity(opening_fields(recording, settings))].append(position)
    placed: dict[int, Row] = {}
    strays: list[Row] = []
    for row in sorted(rows, key=is_failure):
        free = (position for position in positions[_identity(row)] if position not in placed)
        found = next((each for each in free if _is_row_of(row, recordings[each], settings)), None)
        if found is None:
            strays.append(row)
        else:
            placed[found] = {**row, **opening_fields(recordings[found], settings)}
    # A failed row with no place is only out of date: a second try succeeded, or the manifest's line was mended.
    if strays and not (placed and all(map(is_failure, strays))):
        raise _ForeignOutputError(_mismatch(strays[0], recordings, settings))
    return placed


def _identity(row: Row) -> str:
    return json.dumps({**own_fields(row), "text": None}, sort_keys=True)


def _is_row_of(row: Row, recording: Recording, settings: Settings) -> bool:
    return _has_same_text(row, recording) and _has_same_audio(row, recording, settings)


def _has_same_text(row: Row, recording: Recording) -> bool:
    """Version 0.1.0 stored a folder's references unread, with their cue times and speakers' names."""
    stored, text = row.get("text"), recording.fields.get("text")
    if stored == text or not isinstance(stored, str):
        return stored == text
    return read_reference(Source("text", stored.encode(errors="replace"))) == text


def _has_same_audio(row: Row, recording: Recording, settings: Settings) -> bool:
    # A transcript stays good after its recording is deleted.
    return is_failure(row) or fingerprint(recording, settings) in (row.get("fingerprint"), None)


def _mismatch(row: Row, recordings: Sequence[Recording], settings: Settings) -> str:
    languages = [opening_fields(recording, settings).get("language") for recording in recordings]
    if (language := row.get("language")) not in languages:
        return f"was made with --language {language}" if language else "was made without --language"
    name = quote(row["audio_filepath"])
    return f"has a row for {name} from another manifest, or from before its text, audio or language changed"
