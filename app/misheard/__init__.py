"""Word error rates, and the errors that matter.

>>> import misheard
>>> misheard.compare("Shut the side gate.", "shut a side gate").wer
0.25
"""

from collections.abc import Mapping, Sequence
from typing import Unpack

from misheard.api import corpus_of, run_calculate, run_compare, run_evaluate
from misheard.model.errors import ColumnsError, LimitError, MisheardError
from misheard.model.options import Options, OptionValues
from misheard.model.requests import CalculateRequest, CompareRequest, EvaluateRequest
from misheard.model.results import Calculation, Report, Score
from misheard.pairing import pair_sources
from misheard.readers.disk import FilesOnDisk, Paths
from misheard.render.exports import export
from misheard.version import __version__

__all__ = [
    "Calculation",
    "ColumnsError",
    "LimitError",
    "MisheardError",
    "Report",
    "Score",
    "__version__",
    "calculate",
    "compare",
    "evaluate",
    "evaluate_files",
    "export",
]

Utterances = Sequence[str] | Mapping[str, str]


def calculate(substitutions: int, deletions: int, insertions: int, reference_words: int) -> Calculation:
    """The rates for four counts."""
    return run_calculate(CalculateRequest.checked(locals()))


def compare(reference: str, hypothesis: str, **options: Unpack[OptionValues]) -> Score:
    """Score one transcript against its reference."""
    return run_compare(CompareRequest.checked({"reference": reference, "hypothesis": hypothesis, **options}))


def evaluate(
    reference: Utterances,
    systems: Mapping[str, Utterances],
    groups: Sequence[str | int] | Mapping[str, str | int] | None = None,
    **options: Unpack[OptionValues],
) -> Report:
    """Score one or more systems on a test set, and compare them."""
    request = EvaluateRequest.from_python(reference, systems, groups, options)
    return run_evaluate(corpus_of(request), request)


def evaluate_files(reference: Paths = (), hypothesis: Paths = (), **options: Unpack[OptionValues]) -> Report:
    """As `evaluate`, from files and folders. With no reference, each hypothesis is a table that holds both sides."""
    checked = Options.checked(options)
    sources = FilesOnDisk(reference, "reference"), FilesOnDisk(hypothesis, "hypothesis")
    return run_evaluate(pair_sources(*sources, checked), checked)
