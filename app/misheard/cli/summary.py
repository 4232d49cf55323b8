"""A report as lines for a terminal."""

import shutil
import textwrap
from collections.abc import Iterator, Sequence

from misheard.model.phrasing import percent, plural, shorten
from misheard.model.results import Report, SystemScore
from misheard.render import labels
from misheard.render.systems import groups_by_label, own_notices, ranked

_MOST_LINES = 12


def summary(report: Report) -> Iterator[str]:
    systems = ranked(report.systems)
    yield from _wrapped(report.verdict)
    yield ""
    rows = [_figures(system, systems) for system in systems]
    yield from _columns([list(rows[0]), *(list(row.values()) for row in rows)])
    for system in systems:
        yield from _details(system, named=len(systems) > 1)
    for at, breakdown in enumerate(systems[0].breakdowns):
        if len(breakdown.groups) <= _MOST_LINES:
            yield ""
            yield from _breakdown(systems, at)
    yield ""
    if len(report.readings) <= _MOST_LINES // 2:
        yield from dict.fromkeys(f"Read {reading.name}: {reading.summary}" for reading in report.readings)
    notes = [notice.message for notice in report.notices]
    notes += [f"{', '.join(names)}: {notice.message}" for notice, names in own_notices(report)]
    for note in notes:
        yield from _wrapped(f"Note: {note}", "      ")
    yield report.signature


def _figures(system: SystemScore, systems: Sequence[SystemScore]) -> dict[str, str]:
    """A column appears where any system has something for it."""
    figures = {
        "System": shorten(system.name, 40),
        labels.RATES[systems[0].unit]: percent(system.wer, 2),
    }
    if any(each.interval for each in systems):
        figures["95% interval"] = "–".join(percent(end, 2) for end in system.interval or ())
    counts = {"S": system.substitutions, "D": system.deletions, "I": system.insertions, "N": system.reference_words}
    figures |= {name: f"{count:,}" for name, count in counts.items()}
    if any(each.cer is not None for each in systems):
        figures["CER"] = percent(system.cer, 2)
    if system.critical is not None:
        figures["Critical"] = f"{sum(system.critical.values()):,}"
    if any(each.rtfx for each in systems):
        figures["RTFx"] = f"{system.rtfx:,.1f}" if system.rtfx else ""
    return figures


def _details(system: SystemScore, named: bool) -> Iterator[str]:
    kinds = [plural(count, labels.CRITICAL[kind]) for kind, count in (system.critical or {}).items() if count]
    lines = [f"Critical: {', '.join(kinds)}"] if kinds else []
    reasons = [] if named else list(dict.fromkeys(error.reason for error in system.critical_errors or ()))
    lines += [f"  {reason}" for reason in reasons[:_MOST_LINES]]
    lines += ["  See the rest with --export errors."] * (len(reasons) > _MOST_LINES)
    lines += [
        f"Term {term.text}: {term.correct} of {term.occurrences} right" for term in (system.terms or [])[:_MOST_LINES]
    ]
    if system.normalization:
        stages = system.normalization.waterfall
        lines += _columns([[labels.RULES[stage.group], percent(stage.wer, 2)] for stage in stages])
    if formatting := system.formatting:
        agreements = [*(formatting.punctuation or ()), *filter(None, [formatting.capitals])]
        rows = [[each.name, percent(each.precision), percent(each.recall)] for each in agreements]
        lines += [*(_columns([["", "Precision", "Recall"], *rows]) if rows else ()), *formatting.notes]
    if lines:
        yield ""
        yield from [system.name, *(f"  {line}" for line in lines)] if named else lines


def _breakdown(systems: Sequence[SystemScore], at: int) -> Iterator[str]:
    parts = [system.breakdowns[at] for system in systems]
    rows = [[parts[0].column, *(shorten(system.name, 20) for system in systems)]]
    for groups in groups_by_label(systems, at):
        rows.append([shorten(groups[0].name, 40), *(percent(group.wer, 2) for group in groups)])
    return _columns([*rows, ["Plain mean", *(percent(part.mean_wer, 2) for part in parts)]])


def _columns(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()


def _wrapped(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(text, min(110, shutil.get_terminal_size().columns), subsequent_indent=indent)
