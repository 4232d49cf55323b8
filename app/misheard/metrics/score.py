"""Measures each system with the metrics that were asked for, and joins their results into a `Score`'s fields."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import MISSING, fields
from typing import Any, NamedTuple, cast

from misheard.metrics.cer import CharacterErrors
from misheard.metrics.commonest import CommonestErrors
from misheard.metrics.error_analysis import ErrorAnalysis
from misheard.metrics.formatting import FormattingErrors
from misheard.metrics.job import Job
from misheard.metrics.metric import Metric
from misheard.metrics.speakers.metric import ReferenceTurns, SpeakerErrors
from misheard.metrics.steps import AlignmentSteps
from misheard.metrics.tasks import Runner, measure
from misheard.metrics.waterfall import OtherNormalizers, Waterfall
from misheard.metrics.wer import WordErrors
from misheard.metrics.word_pairs import WordPairs
from misheard.model.counts import Rate
from misheard.model.results import Difference, Score, Step, UtteranceScore, figures

METRICS: tuple[type[Metric], ...] = (
    WordErrors,
    CharacterErrors,
    AlignmentSteps,
    WordPairs,
    ErrorAnalysis,
    CommonestErrors,
    FormattingErrors,
    Waterfall,
    OtherNormalizers,
    SpeakerErrors,
    ReferenceTurns,
)


class Scored(NamedTuple):
    fields: dict[str, Any]
    """Those of a `Score`."""
    words: WordErrors
    rates: Mapping[str, Rate]
    """The rates to compare systems by, with an entry for each utterance."""


def score(jobs: Sequence[Job], run: Runner) -> list[Scored]:
    """Each system's results, with its utterances in the order of the corpus."""
    return list(map(_scored, jobs, measure(jobs, METRICS, run)))


def _scored(job: Job, measured: Sequence[Metric]) -> Scored:
    sections = job.options.sections
    words = cast("WordErrors", measured[0])
    values: dict[str, Any] = _unset(Score) | {"signature": job.signature, "readings": []}
    for metric in measured:
        values |= metric.result(job)
    values["notices"] = [notice for metric in measured for notice in metric.notices(job)]
    if sections & {"utterances", "word_pairs"}:
        values["utterances"] = job.in_given_order(_utterances(job, words, measured))
    if sections & {"alignment", "differences"}:
        values["reference_text"] = "\n".join(job.in_given_order(job.reference.texts))
        values["hypothesis_text"] = "\n".join(job.in_given_order(job.system.texts))
        values["written_words"] = len(values["reference_text"].split())
    if job.given_positions:
        _sort_by_utterance(job, values["alignment"] or [], values["differences"] or [])
    rates = {
        name: Rate(*map(job.in_given_order, rate)) for metric in measured for name, rate in metric.rates(job).items()
    }
    return Scored(values, words.in_given_order(job), rates)


def _sort_by_utterance(job: Job, *tables: list[Step] | list[Difference]) -> None:
    starts = job.in_given_order(job.offsets[0])
    for rows in tables:
        rows.sort(key=lambda row: bisect_right(starts, row.reference_span[0]))


def _utterances(job: Job, words: WordErrors, measured: Sequence[Metric]) -> list[UtteranceScore]:
    columns: dict[str, Sequence[Any]] = {"id": job.ids}
    columns |= {"reference": job.reference.texts, "hypothesis": job.system.texts}
    labels = job.reference.columns
    columns["labels"] = [{name: cells[at] for name, cells in labels.items()} for at in range(len(job.ids))]
    for metric in measured:
        columns |= metric.columns(job)
    unset = _unset(UtteranceScore)
    return [
        UtteranceScore(**unset | figures(counts) | dict(zip(columns, values, strict=True)))
        for counts, *values in zip(words.by_utterance(), *columns.values(), strict=True)
    ]


def _unset(result: type) -> dict[str, Any]:
    """A result's fields, all None, as those of a section stay when it is not asked for."""
    return {field.name: None for field in fields(result) if field.default is MISSING}
