"""From a table's columns to utterances: one side, or a reference with its systems."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from statistics import median

from misheard.model.errors import Notice
from misheard.model.options import Options
from misheard.model.phrasing import name_some, plural, quote
from misheard.pairing.columns import Columns
from misheard.pairing.paired import ids_of, select
from misheard.readers.clock import number, seconds
from misheard.readers.failed_cells import refuse_failures
from misheard.readers.headers import unit_of, words_of
from misheard.readers.origin import Origin
from misheard.readers.table import Table
from misheard.readers.transcript import Transcript, join_timed
from misheard.readers.utterances import Utterances, check_unique

_TOTALS = frozenset({"total", "totals", "sum", "average", "mean", "overall"})
_BARE_VALUE = re.compile(r"-?\d[-\d.: ]*")


@dataclass(frozen=True, slots=True)
class Results:
    """One system's rows of a table that holds both sides."""

    origin: Origin
    label: str
    """The column or model that tells it from the table's other systems. Empty where there are none."""
    model: str
    """What the rows say made them, if they do."""
    reference: Utterances
    hypothesis: Utterances


class TableReader:
    def __init__(
        self, origin: Origin, table: Table, options: Options, notices: list[Notice], common: Collection[str] = ()
    ) -> None:
        """`common` holds the headers that the other tables have too, which make the best ids."""
        self._origin, self._table, self._options, self._notices = origin, table, options, notices
        self._columns = Columns(origin, table, options)
        self._id_columns = sorted(self._columns.ids(), key=lambda name: name not in common)

    def reference(self) -> Transcript | Utterances:
        name = self._columns.reference(is_alone=True)
        if transcript := self._as_transcript(name):
            return transcript
        if models := self._rows_by_model([name]):  # Each model's rows repeat the reference.
            return self._subtable(max(models.values(), key=len)).reference()
        return replace(self._rows(name, [name]), summary=self._summary([name]))

    def hypotheses(self) -> dict[str, Transcript | Utterances]:
        """By label, which is empty for a table of one system."""
        names = self._columns.hypotheses(None)
        if models := self._rows_by_model(names):
            return {model: self._subtable(rows).hypotheses()[""] for model, rows in models.items()}
        if len(names) == 1 and (transcript := self._as_transcript(names[0])):
            return {"": transcript}
        rows = replace(self._rows(names[0], names), summary=self._summary(names))
        return dict(self._systems(rows, names))

    def both_sides(self) -> tuple[list[Results], str]:
        """Each system's results, and a summary."""
        reference = self._columns.reference(is_alone=False)
        names = self._columns.hypotheses(reference)
        summary = self._summary([reference, *names])
        count = len(self._table.lines)
        while count and self._is_total(count - 1, [reference, *names]):
            count -= 1
        if not count:
            raise self._origin.refusal("has a header but no rows: add the utterances", "empty_table")
        if count < len(self._table.lines):
            return self._subtable(range(count)).both_sides()
        if models := self._rows_by_model(names, reference):
            parts = {model: self._subtable(rows).both_sides()[0][0] for model, rows in models.items()}
            return [replace(results, label=model) for model, results in parts.items()], summary

        is_chosen = self._options.reference_column and self._options.hypothesis_column
        if not is_chosen and (unscored := self._columns.unscored([reference, *names, *self._id_columns])):
            message = (
                f"{self._origin.place()} has text that was not scored, in {name_some(unscored)}. "
                "To score it, set reference_column or hypothesis_column."
            )
            self._notices.append(Notice("unscored_columns", message))
        rows = self._rows(reference, [reference, *names])
        model = next((cell for name in self._columns.having("system") for cell in self._columns.sample(name)), "")
        systems = self._systems(rows, names).items()
        bare = replace(rows, columns={})
        return [Results(self._origin, label, model, bare, system) for label, system in systems], summary

    def _is_total(self, row: int, speech: Sequence[str]) -> bool:
        cells = {name: column[row].strip(" :").lower() for name, column in self._table.columns.items()}
        return not any(cells[name] for name in speech) and not _TOTALS.isdisjoint(cells.values())

    def _summary(self, names: Sequence[str]) -> str:
        table = self._table
        return f"{table.kind}, {plural(len(table.lines), 'row')}, text from {name_some(names)}"

    def _rows(self, name: str, speech: Sequence[str]) -> Utterances:
        """One column's texts, with the rows' ids and labels."""
        refuse_failures(self._origin, self._table.failures, speech)
        self._note_bare_values(speech)
        id_column, ids = self._ids(speech)
        labels = self._columns.labels(speech, id_column)
        if group := self._columns.named(self._options.group_column):
            labels.append(group)
        columns = {label: _as_labels(self._table.columns[label]) for label in labels}
        return Utterances(ids, self._table.columns[name], columns=columns)

    def _note_bare_values(self, speech: Sequence[str]) -> None:
        table = self._table
        if table.kind == "Excel":
            rows = zip(table.lines, *(table.columns[name] for name in speech), strict=True)
            if lines := [line for line, *cells in rows if any(map(_BARE_VALUE.fullmatch, cells))]:
                message = (
                    f"{self._origin.place(lines[0])} has a number, date or time alone in a cell, which is read without "
                    "Excel's formatting: 15% is 0.15. To score what Excel shows, save it as CSV."
                )
                self._notices.append(Notice("bare_values", message))

    def _systems(self, rows: Utterances, names: Sequence[str]) -> dict[str, Utterances]:
        if len(names) > 1:  # The times could be any one's.
            return {name: replace(rows, texts=self._table.columns[name]) for name in names}
        audio, compute = self._seconds()
        texts, timings = self._table.columns[names[0]], self._table.timings
        errors = (
            zip(ids_of(rows), self._table.columns["error"], texts, strict=True)
            if "error" in self._table.columns
            else ()
        )
        if failed := [name for name, error, text in errors if error and not text]:
            message = (
                f"{self._origin.place()} reports an error for {plural(len(failed), 'recording')}, "
                f"whose words count as deletions: {name_some(failed)}."
            )
            self._notices.append(Notice("failed_recordings", message))
        return {"": replace(rows, texts=texts, timings=timings, audio_seconds=audio, compute_seconds=compute)}

    def _ids(self, speech: Sequence[str]) -> tuple[str, Sequence[str] | None]:
        """The column that names the rows, and each row's id."""
        table = self._table
        names = [name for name in self._id_columns if name not in speech]
        for name in names:
            if _are_unique(ids := self._filled(name)):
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
            if _are_unique(joined):
                return "", joined
        if len(speech) == 1 or words_of(names[0]) not in (["file"], ["filename"], ["audio"], ["file", "name"]):
            check_unique(self._origin, ids, table.lines)
        return "", None

    def _filled(self, name: str) -> Sequence[str]:
        ids = list(map(str.strip, self._table.columns[name]))
        return ids if all(ids) else [own or f"line {line}" for own, line in zip(ids, self._table.lines, strict=True)]

    def _seconds(self) -> tuple[float, float]:
        """Of audio and of compute, summed over the rows that give both."""
        names = self._columns.having("duration")[:1] + self._columns.having("compute")[:1]
        if len(names) < 2:
            return 0.0, 0.0
        audio_total = compute_total = 0.0
        unreadable = []
        for line, *cells in zip(self._table.lines, *(self._table.columns[name] for name in names), strict=True):
            audio, compute = map(number, cells)
            if audio is not None and compute is not None:
                audio_total += audio
                compute_total += compute
            elif all(cells):
                unreadable.append(line)
        if unreadable and compute_total:
            message = (
                f"{self._origin.place(unreadable[0])} has a duration or time that is not a plain number. "
                f"RTFx leaves out {plural(len(unreadable), 'such row')}."
            )
            self._notices.append(Notice("unreadable_times", message))
        return audio_total * unit_of(names[0]), compute_total * unit_of(names[1])

    def _rows_by_model(self, names: Sequence[str], reference: str | None = None) -> dict[str, list[int]]:
        """Where the table has a row for each utterance and model, each model's rows. Otherwise nothing."""
        model_column = next((name for name in self._columns.having("system") if name not in names), "")
        models = self._table.columns.get(model_column, ())
        if len(names) > 1 or len(set(models) - {""}) < 2:
            return {}
        keys = [self._table.columns[name] for name in [*self._id_columns, reference] if name]
        if keys and _are_unique(keys[0]) and (len(keys) < 2 or not reference or _are_unique(keys[-1])):
            message = f"{self._origin.place()} names several models in {quote(model_column)}, scored here as one."
            self._notices.append(Notice("mixed_models", message))
            return {}
        rows = defaultdict(list)
        for position, model in enumerate(models):
            rows[model.strip() or "unnamed"].append(position)
        return rows if len(rows) > 1 else {}

    def _subtable(self, rows: Sequence[int]) -> "TableReader":
        table = self._table
        part = select(Utterances(None, [""] * len(table.lines), table.timings, columns=table.columns), rows)
        lines = [table.lines[row] for row in rows]
        # Those below the last row are in the totals.
        failures = {name: failure for name, failure in table.failures.items() if failure[0] <= lines[-1]}
        table = replace(table, columns=part.columns, timings=part.timings, lines=lines, failures=failures)
        return TableReader(self._origin, table, self._options, self._notices, self._id_columns[:1])

    def _as_transcript(self, name: str) -> Transcript | None:
        """Rows with times and no ids, as in Whisper's TSV, are the segments of one recording."""
        columns, table = self._columns, self._table
        starts, ends = columns.having("start"), columns.having("end")
        has_ids = not all(cell.isdecimal() for own in self._id_columns for cell in columns.sample(own))
        if not starts or has_ids:
            return None
        refuse_failures(self._origin, table.failures, [name])
        times = [[seconds(cell.strip(), unit_of(own)) for cell in table.columns[own]] for own in starts[:1] + ends[:1]]
        spans = list(zip(times[0], times[-1], strict=True))
        lengths = [end - start for start, end in spans if start is not None and end is not None]
        # Whisper writes whole milliseconds, under the same headers that others use for seconds.
        is_whole = all(map(str.isdecimal, columns.sample(starts[0])))
        per_second = 1000 if is_whole and lengths and median(lengths) >= 100 else 1
        segments = (
            (text.strip(), start and start / per_second, end and end / per_second)
            for text, (start, end) in zip(table.columns[name], spans, strict=True)
            if text.strip()
        )
        return join_timed(segments, summary=f"{table.kind}, {plural(len(table.lines), 'timed segment')}")


def _as_labels(cells: Sequence[str]) -> list[str]:
    """Trimmed, with one string in memory for each distinct label."""
    labels: dict[str, str] = {}
    return [labels.setdefault(label, label) for label in map(str.strip, cells)]


def _are_unique(cells: Sequence[str]) -> bool:
    return len(set(cells)) == len(cells)
