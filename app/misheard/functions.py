"""The functions that a Python program calls as `misheard.wer` and so on."""

from collections.abc import Collection, Mapping
from typing import Any, Unpack

from misheard.api import corpus_of, run_calculate, run_compare, run_evaluate, run_rate, run_words
from misheard.model.options import Options, OptionValues
from misheard.model.requests import CalculateRequest, CompareRequest, EvaluateRequest
from misheard.model.results import Calculation, Report, Score
from misheard.pairing import pair_sources
from misheard.readers.disk import FilesOnDisk, Paths

# A list, a dict by id, a NumPy array, a pandas Series or a Hugging Face column.
Column = Collection[Any]


def wer(reference: str | Column, hypothesis: str | Column, **options: Unpack[OptionValues]) -> float | None:
    """The word error rate of one transcript, or the pooled rate of many. None where the reference has no words."""
    return run_rate("wer", _request(reference, hypothesis, options))


def cer(reference: str | Column, hypothesis: str | Column, **options: Unpack[OptionValues]) -> float | None:
    """The character error rate, in the same way."""
    return run_rate("cer", _request(reference, hypothesis, options))


def words(text: str, **options: Unpack[OptionValues]) -> list[str]:
    """The words that a reference is scored as, once it has been read and normalized."""
    return run_words(CompareRequest.checked({"reference": text, "hypothesis": text, **options}))


def calculate(substitutions: int, deletions: int, insertions: int, reference_words: int) -> Calculation:
    """The rates for four counts."""
    return run_calculate(CalculateRequest.checked(locals()))


def compare(reference: str, hypothesis: str, **options: Unpack[OptionValues]) -> Score:
    """The score of one transcript against its reference, with its errors and its alignment."""
    request = CompareRequest.checked({"reference": reference, "hypothesis": hypothesis, **options})
    return run_compare(corpus_of(request), request)


def evaluate(
    reference: Column, systems: Mapping[str, Column], groups: Column | None = None, **options: Unpack[OptionValues]
) -> Report:
    """The report on one or more systems over a test set. `systems` may also be a DataFrame with a column for each."""
    request = EvaluateRequest.from_python(reference, systems, groups, options)
    return run_evaluate(corpus_of(request), request)


def evaluate_files(reference: Paths | None = (), hypothesis: Paths = (), **options: Unpack[OptionValues]) -> Report:
    """The same report, from files and folders. With no reference, each hypothesis is a table that holds both sides."""
    checked = Options.checked(options)
    sources = FilesOnDisk(() if reference is None else reference, "reference"), FilesOnDisk(hypothesis, "hypothesis")
    return run_evaluate(pair_sources(*sources, checked), checked)


def _request(reference: object, hypothesis: object, options: OptionValues) -> CompareRequest | EvaluateRequest:
    if isinstance(reference, str) and isinstance(hypothesis, str):
        return CompareRequest.checked({"reference": reference, "hypothesis": hypothesis, **options})
    said, heard = ([side] if isinstance(side, str) else side for side in (reference, hypothesis))
    return EvaluateRequest.from_python(said, {"hypothesis": heard}, None, options)
