"""Excel workbooks: a table for each visible sheet."""

import io
import re
import zipfile
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from misheard.model.errors import MisheardError
from misheard.readers.archive import Allowance, Archive
from misheard.readers.origin import Origin
from misheard.readers.tables.failed_cells import UNCALCULATED
from misheard.readers.tables.table import Table, header_score, tabulate

OLD_OFFICE_START = b"\xd0\xcf\x11\xe0"

# calamine lays a sheet out as a full grid at this many bytes a cell, and copies a shared string into each of its cells.
_CELL_BYTES = 32
_FILLED_CELL = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{0,7})(\d{1,10})["'][^<>]{0,200}(?<!/)>""")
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
    for name, rows in _sheets(origin, data, allowance):
        numbered = enumerate((list(map(_text_of, row)) for row in rows), 1)
        table = tabulate(origin, "Excel", numbered, wanted)
        if table.columns:
            tables[name] = replace(table, is_workbook=True)
    return tables


def speech_sheets(sheets: Mapping[str, Table], wanted: Collection[str]) -> list[str]:
    """The names of the sheets with known headers, or else of those laid out like the one with the most text."""
    if known := [name for name, table in sheets.items() if header_score(list(table.columns), wanted) > 1]:
        return known
    sizes = {name: sum(sum(map(len, cells)) for cells in table.columns.values()) for name, table in sheets.items()}
    largest = sheets[max(sizes, key=sizes.__getitem__)] if sheets else None
    return [name for name, table in sheets.items() if largest and list(table.columns) == list(largest.columns)]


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


def _sheets(origin: Origin, data: bytes, allowance: Allowance) -> Iterator[tuple[str, list[list[object]]]]:
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                last_row, last_column = sheet.end or (0, 0)
                allowance.count_bytes(origin, 8 * (last_row + 1) * (last_column + 1))
                yield about.name, list(map(list, sheet.to_python(skip_empty_area=False, preserve_errors=True)))
    except PasswordError:
        raise origin.refusal("is locked with a password: save it without one", "bad_workbook") from None
    except (MisheardError, MemoryError, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException:  # A panic in calamine's Rust is not an `Exception`.
        raise origin.refusal("cannot be read as a workbook: save it again as .xlsx or CSV", "bad_workbook") from None


def _text_of(cell: object) -> str:
    """Excel keeps 42 as 42.0. An error's `value` is what Excel shows."""
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else getattr(cell, "value", cell))
