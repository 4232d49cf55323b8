"""The column that pairs two tables which are sorted differently, whatever its header says."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from misheard.model.options import Options
from misheard.readers.content import Content, File
from misheard.readers.tables.columns import Columns, likeness
from misheard.readers.tables.table import Table
from misheard.readers.words import word_count

Files = list[File[Content]]

_SAMPLE_ROWS = 200
# As shares of words in common: enough to show that the rows are in order, and the gain that shows a key.
_IN_ORDER, _CLEAR_GAIN = 0.6, 0.15


def _rows_by_value(table: Table, name: str) -> dict[str, int]:
    return {cell.strip(): at for at, cell in enumerate(table.columns[name])}


class _Rows:
    """A table's speech, and the columns that could name its rows."""

    def __init__(self, file: File[Content], table: Table, options: Options) -> None:
        self.table, self._columns = table, Columns(file.origin, table, options)
        names = self._columns.having("reference", "hypothesis", "text", "other")
        self._speech = max(names, key=lambda name: sum(map(word_count, self._columns.sample(name))), default="")
        self.rows_by = cache(partial(_rows_by_value, table))

    def unique_columns(self) -> Iterator[tuple[str, dict[str, int]]]:
        """Yield each column in which no two rows share a value, with each value's row. Those headed as ids lead."""
        for name in dict.fromkeys([*self._columns.ids(), *self._columns.having("other", "measure")]):
            if name != self._speech and len(rows := self.rows_by(name)) == len(self.table.lines):
                yield name, rows

    def likeness_to(self, other: "_Rows", rows: Sequence[int]) -> float:
        """The share of words that this table's speech has in common with these rows of the other's."""
        said, heard = self.table.columns.get(self._speech), other.table.columns.get(other._speech)
        sample = range(0, len(rows), len(rows) // _SAMPLE_ROWS + 1)
        return likeness([said[at] for at in sample], [heard[rows[at]] for at in sample]) if said and heard else 0.0


def with_keys(references: Files, hypotheses: Files, options: Options) -> tuple[Files, Files]:
    """The files, with keys where the rows' speech matches clearly better by a column's values than in their order."""
    if len(references) != 1 or not isinstance(references[0].content, Table):
        return references, hypotheses
    files = references + hypotheses
    tables = {
        at: _Rows(file, file.content, options) for at, file in enumerate(files) if isinstance(file.content, Table)
    }
    if key := next(filter(None, (_key(tables[0], given) for at, given in tables.items() if at)), None):
        values = tables[0].rows_by(key).keys()
        for at, own in tables.items():
            name = next((name for name, rows in own.unique_columns() if rows.keys() == values), "") if at else key
            files[at] = replace(files[at], content=replace(own.table, key=name))
    return files[:1], files[1:]


def _key(expected: _Rows, given: _Rows) -> str | None:
    """The reference's column that puts the other table's rows in order, if they are not."""
    count = len(expected.table.lines)
    if count != len(given.table.lines) or (as_they_are := expected.likeness_to(given, range(count))) >= _IN_ORDER:
        return None
    for name, values in expected.unique_columns():
        orders = (
            [rows[value] for value in values] for _, rows in given.unique_columns() if rows.keys() == values.keys()
        )
        if any(expected.likeness_to(given, order) > as_they_are + _CLEAR_GAIN for order in orders):
            return name
    return None
