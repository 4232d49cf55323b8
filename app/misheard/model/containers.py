"""Python's containers, such as arrays and pandas Series, as the plain lists and dicts that a request takes.

They are told apart by what they can do, so misheard depends on none of their libraries.
"""

from collections.abc import Iterable, Mapping, Sequence, Set
from numbers import Real
from typing import Any

from misheard.model.errors import MisheardError
from misheard.model.phrasing import quote, shorten

Rows = list[Any] | dict[str, Any]


def plain_columns(columns: Sequence[tuple[str, Any]]) -> list[Rows]:
    """Each column as a list, or as a dict by id. A column comes with the field that it is an argument for.

    Series are lined up by their index, as pandas does it. Beside a list, which has none, they go by position.
    """
    indexes = [_index_of(column) for _, column in columns]
    by_id = _go_by_index(columns, indexes)
    return [
        _plain(field, column, index if by_id or isinstance(column, Mapping) else None)
        for (field, column), index in zip(columns, indexes, strict=True)
    ]


def _index_of(column: Any) -> list[str] | None:
    return list(map(str, column.keys())) if hasattr(column, "keys") else None


def _go_by_index(columns: Sequence[tuple[str, Any]], indexes: Sequence[list[str] | None]) -> bool:
    """Whether the indexes name the utterances. One that every Series shares does not, if it only counts or repeats."""
    texts = [column for field, column in columns if field != "groups"]
    all_indexed = all(hasattr(column, "keys") for column in texts)
    # A dict of groups names the rows of Series, but gives lists no ids.
    if any(isinstance(column, Mapping) and (field != "groups" or all_indexed) for field, column in columns):
        return True
    known = [index for index in indexes if index is not None]
    if not known:
        return False
    first = known[0]
    serial = list(map(str, range(len(first))))
    if all(index == first for index in known):
        return all_indexed and first != serial and len(set(first)) == len(first)
    if serial in known and all(len(index) == len(first) for index in known) and len(set().union(*known)) > len(first):
        detail = "One Series is numbered from 0 and another has other ids: give them one index, or pass lists."
        raise MisheardError(detail, "unequal_ids", "hypothesis")
    if not all_indexed:
        detail = "The Series have different indexes, so a list cannot be lined up with them: give them one index."
        raise MisheardError(detail, "unequal_ids", "hypothesis")
    return True


def _refuse_gaps(field: str, rows: Sequence[Any], index: Sequence[str] | None) -> None:
    """Refuse a row that is not text, such as NaN. Only the caller knows whether it is silence or a run that failed."""
    if set(map(type, rows)) <= {str}:
        return
    for at, value in enumerate(rows):
        if not isinstance(value, str):
            row = f"the row {quote(index[at])}" if index else f"position {at}"
            cure = "give it a label" if field == "groups" else 'put "" there if nothing was said, or drop the row'
            raise MisheardError(f"“{field}” has {shorten(repr(value), 30)} at {row}: {cure}.", "invalid_field", field)


def _plain(field: str, column: Any, index: list[str] | None) -> Rows:
    if isinstance(column, str | bytes | Set) or not isinstance(column, Iterable) or getattr(column, "ndim", 1) != 1:
        detail = f"“{field}” is not valid: give a list, a dict by id, or one column of a table."
        raise MisheardError(detail, "invalid_field", field)
    # An array's own method gives Python's strings and numbers, and not NumPy's.
    values = column.values() if isinstance(column, Mapping) else getattr(column, "tolist", lambda: column)()
    rows = list(values)
    if field == "groups":
        # NaN is the one number that differs from itself.
        rows = [str(label) if isinstance(label, Real) and label == label else label for label in rows]
    _refuse_gaps(field, rows, index)
    if index is None:
        return rows
    if len(by_id := dict(zip(index, rows, strict=True))) < len(rows):
        detail = f"The index of “{field}” has an id twice, so it cannot be lined up: make it unique, or pass lists."
        raise MisheardError(detail, "duplicate_id", field)
    return by_id
