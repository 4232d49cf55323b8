"""Puts a corpus's scores and comparisons together."""

from collections.abc import Mapping, Sequence

from misheard.comparison.changes import changes
from misheard.comparison.groups import breakdown, breakdown_columns, positions_by_label, tenths, utterance_error_rate
from misheard.comparison.second_opinions import second_opinions
from misheard.comparison.standings import Standings, main_standings, standings_of
from misheard.comparison.units import how_to_name_units, units_of
from misheard.comparison.verdict import verdict
from misheard.metrics.job import Job
from misheard.metrics.score import Scored, score
from misheard.metrics.speakers.sides import has_only_times
from misheard.metrics.tasks import Runner
from misheard.model.corpus import Corpus, Side
from misheard.model.counts import ratio
from misheard.model.errors import MisheardError
from misheard.model.options import Options
from misheard.model.phrasing import name_some, quote
from misheard.model.results import Changes, Report, SharedError, Systems, SystemScore


def report_on(corpus: Corpus, options: Options, languages: Sequence[str], run: Runner) -> Report:
    """Every system's score, and how they compare. `languages` has each utterance's."""
    if options.baseline:
        _check_baseline(options.baseline, [system.name for system in corpus.systems])
        options = options.replace(include=(*options.sections, "differences", "utterances"))
    units, labels = units_of(corpus, options)
    jobs = [Job.of(corpus, system, options, languages) for system in corpus.systems]
    if options.baseline:
        _check_same_kind(jobs)
    scores = {job.system.name: scored for job, scored in zip(jobs, score(jobs, run), strict=True)}
    groups = list(positions_by_label(labels).values()) if labels else None
    standings = standings_of({name: scored.rates for name, scored in scores.items()}, groups, units)
    columns = {name: positions_by_label(cells) for name, cells in breakdown_columns(corpus).items()}
    systems = Systems(_system_score(side, scores[side.name], standings, columns) for side in corpus.systems)
    shared = [notice for notice in systems[0].notices if all(notice in system.notices for system in systems)]
    best = min(systems, key=lambda system: (system.wer is None, system.wer or 0))
    return Report(
        verdict=verdict(systems, standings),
        signature=systems[0].signature,
        notices=[*corpus.notices, *how_to_name_units(units), *shared, *second_opinions(jobs, best, run)],
        readings=list(corpus.readings),
        utterance_count=len(corpus.ids),
        units=units,
        comparisons=standings["wer"].pairs,
        other_comparisons={name: other.pairs for name, other in standings.items() if name != "wer" and other.pairs},
        changes=_changes_from(systems[options.baseline], systems, standings) if options.baseline else None,
        check_reference=None if corpus.has_alternatives else _shared_errors(systems),
        systems=systems,
    )


def _check_baseline(baseline: str, names: Sequence[str]) -> None:
    if baseline not in names:
        detail = f"There is no system {quote(baseline)} to be the baseline: choose among {name_some(names, 20)}."
        raise MisheardError(detail, "unknown_baseline", "baseline")
    if len(names) == 1:
        raise MisheardError("The baseline is the only system: add one to compare with it.", "no_input", "baseline")


def _check_same_kind(jobs: Sequence[Job]) -> None:
    """Refuse to set words against times alone, which have no word errors and would seem to have fixed them all."""
    timed = [job.system.name for job in jobs if has_only_times(job.reference)]
    if 0 < len(timed) < len(jobs):
        detail = f"There are only times and no words in {name_some(timed)}: leave that out, or drop the baseline."
        raise MisheardError(detail, "nothing_in_common", "baseline")


def _system_score(
    side: Side, scored: Scored, standings: Mapping[str, Standings], columns: Mapping[str, dict[str, list[int]]]
) -> SystemScore:
    intervals = {name: each.intervals[side.name] for name, each in standings.items() if side.name in each.intervals}
    has_tenths = len(side) == 1 or not standings["wer"].units.independent
    return SystemScore(
        **scored.fields,
        name=side.name,
        interval=intervals.pop("wer", None),
        intervals=intervals,
        rtfx=ratio(side.audio_seconds, side.compute_seconds),
        utterance_error_rate=utterance_error_rate(scored.rates["wer"]),
        breakdowns=[breakdown(column, groups, scored.words) for column, groups in columns.items()],
        tenths=tenths(scored.words) if has_tenths else None,
    )


def _changes_from(baseline: SystemScore, systems: Systems, standings: Mapping[str, Standings]) -> list[Changes]:
    return [changes(baseline, system, main_standings(standings)) for system in systems if system is not baseline]


def _shared_errors(systems: Sequence[SystemScore]) -> list[SharedError] | None:
    """Where independent systems all hear the same other words, the reference is the likelier to be wrong."""
    if len(systems) < 2 or systems[0].differences is None:
        return None
    places = [
        {
            (row.reference_span, "".join(filter(str.isalnum, row.hypothesis)).casefold()): row
            for row in system.differences or ()
        }
        for system in systems
    ]
    return [
        SharedError(row.reference, row.hypothesis, row.reference_span, row.utterance)
        for place, row in places[0].items()
        if all(place in others for others in places[1:]) and (row.critical or not row.kinds)
    ]
