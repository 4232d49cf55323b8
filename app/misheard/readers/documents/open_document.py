"""OpenDocument text and sheets, as LibreOffice and Google Docs save them. Cells are read as they are shown."""

import re
from collections.abc import Collection, Iterator
from types import MappingProxyType
from xml.etree.ElementTree import Element

from misheard.readers.archive import Archive
from misheard.readers.documents.paragraphs import TITLE, Paragraphs
from misheard.readers.overlong import check_markup
from misheard.readers.tables.table import Row, Table, check_width, tabulate
from misheard.readers.text import TextFile
from misheard.readers.xml_tree import parse_xml

_CONTENT = "content.xml"
_MEDIA_TYPE = b"application/vnd.oasis.opendocument."
_LEFT_OUT = {"hidden-text": "hidden text", "placeholder": "placeholders", "table-of-content": "table of contents"}
_SETTINGS = frozenset({"automatic-styles", "scripts", "forms"})
_HOLDERS_OF_BLOCKS = frozenset({"text", "section", "list", "list-item", "table", "table-cell", "frame", "text-box"})
_SPACES = re.compile(r"[ \t\r\n]+")
# What a cell takes in memory besides its text.
_CELL_BYTES = 32


def open_document_type(archive: Archive) -> str:
    """`text`, `spreadsheet` or another type. It is empty for any other archive."""
    if "mimetype" not in archive.by_name or _CONTENT not in archive.by_name:
        return ""
    media_type = archive.unpack(archive.by_name["mimetype"]).strip()
    return media_type.removeprefix(_MEDIA_TYPE).removesuffix(b"-template").decode(errors="replace")


def open_document_text(archive: Archive) -> TextFile:
    """A line for each paragraph, and for each row of a table."""
    root = _content(archive, is_one_text=True)
    return _Body(root).read(archive.origin, root, "OpenDocument")


def open_document_sheets(archive: Archive, wanted: Collection[str]) -> dict[str, Table]:
    """The visible sheets that hold something, by name."""
    root = _content(archive)
    body = _Body(root)
    sheets = (sheet for sheet in root.iterfind("body/spreadsheet/table") if sheet.get("style-name") not in body.hidden)
    tables = {
        sheet.get("name", ""): tabulate(archive.origin, "OpenDocument", _rows(archive, sheet, body), wanted)
        for sheet in sheets
    }
    return {name: table for name, table in tables.items() if table.columns}


def _content(archive: Archive, *, is_one_text: bool = False) -> Element:
    xml = archive.unpack(archive.by_name[_CONTENT])
    if is_one_text:
        check_markup(archive.origin, xml)
    return parse_xml(archive.origin, xml, "OpenDocument file")


class _Body(Paragraphs):
    paragraph, row, cell, text_box = ("p", "h"), "table-row", "table-cell", "text-box"
    # Deleted text, comments, footnotes, reading aids, a picture and its description, and list numbers.
    skipped = (
        frozenset({"tracked-changes", "annotation", "note", "ruby-text", "binary-data", "title", "desc", "number"})
        | _SETTINGS
    )
    characters = MappingProxyType({"tab": "\t", "s": " ", "line-break": "\n"})

    def __init__(self, root: Element) -> None:
        super().__init__()
        styles = list(root.iterfind("automatic-styles/style"))
        self._parents = {style.get("name"): style.get("parent-style-name") for style in styles}
        self.hidden = {
            style.get("name") for style in styles if any(own.get("display") in ("none", "false") for own in style)
        }

    def reason_to_skip(self, element: Element) -> str:
        style = element.get("style-name", "")
        if style in self.hidden or element.get("display") == "none":
            return "hidden text"
        return TITLE if self._parents.get(style, style) in ("Title", "Subtitle") else _LEFT_OUT.get(element.tag, "")

    def own_text(self, text: str, holder: Element) -> str:
        return "" if holder.tag in _HOLDERS_OF_BLOCKS else _SPACES.sub(" ", text)


def _rows(archive: Archive, sheet: Element, body: _Body) -> Iterator[Row]:
    """The rows that hold something. A row or a cell that repeats is stored once, with a count."""
    number = 1
    for row in sheet.iter("table-row"):
        cells: list[str] = []
        column = 0
        for cell in row:
            count = _count(cell, "number-columns-repeated")
            if text := body.text(cell).strip():
                check_width(archive.origin, column + count)
                cells += [""] * (column - len(cells)) + [text] * count
            column += count
        count = _count(row, "number-rows-repeated")
        if cells:
            archive.allowance.count_bytes(archive.origin, count * sum(_CELL_BYTES + len(cell) for cell in cells))
            yield from ((number + at, cells) for at in range(count))
        number += count


def _count(element: Element, attribute: str) -> int:
    count = element.get(attribute, "")
    return int(count) if count.isdecimal() and len(count) < 10 else 1
