"""What goes into reading, and what comes out of pairing: references beside each system's transcripts."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Protocol

from misheard.model.errors import Notice


class Source(NamedTuple):
    """A file's bytes, or pasted text."""

    name: str
    """The file's name with its folders, as in `google/call-7.txt`. For pasted text, what messages call it."""
    content: bytes | str
    system: str = ""
    """The system's name, where the user gave one. Otherwise it comes from the file or its folder."""
    is_loose: bool = False
    """It was named by its own path on disk, so its folders may only say where it lies."""


class Sources(Protocol):
    """A list will do. Files on disk are loaded one at a time, so that their bytes need not outlast their reading."""

    def __len__(self) -> int: ...

    def __iter__(self) -> Iterator[Source]: ...


class Timing(NamedTuple):
    """The text from `offset` up to the next timing's offset was spoken between these seconds."""

    offset: int
    start: float
    end: float


@dataclass(frozen=True, slots=True)
class Reading:
    """What was read from a file, and what was left out: `WebVTT, 81 cues, 2 speaker names removed`."""

    name: str
    summary: str


@dataclass(frozen=True)
class Side:
    """The reference, or one system: a text for each utterance of the corpus, in its order."""

    name: str
    texts: Sequence[str]
    timings: Mapping[int, Sequence[Timing]] = field(default_factory=dict)
    """By the utterance's position, where its file had times."""
    audio_seconds: float = 0.0
    compute_seconds: float = 0.0
    """Both summed over the rows that give both."""

    @cached_property
    def lengths(self) -> Sequence[int]:
        """In characters. Kept, since a large test set's texts are unpacked each time that they are read."""
        return array("L", map(len, self.texts))


@dataclass(frozen=True, slots=True)
class Corpus:
    """A test set. A pasted text is a test set of one."""

    ids: Sequence[str]
    reference: Side
    systems: Sequence[Side]
    columns: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Labels for each utterance: a table's other columns, `group` from `groups`, `file` for the file it came from."""
    has_alternatives: bool = False
    """The references hold sclite's `{ a / b / @ }` and `(optional)` words, still to be chosen."""
    readings: Sequence[Reading] = ()
    notices: Sequence[Notice] = ()
