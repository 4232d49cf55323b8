"""Which reader takes a text. When in doubt, it is plain text and keeps every word."""

import re

from misheard.model.formats import Format
from misheard.model.limits import enforce
from misheard.model.options import Options
from misheard.readers.content import Content, File
from misheard.readers.elan import read_elan
from misheard.readers.json_file import read_json
from misheard.readers.json_syntax import looks_like_json
from misheard.readers.kaldi import read_kaldi
from misheard.readers.labelled import read_labelled
from misheard.readers.reference_json import looks_like_reference_json, read_reference_json
from misheard.readers.rtf import looks_like_rtf, rtf_text
from misheard.readers.rttm import looks_like_rttm, read_rttm
from misheard.readers.scaffolding.signs import may_have_scaffolding
from misheard.readers.structured import check_columns, check_structure
from misheard.readers.subtitles import looks_like_subtitles, read_subtitles
from misheard.readers.tables.delimited import looks_like_table, read_delimited
from misheard.readers.text import TextFile
from misheard.readers.textgrid import looks_like_textgrid, read_textgrid
from misheard.readers.time_marks import looks_like_ctm, looks_like_stm, read_ctm, read_stm
from misheard.readers.trn import looks_like_trn, read_trn
from misheard.readers.ttml import read_ttml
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
_BY_XML_ROOT = {"tt": read_ttml, "ANNOTATION_DOCUMENT": read_elan}
# A terminal's colour, as it is or as JSON escapes it. Prose has its colours taken out with its other scaffolding.
_COLOUR = re.compile(r"(?:\x1b|(?<!\\)\\u001[bB])\[[\d;]{0,20}m")
# As in subtitles with a cue of two lines for each word.
_MOST_LINES_TO_A_WORD = 5


def read_text(file: TextFile, options: Options) -> File[Content]:
    if not file.head and not file.text.strip("\ufeff \t\r\n"):
        return file.as_plain()
    if options.format != "text" and (read := _read_by_signature(file, options)):
        return read
    chosen = _detect(file, options) if options.format == "auto" else options.format
    if chosen not in ("auto", "labelled", "text") and _COLOUR.search(file.head):
        file = TextFile(file.origin, _COLOUR.sub("", file.text), file.kind)
    match chosen:
        case "srt" | "vtt":
            _refuse_endless(file, options)
            return read_subtitles(file)
        case "json":
            return read_json(file, named_columns(options))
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
            _refuse_endless(file, options)
            return read_labelled(file, known=True)
        case "auto":
            return _read_prose(file, options)
        case _:
            return file.as_plain()


def named_columns(options: Options) -> list[str]:
    return [name for name in (options.reference_column, options.hypothesis_column) if name]


def _read_by_signature(file: TextFile, options: Options) -> File[Content] | None:
    """The file as read, if it starts by saying what it is. Such formats need no name among the options."""
    if looks_like_rtf(file) and not file.kind:
        return read_text(rtf_text(file), options)
    if looks_like_reference_json(file):
        return read_reference_json(file)
    if looks_like_textgrid(file):
        return read_textgrid(file)
    root = _XML_ROOT.match(file.head)
    return _BY_XML_ROOT[root[1]](file) if root and root[1] in _BY_XML_ROOT else None


def _refuse_endless(file: TextFile, options: Options) -> None:
    """Reading millions of cues would take a minute, only for their words to be past the limit."""
    if options.pairing != "lines":
        enforce("max_words", file.text.count("\n") // _MOST_LINES_TO_A_WORD, file.origin.field)


def _detect(file: TextFile, options: Options) -> Format:
    check_start(file.origin, file.head)
    extension = file.origin.extension
    if looks_like_json(file):
        return "json"
    if looks_like_subtitles(file) or (extension in ("srt", "vtt") and "->" in file.text):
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


def _read_prose(file: TextFile, options: Options) -> File[Content]:
    """The speech in a text of no other format. One with a structure that is not read is refused."""
    check_structure(file)
    if may_have_scaffolding(file):
        _refuse_endless(file, options)
        read = read_labelled(file)
    else:
        read = file.as_plain()
    if read.is_plain:
        check_columns(file.origin, file.first_lines)
    return read
