"""The changes from a baseline as people read them: repeats together, and only the first of each list."""

from collections.abc import Sequence
from typing import NamedTuple

from misheard.model.phrasing import plural
from misheard.model.results import Changes, Difference, GroupChange, Repeat, Report, UtteranceChange
from misheard.render.error_table import Group, grouped


class Highlights(NamedTuple):
    changes: Changes
    counts: str
    """`472 utterances got worse and 311 got better. Errors are new in 640 places (31 critical), and fixed in 402.`"""
    new: list[Group]
    fixed: list[Group]
    worse: Sequence[UtteranceChange]
    better: Sequence[UtteranceChange]
    words: Sequence[Repeat]
    groups: Sequence[GroupChange]


def highlights(report: Report, changes: Changes, most: int | None = None) -> Highlights:
    """The changes, with at most so many errors, utterances and groups. The groups are the worst and the best."""
    # One text would only be a list of itself.
    utterances = changes.utterances if report.utterance_count > 1 else []
    # Without spaces, what is wrong is a run of characters and seldom a word.
    words = changes.words if report.systems[changes.system].unit != "character" else []
    groups = changes.groups
    return Highlights(
        changes,
        _counts(report, changes),
        grouped(changes.new)[:most],
        grouped(changes.fixed)[:most],
        utterances[: changes.worse][:most],
        utterances[changes.worse :][::-1][:most],
        words,
        groups if not most or len(groups) <= most else [*groups[: most - most // 2], *groups[-(most // 2) :]],
    )


def _counts(report: Report, changes: Changes) -> str:
    if not changes.new and not changes.fixed:
        # The two may still differ in who spoke when, which these counts would seem to deny.
        return ""
    if report.utterance_count > 1:
        moved = f"{plural(changes.worse, 'utterance')} got worse and {changes.better:,} got better"
    else:
        before, now = (report.systems[name].errors for name in (changes.baseline, changes.system))
        moved = f"The text has {plural(now, 'error')}, against {before:,} in the baseline"
    # A place can hold several errors, so these two need not add up to the change in the rate.
    new = plural(len(changes.new), "place") + _critical(changes.new)
    return f"{moved}. Errors are new in {new}, and fixed in {len(changes.fixed):,}{_critical(changes.fixed)}."


def _critical(rows: Sequence[Difference]) -> str:
    count = sum(row.critical for row in rows)
    return f" ({count:,} critical)" if count else ""
