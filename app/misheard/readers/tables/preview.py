"""A table's first rows, and what each of its columns was taken to hold."""

from collections.abc import Sequence

from misheard.model.previews import PREVIEW_ROWS, ColumnRole, TablePreview
from misheard.readers.tables.columns import Columns
from misheard.readers.tables.headers import SPEAKER_HEADERS
from misheard.readers.tables.table import Table
from misheard.readers.tables.timing import start_column

_MOST_COLUMNS = 40


def table_preview(
    table: Table, columns: Columns, ids: Sequence[str], reference: str | None, systems: Sequence[str]
) -> TablePreview:
    """The preview of a table that was read with these columns of ids and speech."""
    speech = [reference or "", *systems]
    # Where a column has several roles, the last is shown.
    by_role: dict[ColumnRole, Sequence[str | None]] = {
        "label": [*columns.labels(speech, "".join(ids)), *columns.having("system")],
        "id": ids,
        "time": [start_column(columns), *columns.having("end", "duration", "compute")],
        "speaker": [columns.headed(SPEAKER_HEADERS)],
        "hypothesis": systems,
        "reference": [reference],
    }
    known = {name: role for role, names in by_role.items() for name in names}
    shown = [name for at, name in enumerate(table.columns) if at < _MOST_COLUMNS or name in speech]
    rows = list(zip(*(table.columns[name][:PREVIEW_ROWS] for name in shown), strict=True))
    return TablePreview({name: known.get(name, "unused") for name in shown}, rows, len(table.lines))
