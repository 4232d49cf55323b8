"""What goes into reading, and what comes out of pairing: references beside each system's transcripts."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Protocol, overload

from misheard.model.cells import select_cells, select_sparse
from misheard.model.errors import Notice
from misheard.model.transcript import Segment, Transcript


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
    """The reference, or one system: a transcript for each utterance. `side[7]` is one, and `side[:100]` a side."""

    name: str = ""
    texts: Sequence[str] = ()
    """Apart from the segments, so that a million rows stay packed."""
    timings: Mapping[int, Sequence[Timing]] = field(default_factory=dict)
    audio_seconds: float = 0.0
    compute_seconds: float = 0.0
    """Both summed over the rows that give both."""
    segments: Mapping[int, Sequence[Segment]] = field(default_factory=dict)
    """By position, for the transcripts that have any."""
    files: Sequence[str] = ()
    """The file that each row came from. Empty where one file gave them all."""
    are_recordings: bool = False
    """Each row is a whole file, or a whole recording that a file names, and not an utterance from a list."""

    def __len__(self) -> int:
        return len(self.texts)

    def __iter__(self) -> Iterator[Transcript]:
        return (Transcript(text, self.segments.get(at, ())) for at, text in enumerate(self.texts))

    @overload
    def __getitem__(self, index: int) -> Transcript: ...
    @overload
    def __getitem__(self, index: slice) -> "Side": ...
    def __getitem__(self, index: int | slice) -> "Transcript | Side":
        position = range(len(self))[index]
        if isinstance(position, range):
            return self.select(position)
        return Transcript(self.texts[position], self.segments.get(position, ()))

    @cached_property
    def lengths(self) -> Sequence[int]:
        """In characters. Kept, since a large test set's texts are unpacked each time that they are read."""
        return array("L", map(len, self.texts))

    def select(self, positions: Sequence[int | None]) -> "Side":
        """The rows at these positions, with an empty one for each None."""
        return replace(
            self,
            texts=select_cells(self.texts, positions),
            timings=select_sparse(self.timings, positions),
            segments=select_sparse(self.segments, positions),
            files=self.files and select_cells(self.files, positions),
        )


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

    def select(self, positions: Sequence[int]) -> "Corpus":
        """The test set of the utterances at these positions."""
        return Corpus(
            select_cells(self.ids, positions),
            self.reference.select(positions),
            [system.select(positions) for system in self.systems],
            {name: select_cells(column, positions) for name, column in self.columns.items()},
            self.has_alternatives,
        )
