"""What a recognizer is given, and what it gives back."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

from misheard.model.errors import Notice
from misheard.model.transcript import Transcript

SAMPLE_RATE = 16_000
WINDOW_SECONDS = 30
"""Whisper hears this much at a time."""

Row = Mapping[str, Any]
"""One line of a manifest."""


@dataclass(frozen=True, slots=True)
class Recording:
    """An audio file, or a part of one."""

    path: Path
    fields: Row
    """Its row in the manifest."""
    offset: float = 0.0
    duration: float | None = None
    """`None` reads to the end of the file."""

    @property
    def name(self) -> str:
        written: str = self.fields["audio_filepath"]
        return f"{written} at {self.offset:g} s" if self.offset else written


class Listing(NamedTuple):
    """The recordings of a manifest or a folder."""

    recordings: Sequence[Recording]
    notices: Sequence[Notice] = ()


@dataclass(frozen=True, slots=True)
class Settings:
    """What must be the same for every row of one output."""

    model: str
    language: str | None = None

    @classmethod
    def from_typed(cls, model: str, language: str | None) -> Self:
        """Return the settings in their one spelling: a folder's whole path, and a language's base."""
        if os.path.isdir(model):  # noqa: PTH112  Path would take an empty name for the current folder.
            model = os.path.realpath(model)
        return cls(model, base_language(language))


def base_language(typed: str | None) -> str | None:
    """Return `pt` for `pt-BR`, or `None` where the language is to be detected."""
    language = (typed or "").replace("_", "-").partition("-")[0].strip().lower()
    return None if language in ("", "auto") else language


class Recognition(NamedTuple):
    """What a model made of a recording."""

    transcript: Transcript
    """Timed from the recording's `offset`. Each segment keeps its leading space, in the languages that have one."""
    duration: float


class UnreadableRecordingError(Exception):
    """One recording cannot be heard. The message says why, and the rest go on."""


Progress = Callable[[float], None]
"""Takes the seconds of a recording heard so far."""

Recognizer = Callable[[Recording, Progress], Recognition]
