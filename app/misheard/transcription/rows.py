"""The rows of the output: a recording's own fields, and what a model made of it."""

import hashlib
import json

from misheard.transcription.recordings import Recording, Row, Transcript
from misheard.transcription.settings import Settings

# Never carried over from the input, which may itself be another model's output.
_RESULT_FIELDS = frozenset({"model", "pred_text", "duration", "time", "segments", "fingerprint", "error"})

_SAMPLED_BYTES = 64 * 1024


def own_fields(row: Row) -> Row:
    return {name: value for name, value in row.items() if name not in _RESULT_FIELDS}


def opening_fields(recording: Recording, settings: Settings) -> Row:
    """What is known of a row before its recording is heard."""
    language = {"language": settings.language} if settings.language else {}
    return {**own_fields(recording.fields), "model": settings.model, **language}


def transcribed_row(recording: Recording, settings: Settings, transcript: Transcript, seconds_taken: float) -> Row:
    return {
        **opening_fields(recording, settings),
        "pred_text": "".join(segment.text for segment in transcript.segments).strip(),
        "duration": round(transcript.duration, 6),
        "time": round(seconds_taken, 6),
        "segments": [
            {"start": round(recording.offset + start, 3), "end": round(recording.offset + end, 3), "text": text.strip()}
            for start, end, text in transcript.segments
        ],
        "fingerprint": fingerprint(recording, settings),
    }


def failed_row(recording: Recording, settings: Settings, reason: str) -> Row:
    """An empty transcript counts as deletions, and a row without times stays out of RTFx."""
    return {**opening_fields(recording, settings), "pred_text": "", "error": reason}


def is_failure(row: Row) -> bool:
    return "error" in row


def fingerprint(recording: Recording, settings: Settings) -> str | None:
    """Stands for what the model was given, or is `None` where the file cannot be read.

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
