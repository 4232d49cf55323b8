"""What several systems' scores have in common, and what they do not."""

from collections.abc import Sequence

from misheard.metrics.critical.findings import CRITICAL_KINDS
from misheard.model.errors import Notice
from misheard.model.results import GroupScore, Report, Score, SystemScore, UtteranceScore


def ranked(systems: Sequence[SystemScore]) -> list[SystemScore]:
    """The systems, the best first."""
    return sorted(systems, key=lambda system: system.wer or 0.0)


def other_rates(score: Score) -> dict[str, float]:
    """The rates beside the WER and the CER that a score has, by name."""
    return {} if score.weighted_wer is None else {"weighted_wer": score.weighted_wer}


def worst_utterances(systems: Sequence[SystemScore]) -> list[tuple[UtteranceScore, ...]]:
    """Every system's score on each utterance, with the most errors first."""
    utterances = zip(*(system.utterances or () for system in systems), strict=True)
    return sorted(utterances, key=lambda scores: -sum(score.errors for score in scores))


def all_notes(report: Report) -> list[str]:
    """The messages of the report's notices, and then of those that only some systems have."""
    own = [f"{', '.join(names)}: {notice.message}" for notice, names in own_notices(report)]
    return [*(notice.message for notice in report.notices), *own]


def found_kinds(scores: Sequence[Score]) -> list[str]:
    """The critical kinds that any system has."""
    return [kind for kind in CRITICAL_KINDS if any(score.critical and score.critical[kind] for score in scores)]


def groups_by_label(systems: Sequence[SystemScore], column: int) -> list[tuple[GroupScore, ...]]:
    """A breakdown's rows, worst first, each with every system's score."""
    rows = zip(*(system.breakdowns[column].groups for system in systems), strict=True)
    return sorted(rows, key=lambda groups: -sum(group.wer or 0 for group in groups))


def own_notices(report: Report) -> list[tuple[Notice, list[str]]]:
    """Each notice that is not true of every system, with those of which it is."""
    names: dict[Notice, list[str]] = {}
    for system in report.systems:
        for notice in system.notices:
            if notice not in report.notices:
                names.setdefault(notice, []).append(system.name)
    return list(names.items())
