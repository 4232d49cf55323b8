"""Files and pasted text, from what was sent to a test set."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from misheard.model.corpus import Corpus, Reading, Sources
from misheard.model.errors import Notice
from misheard.model.options import Options, Pairing
from misheard.model.phrasing import quote
from misheard.pairing.columns import Columns
from misheard.pairing.gathering import gather
from misheard.pairing.layout import References, System, find_systems, namings
from misheard.pairing.line_ids import read_line_ids
from misheard.pairing.matching import Speech, match, note_extra, note_missing
from misheard.pairing.naming import distinct_names, file_namings
from misheard.pairing.paired import Paired, as_document, concatenate, join_files, silence, to_corpus
from misheard.pairing.results import pair_results
from misheard.pairing.tables import TableReader
from misheard.readers.delimited import read_delimited
from misheard.readers.detect import Content, named_columns
from misheard.readers.files import File
from misheard.readers.origin import Origin
from misheard.readers.table import Table
from misheard.readers.text import TextFile
from misheard.readers.transcript import Transcript
from misheard.readers.utterances import Utterances


def pair_sources(references: Sources, hypotheses: Sources, options: Options, *, by_position: bool = False) -> Corpus:
    """Read both sides and line them up. With no references, each hypothesis is a table that holds both sides.

    `by_position` says that the references are only the first path of a command line, which may be such a table too.
    """
    notices: list[Notice] = []
    reference_files, hypothesis_files = gather(references, hypotheses, options, notices)
    files = reference_files + hypothesis_files
    tables = [file.content for file in files if isinstance(file.content, Table)]
    common = set.intersection(*(set(table.columns) for table in tables)) if tables else set()
    if not reference_files or (by_position and all(_holds_both_sides(file, options) for file in files)):
        return _from_tables(files, common, options, notices)

    expected = [speech for file in reference_files for speech in _speech_in(file, common, options, notices)]
    heard = [speech for file in hypothesis_files for speech in _speech_in(file, common, options, notices)]
    # A text with ids is about to be read again, and a large one should not stay in memory twice.
    del reference_files, hypothesis_files, files
    read_line_ids(expected, heard, options, notices)
    if len(expected) == len(heard) == 1 and type(expected[0].content) is type(heard[0].content):
        names = distinct_names(file_namings([(heard[0].origin, heard[0].label)], expected[0].origin), notices)
        paired = match(expected[0], heard, options.pairing, notices)
    else:
        index = References(expected)
        systems = find_systems(index, heard, notices)
        names = distinct_names(namings(systems, expected[0].origin), notices)
        paired = _pair_systems(index, dict(zip(names, systems, strict=True)), options.pairing, notices)
    return to_corpus(paired, names, options, _readings(expected) + _readings(heard), notices)


def _holds_both_sides(file: File[Content], options: Options) -> bool:
    return isinstance(file.content, Table) and Columns(file.origin, file.content, options).has_both_sides()


def _from_tables(files: Sequence[File[Content]], common: set[str], options: Options, notices: list[Notice]) -> Corpus:
    results, readings = [], []
    has_tables = any(isinstance(file.content, Table) for file in files)
    notes = []
    for file in files:
        if has_tables and file.origin.folders and isinstance(file.content, Transcript):
            notes.append(file.origin.name)
            continue
        own, summary = TableReader(file.origin, _table_in(file, options), options, notices, common).both_sides()
        results += own
        readings.append(Reading(file.origin.name, summary))
    note_extra("The folder", notes, "file", notices)
    paired, names = pair_results(results, options.pairing, notices)
    return to_corpus(paired, names, options, readings, notices)


def _table_in(file: File[Content], options: Options) -> Table:
    """With no reference beside it, text in even columns is a table whatever its headers."""
    if isinstance(file.content, Table):
        return file.content
    if isinstance(file.content, Transcript) and not file.content.summary:
        text = TextFile(file.origin, file.content.text)
        lines = text.first_lines[:3]
        if lines[1:] and any(all(mark in line for line in lines) and f"{mark} " not in lines[0] for mark in "\t,;|"):
            return read_delimited(text, named_columns(options))
    problem = "has no reference to be scored against: add one, or send a table that holds both sides"
    raise replace(file.origin, field="reference").refusal(problem, "no_reference")


def _speech_in(
    file: File[Content], common: set[str], options: Options, notices: list[Notice]
) -> Iterator[File[Speech]]:
    """A table of hypotheses can hold several systems."""
    if not isinstance(file.content, Table):
        yield File(file.origin, file.content, file.kind)
        return
    reader = TableReader(file.origin, file.content, options, notices, common)
    held = {"": reader.reference()} if file.origin.field == "reference" else reader.hypotheses()
    for label, speech in held.items():
        yield File(file.origin, speech, label=label)


def _readings(files: Sequence[File[Speech]]) -> list[Reading]:
    readings = (Reading(file.origin.name, file.content.summary or file.kind) for file in files)
    return [reading for reading in dict.fromkeys(readings) if reading.summary]


def _pair_systems(
    references: References, systems: dict[str, System], pairing: Pairing, notices: list[Notice]
) -> Paired:
    for name, system in systems.items():
        note_extra(quote(name), [origin.name for origin in system.extras], "file", notices)
    answers = [answer for system in systems.values() for answer in system.answers]
    if len(references.files) > 1 and all(answer.position is not None for answer in answers):
        return _file_by_file(references, systems, pairing, notices)

    # Ids cross the files' bounds, as with one table against a folder. So each side becomes one list.
    first = references.files[0]
    if len(references.files) > 1:
        parts = [(n, Paired(_listed(file, n), [])) for n, file in zip(references.names, references.files, strict=True)]
        expected: File[Speech] = File(Origin("reference", "reference"), join_files(parts).reference)
    elif all(answer.ids for answer in answers):
        expected = File(first.origin, _listed(first, first.origin.stem))
    else:
        expected = first
    heard = [_pooled(name, system, references) for name, system in systems.items()]
    return match(expected, heard, pairing, notices)


def _file_by_file(
    references: References, systems: dict[str, System], pairing: Pairing, notices: list[Notice]
) -> Paired:
    answered = [{answer.position: answer.file for answer in system.answers} for system in systems.values()]
    for name, files in zip(systems, answered, strict=True):
        note_missing(quote(name), [n for at, n in enumerate(references.names) if at not in files], "file", notices)
    parts = []
    for at, (name, reference) in enumerate(zip(references.names, references.files, strict=True)):
        paired = match(reference, [files[at] for files in answered if at in files], pairing, notices)
        expected, heard = paired.reference, iter(paired.systems)
        if expected.ids == [reference.origin.stem]:
            expected = replace(expected, ids=[name])
        nothing = silence(len(expected.texts))
        parts.append((name, Paired(expected, [next(heard) if at in files else nothing for files in answered])))
    return join_files(parts)


def _pooled(name: str, system: System, references: References) -> File[Speech]:
    first = system.answers[0]
    if len(system.answers) == len(references.files) == 1 and not first.ids:
        return first.file
    parts = [
        _listed(answer.file, answer.file.origin.stem if answer.position is None else references.names[answer.position])
        for answer in system.answers
    ]
    return File(first.file.origin if len(parts) == 1 else Origin(name, "hypothesis"), concatenate(parts))


def _listed(file: File[Speech], name: str) -> Utterances:
    """Its utterances where they have ids. Otherwise all of it, under this name."""
    content = file.content
    return content if isinstance(content, Utterances) and content.ids is not None else as_document(content, name)
