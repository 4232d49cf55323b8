"""Everything that one request sent, read with both sides in view."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import cast

from misheard.model.corpus import Reading, Sources
from misheard.model.errors import Notice
from misheard.model.options import Options
from misheard.model.previews import Preview
from misheard.model.transcript import Transcript
from misheard.readers.content import Content, File, Speech, preview
from misheard.readers.detect import named_columns
from misheard.readers.gathering import gather
from misheard.readers.line_ids import read_line_ids
from misheard.readers.origin import Origin
from misheard.readers.scaffolding.second_look import with_second_look
from misheard.readers.suspects import empty_files, files_on_both_sides
from misheard.readers.tables.columns import Columns
from misheard.readers.tables.delimited import read_delimited
from misheard.readers.tables.keys import with_keys
from misheard.readers.tables.rows import ResultTable, TableReader
from misheard.readers.tables.table import Table
from misheard.readers.text import TextFile


@dataclass(frozen=True, slots=True)
class Inputs:
    """Either files for each side, or tables that hold both."""

    references: Sequence[File[Speech]] = ()
    hypotheses: Sequence[File[Speech]] = ()
    results: Sequence[ResultTable] = ()
    notices: Sequence[Notice] = ()
    strays: Sequence[Origin] = ()
    """Transcripts that only lie in a folder of such tables."""

    @property
    def readings(self) -> list[Reading]:
        readings: list[Reading] = []
        for files in (self.references, self.hypotheses, [table.file for table in self.results]):
            # A table of several systems was read once.
            readings += dict.fromkeys(Reading(file.origin.name, file.summary) for file in files if file.summary)
        return readings

    @property
    def previews(self) -> list[Preview]:
        """One for each file, however many systems it holds."""
        files = {id(file.origin): preview(file, file.origin.field) for file in [*self.references, *self.hypotheses]}
        tables = {id(table.origin): preview(table.file, "both") for table in self.results}
        return [*files.values(), *tables.values()]


def read_sources(references: Sources, hypotheses: Sources, options: Options, *, by_position: bool = False) -> Inputs:
    """What the files and pasted texts hold. With no references, each hypothesis is a table that holds both sides.

    `by_position` says that the references are only the first path of a command line, which may be such a table too.
    """
    reference_files, hypothesis_files, notices = gather(references, hypotheses, options)
    files = reference_files + hypothesis_files
    tables = [file.content for file in files if isinstance(file.content, Table)]
    common = set.intersection(*(set(table.columns) for table in tables)) if tables else set()
    if not reference_files or (by_position and all(_holds_both_sides(file, options) for file in files)):
        strays = [file.origin for file in files if tables and _is_stray(file)]
        meant = [file for file in files if not (tables and _is_stray(file))]
        readers = (TableReader(file.origin, _as_table(file, options), options, common) for file in meant)
        results = [table for reader in readers for table in reader.both_sides()]
        notices += [notice for table in results for notice in table.file.notices]
        return Inputs(results=results, notices=notices, strays=strays)

    reference_files, hypothesis_files = with_keys(reference_files, hypothesis_files, options)
    expected = [speech for file in reference_files for speech in speech_in(file, options, common)]
    heard = [speech for file in hypothesis_files for speech in speech_in(file, options, common)]
    notices += [notice for file in expected + heard for notice in file.notices]
    # A text with ids is about to be read again, and a large one should not stay in memory twice.
    del reference_files, hypothesis_files, files
    expected, heard = with_second_look(expected, heard, options), with_second_look(heard, expected, options)
    notices += read_line_ids(expected, heard, options)
    notices += [*empty_files(heard), *files_on_both_sides(expected, heard)]
    return Inputs(expected, heard, notices=notices)


def speech_in(file: File[Content], options: Options, common: Collection[str] = ()) -> list[File[Speech]]:
    """The file itself or, for a table, what it holds for its side. That can be several systems."""
    if not isinstance(file.content, Table):
        return [cast(File[Speech], file)]
    reader = TableReader(file.origin, file.content, options, common)
    return [reader.reference()] if file.origin.field == "reference" else reader.hypotheses()


def _is_stray(file: File[Content]) -> bool:
    return bool(file.origin.folders) and isinstance(file.content, Transcript)


def _holds_both_sides(file: File[Content], options: Options) -> bool:
    return isinstance(file.content, Table) and Columns(file.origin, file.content, options).has_both_sides()


def _as_table(file: File[Content], options: Options) -> Table:
    """With no reference beside it, text in even columns is a table whatever its headers."""
    if isinstance(file.content, Table):
        return file.content
    if isinstance(file.content, Transcript) and file.is_plain:
        text = TextFile(file.origin, file.content.text)
        lines = text.first_lines[:3]
        if lines[1:] and any(all(mark in line for line in lines) and f"{mark} " not in lines[0] for mark in "\t,;|"):
            return read_delimited(text, named_columns(options))
    problem = "has no reference to be scored against: add one, or send a table that holds both sides"
    raise replace(file.origin, field="reference").refusal(problem, "no_reference")
