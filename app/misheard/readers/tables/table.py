"""A table, kept by column, and how one is found among rows with titles and gaps."""

import re
from array import array
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from typing import NamedTuple

from misheard.model.cells import Cells, extended, select_cells, select_sparse
from misheard.model.phrasing import quote
from misheard.model.transcript import Segment
from misheard.readers.ids import could_be_id, is_code
from misheard.readers.origin import Origin
from misheard.readers.tables.failed_cells import Failures, refuse_failures, without_failures
from misheard.readers.tables.headers import (
    SPEECH_ROLES,
    is_surely_a_header,
    role_of,
    same_header,
    tells_sides_apart,
    words_of,
)
from misheard.readers.words import bag_of_words, word_count

Row = tuple[int, list[str]]
"""A line's number, and its cells."""

HEADER_REACH = 30
"""How many rows may stand above the header."""
BATCH_ROWS = 500
_MOST_COLUMNS = 1000
# Under the header of a table in Markdown.
_RULE = re.compile(r"[\s:]*---[-:\s]*")


class MergedCell(NamedTuple):
    column: str
    width: int
    """In the table's columns."""
    lines: range


@dataclass(frozen=True, slots=True)
class Table:
    kind: str
    columns: Mapping[str, Sequence[str]]
    lines: Sequence[int]
    """Where each row is in the file."""
    has_header: bool = True
    segments: Mapping[str, Mapping[int, Sequence[Segment]]] = field(default_factory=dict)
    """By column and row, for the cells that come with any."""
    failures: Failures = field(default_factory=dict)
    is_workbook: bool = False
    names: Mapping[int, str] = field(default_factory=dict)
    """The columns' names, by their positions in the file's rows."""
    merged: Sequence[MergedCell] = ()
    key: str = ""
    """The column that the other side has shown to hold the ids."""

    def check_speech(self, origin: Origin, names: Sequence[str]) -> None:
        """Refuse a cell in these columns that failed, or that is merged: its words may count once, or in each place."""
        refuse_failures(origin, self.failures, names)
        for name, width, lines in self.merged:
            height = bisect_left(self.lines, lines.stop) - bisect_left(self.lines, lines.start)
            if name in names and width * height > 1:
                problem = f"has a merged cell in {quote(name)}: unmerge it, and give each cell its own words"
                raise origin.refusal(problem, "bad_table", lines.start)

    def select(self, rows: Sequence[int]) -> "Table":
        """The table of these rows."""
        lines = [self.lines[row] for row in rows]
        return replace(
            self,
            columns={name: select_cells(column, rows) for name, column in self.columns.items()},
            lines=lines,
            segments={name: select_sparse(by_row, rows) for name, by_row in self.segments.items()},
            # Those below the last row are in the totals.
            failures={name: failure for name, failure in self.failures.items() if failure[0] <= lines[-1]},
        )


def header_score(cells: Sequence[str], wanted: Collection[str]) -> int:
    """How many cells are known headers. Nothing, unless one of them names speech."""
    cells = cells[:200]
    asked = sum(any(same_header(cell, name) for name in wanted) for cell in cells)
    roles = [role_of(cell) for cell in set(cells) if is_surely_a_header(cell)]
    if not asked and not any(role in SPEECH_ROLES for role in roles):
        return 0
    return 2 * asked + len(roles)


def tabulate(origin: Origin, kind: str, rows: Iterable[Row], wanted: Collection[str]) -> Table:
    """`wanted` holds the headers that the user named."""
    filled = (row for row in rows if any(row[1]) and not "".join(row[1]).isspace())
    top = [row for row in islice(filled, HEADER_REACH) if not _RULE.fullmatch("".join(row[1]))]
    position = _header_position([cells for _, cells in top], wanted)
    header = [] if position is None else top[position][1]
    body = top if position is None else top[position + 1 :]
    width = len(header) or max((len(cells) for _, cells in body), default=0)
    check_width(origin, width)

    columns: list[Cells] = [[] for _ in range(width)]
    lines = array("L")
    rows_left = _fitted(origin, chain(body, filled), header, width)
    while batch := list(islice(rows_left, BATCH_ROWS)):
        numbers, cells = zip(*batch, strict=True)
        lines.extend(numbers)
        columns = list(map(extended, columns, zip(*cells, strict=True)))
    titles = header or [""] * width
    names = {at: name for at, name in enumerate(_names(titles)) if titles[at] or any(columns[at])}
    kept, kept_lines, failures = without_failures({name: columns[at] for at, name in names.items()}, lines)
    return Table(kind, kept, kept_lines, bool(header), failures=failures, names=names)


