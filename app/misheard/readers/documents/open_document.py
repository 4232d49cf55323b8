"""OpenDocument text and sheets, as LibreOffice and Google Docs save them. Cells are read as they are shown."""

import re
from collections.abc import Collection
from types import MappingProxyType
from xml.etree.ElementTree import Element

from misheard.readers.archive import Archive
from misheard.readers.documents.paragraphs import CONTENTS, HEADING, HIDDEN, STRUCK, TITLE, Paragraphs, styles_with
from misheard.readers.origin import LOCKED
from misheard.readers.overlong import check_markup
from misheard.readers.tables.failed_cells import is_error
from misheard.readers.tables.sheets import Area, Grid, sheet_table
from misheard.readers.tables.table import Table, check_width
from misheard.readers.text import TextFile
from misheard.readers.xml_tree import parse_xml

_CONTENT, _STYLES, _MANIFEST = "content.xml", "styles.xml", "META-INF/manifest.xml"
_MEDIA_TYPE = b"application/vnd.oasis.opendocument."
_ROLES = {
    "hidden-text": HIDDEN,
    "placeholder": "placeholders",
    "table-of-content": CONTENTS,
    "h": HEADING,
    "table-header-rows": HEADING,
}
_SETTINGS = frozenset({"automatic-styles", "scripts", "forms"})
_SPACES = re.compile(r"[ \t\r\n]+")
# What each takes in memory besides its text.
_CELL_BYTES, _ROW_BYTES = 32, 200


def open_document_type(archive: Archive) -> str:
    """`text`, `spreadsheet` or another type. It is empty for any other archive."""
    if _MANIFEST in archive.by_name and b"encryption-data" in archive.unpack(archive.by_name[_MANIFEST]):
        raise archive.origin.refusal(LOCKED, "bad_document")
    if "mimetype" not in archive.by_name or _CONTENT not in archive.by_name:
        return ""
    media_type = archive.unpack(archive.by_name["mimetype"]).strip()
    return media_type.removeprefix(_MEDIA_TYPE).removesuffix(b"-template").decode(errors="replace")


def open_document_text(archive: Archive) -> TextFile:
    """A line for each paragraph, and for each row of a table."""
    root = _part(archive, _CONTENT, is_one_text=True)
    named_styles = _part(archive, _STYLES).findall("styles/style") if _STYLES in archive.by_name else []
    return _Body(root, *named_styles).read(archive.origin, root, "OpenDocument")


def open_document_sheets(archive: Archive, wanted: Collection[str]) -> dict[str, Table]:
    """The visible sheets that hold something, by name."""
    root = _part(archive, _CONTENT)
    body = _Body(root)
    sheets = (sheet for sheet in root.iterfind("body/spreadsheet/table") if sheet.get("style-name") not in body.hidden)
    tables = {sheet.get("name", ""): _table(archive, sheet, body, wanted) for sheet in sheets}
    return {name: table for name, table in tables.items() if table.columns}


def _part(archive: Archive, name: str, *, is_one_text: bool = False) -> Element:
    xml = archive.unpack(archive.by_name[name])
    if is_one_text:
        check_markup(archive.origin, xml)
    return parse_xml(archive.origin, xml, "OpenDocument file")


class _Body(Paragraphs):
    paragraph, row, cell = ("p", "h"), "table-row", "table-cell"
    # Deleted text, comments, footnotes, reading aids, a picture and its description, and list numbers.
    skipped = (
        frozenset({"tracked-changes", "annotation", "note", "ruby-text", "binary-data", "title", "desc", "number"})
        | _SETTINGS
    )
    characters = MappingProxyType({"tab": "\t", "s": " ", "line-break": "\n"})

    def __init__(self, root: Element, *named_styles: Element) -> None:
        super().__init__()
        automatic = root.findall("automatic-styles/style")
        styles = {style.get("name", ""): style for style in (*named_styles, *automatic)}
        parents = {name: style.get("parent-style-name", "") for name, style in styles.items()}

        def setting(key: str, *values: str) -> dict[str, bool]:
            """By each style that sets it, whether it has one of these values."""
            return {name: own.get(key) in values for name, style in styles.items() for own in style if own.get(key)}

        self.hidden = styles_with(setting("display", "none", "false"), parents)
        self._struck = styles_with(setting("text-line-through-style", "solid"), parents)
        # Formatting by hand makes an automatic style, whose parent is the one that the user sees.
        self._names = {style.get("name"): style.get("parent-style-name") for style in automatic}

    def role_of(self, element: Element) -> str:
        style = element.get("style-name", "")
        if style in self.hidden or element.get("display") == "none":
            return HIDDEN
        if self._names.get(style, style) in ("Title", "Subtitle"):
            return TITLE
        return STRUCK if style in self._struck else _ROLES.get(element.tag, "")

    def own_text(self, text: str, holder: Element) -> str:
        return "" if holder.tag in ("frame", "text-box") else _SPACES.sub(" ", text)


def _table(archive: Archive, sheet: Element, body: _Body, wanted: Collection[str]) -> Table:
    """The sheet's table. A row or a cell that repeats is stored once, with a count."""
    origin, allowance = archive.origin, archive.allowance
    rows: Grid = {}
    areas = []
    line = 1
    for row in sheet.iter("table-row"):
        cells: list[str] = []
        column = 0
        for cell in row:
            count = _count(cell, "number-columns-repeated")
            if text := _shown(cell, body):
                check_width(origin, column + count)
                cells += [""] * (column - len(cells)) + [text] * count
            height, width = _count(cell, "number-rows-spanned"), _count(cell, "number-columns-spanned")
            if height * width > 1:
                areas.append(Area(range(line, line + height), range(column, column + width)))
            column += count
        count = _count(row, "number-rows-repeated")
        if cells:
            allowance.count_bytes(origin, count * (_ROW_BYTES + sum(_CELL_BYTES + len(cell) for cell in cells)))
            rows |= dict.fromkeys(range(line, line + count), cells)
        line += count
    width = max(map(len, rows.values()), default=0)
    allowance.count_bytes(origin, 8 * width * len(rows))
    grid = {line: cells + [""] * (width - len(cells)) for line, cells in rows.items()}
    return sheet_table(origin, "OpenDocument", grid, areas, wanted, allowance)


def _shown(cell: Element, body: _Body) -> str:
    """The cell's own text, without that of a shape anchored to it."""
    text = "".join(map(body.text, cell.findall("p"))).strip()
    # LibreOffice has errors of its own, such as `Err:509`.
    return "#ERROR!" if cell.get("value-type") == "error" and not is_error(text) else text


def _count(element: Element, attribute: str) -> int:
    count = element.get(attribute, "")
    return int(count) if count.isdecimal() and len(count) < 10 else 1
