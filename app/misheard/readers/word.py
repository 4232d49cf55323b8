"""The body of a Word document, with tracked changes accepted. Headers, footers and comments are not speech."""

import re
from xml.parsers import expat

from misheard.readers.archive import Archive

_BODY_PARTS = ("word/document.xml", "word/document2.xml")
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted and moved text, the copy of a text box kept for old readers, reading aids, and tab stops.
_SKIPPED = ("del", "moveFrom", "Fallback", "rt", "pPr")
_COLUMN = r"(?i:time ?(?:code|stamp)?|start|end|speaker|name|text|transcript(?:ion)?|dialog(?:ue)?|speech|content)"
# What Word's own Transcribe puts on top, or the header of a table of turns, perhaps under a title.
_HEADINGS = re.compile(
    rf"\AAudio file\n.*\.\w{{3,4}}\n+Transcript\n|\A(?:[^\t\n]{{0,80}}\n){{0,4}}{_COLUMN}(?:\t{_COLUMN})+\n"
)


def is_word_document(archive: Archive) -> bool:
    return any(part in archive.by_name for part in _BODY_PARTS)


def word_text(archive: Archive) -> str:
    """A line for each paragraph, and for each row of a table."""
    entry = next(archive.by_name[part] for part in _BODY_PARTS if part in archive.by_name)
    xml = archive.unpack(entry)
    body = _Body()
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.StartElementHandler, parser.EndElementHandler = body.open, body.close
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = body.add, _reject_entities
    try:
        parser.Parse(xml, True)
    except (expat.ExpatError, LookupError, ValueError):
        raise archive.origin.refusal("is a damaged Word document: save it again", "bad_document") from None
    return _HEADINGS.sub("", "".join(body.pieces), count=1)


class _Body:
    def __init__(self) -> None:
        self.pieces: list[str] = []
        self._skipping = self._open_cells = 0
        self._is_in_text = False

    def open(self, name: str, _attributes: object) -> None:
        tag = name.rpartition(" ")[2]
        self._skipping += tag in _SKIPPED
        self._open_cells += tag == "tc"
        self._is_in_text = tag == "t"
        if tag in _CHARACTERS and not self._skipping:
            self.pieces.append(_CHARACTERS[tag])

    def add(self, text: str) -> None:
        if self._is_in_text and not self._skipping:
            self.pieces.append(text)

    def close(self, name: str) -> None:
        tag = name.rpartition(" ")[2]
        self._skipping -= tag in _SKIPPED
        self._open_cells -= tag == "tc"
        self._is_in_text = False
        if self._skipping:
            return
        if tag == "p":
            self.pieces.append(" " if self._open_cells else "\n")
        elif tag in ("tc", "tr"):
            if self.pieces and self.pieces[-1] in (" ", "\t"):  # What closed the cell's last paragraph, or the cell.
                self.pieces.pop()
            self.pieces.append("\t" if tag == "tc" else "\n")


def _reject_entities(*_declaration: object) -> None:
    """Word never declares a document type, and entities could multiply the text past the limit on unpacked bytes."""
    raise ValueError
