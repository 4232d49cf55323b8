"""From what the user sent to what each file holds: archives are opened, and each file goes to its reader."""

from collections.abc import Iterator
from dataclasses import replace

from misheard.model.errors import MisheardError
from misheard.model.limits import enforce
from misheard.model.options import Options
from misheard.readers.archive import GZIP_START, ZIP_STARTS, Allowance, Archive, gunzip
from misheard.readers.content import Content, File
from misheard.readers.detect import named_columns, read_text
from misheard.readers.origin import LOCKED, RECORDING_EXTENSIONS, Origin
from misheard.readers.structured import check_export
from misheard.readers.tables.sheets import speech_sheets
from misheard.readers.tables.table import Table
from misheard.readers.tables.workbook import (
    LOCKED_PART,
    OLD_OFFICE_START,
    is_workbook,
    measured_workbook,
    read_workbook,
)
from misheard.readers.text import TextFile
from misheard.readers.unsupported import UNSUPPORTED, check_extension

_DEEPEST_NESTING = 4
_SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini", ".git", ".svn", ".ipynb_checkpoints", "__pycache__")
# What lies beside the transcripts in a data set's folder, or in Kaldi's.
_COMPANION_STEMS = ("readme", "license", "licence", "utt2spk", "spk2utt", "spk2gender", "utt2dur", "reco2dur")
_COMPANION_EXTENSIONS = ("scp", "py", "sh", "ipynb", "yaml", "yml", "toml", "log", "uem", "glm")


Outcome = File[Content] | File[MisheardError]
"""A file that is no transcript comes with its refusal, since in a folder it may only need leaving out."""


class Reader:
    """Reads one request's files, within one allowance."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._allowance = Allowance()

    def read(self, origin: Origin, content: bytes | str, depth: int = 0) -> Iterator[Outcome]:
        self._allowance.count_files(origin, 1)
        if isinstance(content, str):
            yield read_text(TextFile(origin, content), self._options)
        elif not _is_clutter(origin):
            try:
                yield from self._read_bytes(origin, content, depth)
            except MisheardError as refusal:
                if refusal.code != UNSUPPORTED:
                    raise
                yield File(origin, refusal)

    def _read_bytes(self, origin: Origin, data: bytes, depth: int) -> Iterator[Outcome]:
        check_extension(origin)
        if origin.folders and (origin.stem.lower() in _COMPANION_STEMS or origin.extension in _COMPANION_EXTENSIONS):
            raise origin.refusal("is not named like a transcript: send it alone, or rename it", UNSUPPORTED)
        check_export(origin, data)
        if depth > _DEEPEST_NESTING:
            raise origin.refusal("is inside too many archives: unpack it", "bad_archive")

        if data.startswith(ZIP_STARTS):
            yield from self._read_zip(Archive(origin, data, self._allowance), depth)
        elif data.startswith(GZIP_START):
            unpacked = replace(origin, name=origin.name.removesuffix(".gz"))
            yield from self._read_bytes(unpacked, gunzip(origin, data, self._allowance), depth + 1)
        elif data.startswith(OLD_OFFICE_START):
            if LOCKED_PART in data:
                raise origin.refusal(LOCKED, "bad_document")
            yield from self._read_sheets(origin, data)
        else:
            yield read_text(TextFile(origin, data), self._options)

    def _read_zip(self, archive: Archive, depth: int) -> Iterator[Outcome]:
        # These load an XML parser, which plain text does not need.
        from misheard.readers.documents.open_document import (
            open_document_sheets,
            open_document_text,
            open_document_type,
        )
        from misheard.readers.documents.word import is_word_document, word_text

        origin = archive.origin
        if is_word_document(archive):
            yield read_text(word_text(archive), self._options)
        elif is_workbook(archive):
            yield from self._read_sheets(origin, measured_workbook(archive))
        elif (kind := open_document_type(archive)) == "text":
            yield read_text(open_document_text(archive), self._options)
        elif kind == "spreadsheet":
            yield from self._choose_sheets(origin, open_document_sheets(archive, named_columns(self._options)))
        elif "[Content_Types].xml" in archive.by_name or "mimetype" in archive.by_name:
            raise origin.refusal("is a kind of document that cannot be read: save it as .docx or .xlsx", UNSUPPORTED)
        else:
            listed = ((origin.inside(name), entry) for name, entry in archive.members)
            members = [(member, entry) for member, entry in listed if not _is_clutter(member)]
            enforce("max_files", len(members), origin.field)  # Before any is read, so that the refusal is quick.
            for member, entry in members:
                data = b"" if member.extension in RECORDING_EXTENSIONS else archive.unpack(entry)
                yield from self.read(member, data, depth + 1)

    def _read_sheets(self, origin: Origin, data: bytes) -> Iterator[Outcome]:
        return self._choose_sheets(origin, read_workbook(origin, data, named_columns(self._options), self._allowance))

    def _choose_sheets(self, origin: Origin, sheets: dict[str, Table]) -> Iterator[Outcome]:
        """Several sheets of speech are like the files of a folder. Notes and totals are left out."""
        kept = speech_sheets(sheets, named_columns(self._options))
        if not sheets:
            yield File(origin, Table("Excel", {}, []))
        for name, table in sheets.items():
            sheet = origin.inside(name)
            if name not in kept:
                yield File(sheet, sheet.refusal("has no column of speech: give it a header", UNSUPPORTED))
            else:
                yield File(origin if len(kept) == 1 else sheet, table)


def _is_clutter(origin: Origin) -> bool:
    """What an operating system, Office or Git leaves in a folder."""
    return origin.path[-1].startswith((".", "~$")) or any(part.lower() in _SYSTEM_FILES for part in origin.path)
