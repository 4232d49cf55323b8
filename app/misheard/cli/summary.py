"""A report as lines for a terminal."""

import shutil
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from misheard.languages.codes import language_name
from misheard.model.phrasing import abridge_all, percent, plural, quote
from misheard.model.results import Changes, Figures, Report, SystemScore
from misheard.render import labels
from misheard.render.changes import highlights
from misheard.render.error_table import Group, worst_errors
from misheard.render.form_names import as_on_the_command_line
from misheard.render.score_table import score_table
from misheard.render.systems import all_notes, groups_by_label, ranked, speaker_rate_names, worst_utterances

_MOST_LINES = 12
_FEW_LINES = 5


def summary(report: Report) -> Iterator[str]:
    """The lines, with a blank one between each two parts."""
    systems = ranked(report.systems)
    parts = [
        _wrapped(report.verdict),
        _columns(score_table(systems)),
        _speaker_lines(systems),
        _languages(systems),
        *(_details(system, among_several=len(systems) > 1) for system in systems),
        *(_changes(report, changes) for changes in report.changes or ()),
        *(_breakdown(systems, at) for at in range(len(systems[0].breakdowns))),
        _worst_utterances(systems),
    ]
    for lines in filter(None, parts):
        yield from (*lines, "")
    if len(report.readings) <= _MOST_LINES // 2:
        yield from dict.fromkeys(f"Read {reading.name}: {reading.summary}" for reading in report.readings)
    if systems[0].language not in ("en", "mul"):
        yield f"Language: {language_name(systems[0].language)}"
    for note in map(as_on_the_command_line, all_notes(report)):
        yield from _wrapped(f"Note: {note}", "      ")
    yield report.signature


def _speaker_lines(systems: Sequence[SystemScore]) -> list[str]:
    """What each rate about speakers means, and what each DER is made of."""
    lines = [": ".join(labels.OTHER_RATES[name]) + "." for name in speaker_rate_names(systems)]
    for system in systems:
        if (speakers := system.speakers) and speakers.der is not None:
            parts = [f"{percent(speakers[part], 2)} {title}" for part, title in labels.DER_PARTS.items()]
            lines.append(f"  {system.name}: {', '.join(parts)}")
    return lines


def _details(system: SystemScore, among_several: bool) -> list[str]:
    most = 3 if among_several else _MOST_LINES
    critical = system.critical or {}
    kinds = [plural(count, labels.CRITICAL[kind]) for kind, count in critical.items() if count]
    lines = [f"Critical: {', '.join(kinds)}"] if kinds else []
    worst = worst_errors(system, most + 1)
    lines += [f"  {error.reason}" for error in worst[:most]]
    if len(worst) > most and not among_several:
        lines.append("  Those are the worst. See the rest with --export errors.")
    if system.term_recall is not None:
        lines.append(f"Terms: {percent(system.term_recall)} heard right")
        terms = [term for term in system.terms or () if term.correct < term.occurrences]
        terms.sort(key=lambda term: term.correct - term.occurrences)
        lines += [f"  {term.text}: {term.correct} of {term.occurrences} right" for term in terms[:most]]
    if system.normalization:
        stages = system.normalization.waterfall
        steps = _columns([[labels.RULES[stage.group], percent(stage.wer, 2)] for stage in stages])
        lines += ["WER after each group of rules", *_indented(steps)]
    if formatting := system.formatting:
        agreements = [*(formatting.punctuation or ()), *filter(None, [formatting.capitals])]
        rows = [[each.name, percent(each.precision), percent(each.recall)] for each in agreements]
        lines += [*(_columns([["", "Precision", "Recall"], *rows]) if rows else ()), *formatting.notes]
    return [system.name, *_indented(lines)] if among_several and lines else lines


def _changes(report: Report, changes: Changes) -> list[str]:
    shown = highlights(report, changes, _FEW_LINES)
    lists = {
        "Worst new errors": [_error(report, group) for group in shown.new],
        "Worst errors fixed": [_error(report, group) for group in shown.fixed],
        "Utterances that got worse": [f"{row.id}: errors {row.baseline_errors} → {row.errors}" for row in shown.worse],
        "Newly wrong words": _wrapped(", ".join(word.reference for word in shown.words[:_MOST_LINES])),
        "Groups that moved most": [
            f"{group.column} {group.name}: {percent(group.baseline_wer, 2)} → {percent(group.wer, 2)}"
            for group in shown.groups
        ],
    }
    lines = [*_wrapped(changes.summary), *_wrapped(shown.counts)]
    for title, rows in lists.items():
        lines += _indented([title, *_indented(rows)]) if rows else ()
    return lines


def _error(report: Report, group: Group) -> str:
    row = group.rows[0]
    kinds = f" ({', '.join(labels.KINDS[kind] for kind in row.kinds)})" if row.kinds else ""
    where = f", in {row.utterance}" if report.utterance_count > 1 else ""
    said, heard = (quote(text) if text else "nothing" for text in (row.reference, row.hypothesis))
    return f"{said} → {heard}{kinds}" + (f", {len(group.rows)} times" if len(group.rows) > 1 else where)


def _languages(systems: Sequence[SystemScore]) -> list[str]:
    rows = list(zip(*(system.languages or () for system in systems), strict=True))
    names = [language_name(row[0].language) + ("" if row[0].unit == "word" else ", by character") for row in rows]
    return _columns(_rate_table("Language", names, rows, systems)) if rows else []


def _breakdown(systems: Sequence[SystemScore], at: int) -> list[str]:
    column, groups = systems[0].breakdowns[at].column, groups_by_label(systems, at)
    if systems[0].wer is None:
        return []
    if len(groups) > _MOST_LINES:
        column, groups = f"{column}, worst {_FEW_LINES} of {len(groups):,}", groups[:_FEW_LINES]
    table = _rate_table(column, [row[0].name for row in groups], groups, systems)
    return _columns([*table, ["Plain mean", *(percent(system.breakdowns[at].mean_wer, 2) for system in systems)]])


def _worst_utterances(systems: Sequence[SystemScore]) -> list[str]:
    every = worst_utterances(systems)
    rows = [row for row in every[:_FEW_LINES] if any(score.errors for score in row)]
    if len(every) < 2 or not rows:
        return []
    return _columns(_rate_table("Most errors", [row[0].id for row in rows], rows, systems))


def _rate_table(
    title: str, names: Sequence[str], rows: Sequence[Sequence[Figures]], systems: Sequence[SystemScore]
) -> list[list[str]]:
    """A row for each name, with each system's WER there."""
    header = [title, *abridge_all([system.name for system in systems], 20)]
    named = zip(abridge_all(names, 40), rows, strict=True)
    return [header, *([name, *(percent(score.wer, 2) for score in scores)] for name, scores in named)]


def _columns(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip() for name, *cells in rows]


def _indented(lines: Iterable[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def _wrapped(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(text, min(110, shutil.get_terminal_size().columns), subsequent_indent=indent)
