"""What goes into reading, and what comes out of pairing: references beside each system's transcripts."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Protocol, overload

from misheard.model.cells import RowNumbers, cells_of, select_cells, select_sparse
from misheard.model.errors import Notice
from misheard.model.previews import Preview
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


@dataclass(frozen=True, slots=True)
class Reading:
    """What was read from a file, and what was left out: `WebVTT, 81 cues, 2 speaker names removed`."""

    name: str
    """The file's name."""
    summary: str
    """What was read from it, and what was left out."""


@dataclass(frozen=True)
class Side:
    """The reference, or one system: a transcript for each utterance. `side[7]` is one, and `side[:100]` a side."""

    texts: Sequence[str]
    """Apart from the segments, so that a million rows stay packed."""
    ids: Sequence[str] | None = None
    """None where only their order tells the rows apart."""
    segments: Mapping[int, Sequence[Segment]] = field(default_factory=dict)
    """By position, for the transcripts that have any."""
    columns: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Labels for each row: a table's other columns, `group` from `groups`, `file` for the file it came from."""
    name: str = ""
    files: Sequence[str] = ()
    """The file that each row came from. Empty where one file gave them all."""
    are_recordings: bool = False
    """Each row is a whole file, or a whole recording that a file names, and not an utterance from a list."""
    time_marks: Literal["segments", "words"] | None = None
    """What the lines of its file were, if that is one of sclite's: STM marks segments, and CTM marks words."""
    has_alternatives: bool = False
    """The texts hold sclite's `{ a / b / @ }` and `(optional)` words, still to be chosen."""
    audio_seconds: float = 0.0
    compute_seconds: float = 0.0
    """Both summed over the rows that give both."""

    @staticmethod
    def of(transcripts: Iterable[Transcript], ids: Sequence[str] | None = None) -> "Side":
        """A side with a row for each transcript."""
        rows = list(transcripts)
        return Side([row.text for row in rows], ids, {at: row.segments for at, row in enumerate(rows) if row.segments})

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

    @cached_property
    def row_ids(self) -> Sequence[str]:
        """The rows' own ids, or else 1, 2, 3."""
        return RowNumbers(range(1, len(self) + 1)) if self.ids is None else self.ids

    def joined(self) -> Transcript:
        """All the rows as one transcript. The stretches to ignore are lost, as each recording has its own clock."""
        if len(self) == 1:
            return self[0]
        if not self.segments:
            return Transcript("\n".join(self.texts))
        whole = Transcript.join(self)
        return Transcript(whole.text, [segment for segment in whole.segments if segment.is_scored])

    def with_rows(self, rows: Mapping[int, Transcript]) -> "Side":
        """The side with other transcripts at these positions."""
        if not rows:
            return self
        texts = cells_of(rows[at].text if at in rows else text for at, text in enumerate(self.texts))
        segments = {**self.segments, **{at: row.segments for at, row in rows.items()}}
        return replace(self, texts=texts, segments={at: own for at, own in segments.items() if own})

    def select(self, positions: Sequence[int | None]) -> "Side":
        """The rows at these positions, with an empty one for each None."""
        return replace(
            self,
            texts=select_cells(self.texts, positions),
            ids=self.ids and select_cells(self.ids, positions),
            segments=select_sparse(self.segments, positions),
            columns={name: select_cells(column, positions) for name, column in self.columns.items()},
            files=self.files and select_cells(self.files, positions),
        )


@dataclass(frozen=True, slots=True)
class Corpus:
    """A test set. A pasted text is a test set of one."""

    reference: Side
    systems: Sequence[Side]
    """Each has a transcript for each of the reference's, in the same order."""
    notices: Sequence[Notice] = ()
    readings: Sequence[Reading] = ()
    previews: Sequence[Preview] = ()

    @property
    def ids(self) -> Sequence[str]:
        return self.reference.row_ids

    @property
    def columns(self) -> Mapping[str, Sequence[str]]:
        return self.reference.columns

    @property
    def has_alternatives(self) -> bool:
        return self.reference.has_alternatives

    def select(self, positions: Sequence[int]) -> "Corpus":
        """The test set of the utterances at these positions."""
        reference = replace(self.reference, ids=self.ids).select(positions)
        return Corpus(reference, [system.select(positions) for system in self.systems])
