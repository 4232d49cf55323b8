"""CSV, TSV and their kin. The header decides the separator, since speech is full of commas."""

import csv
import re
from collections.abc import Collection, Iterator
from itertools import islice

from misheard.model.errors import MisheardError
from misheard.readers.ids import could_be_id, is_certain_id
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
    kind = _KINDS[separator]
    try:
        return tabulate(file.origin, kind, _quoted_rows(file, separator), wanted)
    except MisheardError as refusal:
        # Many tools, Common Voice among them, never quote a cell, so a quotation mark in it is only speech.
        try:
            return tabulate(file.origin, kind, _literal_rows(file, separator), wanted)
        except MisheardError:
            raise refusal from None


def _separator(file: TextFile, wanted: Collection[str]) -> str:
    lines = [line[:10_000] for _, line in islice(file.numbered_lines(), HEADER_REACH)]
    usual = "\t" if file.origin.extension in ("tsv", "tab") else ","

    def fit(separator: str) -> tuple[int, bool, bool, bool]:
        rows = [[cell.strip('" ') for cell in line.split(separator)] for line in lines]
        known = max((header_score(cells, wanted) for cells in rows if len(cells) > 1), default=0)
        has_ids = all(len(cells) > 1 and could_be_id(cells[0]) and " " not in cells[0] for cells in rows)
        is_even = len(set(map(len, rows))) == 1 and len(rows[0]) > 1
        return known if known > 1 else 0, has_ids, is_even, separator == usual

    return max(_KINDS, key=fit)


def _quoted_rows(file: TextFile, separator: str) -> Iterator[Row]:
    reader = csv.reader(file.raw_lines(), delimiter=separator, skipinitialspace=True, strict=True)
    line, width = 1, 0
    try:
        for cells in reader:
            if separator == "\t" and "\t" in (text := "".join(cells)) and (len(cells) < width or "\n" in text):
                raise csv.Error  # An opening quotation mark has swallowed the cells up to the next one.
            yield line, cells
            line, width = reader.line_num + 1, max(width, len(cells))
    except csv.Error:
        problem = 'has a quotation mark that does not close its cell: write each one inside a cell as ""'
        raise file.origin.refusal(problem, "bad_table", line) from None


def _literal_rows(file: TextFile, separator: str) -> Iterator[Row]:
    width = 0
    for number, line in enumerate(file.raw_lines(), 1):
        cells = line.rstrip("\r\n").split(separator)
        # Half of a cell that runs over two lines shows that the quotation marks were meant.
        if len(cells) < width and line.count('"') % 2:
            raise file.origin.refusal("has too few cells: mend its quotation marks", "bad_table", number)
        width = max(width, len(cells))
        yield number, cells
