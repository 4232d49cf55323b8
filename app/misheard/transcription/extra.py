"""The way into the optional `[whisper]` extra, and the refusal where it is missing."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

from misheard.model.errors import MisheardError
from misheard.model.phrasing import join, shorten
from misheard.transcription.recordings import Progress, Recognition, Recognizer, Recording, Settings
from misheard.transcription.windows import Model, hear_in_windows

_LIBRARIES = ("torch", "transformers", "av", "filelock")


def require_extra() -> None:
    """Refuse at once, without the seconds that importing the libraries takes."""
    if missing := [name for name in _LIBRARIES if find_spec(name) is None]:
        raise _refusal(f"missing {join(missing)}")


def load_whisper(settings: Settings) -> Model:
    with _refusing_broken():
        from misheard.transcription.whisper import Whisper
    return Whisper(settings)


def load_recognizer(settings: Settings) -> Recognizer:
    """Return a function that transcribes a recording on disk."""
    with _refusing_broken():
        from misheard.transcription.audio import read_audio
    model = load_whisper(settings)

    def recognize(recording: Recording, progress: Progress) -> Recognition:
        return hear_in_windows(model, read_audio(recording), settings.language, progress)

    return recognize


@contextmanager
def _refusing_broken() -> Iterator[None]:
    try:
        yield
    except (ImportError, OSError) as error:
        raise _refusal(shorten(str(error), 200)) from error


def _refusal(cause: str) -> MisheardError:
    detail = f'Transcribing needs the whisper extra ({cause}): run pip install ".[whisper]" in your clone of misheard.'
    return MisheardError(detail, "extra_missing")
