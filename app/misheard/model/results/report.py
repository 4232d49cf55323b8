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
    """One system's name."""
    b: str
    """The other's."""
    difference: float | None
    """The WER of `a` less that of `b`."""
    interval: Interval | None
    """The 95% interval of `difference`."""
    p_value: float | None
    """Two-sided, after Holm's correction."""
    winner: str | None
    """The system that is better by more than chance would explain, if one is."""
    reason: str | None
    """Why there is no test, where there is none."""


@dataclass(frozen=True)
class UnitChoice(Result):
    """Another way to divide the test set: setting `option` to `value` gives `count` units."""

    option: str
    """The option's name."""
    value: str
    """The value to give it."""
    count: int
    """How many units that gives."""


@dataclass(frozen=True)
class Units(Result):
    """What the statistics treat as independent."""

    name: str
    """What one unit is, such as a speaker or a recording."""
    count: int
    """How many there are."""
    basis: str
    """What shows which utterances belong together."""
    independent: bool
    """False where nothing does. There is then no interval, no test and no winner."""
    alternatives: list[UnitChoice]
    """Other ways to divide the test set."""


@dataclass(frozen=True)
class SharedError(Result):
    """A place where every system heard the same thing, and the reference has another."""

    reference: str
    """What was said."""
    hypothesis: str
    """What was heard."""
    reference_span: Span
    """Where it is in the reference: `[start, end)` in code points."""
    utterance: str
    """The id of the utterance that it is in."""


class Systems(list[SystemScore]):
    """A list of scores that takes a system's name as well as its position."""

    @overload
    def __getitem__(self, key: SupportsIndex | str) -> SystemScore: ...
    @overload
    def __getitem__(self, key: slice) -> list[SystemScore]: ...
    def __getitem__(self, key: SupportsIndex | str | slice) -> SystemScore | list[SystemScore]:
        return {system.name: system for system in self}[key] if isinstance(key, str) else super().__getitem__(key)

    def __contains__(self, key: object) -> bool:
        return any(system.name == key for system in self) if isinstance(key, str) else super().__contains__(key)

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, schema_of: Any) -> Any:
        return schema_of.generate_schema(list[SystemScore])


@dataclass(frozen=True, repr=False)
class Report(Result, ShownInNotebooks):
    verdict: str
    """The outcome in plain words."""
    signature: str
    """Every setting and version that can change the figures."""
    notices: list[Notice]
    """What was assumed, left out or suspect."""
    readings: list[Reading]
    """How each file was read."""
    utterance_count: int
    """How many utterances or recordings were scored."""
    units: Units
    """What the intervals and tests treat as independent."""
    comparisons: list[Comparison]
    """Each pair of systems, by WER."""
    other_comparisons: dict[str, list[Comparison]]
    """The same by each other rate that the systems have: `weighted_wer`, `cpwer`, `wder` and `der`."""
    changes: list[Changes] | None
    """What each other system does better and worse than the `baseline`, where there is one."""
    check_reference: list[SharedError] | None
    """Places where the systems agree with each other and not with the reference."""
    systems: Systems
    """Each system's score."""

    def __repr__(self) -> str:
        wers = {system.name: system.wer for system in self.systems}
        return f"Report(verdict={self.verdict!r}, utterance_count={self.utterance_count}, wer={wers}, …)"
