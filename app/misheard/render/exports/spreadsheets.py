"""CSV that opens correctly in Excel, and in which no cell can run as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping

from misheard.metrics.critical.findings import CRITICAL_KINDS
from misheard.model.phrasing import printable
from misheard.model.results import Report

_COUNTS = ("errors", "reference_words", "substitutions", "deletions", "insertions")

# Excel set to another locale splits a line at semicolons or tabs, so a formula could start after one of those too.
_FORMULA_START = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")
# Excel would turn these into numbers or dates: 0042, 1e5, 3/4, 12-01.
_NUMBER_LIKE = re.compile(r"0\d+|\d{16,}|\d+[eE]\d+|\d{1,4}[-/]\d{1,4}(?:[-/]\d{1,4})?")

Row = Mapping[str, object]


def scores(report: Report) -> bytes:
    rates = ("wer", "cer", "mer", "wil", "wip", *_COUNTS, "utterance_error_rate", "rtfx")
    critical = [f"critical_{kind}" for kind in CRITICAL_KINDS]
    rows = (
        {"system": system.name, **{name: system[name] for name in rates}}
        | dict(zip(("wer_low", "wer_high"), system.interval or (), strict=False))
        | dict(zip(critical, (system.critical or {}).values(), strict=False))
        for system in report.systems
    )
    return _csv(report, ["system", "wer", "wer_low", "wer_high", *rates[1:], *critical], rows)


def utterances(report: Report) -> bytes:
    columns = ("id", "wer", *_COUNTS, "critical", "reference", "hypothesis")
    rows = (
        {"system": system.name, **{name: utterance[name] for name in columns}}
        for system in report.systems
        for utterance in system.utterances or ()
    )
    return _csv(report, ["system", *columns], rows)


def errors(report: Report) -> bytes:
    columns = ("utterance", "reference", "hypothesis", *_COUNTS[2:], "critical", "reason")
    rows = (
        {"system": system.name, **{name: row[name] for name in columns}}
        | {"kinds": " ".join(row.kinds), "seconds": row.time and row.time[0]}
        for system in report.systems
        for row in system.differences or ()
    )
    return _csv(report, ["system", *columns, "kinds", "seconds"], rows)


def _csv(report: Report, columns: list[str], rows: Iterable[Row]) -> bytes:
    sheet = io.StringIO()
    writer = csv.writer(sheet)
    writer.writerow([*columns, "signature"])
    signature, is_empty = _as_text(report.signature), True
    for row in rows:
        writer.writerow(
            [*(_as_text(cell) if isinstance(cell, str) else cell for cell in map(row.get, columns)), signature]
        )
        is_empty = False
    if is_empty:
        writer.writerow([*[""] * len(columns), signature])
    # Without the byte order mark, Excel does not read it as UTF-8.
    return sheet.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    # The file may be shown in a terminal.
    cell = "\n".join(map(printable, cell.split("\n")))
    return f"'{cell}" if _NUMBER_LIKE.fullmatch(cell) else _FORMULA_START.sub(r"\1'", cell)
