"""From a table's columns to transcripts: one side, or a reference with its systems."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from misheard.model.corpus import Side
from misheard.model.errors import Notice
from misheard.model.options import Options
from misheard.model.phrasing import name_some, plural, quote
from misheard.model.previews import TablePreview
from misheard.readers.content import File, Speech
from misheard.readers.ids import check_unique
from misheard.readers.origin import Origin
from misheard.readers.tables.columns import Columns
from misheard.readers.tables.headers import SPEAKER_HEADERS, words_of
from misheard.readers.tables.preview import table_preview
from misheard.readers.tables.table import Table, are_unique, as_labels
from misheard.readers.tables.timing import check_times, processing_seconds
from misheard.readers.tables.turns import recordings_in, with_segments

_TOTALS = frozenset({"total", "totals", "sum", "average", "mean", "overall"})
_BARE_VALUE = re.compile(r"-?\d[-\d.: ]*")


@dataclass(frozen=True, slots=True)
class ResultTable:
    """One system's rows of a table that holds both sides."""

    file: File[Side]
    reference: Side
    model: str
    """What the rows say made them, if they do."""

    @property
    def origin(self) -> Origin:
        return self.file.origin

    @property
    def label(self) -> str:
        return self.file.label


class TableReader:
    def __init__(self, origin: Origin, table: Table, options: Options, common: Collection[str] = ()) -> None:
        """`common` holds the headers that the other tables have too, which make the best ids."""
        self._origin, self._table, self._options = origin, table, options
        self._columns = Columns(origin, table, options)
        self._id_columns = sorted(self._columns.ids(), key=lambda name: name not in common)

    def reference(self) -> File[Speech]:
        if turns := self._wordless():
            return turns
        name = self._columns.reference(is_alone=True)
        if turns := self._as_recordings(name):
            return turns
        if models := self._rows_by_model([name]):  # Each model's rows repeat the reference.
            return self._subtable(max(models.values(), key=len)).reference()
        notices = [*self._mixed_models([name]), *self._bare_values([name])]
        rows = with_segments(self._rows(name, [name]), self._table, self._columns, name)
        return File(self._origin, rows, self._summary([name]), notices=notices, table=self._preview(name, []))

    def hypotheses(self) -> list[File[Speech]]:
        """A file for each system that the table holds."""
        if turns := self._wordless():
            return [turns]
        names = self._columns.hypotheses(None)
        if models := self._rows_by_model(names):
            return [replace(self._subtable(rows).hypotheses()[0], label=model) for model, rows in models.items()]
        if len(names) == 1 and (turns := self._as_recordings(names[0])):
            return [turns]
        notices = [*self._mixed_models(names), *self._bare_values(names)]
        rows = self._rows(names[0], names)
        rows = with_segments(rows, self._table, self._columns, names[0]) if len(names) == 1 else rows
        return [*self._systems(rows, names, self._summary(names), notices, self._preview(None, names))]

    def both_sides(self) -> list[ResultTable]:
        """Each system's rows, beside their references."""
        reference = self._columns.reference(is_alone=False)
        names = self._columns.hypotheses(reference)
        speech = [reference, *names]
        count = len(self._table.lines)
        while count and self._is_total(count - 1, speech):
            count -= 1
        if not count:
            raise self._origin.refusal("has a header but no rows: add the utterances", "empty_table")
        if count < len(self._table.lines):
            return self._subtable(range(count)).both_sides()
        summary = self._summary(speech)
        if models := self._rows_by_model(names, reference):
            parts = {model: self._subtable(rows).both_sides()[0] for model, rows in models.items()}
            return [replace(own, file=replace(own.file, label=model, summary=summary)) for model, own in parts.items()]

        notices = [*self._mixed_models(names), *self._unscored_columns(speech), *self._bare_values(speech)]
        rows = self._rows(reference, speech)
        model = next((cell for name in self._columns.having("system") for cell in self._columns.sample(name)), "")
        shown = self._preview(reference, names)
        bare = replace(rows, columns={})
        return [ResultTable(file, bare, model) for file in self._systems(rows, names, summary, notices, shown)]

    def _is_total(self, row: int, speech: Sequence[str]) -> bool:
        cells = {name: column[row].strip(" :").lower() for name, column in self._table.columns.items()}
        return not any(cells[name] for name in speech) and not _TOTALS.isdisjoint(cells.values())

    def _preview(self, reference: str | None, systems: Sequence[str]) -> TablePreview:
        return table_preview(self._table, self._columns, self._id_columns[:1], reference, systems)

    def _summary(self, names: Sequence[str]) -> str:
        table = self._table
        return f"{table.kind}, {plural(len(table.lines), 'row')}, text from {name_some(names)}"

    def _rows(self, name: str, speech: Sequence[str]) -> Side:
        """One column's texts, with the rows' ids and labels."""
        self._table.check_speech(self._origin, speech)
        id_column, ids = self._ids(speech)
        labels = self._columns.labels(speech, id_column)
        if group := self._columns.named(self._options.group_column):
            labels.append(group)
        columns = {label: as_labels(self._table.columns[label]) for label in labels}
        return Side(self._table.columns[name], ids, columns=columns)

    def _systems(
        self, rows: Side, names: Sequence[str], summary: str, notices: Sequence[Notice], shown: TablePreview
    ) -> list[File[Side]]:
        """A file for each of these columns."""
        table = self._table
        if len(names) > 1:  # The times could be any one's.
            sides = {name: replace(rows, texts=table.columns[name]) for name in names}
            return [
                File(self._origin, side, summary, label=name, notices=notices, table=shown)
                for name, side in sides.items()
            ]
        audio, compute, unreadable = processing_seconds(self._origin, table, self._columns)
        texts = rows.texts if rows.segments else table.columns[names[0]]
        segments = table.segments.get(names[0], rows.segments)
        side = replace(rows, texts=texts, segments=segments, audio_seconds=audio, compute_seconds=compute)
        notices = [*notices, *unreadable, *self._failed_recordings(side)]
        return [File(self._origin, side, summary, notices=notices, table=shown)]

    def _ids(self, speech: Sequence[str]) -> tuple[str, Sequence[str] | None]:
        """The column that names the rows, and each row's id."""
        table = self._table
        names = [name for name in self._id_columns if name not in speech]
        for name in names:
            if are_unique(ids := self._filled(name)):
                return name, ids
        if not names:
            return "", None
        # The segments of one recording share its path, and each data set can number its rows afresh.
        ids = self._filled(names[0])
        for name in table.columns:
            if name in self._columns.having("start"):
                joined = [f"{own}@{start}" for own, start in zip(ids, table.columns[name], strict=True)]
            elif name.lower() in ("dataset", "split", "subset"):
                joined = [f"{dataset}/{own}" for own, dataset in zip(ids, table.columns[name], strict=True)]
            else:
                continue
            if are_unique(joined):
                return "", joined
        if len(speech) == 1 or words_of(names[0]) not in (["file"], ["filename"], ["audio"], ["file", "name"]):
            check_unique(self._origin, ids, table.lines)
        return "", None

    def _filled(self, name: str) -> Sequence[str]:
        ids = list(map(str.strip, self._table.columns[name]))
        return ids if all(ids) else [own or f"line {line}" for own, line in zip(ids, self._table.lines, strict=True)]

    def _model_column(self, names: Sequence[str]) -> str | None:
        """The column that names several models for one column of hypotheses, if there is one."""
        column = next((name for name in self._columns.having("system") if name not in names), "")
        models = set(map(str.strip, self._table.columns.get(column, ()))) - {""}
        return column if len(names) == 1 and len(models) > 1 else None

    def _rows_by_model(self, names: Sequence[str], reference: str | None = None) -> dict[str, list[int]]:
        """Each model's rows, where the table has a row for each utterance and model. Otherwise nothing."""
        if (column := self._model_column(names)) is None:
            return {}
        keys = [self._table.columns[name] for name in [*self._id_columns, reference] if name]
        if keys and are_unique(keys[0]) and (len(keys) < 2 or not reference or are_unique(keys[-1])):
            return {}
        rows = defaultdict(list)
        for position, model in enumerate(self._table.columns[column]):
            rows[model.strip() or "unnamed"].append(position)
        return rows

    def _subtable(self, rows: Sequence[int]) -> "TableReader":
        return TableReader(self._origin, self._table.select(rows), self._options, self._id_columns[:1])

    def _wordless(self) -> File[Speech] | None:
        """Who spoke when, where the table says only that."""
        is_wordless = self._columns.headed(SPEAKER_HEADERS) and not self._columns.has_speech()
        return self._as_recordings(None) if is_wordless else None

    def _as_recordings(self, name: str | None) -> File[Speech] | None:
        """The recordings that timed rows make up, with their words in this column. None if they are utterances."""
        table = self._table
        if (speech := recordings_in(self._origin, table, self._columns, name)) is None:
            return None
        spoken = [name] if name else []
        table.check_speech(self._origin, spoken)
        check_times(self._origin, table, self._columns)
        shown = self._preview(name, []) if self._origin.field == "reference" else self._preview(None, spoken)
        return File(self._origin, speech, f"{table.kind}, {plural(len(table.lines), 'timed segment')}", table=shown)

    def _mixed_models(self, names: Sequence[str]) -> Iterator[Notice]:
        if column := self._model_column(names):
            message = f"{self._origin.place()} names several models in {quote(column)}, scored here as one."
            yield Notice("mixed_models", message)

    def _unscored_columns(self, speech: Sequence[str]) -> Iterator[Notice]:
        is_chosen = self._options.reference_column and self._options.hypothesis_column
        if not is_chosen and (unscored := self._columns.unscored([*speech, *self._id_columns])):
            message = (
                f"{self._origin.place()} has text that was not scored, in {name_some(unscored)}. "
                "To score it, set reference_column or hypothesis_column."
            )
            yield Notice("unscored_columns", message)
        if failed := self._columns.failed_systems(speech):
            message = (
                f"{self._origin.place()} has no transcripts in {name_some(failed)}, which was not scored. "
                "If that is a system that failed, add “hypothesis” to its header. If it is no system, remove it."
            )
            yield Notice("missing_system", message, tuple(failed))

    def _bare_values(self, speech: Sequence[str]) -> Iterator[Notice]:
        table = self._table
        rows = zip(table.lines, *(table.columns[name] for name in speech), strict=True) if table.is_workbook else ()
        if lines := [line for line, *cells in rows if any(map(_BARE_VALUE.fullmatch, cells))]:
            message = (
                f"{self._origin.place(lines[0])} has a number, date or time alone in a cell. "
                "If Excel shows it in another form, save the sheet as CSV to score that."
            )
            yield Notice("bare_values", message)

    def _failed_recordings(self, side: Side) -> Iterator[Notice]:
        errors = self._table.columns.get("error")
        rows = zip(side.row_ids, errors, side.texts, strict=True) if errors else ()
        if failed := [name for name, error, text in rows if error and not text]:
            message = (
                f"{self._origin.place()} reports an error for {plural(len(failed), 'recording')}, "
                f"whose words count as deletions: {name_some(failed)}."
            )
            yield Notice("failed_recordings", message)
