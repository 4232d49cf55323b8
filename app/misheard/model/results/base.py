"""What every result has in common, and the counts and rates that most of them carry."""

from dataclasses import dataclass, fields
from typing import Any

import orjson

from misheard.model.counts import Counts

Span = tuple[int, int]
Interval = tuple[float, float]


class Result:
    __slots__ = ()
    # Python would otherwise loop over a result by asking `__getitem__` for 0, 1, 2.
    __iter__ = None

    def __getitem__(self, name: str) -> Any:
        """`score["wer"]` is `score.wer`, so that code written against the JSON works too."""
        if name not in getattr(self, "__dataclass_fields__", ()):
            raise KeyError(name)
        return getattr(self, name)

    def to_json(self) -> bytes:
        return orjson.dumps(self)

    def to_dict(self) -> dict[str, Any]:
        return dict(orjson.loads(self.to_json()))


class ShownInNotebooks:
    def _repr_html_(self) -> str:
        # The one import that points down: Jupyter asks the result itself how it should look.
        from misheard.render.notebook import notebook_html

        return notebook_html(self)  # type: ignore[arg-type]


@dataclass(frozen=True)
class Figures(Result):
    """Counts, and rates as unrounded fractions. A rate is null where the reference has no words."""

    wer: float | None
    """Word error rate: `errors` over `reference_words`. It can exceed 1."""
    mer: float | None
    """Match error rate: `errors` over `errors` plus `hits`."""
    wil: float | None
    """Word information lost: 1 less `wip`."""
    wip: float | None
    """Word information preserved: the hits' share of the reference, times their share of the transcript."""
    hits: int
    """Words heard right."""
    substitutions: int
    """Words heard as another word."""
    deletions: int
    """Words that were said and not heard."""
    insertions: int
    """Words that were heard and not said."""
    errors: int
    """Substitutions, deletions and insertions together."""
    reference_words: int
    """N: the words in the reference, once normalized."""
    hypothesis_words: int
    """The words in the transcript, once normalized."""


_FIGURES = [figure.name for figure in fields(Figures)]


def figures(counts: Counts) -> dict[str, Any]:
    return {name: getattr(counts, name) for name in _FIGURES}


@dataclass(frozen=True)
class Calculation(Figures):
    hit_rate: float
    """The share of the reference's words that were heard right."""
    one_error: float
    """How much one more error would add to `wer`."""
