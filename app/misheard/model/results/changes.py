"""What got better and worse between a baseline and another system."""

from dataclasses import dataclass

from misheard.model.results.base import Result
from misheard.model.results.sections import Difference, Repeat


@dataclass(frozen=True)
class UtteranceChange(Result):
    """An utterance with more or fewer errors than under the baseline."""

    id: str
    """The utterance's id."""
    baseline_errors: int
    """The baseline's errors in it."""
    errors: int
    """The system's errors in it."""
    reference: str
    """What was said."""
    baseline_hypothesis: str
    """What the baseline heard."""
    hypothesis: str
    """What was heard."""


@dataclass(frozen=True)
class GroupChange(Result):
    """A speaker, recording or other group whose WER moved."""

    column: str
    """The column whose labels name the groups."""
    name: str
    """The group's label."""
    baseline_wer: float
    """The baseline's WER for the group."""
    wer: float
    """The system's WER for the group."""
    added_errors: int
    """Below 0 where it has fewer errors than under the baseline."""


@dataclass(frozen=True, repr=False)
class Changes(Result):
    """One system beside the baseline."""

    system: str
    """The system's name."""
    baseline: str
    """The baseline's name."""
    is_worse: bool
    """Whether the baseline wins or, where no test can be made, has the lower WER."""
    summary: str
    """That in one sentence."""
    better: int
    """How many utterances have fewer errors than under the baseline."""
    worse: int
    """How many have more."""
    new: list[Difference]
    """The system's errors that the baseline does not make: the critical ones first, then the heaviest."""
    fixed: list[Difference]
    """The baseline's errors that the system does not make, in the same order."""
    words: list[Repeat]
    """The words that the system gets wrong and the baseline never does, each with what it is heard as most."""
    utterances: list[UtteranceChange]
    """Those that changed, from the one that got worst to the one that got best."""
    groups: list[GroupChange]
    """Those that moved, in the same order."""

    def __repr__(self) -> str:
        return f"Changes(summary={self.summary!r}, better={self.better}, worse={self.worse}, …)"
