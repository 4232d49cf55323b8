"""The process that holds the speech model. Scoring has other workers, and so never waits behind it."""

import os
from collections.abc import Callable
from functools import cache, partial
from typing import Any

import anyio
import numpy as np
from starlette.requests import ClientDisconnect, Request

from misheard.model.errors import LimitError, MisheardError
from misheard.model.limits import limits, variable
from misheard.model.worker_process import WorkerProcess
from misheard.transcription import extra
from misheard.transcription.recordings import Settings
from misheard.transcription.windows import Model, Step, hear_window
from misheard.web.confinement import WorkerError, describe, isolate
from misheard.web.workers import take_turn

_FULL_SCALE = 2**15


class ModelWorker:
    def __init__(self, settings: Settings) -> None:
        """Load the model, or refuse it."""
        self.name = os.path.basename(settings.model)  # noqa: PTH119  A name on the Hub is not a path.
        self._settings = settings
        self._turns = anyio.Semaphore(1)
        self._process = WorkerProcess()
        _ask(self._process, partial(_load, settings))

    async def hear(self, request: Request, audio: bytes, position: int, language: str | None) -> Step:
        """Return what the model makes of a window of 16-bit samples, which starts `position` samples in."""
        await take_turn(self._turns)
        try:
            if await request.is_disconnected():
                raise ClientDisconnect
            if not self._process.is_alive():
                self._process = WorkerProcess()
                await self._run(partial(_load, self._settings))
            with anyio.fail_after(limits().max_seconds):
                step: Step = await self._run(partial(_hear, self._settings, audio, position, language))
                return step
        except TimeoutError:
            detail = (
                f"The model took more than {limits().max_seconds:,} seconds over half a minute of audio: "
                f"serve a smaller one, or raise {variable('max_seconds')}."
            )
            raise LimitError(detail, "max_seconds") from None
        finally:
            self._turns.release()

    def close(self) -> None:
        self._process.close()

    async def _run(self, work: Callable[[], object]) -> Any:
        try:
            return await anyio.to_thread.run_sync(_ask, self._process, work, abandon_on_cancel=True)
        except anyio.get_cancelled_exc_class():
            # Its late answer would go to the next request.
            self.close()
            raise


def _ask(process: WorkerProcess, work: Callable[[], object]) -> Any:
    process.send(work)
    return process.receive()


@cache
def _model(settings: Settings) -> Model:
    model = extra.load_whisper(settings)
    # Only now, so that the progress of a download is seen.
    isolate()
    return model


def _load(settings: Settings) -> None:
    _model(settings)


def _hear(settings: Settings, audio: bytes, position: int, language: str | None) -> Step:
    window = (np.frombuffer(audio, "<i2") / _FULL_SCALE).astype(np.float32)
    try:
        return hear_window(_model(settings), window, position, language)
    except MisheardError:
        raise
    except Exception as error:
        raise WorkerError(describe(error)) from None
