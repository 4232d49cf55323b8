"""Word error rates, and the errors that matter.

>>> import misheard
>>> misheard.wer("Shut the side gate.", "shut a side gate")
0.25
"""

from importlib import import_module
from typing import TYPE_CHECKING

from misheard.model.errors import ColumnsError, LimitError, MisheardError
from misheard.version import __version__

if TYPE_CHECKING:
    from misheard.functions import calculate, cer, compare, evaluate, evaluate_files, wer, words
    from misheard.model.results import Calculation, Report, Score
    from misheard.render.exports import export

__all__ = [
    "Calculation",
    "ColumnsError",
    "LimitError",
    "MisheardError",
    "Report",
    "Score",
    "__version__",
    "calculate",
    "cer",
    "compare",
    "evaluate",
    "evaluate_files",
    "export",
    "wer",
    "words",
]

_HOMES = {"export": "render.exports", **dict.fromkeys(("Calculation", "Report", "Score"), "model.results")}


def __getattr__(name: str) -> object:
    """A public name, loaded when it is first used, so that a program which may never score anything starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module 'misheard' has no attribute {name!r}")
    globals()[name] = found = getattr(import_module(f"misheard.{_HOMES.get(name, 'functions')}"), name)
    return found


def __dir__() -> list[str]:
    return __all__
