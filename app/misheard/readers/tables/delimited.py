"""CSV, TSV and their kin. The header decides the separator, since speech is full of commas."""

import csv
import re
from collections.abc import Collection, Iterator
from copy import copy
from itertools import islice, tee

from misheard.readers.ids import is_certain_id, is_code
from misheard.readers.tables.table import HEADER_REACH, Row, Table, header_score, tabulate
from misheard.readers.text import TextFile

_KINDS = {"\t": "TSV", ",": "CSV", ";": "CSV", "|": "CSV"}
_FIRST_CELL = re.compile(r"([^\s,;|]+)[,;|]\S")

csv.field_size_limit(2**31 - 1)  # A cell can hold hours of speech.


def looks_like_table(file: TextFile, wanted: Collection[str]) -> bool:
    """In a file that is not named as a table, only a header or ids that no one would say show one."""
    openings = [_FIRST_CELL.match(line) for line in file.first_lines[:-1] or file.first_lines]
    if openings and all(found and is_certain_id(found[1]) for found in openings) and file.first_lines[1:]:
        return True
    for line in file.first_lines[:-1][:4]:
        for separator in _KINDS:
            is_prose = separator != "\t" and f"{separator} " in line and not line.startswith("|")
            if separator not in line or len(line) > 500 or is_prose:
                continue
            cells = [cell.strip('" ') for cell in line.split(separator)]
            if header_score(cells, wanted) > 1 and all(len(cell.split()) <= 3 for cell in cells):
                return separator in file.first_lines[file.first_lines.index(line) + 1]
    return False


def read_delimited(file: TextFile, wanted: Collection[str]) -> Table:
    separator = _separator(file, wanted)
    return tabulate(file.origin, _KINDS[separator], _rows(file, separator), wanted)


def _separator(file: TextFile, wanted: Collection[str]) -> str:
    lines = [line[:10_000] for _, line in islice(file.numbered_lines(), HEADER_REACH)]
    usual = "\t" if file.origin.extension in ("tsv", "tab") else ","

    def fit(separator: str) -> tuple[int, bool, bool, bool]:
        rows = [[cell.strip('" ') for cell in line.split(separator)] for line in lines]
        known = max((header_score(cells, wanted) for cells in rows if len(cells) > 1), default=0)
        has_ids = all(len(cells) > 1 and is_code(cells[0]) for cells in rows)
        is_even = len(set(map(len, rows))) == 1 and len(rows[0]) > 1
        return known if known > 1 else 0, has_ids, is_even, separator == usual

    return max(_KINDS, key=fit)


def _rows(file: TextFile, separator: str) -> Iterator[Row]:
    """Each row. Many tools, Common Voice among them, never quote a cell, so a mark that closes none is only speech."""
    lines, ahead = tee(file.raw_lines())
    reader = csv.reader(ahead, delimiter=separator, skipinitialspace=True, strict=True)
    number, width = 1, 0
    for line in lines:
        start = reader.line_num
        try:
            cells, length = next(reader), reader.line_num - start
            if '"' in line and _is_misquoted(cells, width, separator):
                raise csv.Error
        except csv.Error:
            cells, length = line.rstrip("\r\n").split(separator), 1
            if width > 1 and len(cells) != width:
                problem = 'has a quotation mark that does not close its cell: write each one inside a cell as ""'
                raise file.origin.refusal(problem, "bad_table", number) from None
            reader = csv.reader(copy(lines), reader.dialect)
        yield number, cells
        if length > 1:
            list(islice(lines, length - 1))
        number, width = number + length, max(width, len(cells))


def _is_misquoted(cells: list[str], width: int, separator: str) -> bool:
    """Whether an opening quotation mark has swallowed other cells, or the row is the end of a cell that it opened."""
    text = "".join(cells)
    has_swallowed = separator == "\t" and "\t" in text and (len(cells) < width or "\n" in text)
    return has_swallowed or (len(cells) < width and text.count('"') % 2 == 1 and "\n" not in text)
