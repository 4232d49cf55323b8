"""The changes from a baseline as people read them: repeats together, and only the first of each list."""

from collections.abc import Sequence
from typing import NamedTuple

from misheard.model.phrasing import plural
from misheard.model.results import Changes, GroupChange, UtteranceChange
from misheard.render.error_table import Group, grouped


class Highlights(NamedTuple):
    changes: Changes
    counts: str
    """`472 utterances got worse and 311 got better. 640 errors are new (31 critical), and 402 are fixed.`"""
    new: list[Group]
    fixed: list[Group]
    worse: Sequence[UtteranceChange]
    better: Sequence[UtteranceChange]
    groups: Sequence[GroupChange]


def highlights(changes: Changes, most: int | None = None) -> Highlights:
    """The changes, with at most so many in each list. Of the groups, those are the worst and the best."""
    utterances, groups = changes.utterances, changes.groups
    return Highlights(
        changes,
        _counts(changes),
        grouped(changes.new)[:most],
        grouped(changes.fixed)[:most],
        utterances[: changes.worse][:most],
        utterances[changes.worse :][::-1][:most],
        groups if not most or len(groups) <= most else [*groups[: most - most // 2], *groups[-(most // 2) :]],
    )


def _counts(changes: Changes) -> str:
    if not changes.new and not changes.fixed:
        # The two may still differ in who spoke when, which these counts would seem to deny.
        return ""
    critical = sum(row.critical for row in changes.new)
    new = plural(len(changes.new), "error is", "errors are") + " new"
    if critical:
        new += f" ({critical:,} critical)"
    utterances = f"{plural(changes.worse, 'utterance')} got worse and {changes.better:,} got better"
    return f"{utterances}. {new}, and {plural(len(changes.fixed), 'is', 'are')} fixed."
