"""Transcribing in the page. The browser decodes a recording and sends a window at a time, so nothing is kept here."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from misheard.model.errors import LimitError, MisheardError
from misheard.model.transcript import Transcript
from misheard.transcription.recordings import SAMPLE_RATE, WINDOW_SECONDS, base_language
from misheard.transcription.rows import segment_fields
from misheard.web.model_worker import ModelWorker

router = APIRouter(include_in_schema=False)

_BYTES_TO_A_SAMPLE = 2
_WINDOW_SAMPLES = WINDOW_SECONDS * SAMPLE_RATE


@router.get("/transcribe")
async def offer(request: Request) -> dict[str, object]:
    """Return the model's name, which is null where there is none, and how it takes its audio."""
    worker: ModelWorker | None = request.app.state.model_worker
    return {"model": worker and worker.name, "sample_rate": SAMPLE_RATE, "window_samples": _WINDOW_SAMPLES}


@router.post("/transcribe")
async def transcribe_window(
    request: Request,
    position: Annotated[int, Query(ge=0, le=2**53)] = 0,
    language: Annotated[str, Query(max_length=40)] = "",
) -> dict[str, object]:
    """Return a window's segments, and the position and language to send with the next."""
    worker: ModelWorker | None = request.app.state.model_worker
    if worker is None:
        raise MisheardError("This server has no speech model: start it with `misheard serve --model NAME`.", "no_model")
    step = await worker.hear(request, await _read_window(request), position, base_language(language))
    segments = segment_fields(Transcript.of(step.segments))
    return {"segments": segments, "position": step.next_position, "language": step.language}


async def _read_window(request: Request) -> bytes:
    audio = bytearray()
    async for part in request.stream():
        audio += part
        if len(audio) > _WINDOW_SAMPLES * _BYTES_TO_A_SAMPLE:
            raise LimitError(f"A window holds at most {WINDOW_SECONDS} seconds: send less at a time.", "long_window")
    # A page from another site cannot send this type, and so cannot keep the model busy.
    if request.headers.get("content-type") != "application/octet-stream" or len(audio) % _BYTES_TO_A_SAMPLE:
        detail = f"Send mono 16-bit little-endian samples at {SAMPLE_RATE:,} Hz, as application/octet-stream."
        raise MisheardError(detail, "invalid_body")
    return bytes(audio)
