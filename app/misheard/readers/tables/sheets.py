"""From a spreadsheet's grid to a table, and which of a workbook's sheets hold the speech."""

from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from misheard.readers.archive import Allowance
from misheard.readers.origin import Origin
from misheard.readers.tables.headers import is_surely_a_header
from misheard.readers.tables.table import MergedCell, Table, header_score, tabulate

Grid = dict[int, list[str]]
"""By line, the cells of each row that holds something. All are equally wide."""


class Area(NamedTuple):
    """What a merged cell covers."""

    lines: range
    columns: range


def sheet_table(
    origin: Origin, kind: str, grid: Grid, areas: Sequence[Area], wanted: Collection[str], allowance: Allowance
) -> Table:
    """The sheet's table, in which a merged cell stands in every row that it covers."""
    texts = _fill_down(origin, grid, areas, allowance)
    table = tabulate(origin, kind, grid.items(), wanted)
    if not texts or not table.lines:
        return table

    def headed(area: Area) -> list[str]:
        """The table's columns in the area."""
        return [table.names[at] for at in area.columns if at in table.names]

    first = table.lines[0]
    # A header of two rows has its own names in the lower, and a title can stand between the rows too.
    upper = (area.lines[:-1] for area in texts if first in area.lines[1:] and is_surely_a_header(texts[area]))
    skipped = set(max(upper, key=len, default=()))
    banners = (area.lines[0] for area in texts if area.lines[0] >= first and len(headed(area)) > 2)
    skipped.update(line for line in banners if sum(map(bool, grid[line])) == 1)
    if skipped:
        table = tabulate(origin, kind, (row for row in grid.items() if row[0] not in skipped), wanted)
    merged = [MergedCell(names[0], len(names), area.lines) for area in texts if (names := headed(area))]
    return replace(table, merged=merged)


def _fill_down(origin: Origin, grid: Grid, areas: Sequence[Area], allowance: Allowance) -> dict[Area, str]:
    """The text of each merged cell that has any, which is copied down its first column in the grid."""
    lines, texts = list(grid), {}
    width = len(grid[lines[0]]) if lines else 0
    for area in areas:
        if not (columns := range(width)[area.columns.start : area.columns.stop]) or not area.lines:
            continue
        text = grid[area.lines[0]][columns[0]] if area.lines[0] in grid else ""
        covered = lines[bisect_left(lines, area.lines.start) : bisect_left(lines, area.lines.stop)]
        allowance.count_bytes(origin, len(covered) * (8 * len(columns) + len(text)))
        for line in covered:  # LibreOffice keeps what the covered cells held, out of sight.
            grid[line][columns.start : columns.stop] = [text] + [""] * (len(columns) - 1)
        if text:
            texts[Area(area.lines, columns)] = text
    return texts


def speech_sheets(sheets: Mapping[str, Table], wanted: Collection[str]) -> list[str]:
    """The names of the sheets with known headers, or else of those laid out like the one with the most text."""
    if known := [name for name, table in sheets.items() if header_score(list(table.columns), wanted) > 1]:
        return known
    sizes = {name: sum(sum(map(len, cells)) for cells in table.columns.values()) for name, table in sheets.items()}
    largest = sheets[max(sizes, key=sizes.__getitem__)] if sheets else None
    return [name for name, table in sheets.items() if largest and list(table.columns) == list(largest.columns)]