def as_labels(cells: Sequence[str]) -> list[str]:
    """The cells, trimmed, with one string in memory for each distinct label."""
    labels: dict[str, str] = {}
    return [labels.setdefault(label, label) for label in map(str.strip, cells)]


def are_unique(cells: Sequence[str]) -> bool:
    return len(set(cells)) == len(cells)


def check_width(origin: Origin, width: int) -> None:
    if width > _MOST_COLUMNS:
        raise origin.refusal(f"has over {_MOST_COLUMNS:,} columns: keep only those to be scored", "bad_table")


def _header_position(rows: Sequence[list[str]], wanted: Collection[str]) -> int | None:
    widths = [sum(1 for cell in cells if cell.strip()) for cells in rows]
    full = [at for at, width in enumerate(widths) if width >= min(2, max(widths))]
    if not full:
        return None
    # A title or a note can hold a known word too, so the row that holds the most wins.
    scores = [header_score(rows[at], wanted) for at in full]
    if max(scores) > 1:
        return full[scores.index(max(scores))]
    first = next(at for at in full if widths[at] >= Counter(widths).most_common(1)[0][0])
    cells = [cell.strip() for cell in rows[first] if cell.strip()]
    if could_be_id(cells[0]) and not cells[0].replace("_", "").isalpha() and not cells[0].startswith("Unnamed"):
        return None
    if len(cells) == 1:
        return first if header_score(cells, wanted) and len(words_of(cells[0])) <= 2 else None
    are_names = all(len(cell.split()) <= 4 and len(cell) <= 40 and cell[-1] not in ".?!" for cell in cells)
    is_header = (are_names and not _say_the_same(cells)) or header_score(cells, wanted) or tells_sides_apart(cells)
    return first if is_header or _is_unlike_the_rest(rows[first], rows[first + 1 :]) else None


def _say_the_same(cells: Sequence[str]) -> bool:
    """Whether the cells share most of their words, as a reference and its transcripts do."""
    first, *rest = map(bag_of_words, cells)
    return all(2 * (first & other).total() > max(first.total(), other.total()) for other in rest)


def _is_unlike_the_rest(first: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
    """Whether some column holds a code in every row but the first, or labels that recur below it but not in it."""
    for title, *cells in zip(first, *(row for row in rows if len(row) == len(first)), strict=True):
        are_codes = all(is_code(cell.strip()) for cell in cells) and not could_be_id(title)
        is_short = all(0 < word_count(cell) <= 3 for cell in cells)
        are_labels = is_short and 2 * len(set(cells)) <= len(cells) and title not in cells
        if title and cells[1:] and (are_codes or are_labels):
            return True
    return False


def _fitted(origin: Origin, rows: Iterable[Row], header: list[str], width: int) -> Iterator[Row]:
    for line, cells in rows:
        if len(cells) != width:
            if cells == ["```"]:  # The end of a table copied from Markdown.
                continue
            if any(map(str.strip, cells[width:])):
                problem = f"has {len(cells)} cells where the table has {width}: put quotes round text with a separator"
                raise origin.refusal(problem, "bad_table", line)
            cells = (cells + [""] * width)[:width]
        if cells != header or width == 1:  # Files that were joined repeat their header.
            yield line, cells


def _names(header: Sequence[str]) -> list[str]:
    names: dict[str, None] = {}
    for position, cell in enumerate(header, 1):
        name = " ".join(cell.split()) or f"column {position}"
        while name in names:
            name = f"{name} ({position})"
        names[name] = None
    return list(names)
