"""Each file as it was read, so that the user can check the reading."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from misheard.model.transcript import Transcript

ColumnRole = Literal["reference", "hypothesis", "id", "label", "speaker", "time", "unused"]

PREVIEW_ROWS = 8


class TablePreview(NamedTuple):
    roles: Mapping[str, ColumnRole]
    """By header, in the table's order."""
    rows: Sequence[Sequence[str]]
    """The first few."""
    row_count: int


@dataclass(frozen=True, slots=True)
class Preview:
    name: str
    side: Literal["reference", "hypothesis", "both"]
    summary: str
    transcripts: Sequence[tuple[str, Transcript]]
    """With their ids: the file's one transcript, or the first few that it lists."""
    count: int
    """How many it holds."""
    source: str = ""
    """The text as it was written, where the speech is what is left of it."""
    removed: Sequence[str] = ()
    """The labels and lines that were taken for scaffolding, and that `keep` can name."""
    table: TablePreview | None = None
