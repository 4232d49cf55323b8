"""The rows and tables of a score's sections."""

from dataclasses import dataclass, field
from typing import Literal

from misheard.model.results.base import Figures, Interval, Result, Span

WordPair = tuple[str | None, str | None]
Operation = Literal["hit", "substitution", "deletion", "insertion"]
CriticalKind = Literal["name", "number", "negation", "dropped", "added", "term", "keyword"]
MinorKind = Literal["filler", "stutter", "split"]
Kind = CriticalKind | MinorKind


# A long transcript has thousands of these two, and freezing them would triple the time to make them.
@dataclass
class Step(Result):
    """One word of the alignment. A span is `[start, end)` in code points, and empty where the word is absent."""

    op: Operation
    """What became of the word."""
    reference: str | None
    """The normalized word that was said. Null for an insertion."""
    hypothesis: str | None
    """The normalized word that was heard. Null for a deletion."""
    reference_span: Span
    """Where it is in the reference: `[start, end)` in code points."""
    hypothesis_span: Span
    """Where it is in the transcript."""
    rule: str | None = None
    """For a hit that is written differently in the two texts: the group of rules that made it one."""


@dataclass
class Difference(Result):
    """A run of neighbouring edits, as written in each text."""

    reference: str
    """What was said."""
    hypothesis: str
    """What was heard."""
    reference_span: Span
    """Where it is in the reference: `[start, end)` in code points."""
    hypothesis_span: Span
    """Where it is in the transcript."""
    substitutions: int
    """Words heard as another word."""
    deletions: int
    """Words that were said and not heard."""
    insertions: int
    """Words that were heard and not said."""
    kinds: tuple[Kind, ...]
    """The kinds of error in it, critical and minor."""
    critical: bool
    """Whether it changes the meaning."""
    reason: str | None
    """Why it is critical, in a sentence."""
    utterance: str
    """The id of the utterance that it is in."""
    time: Interval | None
    """Seconds into the recording, where either text has times."""
    weight: float = 0.0
    """How much of the meaning it cost: about 0.3 for a filler, 2 for a small word, and over 25 for a number."""


@dataclass(frozen=True)
class CriticalError(Result):
    """One wrong thing, however many edits it cost."""

    kind: CriticalKind
    """What sort of thing is wrong."""
    reason: str
    """What is wrong, in a sentence."""
    reference_span: Span
    """Where it is in the reference: `[start, end)` in code points."""
    hypothesis_span: Span
    """Where it is in the transcript."""
    utterance: str
    """The id of the utterance that it is in."""
    counted: bool
    """False where the chosen normalizer hides it, so that it adds nothing to the WER."""
    weight: float = 0.0
    """What this error alone would weigh as a row of `differences`."""


@dataclass(frozen=True)
class Recall(Result):
    """How often a name or term of the reference was heard right."""

    text: str
    """The name or term."""
    occurrences: int
    """How often it stands in the reference."""
    correct: int
    """How many of those were heard right."""
    recall: float | None
    """`correct` over `occurrences`."""


@dataclass(frozen=True)
class Repeat(Result):
    reference: str
    """What was said."""
    hypothesis: str
    """What was heard."""
    count: int
    """How often it occurs."""


@dataclass(frozen=True)
class Commonest(Result):
    substitutions: list[Repeat]
    """Words most often heard as another."""
    deletions: list[Repeat]
    """Words most often lost."""
    insertions: list[Repeat]
    """Words most often added."""


@dataclass(frozen=True)
class Stage(Result):
    """The score once this group of rules is added to those before it."""

    group: str
    """The group of rules."""
    wer: float | None
    """The WER at this stage."""
    errors: int
    """The errors at this stage."""
    reference_words: int
    """N at this stage."""
    change: float | None
    """The WER less that of the stage before."""
    examples: list[Repeat]
    """The commonest differences that these rules made equal."""


@dataclass(frozen=True)
class WhatIf(Result):
    """The WER with one option set to another value."""

    option: str
    """The option's name."""
    value: str | bool
    """The value to give it."""
    wer: float | None
    """The WER that this gives."""


@dataclass(frozen=True)
class Normalization(Result):
    waterfall: list[Stage]
    """The WER as each group of rules is added."""
    alternatives: list[WhatIf]
    """The WER under other settings."""


@dataclass(frozen=True)
class Agreement(Result):
    """How often a mark, or a capital, stands in the reference, in the transcript, and at the same place in both."""

    name: str
    """Which mark it is, or capitals."""
    reference: int
    """How often it stands in the reference."""
    hypothesis: int
    """How often it stands in the transcript."""
    correct: int
    """How often it stands at the same place in both."""
    precision: float | None
    """`correct` over `hypothesis`."""
    recall: float | None
    """`correct` over `reference`."""


@dataclass(frozen=True)
class Formatting(Result):
    """What WER leaves out. A part is null where the reference has nothing to judge it by, and `notes` says so."""

    punctuation: list[Agreement] | None
    """The agreement for each kind of mark."""
    punctuation_errors: int | None
    """How many marks are wrong, missing or extra."""
    capitals: Agreement | None
    """The agreement on capitals."""
    capital_errors: int | None
    """How many words have the wrong case."""
    capital_examples: list[Repeat]
    """The commonest of those."""
    numbers: int
    """How many numbers were heard right."""
    numbers_rewritten: int
    """Of the numbers heard right, those written another way."""
    number_examples: list[Repeat]
    """The commonest numbers written another way."""
    notes: list[str]
    """What could not be judged, and why."""
    punctuation_examples: list[Repeat] = field(default_factory=list)
    """The commonest wrong marks, each with the word before it."""


@dataclass(frozen=True)
class UtteranceScore(Figures):
    id: str
    """The utterance's id."""
    reference: str
    """What was said."""
    hypothesis: str
    """What was heard."""
    critical: int | None
    """How many of its errors change the meaning."""
    labels: dict[str, str]
    """Its cell in each of the test set's other columns, such as its speaker."""
    word_pairs: list[WordPair] | None
    """Each normalized word beside what was heard for it, with null for an absent word. Null where there is no error."""


@dataclass(frozen=True)
class LanguageScore(Figures):
    """The figures for the utterances in one language."""

    language: str
    """The language's code."""
    unit: Literal["word", "character"]
    """What is counted in this language."""
    utterances: int
    """How many utterances it has."""
