"""Python's containers, such as arrays and pandas Series, as the plain lists and dicts that a request takes.

They are told apart by what they can do, so misheard depends on none of their libraries.
"""

from collections.abc import Iterable, Mapping, Sequence, Set
from numbers import Real
from typing import Any, NamedTuple

from misheard.model.errors import MisheardError
from misheard.model.phrasing import quote, shorten

Rows = list[Any] | dict[str, Any]


class _Column(NamedTuple):
    field: str
    """The argument that it was given for."""
    name: str
    """What a refusal calls it: its field, or its system's name."""
    values: Any


def plain_test_set(reference: object, systems: Any, groups: object) -> dict[str, object]:
    """The three arguments by name, each column as a list or a dict by id. `systems` may be a DataFrame."""
    if not hasattr(systems, "items"):
        detail = "“systems” is not valid: give a dict of each system's name and its transcripts."
        raise MisheardError(detail, "invalid_field", "systems")
    named = [_Column("systems", str(name), values) for name, values in systems.items()]
    labels = [] if groups is None else [_Column("groups", "groups", groups)]
    said, *rest = _plain_columns([_Column("reference", "reference", reference), *named, *labels])
    grouped = rest.pop() if labels else None
    heard = {column.name: rows for column, rows in zip(named, rest, strict=True)}
    return {"reference": said, "systems": heard, "groups": grouped}


def _plain_columns(columns: Sequence[_Column]) -> list[Rows]:
    """Series are lined up by their index, as pandas does it. Beside a list, which has none, they go by position."""
    indexes = [_index_of(column.values) for column in columns]
    by_id = _go_by_index(columns, indexes)
    return [
        _plain(column, index if by_id or isinstance(column.values, Mapping) else None)
        for column, index in zip(columns, indexes, strict=True)
    ]


def _index_of(column: Any) -> list[str] | None:
    return list(map(str, column.keys())) if hasattr(column, "keys") else None


def _go_by_index(columns: Sequence[_Column], indexes: Sequence[list[str] | None]) -> bool:
    """Whether the indexes name the utterances. One that every Series shares does not, if it only counts or repeats."""
    all_indexed = all(hasattr(column.values, "keys") for column in columns if column.field != "groups")
    # A dict of groups names the rows of Series, but gives lists no ids.
    if any(isinstance(values, Mapping) and (field != "groups" or all_indexed) for field, _, values in columns):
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


def _plain(column: _Column, index: list[str] | None) -> Rows:
    field, name, values = column
    if isinstance(values, str | bytes | Set) or not isinstance(values, Iterable) or getattr(values, "ndim", 1) != 1:
        detail = f"{quote(name)} is not valid: give a list, a dict by id, or one column of a table."
        raise MisheardError(detail, "invalid_field", field)
    rows = _as_list(values)
    if field == "groups":
        # NaN is the one number that differs from itself.
        rows = [str(label) if isinstance(label, Real) and label == label else label for label in rows]
    _refuse_all_but_text(column, rows, index)
    if index is None:
        return rows
    if len(by_id := dict(zip(index, rows, strict=True))) < len(rows):
        detail = f"The index of {quote(name)} has an id twice, so it cannot be lined up: make it unique, or pass lists."
        raise MisheardError(detail, "duplicate_id", field)
    return by_id


def _as_list(values: Any) -> list[Any]:
    """The values as Python's own strings and numbers, and not NumPy's or Arrow's."""
    if isinstance(values, Mapping):
        return list(values.values())
    convert = getattr(values, "tolist", None) or getattr(values, "to_pylist", None)
    return list(convert() if convert else values)


def _refuse_all_but_text(column: _Column, rows: Sequence[Any], index: Sequence[str] | None) -> None:
    """Only the caller knows whether a None or a NaN is silence or a run that failed."""
    if set(map(type, rows)) <= {str}:
        return
    for at, value in enumerate(rows):
        if not isinstance(value, str):
            row = f"the row {quote(index[at])}" if index else f"position {at}"
            cure = 'give its text as one string, or "" if nothing was said'
            if column.field == "groups":
                cure = "give it a label"
            detail = f"{quote(column.name)} has {shorten(repr(value), 30)} at {row}: {cure}."
            raise MisheardError(detail, "invalid_field", column.field)
