"""What a reader makes of a file."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from misheard.model.corpus import Side
from misheard.model.errors import Notice
from misheard.model.previews import PREVIEW_ROWS, Preview, TablePreview
from misheard.model.transcript import Transcript
from misheard.readers.origin import Origin
from misheard.readers.scaffolding.evidence import Evidence, Question
from misheard.readers.tables.table import Table

Speech = Transcript | Side
"""One transcript, or a list of them."""
Content = Speech | Table
Content_co = TypeVar("Content_co", covariant=True)


@dataclass(frozen=True, slots=True)
class File(Generic[Content_co]):
    origin: Origin
    content: Content_co
    summary: str = ""
    """For the user: what was read, and what was left out."""
    is_plain: bool = False
    """It is text as it was sent, which may yet turn out to have ids or columns once the other side is in view."""
    label: str = ""
    """Where a table holds several systems, the column or model that this one is."""
    notices: Sequence[Notice] = ()
    source: str = ""
    """The text as it was written, where the speech is what is left of it."""
    removed: Sequence[str] = ()
    """The labels and lines that were taken for scaffolding, and that `keep` can name."""
    table: TablePreview | None = None
    reread: Callable[[Evidence], "File[Transcript]"] | None = None
    """Reads it again with more evidence, where it is text that can have scaffolding."""
    questions: Sequence[Question] = ()
    """What the other side could answer, and so change what is taken for scaffolding."""


def preview(file: File[Speech], side: Literal["reference", "hypothesis", "both"]) -> Preview:
    """The file as it was read, without the bulk of a long list."""
    speech, source = file.content, file.source
    if isinstance(speech, Transcript):
        transcripts, count = [("", speech)], 1
        source = speech.text if file.is_plain else source
    else:
        top = speech[:PREVIEW_ROWS]
        transcripts, count = list(zip(top.row_ids, top, strict=True)), len(speech)
    return Preview(file.origin.name, side, file.summary, transcripts, count, source, file.removed, file.table)
