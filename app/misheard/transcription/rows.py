"""The rows of the output: a recording's own fields, and what a model made of it."""

import hashlib
import json

from misheard.model.transcript import Transcript
from misheard.transcription.recordings import Recognition, Recording, Row, Settings

# Never carried over from the input, which may itself be another model's output.
_RESULT_FIELDS = frozenset({"model", "pred_text", "duration", "time", "segments", "fingerprint", "error"})

_SAMPLED_BYTES = 64 * 1024


def own_fields(row: Row) -> Row:
    """Return the fields that come from the manifest."""
    return {name: value for name, value in row.items() if name not in _RESULT_FIELDS}


def opening_fields(recording: Recording, settings: Settings) -> Row:
    """Return the fields that are known before the recording is heard."""
    language = {"language": settings.language} if settings.language else {}
    return {**own_fields(recording.fields), "model": settings.model, **language}


def transcribed_row(recording: Recording, settings: Settings, recognition: Recognition, seconds_taken: float) -> Row:
    """Return the row of a recording that was heard. Its times count from the start of the file."""
    transcript, duration = recognition
    return {
        **opening_fields(recording, settings),
        "pred_text": transcript.text.strip(),
        "duration": round(duration, 6),
        "time": round(seconds_taken, 6),
        "segments": segment_fields(transcript, recording.offset),
        "fingerprint": fingerprint(recording, settings),
    }


def segment_fields(transcript: Transcript, offset: float = 0) -> list[Row]:
    """Return each segment's `start`, `end` and `text`, with `offset` seconds added to its times."""
    return [
        {"start": round(offset + start, 3), "end": round(offset + end, 3), "text": text.strip()}
        for text, start, end, *_ in transcript.segments
        if start is not None and end is not None
    ]


def failed_row(recording: Recording, settings: Settings, reason: str) -> Row:
    """Return a row with no words, which count as deletions, and no times, so that it stays out of RTFx."""
    return {**opening_fields(recording, settings), "pred_text": "", "error": reason}


def is_failure(row: Row) -> bool:
    return "error" in row


def fingerprint(recording: Recording, settings: Settings) -> str | None:
    """Return a hash of what the model is given, or `None` where the file cannot be read.

    A clean test set and its noisy copy can have the very same manifest, so only the audio tells them apart.
    """
    try:
        size = recording.path.stat().st_size
        with recording.path.open("rb") as audio:
            audio.seek(max(0, size - _SAMPLED_BYTES) // 2)
            middle = audio.read(_SAMPLED_BYTES)
    except OSError:
        return None
    request = json.dumps([size, recording.offset, recording.duration, settings.language])
    return hashlib.sha256(request.encode() + middle).hexdigest()[:16]


def encode(row: Row) -> bytes:
    # A lone surrogate, as in a file name that is not UTF-8, comes out as its JSON escape.
    return json.dumps(row, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"
