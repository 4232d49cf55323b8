"""What a recognizer is given, and what it gives back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from misheard.model.errors import Notice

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


class Segment(NamedTuple):
    start: float
    end: float
    text: str
    """With its leading space, in the languages that have one."""


class Transcript(NamedTuple):
    segments: Sequence[Segment]
    """Timed from the recording's `offset`."""
    duration: float


class UnreadableRecordingError(Exception):
    """One recording cannot be heard. The message says why, and the rest go on."""


Progress = Callable[[float], None]
"""Takes the seconds of a recording heard so far."""

Recognizer = Callable[[Recording, Progress], Transcript]
