"""Which reader takes a text. When in doubt, it is plain text and keeps every word.

The larger readers are loaded when a file needs them, so that scoring plain text starts quickly.
"""

import re
from collections.abc import Callable
from functools import partial

from misheard.model.formats import Format
from misheard.model.options import Options
from misheard.readers.content import Content, File
from misheard.readers.json_files.syntax import looks_like_json
from misheard.readers.overlong import check_lines, read_unless_overlong
from misheard.readers.scaffolding.evidence import Evidence
from misheard.readers.scaffolding.signs import may_have_scaffolding
from misheard.readers.structured import check_columns, check_structure
from misheard.readers.tables.delimited import looks_like_table, read_delimited
from misheard.readers.text import TextFile
from misheard.readers.toolkits.kaldi import read_kaldi
from misheard.readers.toolkits.rttm import looks_like_rttm, read_rttm
from misheard.readers.toolkits.time_marks import looks_like_ctm, looks_like_stm, read_ctm, read_stm
from misheard.readers.toolkits.trn import looks_like_trn, read_trn
from misheard.readers.unsupported import check_start

_BY_EXTENSION: dict[str, Format] = {
    "json": "json",
    "json3": "json",
    "jsonl": "json",
    "ndjson": "json",
    "csv": "csv",
    "tsv": "tsv",
    "trn": "trn",
    "stm": "stm",
    "ctm": "ctm",
    "rttm": "rttm",
}
_XML_ROOT = re.compile(r"(?:<!--.*?-->\s*|<[?!][^>]*+>\s*)*+<(?:\w+:)?(\w+)\s", re.DOTALL)
_REFERENCE_JSON = re.compile(r'\{\s*"misheard_reference"\s*:')
_TEXTGRID = re.compile(r'File type = "ooTextFile[^"]*"\s+(?:Object class = )?"TextGrid"')
_PART_OF_A_CLOCK = re.compile(r"[:;]\d")
# A terminal's colour, as JSON escapes it. Any other is taken out as the text is decoded.
_ESCAPED_COLOUR = re.compile(r"(?<!\\)\\u001[bB]\[[\d;]{0,20}m")


def read_text(file: TextFile, options: Options) -> File[Content]:
    if not file.head and not file.text.strip("\ufeff \t\r\n"):
        return file.as_plain()
    if read := _read_by_signature(file, options):
        return read
    match _detect(file, options) if options.format == "auto" else options.format:
        case "srt" | "vtt":
            from misheard.readers.subtitles.srt import read_subtitles

            return _read_transcript(file, read_subtitles, options)
        case "json":
            from misheard.readers.json_files.records import read_json

            if _ESCAPED_COLOUR.search(file.head):
                file = TextFile(file.origin, _ESCAPED_COLOUR.sub("", file.text), file.kind)
            return read_unless_overlong(file, partial(read_json, wanted=named_columns(options)))
        case "csv" | "tsv":
            return File(file.origin, read_delimited(file, named_columns(options)))
        case "kaldi":
            return read_kaldi(file)
        case "trn":
            return read_trn(file)
        case "stm":
            return read_stm(file)
        case "ctm":
            return read_ctm(file)
        case "rttm":
            return read_rttm(file)
        case "labelled":
            return _read_labelled(file, options)
        case "auto":
            return _read_prose(file, options)
        case _:
            return file.as_plain()


def named_columns(options: Options) -> list[str]:
    return [name for name in (options.reference_column, options.hypothesis_column) if name]


def _read_by_signature(file: TextFile, options: Options) -> File[Content] | None:
    """The file as read, if it starts by saying what it is. Such formats need no name among the options."""
    if _REFERENCE_JSON.match(file.head):
        from misheard.readers.json_files.reference import read_reference_json

        return read_reference_json(file)
    if options.format == "text":
        return None
    if file.head.startswith("{\\rtf") and not file.kind:
        from misheard.readers.documents.rtf import rtf_text

        return read_text(rtf_text(file), options)
    if _TEXTGRID.match(file.head):
        from misheard.readers.annotations.textgrid import read_textgrid

        return read_textgrid(file)
    root = (found := _XML_ROOT.match(file.head)) and found[1]
    if root == "tt":
        from misheard.readers.subtitles.ttml import read_ttml

        return read_ttml(file)
    if root == "ANNOTATION_DOCUMENT":
        from misheard.readers.annotations.elan import read_elan

        return read_elan(file)
    return None


def _read_labelled(file: TextFile, options: Options) -> File[Content]:
    from misheard.readers.scaffolding.prose import read_labelled

    is_known = options.format == "labelled"
    return _read_transcript(file, lambda text: read_labelled(text, Evidence(), known=is_known), options)


def _read_transcript(file: TextFile, read: Callable[[TextFile], File[Content]], options: Options) -> File[Content]:
    """The file as read, within the limit on one transcript's words unless each line is to be one."""
    if options.pairing == "lines":
        return read(file)
    check_lines(file)
    return read_unless_overlong(file, read)


def _detect(file: TextFile, options: Options) -> Format:
    check_start(file.origin, file.head)
    extension = file.origin.extension
    if looks_like_json(file):
        return "json"
    if _has_cues(file):
        return "srt"
    if extension in _BY_EXTENSION:
        return _BY_EXTENSION[extension]
    if looks_like_rttm(file):
        return "rttm"
    if looks_like_table(file, named_columns(options)):
        return "csv"
    if looks_like_ctm(file):
        return "ctm"
    if looks_like_stm(file):
        return "stm"
    if looks_like_trn(file, ids_expected=options.pairing == "ids"):
        return "trn"
    return "auto"


def _has_cues(file: TextFile) -> bool:
    if file.origin.extension in ("srt", "vtt") and "->" in file.text:
        return True
    if not file.head.startswith("WEBVTT") and not _PART_OF_A_CLOCK.search(file.head):
        return False
    from misheard.readers.subtitles.srt import looks_like_subtitles

    return looks_like_subtitles(file)


def _read_prose(file: TextFile, options: Options) -> File[Content]:
    """The speech in a text of no other format. One with a structure that is not read is refused."""
    check_structure(file)
    read = _read_labelled(file, options) if may_have_scaffolding(file) else file.as_plain()
    if read.is_plain:
        check_columns(file.origin, file.first_lines)
    return read
