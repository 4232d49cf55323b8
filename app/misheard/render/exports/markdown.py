"""A short report in Markdown, to paste into a pull request."""

import re
from collections.abc import Iterator, Sequence

from misheard.model.phrasing import percent, printable, shorten
from misheard.model.results import Changes, Report
from misheard.render import labels
from misheard.render.changes import highlights
from misheard.render.error_table import Group
from misheard.render.score_table import score_table
from misheard.render.systems import all_notes, ranked

_MOST_ROWS = 10
# What Markdown or HTML would act on anywhere in a line, and the marks that would start a list or a rule.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$]|^[-+=#]|(?<=^\d)[.)](?= )")
# GitHub would notify a user, link an issue or make an address of these, even if they were escaped.
_LINKING = re.compile(r"[@#](?=\w)|:(?=//|\w+:)|(?<=www)\.")


def markdown_report(report: Report) -> bytes:
    header, *rows = score_table(ranked(report.systems))
    blocks = [f"**{_text(report.verdict)}**", _table(header, rows, text_columns=1)]
    for changes in report.changes or ():
        blocks += _changes(report, changes)
    blocks += [f"> {_text(note)}" for note in all_notes(report)]
    blocks.append(f"<sub>{_text(report.signature)}</sub>")
    return ("\n\n".join(blocks) + "\n").encode()


def _changes(report: Report, changes: Changes) -> Iterator[str]:
    shown = highlights(report, changes, _MOST_ROWS)
    yield f"### {_text(changes.system)} against {_text(changes.baseline)}"
    yield _text(f"{changes.summary} {shown.counts}".strip())
    if shown.new:
        yield _errors(report, "New error", shown.new)
    if shown.words:
        words = ", ".join(f"{word.reference} ({word.count})" for word in shown.words[:_MOST_ROWS])
        yield f"Newly wrong words: {_text(words)}"
    if shown.fixed:
        yield _folded("The worst errors that are fixed", _errors(report, "Fixed error", shown.fixed))
    if shown.groups:
        rows = [[each.column, each.name, percent(each.baseline_wer, 2), percent(each.wer, 2)] for each in shown.groups]
        yield _folded("The groups that moved most", _table(["Column", "Group", "Baseline", "Now"], rows, 2))


def _errors(report: Report, title: str, groups: Sequence[Group]) -> str:
    rows = [[title, "Kind", "Utterance", "Times"]]
    for group in groups:
        row = group.rows[0]
        kinds = ", ".join(labels.KINDS[kind] for kind in row.kinds)
        said, heard = (shorten(text) or "(nothing)" for text in (row.reference, row.hypothesis))
        rows.append([f"{said} → {heard}", kinds, shorten(row.utterance), str(len(group.rows))])
    if report.utterance_count == 1:
        rows = [[error, kinds, times] for error, kinds, _, times in rows]
    return _table(rows[0], rows[1:], text_columns=len(rows[0]) - 1)


def _table(header: Sequence[str], rows: Sequence[Sequence[str]], text_columns: int) -> str:
    def line(cells: Sequence[str]) -> str:
        return f"| {' | '.join(map(_text, cells))} |"

    rule = "|" + "---|" * text_columns + "--:|" * (len(header) - text_columns)
    return "\n".join([line(header), rule, *map(line, rows)])


def _folded(title: str, content: str) -> str:
    return f"<details><summary>{title}</summary>\n\n{content}\n\n</details>"


def _text(text: str) -> str:
    """Users' text, which must stay text. A word joiner, which does not show, keeps it from becoming a link."""
    return _MARKUP.sub(r"\\\g<0>", _LINKING.sub("\\g<0>\u2060", printable(text)))
