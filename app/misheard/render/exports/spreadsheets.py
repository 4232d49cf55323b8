"""CSV that opens correctly in Excel, and in which no cell can run as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from misheard.metrics.critical.findings import CRITICAL_KINDS
from misheard.model.phrasing import printable
from misheard.model.results import Report
from misheard.render import labels
from misheard.render.systems import other_rate_names, other_rates, speaker_rate_names

_COUNTS = ("errors", "reference_words", "substitutions", "deletions", "insertions")

# Excel set to another locale splits a line at semicolons or tabs, so a formula could start after one of those too.
_FORMULA_START = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")
# A spreadsheet takes much for a number, a date or a time: 0042, 1e5, 1.10, $5, 12:30, 1-Mar, March 2024, 5 pm.
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}+"
_CONVERTED = re.compile(rf"(?i)(?=.*\d)(?:[\W\d]|{_MONTH}|[ap]m?\b|(?<=\d)[et](?=[-+\d]))+|true|false|#\S+")
_STAYS_THE_SAME = re.compile(r"0|[1-9][0-9]{0,10}")
_LONGEST_VALUE = 40
# Excel holds 32,767 UTF-16 units in a cell, and spills the rest into the rows below.
_LONGEST_CELL = 32_000

Row = Mapping[str, object]


def scores(report: Report) -> bytes:
    rates = ("wer", "cer", "mer", "wil", "wip", *_COUNTS, "utterance_error_rate", "rtfx")
    critical = [f"critical_{kind}" for kind in CRITICAL_KINDS]
    others = other_rate_names(report.systems)
    der_parts = list(labels.DER_PARTS) if "der" in others else []
    rows = (
        {"system": system.name, "language": system.language, **{name: system[name] for name in rates}}
        | dict(zip(("wer_low", "wer_high"), system.interval or (), strict=False))
        | {f"critical_{kind}": count for kind, count in (system.critical or {}).items()}
        | other_rates(system)
        | {name: system.speakers[name] for name in der_parts if system.speakers}
        for system in report.systems
    )
    columns = ["system", "wer", "wer_low", "wer_high", *rates[1:], *critical, *others, *der_parts, "language"]
    return _csv(report, columns, rows)


def utterances(report: Report) -> bytes:
    columns = ("id", "wer", *_COUNTS, "critical", "reference", "hypothesis")
    first = next(iter(report.systems[0].utterances or ()), None)
    taken = {"system", "signature", *columns, *labels.OTHER_RATES}
    headers = {label: f"label: {label}" if label in taken else label for label in (first.labels if first else ())}
    speaker_rates = speaker_rate_names(report.systems)
    by_speakers = {
        (system.name, recording.id): {name: recording[name] for name in speaker_rates}
        for system in report.systems
        for recording in (system.speakers.recordings if system.speakers else ())
    }
    rows = (
        {"system": system.name, **{name: utterance[name] for name in columns}}
        | by_speakers.get((system.name, utterance.id), {})
        | {headers[label]: value for label, value in utterance.labels.items()}
        for system in report.systems
        for utterance in system.utterances or ()
    )
    return _csv(report, ["system", *columns, *speaker_rates, *headers.values()], rows)


def errors(report: Report) -> bytes:
    columns = ("utterance", "reference", "hypothesis", *_COUNTS[2:], "critical", "reason")
    rows = (
        {"system": system.name, **{name: row[name] for name in columns}}
        | {"kinds": " ".join(row.kinds), "seconds": row.time and row.time[0], "weight": row.weight}
        for system in report.systems
        for row in system.differences or ()
    )
    return _csv(report, ["system", *columns, "kinds", "seconds", "weight"], rows)


def _csv(report: Report, columns: Sequence[str], rows: Iterable[Row]) -> bytes:
    """The rows under a header. A text too long for one cell goes on in columns that are added at the end."""
    headers = dict.fromkeys([*columns, "signature"])
    body = io.StringIO()
    writer = csv.writer(body)
    for row in rows:
        cells = _within_cell_limit({**row, "signature": report.signature})
        headers |= dict.fromkeys(cells)
        writer.writerow([as_text(cell) if isinstance(cell, str) else cell for cell in map(cells.get, headers)])
    if not body.tell():
        writer.writerow([*[""] * len(columns), as_text(report.signature)])
    head = io.StringIO()
    csv.writer(head).writerow(map(as_text, headers))
    # Without the byte order mark, Excel does not read it as UTF-8.
    return (head.getvalue() + body.getvalue()).encode("utf-8-sig")


def _within_cell_limit(row: dict[str, object]) -> dict[str, object]:
    for column, text in list(row.items()):
        if isinstance(text, str) and len(text) > _LONGEST_CELL // 2:
            size = _LONGEST_CELL if max(text) <= "\uffff" else _LONGEST_CELL // 2
            row[column], *rest = (text[start : start + size] for start in range(0, len(text), size))
            row |= {f"{column}, part {number}": part for number, part in enumerate(rest, 2)}
    return row


def as_text(cell: str) -> str:
    """Return the cell so that a spreadsheet neither runs nor converts it."""
    # The file may be shown in a terminal.
    cell = "\n".join(map(printable, cell.split("\n")))
    if len(cell) <= _LONGEST_VALUE and _CONVERTED.fullmatch(cell) and not _STAYS_THE_SAME.fullmatch(cell):
        return "'" + _FORMULA_START.sub(r"\1'", cell).removeprefix("'")
    return _FORMULA_START.sub(r"\1'", cell)
