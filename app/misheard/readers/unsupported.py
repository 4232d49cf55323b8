"""Files that are no transcripts, each refused by name so that it is never scored as words."""

import re

from misheard.model.errors import MisheardError
from misheard.readers.origin import RECORDING_EXTENSIONS, Origin

UNSUPPORTED = "unsupported_file"

_RECORDING = "is a recording, not a transcript: transcribe it first, for example with `misheard transcribe`"
_PDF = "is a PDF: copy its text out, or save it as Word or plain text"
_DOCUMENT = "is a kind of document that cannot be read: save it as .docx or plain text"
_SHEET = "is a kind of table that cannot be read: save it as .xlsx or CSV"
_ARCHIVE = "is a kind of archive that cannot be read: unpack it, or send a zip"
_SUBTITLES = "is a kind of subtitles that cannot be read: convert it to SRT or WebVTT"
_XML = "is a web page, or XML other than TTML and ELAN: save its text as plain text"

_BY_EXTENSION = {
    "pdf": _PDF,
    **dict.fromkeys(RECORDING_EXTENSIONS, _RECORDING),
    **dict.fromkeys(("doc", "pages", "pptx", "epub"), _DOCUMENT),
    **dict.fromkeys(("xlsb", "numbers", "parquet", "arrow"), _SHEET),
    **dict.fromkeys(("tar", "tgz", "7z", "rar", "bz2", "xz"), _ARCHIVE),
    **dict.fromkeys(("ass", "ssa", "scc"), _SUBTITLES),
}
_BY_MEDIA_TYPE = {"audio/": _RECORDING, "video/": _RECORDING, "application/pdf": _PDF}
_BY_START = (
    (re.compile(r"%PDF-\d"), _PDF),
    (re.compile(r"(?i)<\?xml\s|<!doctype\s|<html[\s>]|<[\w:.-]+\s+xmlns[:=]"), _XML),
    # With no declaration, XML shows in elements that nest. `<s> <unk> go </s>` is speech.
    (re.compile(r"""<[\w:.-]{2,}(?:\s[^<>]*)?>\s*<([\w:.-]+)(?:\s+[\w:.-]+=["']|>[^<]*</\1>)"""), _XML),
    (re.compile(r"\[Script Info\]"), _SUBTITLES),
    (re.compile(r'File type = "ooTextFile'), "is a Praat file that is no TextGrid: send the TextGrid"),
    (re.compile(r"version https://git-lfs"), "is a Git LFS pointer: fetch the file itself with `git lfs pull`"),
)


def check_extension(origin: Origin) -> None:
    if problem := _BY_EXTENSION.get(origin.extension):
        raise origin.refusal(problem, UNSUPPORTED)


def check_start(origin: Origin, head: str) -> None:
    for start, problem in _BY_START:
        if start.match(head):
            raise origin.refusal(problem, UNSUPPORTED)


def not_text(origin: Origin, media_type: str) -> MisheardError:
    known = (problem for start, problem in _BY_MEDIA_TYPE.items() if media_type.startswith(start))
    return origin.refusal(next(known, "is not text: send a transcript, subtitles, JSON or a table"), UNSUPPORTED)
