"""The rows and tables of a score's sections."""

from dataclasses import dataclass, field
from typing import Literal

from misheard.model.results.base import Figures, Interval, Result, Span

Operation = Literal["hit", "substitution", "deletion", "insertion"]
CriticalKind = Literal["name", "number", "negation", "dropped", "added", "term", "keyword"]
MinorKind = Literal["filler", "stutter", "split"]
Kind = CriticalKind | MinorKind


# A long transcript has thousands of these two, and freezing them would triple the time to make them.
@dataclass
class Step(Result):
    """One word of the alignment. A span is `[start, end)` in code points, and empty where the word is absent."""

    op: Operation
    reference: str | None
    hypothesis: str | None
    reference_span: Span
    hypothesis_span: Span
    rule: str | None = None
    """For a hit that is written differently in the two texts: the group of rules that made it one."""


@dataclass
class Difference(Result):
    """A run of neighbouring edits, as written in each text."""

    reference: str
    hypothesis: str
    reference_span: Span
    hypothesis_span: Span
    substitutions: int
    deletions: int
    insertions: int
    kinds: tuple[Kind, ...]
    critical: bool
    reason: str | None
    utterance: str
    time: Interval | None
    """Seconds into the recording, where either text has times."""
    weight: float = 0.0
    """How much of the meaning it cost: about 0.3 for a filler, 2 for a small word, and over 25 for a number."""


@dataclass(frozen=True)
class CriticalError(Result):
    """One wrong thing, however many edits it cost."""

    kind: CriticalKind
    reason: str
    reference_span: Span
    hypothesis_span: Span
    utterance: str
    counted: bool
    """False where the chosen normalizer hides it, so that it adds nothing to the WER."""
    weight: float = 0.0
    """What this error alone would weigh as a row of `differences`."""


@dataclass(frozen=True)
class Recall(Result):
    """How often a name or term of the reference was heard right."""

    text: str
    occurrences: int
    correct: int
    recall: float | None


@dataclass(frozen=True)
class Repeat(Result):
    reference: str
    hypothesis: str
    count: int


@dataclass(frozen=True)
class Commonest(Result):
    substitutions: list[Repeat]
    deletions: list[Repeat]
    insertions: list[Repeat]


@dataclass(frozen=True)
class Stage(Result):
    """The score once this group of rules is added to those before it."""

    group: str
    wer: float | None
    errors: int
    reference_words: int
    change: float | None
    examples: list[Repeat]


@dataclass(frozen=True)
class WhatIf(Result):
    """The WER with one option set to another value."""

    option: str
    value: str | bool
    wer: float | None


@dataclass(frozen=True)
class Normalization(Result):
    waterfall: list[Stage]
    alternatives: list[WhatIf]


@dataclass(frozen=True)
class Agreement(Result):
    """How often a mark, or a capital, stands in the reference, in the transcript, and at the same place in both."""

    name: str
    reference: int
    hypothesis: int
    correct: int
    precision: float | None
    recall: float | None


@dataclass(frozen=True)
class Formatting(Result):
    """What WER leaves out. A part is null where the reference has nothing to judge it by, and `notes` says so."""

    punctuation: list[Agreement] | None
    punctuation_errors: int | None
    capitals: Agreement | None
    capital_errors: int | None
    capital_examples: list[Repeat]
    numbers: int
    numbers_rewritten: int
    """Of the numbers heard right, those written another way."""
    number_examples: list[Repeat]
    notes: list[str]
    punctuation_examples: list[Repeat] = field(default_factory=list)
    """The commonest wrong marks, each with the word before it."""


@dataclass(frozen=True)
class UtteranceScore(Figures):
    id: str
    reference: str
    hypothesis: str
    critical: int | None
    labels: dict[str, str]
    """Its cell in each of the test set's other columns, such as its speaker."""


@dataclass(frozen=True)
class LanguageScore(Figures):
    """The figures for the utterances in one language."""

    language: str
    unit: Literal["word", "character"]
    utterances: int
