"""The entry points. The pages, the API, the command line and Python all come through here."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from misheard.comparison.report import report_on
from misheard.metrics.job import Job, Runner
from misheard.metrics.row_languages import languages_of
from misheard.metrics.score import score
from misheard.model.corpus import Corpus, Source
from misheard.model.counts import Counts
from misheard.model.errors import MisheardError
from misheard.model.options import COMPARE_SECTIONS, EVALUATE_SECTIONS, Options, Section
from misheard.model.requests import CalculateRequest, CompareRequest, EvaluateRequest
from misheard.model.results import Calculation, Report, Score, figures
from misheard.pairing import pair_sources, pair_texts


def run_calculate(request: CalculateRequest) -> Calculation:
    counts = Counts(request.substitutions, request.deletions, request.insertions, request.reference_words)
    words = counts.reference_words
    return Calculation(**figures(counts), hit_rate=counts.hits / words, one_error=1 / words)


def run_compare(request: CompareRequest) -> Score:
    options = _options(request, COMPARE_SECTIONS)
    if options.baseline:
        raise MisheardError("A baseline needs two systems: use evaluate.", "invalid_field", "baseline")
    corpus = pair_sources([Source("reference", request.reference)], [Source("hypothesis", request.hypothesis)], options)
    if len(corpus.systems) > 1:
        detail = "The hypothesis holds several systems: name one with hypothesis_column, or evaluate it as a file."
        raise MisheardError(detail, "several_systems", "hypothesis")
    result = Score(**score(Job.of(corpus, corpus.systems[0], options, languages_of(corpus, options))).fields)
    return replace(
        result,
        notices=[*corpus.notices, *result.notices],
        readings=list(corpus.readings),
        reference_text=None if result.reference_text == request.reference else result.reference_text,
        hypothesis_text=None if result.hypothesis_text == request.hypothesis else result.hypothesis_text,
    )


def corpus_of(request: EvaluateRequest) -> Corpus:
    return pair_texts(request.reference, request.systems, request.groups, request)


def run_evaluate(corpus: Corpus, options: Options, run: Runner = map) -> Report:
    return report_on(corpus, _options(options, EVALUATE_SECTIONS), languages_of(corpus, options), run)


def run_evaluate_part(corpus: Corpus, options: Options, system: int | None, only: Sequence[int] | None) -> Report:
    """The report on one system or on `only` some utterances, each in the language that it has in the whole."""
    options, languages = _options(options, EVALUATE_SECTIONS), languages_of(corpus, options)
    if only is not None:
        corpus, languages = corpus.select(only), [languages[at] for at in only]
        options = options.replace(group_by="auto")
    if system is not None:
        corpus = replace(corpus, systems=[corpus.systems[system]])
    return report_on(corpus, options.replace(baseline=None), languages)


def _options(request: Options, sections: Sequence[Section]) -> Options:
    """The options alone, without a request's texts, and with the sections settled."""
    values: dict[str, Any] = {name: getattr(request, name) for name in Options.model_fields}
    values["include"] = sections if request.include is None else request.include
    return Options.model_construct(**values)
