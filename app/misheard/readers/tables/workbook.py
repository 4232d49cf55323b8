"""Excel workbooks: a table for each visible sheet."""

import io
import re
import zipfile
from collections.abc import Collection, Iterator
from dataclasses import replace

from misheard.model.errors import MisheardError
from misheard.readers.archive import Allowance, Archive
from misheard.readers.origin import LOCKED, Origin
from misheard.readers.tables.failed_cells import UNCALCULATED
from misheard.readers.tables.sheets import Area, Grid, sheet_table
from misheard.readers.tables.table import Table

OLD_OFFICE_START = b"\xd0\xcf\x11\xe0"
# Office wraps a locked .docx or .xlsx in its old format, as a part of this name.
LOCKED_PART = "EncryptedPackage".encode("utf-16-le")

# calamine lays a sheet out as a full grid at this many bytes a cell, and copies a shared string into each of its cells.
_CELL_BYTES = 32
_FILLED_CELL = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{0,7})(\d{1,10})["'][^<>]{0,200}(?<!/)>(?!</c>)""")
_SHARED_CELL = re.compile(rb"""["']s["'][^<>]{0,200}>\s*<(?:\w+:)?v>\s*(\d{1,10})""")
# A script such as openpyxl saves a formula without its result, which calamine would read as an empty cell.
_BARE_FORMULA = re.compile(rb"""(<c r="\w{1,17}")(?: s="\d{1,9}")?><f>[^<]*+</f>(?:<v ?/>|<v></v>)?</c>""")
_END_OF_STRING = re.compile(rb"</(?:\w+:)?si\s*>|<(?:\w+:)?si\s*/>")


def is_workbook(archive: Archive) -> bool:
    return "xl/workbook.xml" in archive.by_name


def measured_workbook(archive: Archive) -> bytes:
    """The workbook, packed again with its numbers as shown, from parts whose size in memory has been counted."""
    from misheard.readers.tables.number_formats import formats_in, with_shown_numbers
    from misheard.readers.xml_tree import parse_xml  # Plain text needs no XML parser.

    parts = {name: archive.unpack(entry) for name, entry in archive.members if name.endswith((".xml", ".rels"))}
    strings = b"".join(xml for name, xml in parts.items() if name.lower().endswith("sharedstrings.xml"))
    lengths = [len(string) for string in _END_OF_STRING.split(strings)]
    formats = formats_in(parse_xml(archive.origin, parts.get("xl/styles.xml", "<none/>"), "workbook"))
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as copy:
        for name, xml in parts.items():
            if b"sheetData" in xml:
                archive.allowance.count_bytes(archive.origin, _bytes_when_loaded(xml, lengths))
            marked = _BARE_FORMULA.sub(rf'\1 t="e"><v>{UNCALCULATED}</v></c>'.encode(), xml)
            copy.writestr(name, with_shown_numbers(marked, formats))
    return packed.getvalue()


def read_workbook(origin: Origin, data: bytes, wanted: Collection[str], allowance: Allowance) -> dict[str, Table]:
    """The sheets that hold something, by name."""
    tables = {}
    for name, grid, areas in _sheets(origin, data, allowance):
        table = sheet_table(origin, "Excel", grid, areas, wanted, allowance)
        if table.columns:
            tables[name] = replace(table, is_workbook=True)
    return tables


def _bytes_when_loaded(sheet: bytes, string_lengths: list[int]) -> int:
    height = width = 0
    widest = b""
    for found in _FILLED_CELL.finditer(sheet):
        if letters := found[1].upper():
            height = max(height, int(found[2]))
            widest = max(widest, letters.rjust(7))
    for letter in widest.strip():
        width = 26 * width + letter - ord("A") + 1
    indexes = (int(found[1]) for found in _SHARED_CELL.finditer(sheet))
    return height * width * _CELL_BYTES + sum(string_lengths[at] for at in indexes if at < len(string_lengths))


def _sheets(origin: Origin, data: bytes, allowance: Allowance) -> Iterator[tuple[str, Grid, list[Area]]]:
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=True)
                last_row, last_column = sheet.end or (0, 0)
                allowance.count_bytes(origin, 8 * (last_row + 1) * (last_column + 1))
                rows = (
                    list(map(_text_of, row)) for row in sheet.to_python(skip_empty_area=False, preserve_errors=True)
                )
                areas = [
                    Area(range(top + 1, bottom + 2), range(left, right + 1))
                    for (top, left), (bottom, right) in sheet.merged_cell_ranges
                ]
                yield about.name, {line: cells for line, cells in enumerate(rows, 1) if any(cells)}, areas
    except PasswordError:
        raise origin.refusal(LOCKED, "bad_workbook") from None
    except (MisheardError, MemoryError, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException:  # A panic in calamine's Rust is not an `Exception`.
        raise origin.refusal("cannot be read as a workbook: save it again as .xlsx or CSV", "bad_workbook") from None


def _text_of(cell: object) -> str:
    """Excel keeps 42 as 42.0. An error's `value` is what Excel shows."""
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else getattr(cell, "value", cell))
