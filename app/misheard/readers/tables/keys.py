"""Ids under a header that does not say so. Tables that are sorted differently cannot be paired row by row."""

from collections.abc import Sequence
from dataclasses import replace

from misheard.model.options import Options
from misheard.readers.content import Content, File
from misheard.readers.tables.columns import Columns
from misheard.readers.tables.table import Table

Files = list[File[Content]]

# In two rows, a system can simply have swapped the speakers.
_FEWEST_ROWS = 3


def with_keys(references: Files, hypotheses: Files, options: Options) -> tuple[Files, Files]:
    """The files, with keys where a column has the same values as one of the reference's, in another order."""
    files = references + hypotheses
    tables = {at: file.content for at, file in enumerate(files) if isinstance(file.content, Table)}
    if len(references) != 1 or 0 not in tables or len(tables) < 2:
        return references, hypotheses
    columns = {at: Columns(files[at].origin, table, options) for at, table in tables.items()}
    if all(own.ids() for own in columns.values()):
        return references, hypotheses
    names = {at: _by_values(table, columns[at].short()) for at, table in tables.items()}
    for values, name in names[0].items():
        keys = {at: own[values] for at, own in names.items() if values in own}
        if any(tables[at].columns[key] != tables[0].columns[name] for at, key in keys.items()):
            for at, key in keys.items():
                files[at] = replace(files[at], content=replace(tables[at], key=key))
            break
    return files[:1], files[1:]


def _by_values(table: Table, names: Sequence[str]) -> dict[frozenset[str], str]:
    """Those of the columns in which no two rows share a value, by their values."""
    sets = ((frozenset(map(str.strip, table.columns[name])), name) for name in names)
    return {values: name for values, name in sets if len(values) == len(table.lines) >= _FEWEST_ROWS}
