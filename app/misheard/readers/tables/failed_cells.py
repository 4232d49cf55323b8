"""Cells whose formula failed. A spreadsheet takes typed text for a formula if it starts with a dash."""

import re
from collections.abc import Mapping, Sequence
from itertools import compress

from misheard.model.cells import cells_of, may_hold
from misheard.model.phrasing import quote
from misheard.readers.origin import Origin

Columns = Mapping[str, Sequence[str]]
Failures = Mapping[str, tuple[int, str]]
"""By column, the line and the text of the first error that a spreadsheet left in it."""

UNCALCULATED = "#UNCALCULATED"
"""Stands for a formula that was saved without its result."""

# Each language has its own names, such as #WERT!, #¿NOMBRE? and #Н/Д, so they are known by their shape.
_ERROR = re.compile(rf"#[¡¿]?[\w/.]{{2,20}}[!?]|#\w/\w|#NV|{UNCALCULATED}")


def is_error(cell: str) -> bool:
    return cell.startswith("#") and cell.isupper() and _ERROR.fullmatch(cell) is not None


def without_failures(columns: Columns, lines: Sequence[int]) -> tuple[Columns, Sequence[int], Failures]:
    """With each such cell empty. Which of them matter is known only once the columns of speech are chosen."""
    failures = {
        name: next(row for row in zip(lines, column, strict=True) if is_error(row[1]))
        for name, column in columns.items()
        if may_hold(column, "#") and any(map(is_error, column))
    }
    if not failures:
        return columns, lines, failures
    # A formula that was dragged down past the last row leaves rows of nothing else.
    kept = [not all(map(is_error, filter(None, row))) for row in zip(*columns.values(), strict=True)]
    emptied = {
        name: cells_of("" if is_error(cell) else cell for cell in compress(column, kept))
        for name, column in columns.items()
    }
    return emptied, list(compress(lines, kept)), failures


def refuse_failures(origin: Origin, failures: Failures, speech: Sequence[str]) -> None:
    for name in speech:
        if name in failures:
            line, cell = failures[name]
            problem = (
                f"has a formula with no result in {quote(name)}: open the workbook in a spreadsheet and save it"
                if cell == UNCALCULATED
                else f"has a spreadsheet's {cell} in {quote(name)}: type the words after an apostrophe, or empty it"
            )
            raise origin.refusal(problem, "bad_table", line)
