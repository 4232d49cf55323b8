"""Puts a corpus's scores and comparisons together."""

from collections.abc import Iterator, Sequence

from misheard.comparison.compare import comparisons, interval_of
from misheard.comparison.groups import breakdown, breakdown_columns, positions_by_label, tenths, utterance_error_rate
from misheard.comparison.units import how_to_name_units, units_of
from misheard.comparison.verdict import ranked, verdict
from misheard.metrics.job import Job, Runner
from misheard.metrics.score import score
from misheard.metrics.waterfall import wer_with
from misheard.model.corpus import Corpus
from misheard.model.counts import ratio
from misheard.model.errors import Notice
from misheard.model.options import NormalizerName, Options
from misheard.model.phrasing import percent, shorten
from misheard.model.results import Report, SharedError, SystemScore

# Trying other normalizers doubles the work, so past this many characters it waits to be asked for.
_SECOND_OPINION_CHARACTERS = 8_000_000
# A normalizer that adds this much has failed on the text, as `none` does on capitals, and its order means nothing.
_UNFIT = 0.5


def report_on(corpus: Corpus, options: Options, languages: Sequence[str], run: Runner = map) -> Report:
    units, labels = units_of(corpus, options)
    by_unit = positions_by_label(labels).values() if labels else None
    columns = {name: positions_by_label(labels) for name, labels in breakdown_columns(corpus).items()}
    jobs = [Job.of(corpus, system, options, languages, run) for system in corpus.systems]
    rates, systems = {}, []
    for job in jobs:
        (fields, words, _), name = score(job), job.system.name
        rate = words.rate
        rates[name] = rate.summed(by_unit) if by_unit else rate
        systems.append(
            SystemScore(
                **fields,
                name=name,
                interval=interval_of(rates[name], units),
                rtfx=ratio(job.system.audio_seconds, job.system.compute_seconds),
                utterance_error_rate=utterance_error_rate(rate),
                breakdowns=[breakdown(column, groups, words) for column, groups in columns.items()],
                tenths=tenths(words) if len(corpus.ids) == 1 or not units.independent else None,
            )
        )
    pairs = comparisons(rates, units)
    shared = [notice for notice in systems[0].notices if all(notice in system.notices for system in systems)]
    return Report(
        verdict(systems, pairs, units, rates),
        systems[0].signature,
        [*corpus.notices, *how_to_name_units(units), *shared, *_second_opinions(jobs, systems)],
        list(corpus.readings),
        len(corpus.ids),
        units,
        pairs,
        None if corpus.has_alternatives else _shared_errors(systems),
        systems,
    )


def _second_opinions(jobs: Sequence[Job], systems: Sequence[SystemScore]) -> Iterator[Notice]:
    """Says so where another normalizer puts another system first."""
    options = jobs[0].options
    size = sum(sum(job.system.lengths) for job in jobs) if len(jobs) > 1 else 0
    is_wanted = "critical" in options.sections and size <= _SECOND_OPINION_CHARACTERS
    if not size or not (is_wanted or systems[0].normalization):
        return
    best = ranked(systems)[0]
    others: list[NormalizerName] = ["standard", "none", "whisper" if options.base_language == "en" else "whisper-basic"]
    leads = []
    for name in others:
        if name != options.normalizer and best.wer is not None and best.unit == "word":
            rates = {job.system.name: wer for job in jobs if (wer := wer_with(job, normalizer=name)) is not None}
            leader = min(rates, key=rates.__getitem__, default=best.name)
            if best.name in rates and rates[leader] < min(rates[best.name], best.wer + _UNFIT):
                margin = f"{percent(rates[leader], 2)} against {percent(rates[best.name], 2)} for {shorten(best.name)}"
                leads.append(f"Under {name}, {shorten(leader)} comes first ({margin}).")
    if leads:
        yield Notice("normalizer_changes_winner", " ".join(["The order depends on the normalizer.", *leads]))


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
