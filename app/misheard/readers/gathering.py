"""Reading all that was sent, leaving out what is no transcript, and finding the references where one folder has all."""

import re
from collections.abc import Sequence
from dataclasses import replace

from misheard.model.corpus import Sources
from misheard.model.errors import MisheardError, Notice
from misheard.model.limits import enforce
from misheard.model.options import Options
from misheard.model.phrasing import name_some, plural
from misheard.readers.content import Content, File
from misheard.readers.files import Outcome, Reader
from misheard.readers.ids import canonical_id
from misheard.readers.origin import RECORDING_EXTENSIONS, Field, Origin
from misheard.readers.tables.table import Table
from misheard.readers.unsupported import UNSUPPORTED

Files = list[File[Content]]

_REFERENCE_NAME = re.compile(r"(?i)refs?|references?|ground[-_ ]?truths?|truth|gt|gold|human|manual")


def gather(references: Sources, hypotheses: Sources, options: Options) -> tuple[Files, Files, list[Notice]]:
    """The reference files, the hypothesis files, and notices of what was left out."""
    enforce("max_files", len(references) + len(hypotheses), "hypothesis")
    if not references and not hypotheses:
        raise MisheardError("There is nothing to score: send a reference and a transcript.", "no_input", "hypothesis")
    reader = Reader(options)
    sent = _read(reader, references, "reference"), _read(reader, hypotheses, "hypothesis")
    notices = [*_check_unreadable(sent[0], sent[1]), *_check_unreadable(sent[1], sent[0])]
    expected, heard = map(_readable, sent)
    if not references or not hypotheses:
        expected, heard = _split_by_name(expected or heard)
    if not hypotheses and not expected and not all(isinstance(file.content, Table) for file in heard):
        raise MisheardError("There is a reference but no transcript to score: add one.", "no_input", "hypothesis")
    return expected, heard, notices


def _read(reader: Reader, sources: Sources, field: Field) -> list[Outcome]:
    origins: list[Origin] = []
    files: list[Outcome] = []
    for name, content, system, is_loose in sources:
        origins.append(Origin(_printable(name), field, _printable(system).strip(), is_loose))
        files += reader.read(origins[-1], content)
    if sources and not files:
        raise origins[0].refusal("holds no transcript: send files that are not hidden or empty archives", "no_input")
    return _without_spare_rttm(files)


def _without_spare_rttm(files: list[Outcome]) -> list[Outcome]:
    """The files, with a refusal for each RTTM in a folder of transcripts. WhisperX and NeMo write one beside each."""
    folders = {file.origin.folders for file in _readable(files) if file.origin.extension != "rttm"} - {()}
    problem = "has no words, unlike the transcripts beside it: send it apart from them"
    return [
        File(file.origin, file.origin.refusal(problem, UNSUPPORTED))
        if file.origin.extension == "rttm" and file.origin.folders in folders and not file.origin.is_loose
        else file
        for file in files
    ]


def _printable(name: str) -> str:
    """A file system can give a name that is not Unicode."""
    return name.encode(errors="replace").decode()


def _readable(files: Sequence[Outcome]) -> Files:
    return [file for file in files if not isinstance(file.content, MisheardError)]


def _check_unreadable(files: Sequence[Outcome], other_side: Sequence[Outcome]) -> list[Notice]:
    """A notice of the unreadable files that only lay among the transcripts. One that was meant as one is refused."""
    kept = _readable(files)
    own_stems = {canonical_id(file.origin.stem) for file in kept}
    own_places = {(file.origin.folders, canonical_id(file.origin.stem)) for file in kept}
    boxes = {file.origin.system for file in kept}
    paired_stems = own_stems | {canonical_id(file.origin.stem) for file in _readable(other_side)}

    left_out = []
    for file in files:
        if isinstance(file.content, MisheardError):
            origin, stem = file.origin, canonical_id(file.origin.stem)
            if origin.extension in RECORDING_EXTENSIONS:
                is_bystander = bool(origin.folders) or stem in own_stems
            else:
                is_bystander = (origin.folders, stem) in own_places or (
                    bool(origin.folders) and stem not in paired_stems
                )
            if not is_bystander or origin.system not in boxes:
                raise file.content
            left_out.append(origin.name)
    message = f"Left out {plural(len(left_out), 'file')} with no transcript to read: {name_some(left_out)}."
    return [Notice("not_transcripts", message, tuple(left_out))] if left_out else []


def _split_by_name(files: Files) -> tuple[Files, Files]:
    """Those in a folder called `reference`, or called so themselves, and the rest."""
    in_folder = [any(map(_REFERENCE_NAME.fullmatch, file.origin.folders)) for file in files]
    by_stem = [bool(_REFERENCE_NAME.fullmatch(file.origin.stem)) or file.origin.extension == "ref" for file in files]
    marks = next((marks for marks in (in_folder, by_stem) if any(marks) and not all(marks)), [False] * len(files))
    if marks is by_stem and len({file.origin.folders for file, mark in zip(files, marks, strict=True) if mark}) > 1:
        files = list(map(_swap_folder_and_stem, files))

    def side(field: Field, wanted: bool) -> Files:
        own = (file for file, mark in zip(files, marks, strict=True) if mark is wanted)
        return [replace(file, origin=replace(file.origin, field=field)) for file in own]

    return side("reference", True), side("hypothesis", False)


def _swap_folder_and_stem(file: File[Content]) -> File[Content]:
    """The file under the name `google/call-7.txt`, for `call-7/google.txt` in a folder for each recording."""
    origin = file.origin
    if not origin.folders:
        return file
    name = "/".join((*origin.folders[:-1], origin.stem, origin.folders[-1])) + origin.path[-1].removeprefix(origin.stem)
    return replace(file, origin=replace(origin, name=name))
