"""The process that holds the speech model. Scoring has other workers, and so never waits behind it."""

from functools import cache, partial
from math import inf
from pathlib import PurePath

import numpy as np
from starlette.requests import Request

from misheard.model.errors import LimitError, MisheardError
from misheard.model.limits import limits, variable
from misheard.transcription import extra
from misheard.transcription.recordings import Settings
from misheard.transcription.windows import Model, Step, hear_window
from misheard.web.confinement import WorkerError, describe, isolate
from misheard.web.pool import Pool, queue_for

_FULL_SCALE = 2**15


class ModelWorker:
    def __init__(self, settings: Settings) -> None:
        """Start to load the model."""
        self.name = PurePath(settings.model).name
        self._settings = settings
        # Finishing a window that nobody waits for is cheaper than loading the model again.
        self.pool = Pool(partial(_load, settings), seconds_of_grace=inf)
        self._turns = queue_for(1)

    async def hear(self, request: Request, audio: bytes, position: int, language: str | None) -> Step:
        """Return what the model makes of a window of 16-bit samples, which starts `position` samples in."""
        try:
            return await self.pool.run(request, self._turns, partial(_hear, self._settings, audio, position, language))
        except TimeoutError:
            detail = (
                f"The model took more than {limits().max_seconds:,} seconds over half a minute of audio: "
                f"serve a smaller one, or raise {variable('max_seconds')}."
            )
            raise LimitError(detail, "max_seconds") from None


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
