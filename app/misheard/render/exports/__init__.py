"""A report as a file to keep or send. Each carries the signature."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from misheard.model.errors import MisheardError
from misheard.model.options import EVALUATE_SECTIONS, Options, Section
from misheard.model.phrasing import join
from misheard.model.results import Report, Score
from misheard.render.exports import spreadsheets
from misheard.render.exports.markdown import markdown_report
from misheard.render.exports.text import text_alignment
from misheard.render.single_score import report_of

ExportName = Literal["html", "markdown", "json", "scores", "utterances", "errors", "alignment"]


class Export(NamedTuple):
    write: Callable[[Report], bytes]
    file_name: str
    media_type: str
    needs: tuple[Section, ...]
    shows: tuple[Section, ...] = EVALUATE_SECTIONS
    """The further sections that it has, unless the user names others."""


def _html(report: Report) -> bytes:
    # Imported here, since Jinja and the alignment's marks would slow the start of every command.
    from misheard.render.exports.html import html_report

    return html_report(report)


_CSV = "text/csv; charset=utf-8"

EXPORTS: dict[str, Export] = {
    "html": Export(_html, "misheard-report.html", "text/html; charset=utf-8", ("differences", "utterances")),
    "markdown": Export(markdown_report, "misheard-report.md", "text/markdown; charset=utf-8", ()),
    "json": Export(Report.to_json, "misheard-report.json", "application/json", ()),
    "scores": Export(spreadsheets.scores, "misheard-scores.csv", _CSV, ()),
    "utterances": Export(spreadsheets.utterances, "misheard-utterances.csv", _CSV, ("utterances",)),
    "errors": Export(spreadsheets.errors, "misheard-errors.csv", _CSV, ("differences",)),
    "alignment": Export(
        text_alignment, "misheard-alignment.txt", "text/plain; charset=utf-8", ("word_pairs", "utterances"), shows=()
    ),
}


def options_for(name: str, options: Options) -> Options:
    """The options, with the sections that an export needs as well."""
    chosen = _named(name)
    asked = chosen.shows if options.include is None else options.include
    return options.replace(include=tuple(dict.fromkeys((*asked, *chosen.needs))))


def export(report: Report | Score, name: ExportName) -> bytes:
    """A report or a score as a file.

    `name` is `html`, `markdown`, `json`, a CSV of `scores`, `utterances` or `errors`, or the text `alignment`.
    """
    chosen = _named(name)
    if isinstance(report, Score):
        return report.to_json() if name == "json" else export(report_of(report), name)
    if missing := [section for section in chosen.needs if not _has(report.systems[0], section)]:
        raise MisheardError(
            f"That export needs more of the report: add {join(missing)} to include.", "section_missing", "include"
        )
    return chosen.write(report)


def _has(score: Score, section: Section) -> bool:
    if section == "word_pairs":
        return score.alignment is not None or all(row.word_pairs for row in score.utterances or () if row.errors)
    return score[section] is not None


def _named(name: str) -> Export:
    if name not in EXPORTS:
        raise MisheardError(f"There is no such export: choose {join(list(EXPORTS), 'or')}.", "invalid_field", "export")
    return EXPORTS[name]
