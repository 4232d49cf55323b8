"""A long column's cells, packed. As a million separate strings they would take up to ten times the memory."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, islice, pairwise
from typing import TypeVar, overload

Value = TypeVar("Value")

_MOST_UNPACKED = 20_000


class PackedCells(Sequence[str]):
    def __init__(self) -> None:
        self._data = bytearray()
        self._bounds = array("Q", [0])

    def extend(self, cells: Sequence[str]) -> None:
        encoded = [cell.encode("utf-8", "surrogatepass") for cell in cells]
        self._bounds.extend(islice(accumulate(map(len, encoded), initial=len(self._data)), 1, None))
        self._data += b"".join(encoded)

    def __len__(self) -> int:
        return len(self._bounds) - 1

    def __iter__(self) -> Iterator[str]:
        return self._between(self._bounds)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        positions = range(len(self._bounds) - 1)[index]
        if isinstance(positions, int):
            return self._cell(positions)
        if positions.step == 1:
            return list(self._between(self._bounds[positions.start : positions.stop + 1]))
        return list(map(self._cell, positions))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, PackedCells):
            return self._bounds == other._bounds and self._data == other._data
        return isinstance(other, list) and len(self) == len(other) and list(self) == other

    def has_anywhere(self, text: str) -> bool:
        return text.encode() in self._data

    def _between(self, bounds: Iterable[int]) -> Iterator[str]:
        data = self._data
        return (data[start:end].decode("utf-8", "surrogatepass") for start, end in pairwise(bounds))

    def _cell(self, position: int) -> str:
        return self._data[self._bounds[position] : self._bounds[position + 1]].decode("utf-8", "surrogatepass")


class RowNumbers(Sequence[str]):
    """Numbers as ids, each written out only when it is read. A plain count reads none."""

    def __init__(self, numbers: range) -> None:
        self._numbers = numbers

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[str]:
        return map(str, self._numbers)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> "RowNumbers": ...
    def __getitem__(self, index: int | slice) -> "str | RowNumbers":
        return RowNumbers(self._numbers[index]) if isinstance(index, slice) else str(self._numbers[index])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and len(self) == len(other) and list(self) == list(other)


Cells = list[str] | PackedCells


def may_hold(column: Sequence[str], text: str) -> bool:
    """False only where no cell has this text in it. It saves unpacking a long column."""
    return not isinstance(column, PackedCells) or column.has_anywhere(text)


def cells_of(texts: Iterable[str]) -> Cells:
    column: Cells = []
    rest = iter(texts)
    while batch := list(islice(rest, _MOST_UNPACKED)):
        column = extended(column, batch)
    return column


def extended(column: Cells, cells: Sequence[str]) -> Cells:
    """The column with these cells added. It is a plain list until it grows long."""
    column.extend(cells)
    if isinstance(column, PackedCells) or len(column) <= _MOST_UNPACKED:
        return column
    packed = PackedCells()
    packed.extend(column)
    return packed


def select_cells(column: Sequence[str], positions: Sequence[int | None]) -> Sequence[str]:
    """The cells at these positions, with an empty one for each None."""
    if isinstance(positions, range) and positions.step == 1:
        return column[positions.start : positions.stop]
    return cells_of("" if position is None else column[position] for position in positions)


def select_sparse(values: Mapping[int, Value], positions: Sequence[int | None]) -> dict[int, Value]:
    """The same for a column that is kept by position, since few rows have a value."""
    moves = enumerate(positions) if values else ()
    return {new: values[old] for new, old in moves if old is not None and old in values}
