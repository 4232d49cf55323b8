"""What several systems' scores have in common, and what they do not."""

from collections.abc import Sequence
from typing import NamedTuple

from misheard.metrics.critical.findings import CRITICAL_KINDS
from misheard.model.errors import Notice
from misheard.model.results import GroupScore, Interval, Report, Score, SystemScore, UtteranceScore
from misheard.render import labels

_SPEAKER_RATES = ("cpwer", "wder", "der")


class MainRate(NamedTuple):
    """The figure that a score leads with."""

    field: str
    title: str
    name: str
    value: float | None
    interval: Interval | None


def main_rate(score: SystemScore) -> MainRate:
    """The WER or, where there are times and no words, the DER."""
    if score.wer is None and score.speakers and score.speakers.der is not None:
        return MainRate("der", "DER", "diarization error rate", score.speakers.der, score.intervals.get("der"))
    return MainRate("wer", labels.RATES[score.unit], labels.RATE_NAMES[score.unit], score.wer, score.interval)


def ranked(systems: Sequence[SystemScore]) -> list[SystemScore]:
    """The systems, the best first. Those that have no words come after those that do."""
    return sorted(systems, key=lambda system: (system.wer is None, main_rate(system).value or 0.0))


def other_rates(score: Score) -> dict[str, float]:
    """The rates beside the WER and the CER that a score has, by name."""
    rates = {"weighted_wer": score.weighted_wer}
    if score.speakers:
        rates |= {name: score.speakers[name] for name in _SPEAKER_RATES}
    return {name: rate for name, rate in rates.items() if rate is not None}


def other_rate_names(systems: Sequence[Score]) -> list[str]:
    """The names of the other rates that any of the systems has."""
    return [name for name in labels.OTHER_RATES if any(name in other_rates(system) for system in systems)]


def speaker_rate_names(systems: Sequence[Score]) -> list[str]:
    """The rates about speakers that any of the systems has."""
    return [name for name in other_rate_names(systems) if name in _SPEAKER_RATES]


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
