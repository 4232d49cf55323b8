"""The result for a test set: its systems, and how they compare."""

from dataclasses import dataclass
from typing import Any, SupportsIndex, overload

from misheard.model.corpus import Reading
from misheard.model.errors import Notice
from misheard.model.results.base import Interval, Result, ShownInNotebooks, Span
from misheard.model.results.changes import Changes
from misheard.model.results.score import SystemScore


@dataclass(frozen=True)
class Comparison(Result):
    a: str
    b: str
    difference: float | None
    """The WER of `a` less that of `b`."""
    interval: Interval | None
    p_value: float | None
    """Two-sided, after Holm's correction."""
    winner: str | None
    reason: str | None
    """Why there is no test, where there is none."""


@dataclass(frozen=True)
class UnitChoice(Result):
    """Another way to divide the test set: setting `option` to `value` gives `count` units."""

    option: str
    value: str
    count: int


@dataclass(frozen=True)
class Units(Result):
    """What the statistics treat as independent."""

    name: str
    count: int
    basis: str
    """What shows which utterances belong together."""
    independent: bool
    """False where nothing does. There is then no interval, no test and no winner."""
    alternatives: list[UnitChoice]


@dataclass(frozen=True)
class SharedError(Result):
    """A place where every system heard the same thing, and the reference has another."""

    reference: str
    hypothesis: str
    reference_span: Span
    utterance: str


class Systems(list[SystemScore]):
    """A list of scores that takes a system's name as well as its position."""

    @overload
    def __getitem__(self, key: SupportsIndex | str) -> SystemScore: ...
    @overload
    def __getitem__(self, key: slice) -> list[SystemScore]: ...
    def __getitem__(self, key: SupportsIndex | str | slice) -> SystemScore | list[SystemScore]:
        return {system.name: system for system in self}[key] if isinstance(key, str) else super().__getitem__(key)

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, schema_of: Any) -> Any:
        return schema_of.generate_schema(list[SystemScore])


@dataclass(frozen=True, repr=False)
class Report(Result, ShownInNotebooks):
    verdict: str
    signature: str
    notices: list[Notice]
    readings: list[Reading]
    utterance_count: int
    units: Units
    comparisons: list[Comparison]
    """Each pair of systems, by WER."""
    other_comparisons: dict[str, list[Comparison]]
    """The same by each other rate that the systems have: `weighted_wer`, `cpwer`, `wder` and `der`."""
    changes: list[Changes] | None
    """What each other system does better and worse than the `baseline`, where there is one."""
    check_reference: list[SharedError] | None
    systems: Systems

    def __repr__(self) -> str:
        wers = {system.name: system.wer for system in self.systems}
        return f"Report(verdict={self.verdict!r}, utterance_count={self.utterance_count}, wer={wers}, …)"
