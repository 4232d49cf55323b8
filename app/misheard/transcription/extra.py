"""The way into the optional `[whisper]` extra, and the refusal where it is missing."""

from importlib.util import find_spec

from misheard.model.errors import MisheardError
from misheard.model.phrasing import join, shorten
from misheard.transcription.recordings import Recognizer, Settings

_LIBRARIES = ("torch", "transformers", "soundfile", "soxr", "filelock")


def require_extra() -> None:
    """Refuse at once, without the seconds that importing the libraries takes."""
    if missing := [name for name in _LIBRARIES if find_spec(name) is None]:
        raise _refusal(f"missing {join(missing)}")


def load_whisper(settings: Settings) -> Recognizer:
    try:
        from misheard.transcription.whisper import Whisper
    except (ImportError, OSError) as error:
        raise _refusal(shorten(str(error), 200)) from error
    return Whisper(settings)


def _refusal(cause: str) -> MisheardError:
    detail = f'Transcribing needs the whisper extra ({cause}): run pip install ".[whisper]" in your clone of misheard.'
    return MisheardError(detail, "extra_missing")
