"""The entry points. The pages, the API, the command line and Python all come through here."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from misheard.comparison.report import report_on
from misheard.metrics.cer import CharacterErrors
from misheard.metrics.job import Job
from misheard.metrics.row_languages import languages_of
from misheard.metrics.score import score
from misheard.metrics.tasks import Runner, in_turn, measure_one
from misheard.metrics.total import TotalErrors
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


def run_compare(corpus: Corpus, request: CompareRequest, run: Runner = in_turn) -> Score:
    [scored] = score([_only_job(corpus, _options(request, COMPARE_SECTIONS))], run)
    result = Score(**scored.fields)
    return replace(
        result,
        notices=[*corpus.notices, *result.notices],
        readings=list(corpus.readings),
        reference_text=None if result.reference_text == request.reference else result.reference_text,
        hypothesis_text=None if result.hypothesis_text == request.hypothesis else result.hypothesis_text,
        _sent=(request.reference, request.hypothesis),
    )


def run_rate(name: Literal["wer", "cer"], request: CompareRequest | EvaluateRequest) -> float | None:
    """One rate and nothing else. With no report to carry a notice, utterances that lack a partner are refused."""
    corpus = corpus_of(request)
    if unpaired := next((each for each in corpus.notices if each.code.startswith(("missing_", "extra_"))), None):
        detail = f"The two sides have different ids: make them agree, or use evaluate. {unpaired.message}"
        raise MisheardError(detail, "unequal_ids", "hypothesis")
    options = _options(request, ()).replace(include=("cer",) if name == "cer" else ())
    # No report names the language here, so it is detected only for rules that need it.
    needs_language = options.normalizer == "standard" or options.ignore_fillers
    job = _only_job(corpus, options if needs_language else options.replace(language="en"))
    [total] = measure_one([job], TotalErrors if name == "wer" else CharacterErrors)
    rate: float | None = total.result(job)[name]
    return rate


def run_words(request: CompareRequest) -> list[str]:
    """The normalized words of the request's reference."""
    job = _only_job(corpus_of(request), _options(request, ()))
    by_utterance = [batch.normalizer.words(text) for batch in job.batches() for text in batch.reference.texts]
    return [str(word) for words in job.in_given_order(by_utterance) for word in words]


def corpus_of(request: CompareRequest | EvaluateRequest) -> Corpus:
    if isinstance(request, EvaluateRequest):
        return pair_texts(request.reference, request.systems, request.groups, request)
    return pair_sources([Source("reference", request.reference)], [Source("hypothesis", request.hypothesis)], request)


def run_evaluate(corpus: Corpus, options: Options, run: Runner = in_turn) -> Report:
    return report_on(corpus, _options(options, EVALUATE_SECTIONS), languages_of(corpus, options), run)


def run_evaluate_part(
    corpus: Corpus, options: Options, system: int | None, only: Sequence[int] | None, run: Runner = in_turn
) -> Report:
    """The report on one system or on `only` some utterances, each in the language that it has in the whole."""
    options, languages = _options(options, EVALUATE_SECTIONS), languages_of(corpus, options)
    if only is not None:
        corpus, languages = corpus.select(only), [languages[at] for at in only]
        options = options.replace(group_by="auto")
    if system is not None:
        corpus = replace(corpus, systems=[corpus.systems[system]])
    return report_on(corpus, options.replace(baseline=None), languages, run)


def _only_job(corpus: Corpus, options: Options) -> Job:
    if options.baseline:
        raise MisheardError("A baseline needs two systems: use evaluate.", "invalid_field", "baseline")
    if len(corpus.systems) > 1:
        detail = "The hypothesis holds several systems: name one with hypothesis_column, or evaluate it as a file."
        raise MisheardError(detail, "several_systems", "hypothesis")
    return Job.of(corpus, corpus.systems[0], options, languages_of(corpus, options))


def _options(request: Options, sections: Sequence[Section]) -> Options:
    """The options alone, without a request's texts, and with the sections settled."""
    values: dict[str, Any] = {name: getattr(request, name) for name in Options.model_fields}
    values["include"] = sections if request.include is None else request.include
    return Options.model_construct(**values)
