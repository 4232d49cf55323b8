"""What misheard returns. Python gets these objects, and HTTP gets them as JSON under the same names."""

from dataclasses import dataclass, field, fields
from typing import Any, Literal

import orjson

from misheard.model.corpus import Reading
from misheard.model.counts import Counts
from misheard.model.errors import Notice

Span = tuple[int, int]
Interval = tuple[float, float]
Operation = Literal["hit", "substitution", "deletion", "insertion"]
CriticalKind = Literal["name", "number", "negation", "dropped", "added", "term", "keyword"]
MinorKind = Literal["filler", "stutter", "split"]
Kind = CriticalKind | MinorKind


class Result:
    __slots__ = ()

    def __getitem__(self, name: str) -> Any:
        """`score["wer"]` is `score.wer`, so that code written against the JSON works too."""
        if name not in getattr(self, "__dataclass_fields__", ()):
            raise KeyError(name)
        return getattr(self, name)

    def to_json(self) -> bytes:
        return orjson.dumps(self)

    def to_dict(self) -> dict[str, Any]:
        return dict(orjson.loads(self.to_json()))


@dataclass(frozen=True)
class Figures(Result):
    """Counts, and rates as unrounded fractions. A rate is null where the reference has no words."""

    wer: float | None
    mer: float | None
    wil: float | None
    wip: float | None
    hits: int
    substitutions: int
    deletions: int
    insertions: int
    errors: int
    reference_words: int
    hypothesis_words: int


_FIGURES = [figure.name for figure in fields(Figures)]


def figures(counts: Counts) -> dict[str, Any]:
    return {name: getattr(counts, name) for name in _FIGURES}


@dataclass(frozen=True)
class Calculation(Figures):
    hit_rate: float
    """The share of the reference's words that were heard right."""
    one_error: float
    """How much one more error would add to `wer`."""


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
    """How much of the meaning it cost: almost 0 for a filler, and most for a changed number or negation."""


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


@dataclass(frozen=True)
class LanguageScore(Figures):
    """The figures for the utterances in one language."""

    language: str
    unit: Literal["word", "character"]
    utterances: int


@dataclass(frozen=True)
class Score(Figures):
    """One transcript, or one system's test set, against its reference. A section not asked for is null."""

    cer: float | None
    unit: Literal["word", "character", "token"]
    """What is counted: characters in text without spaces, and tokens where a test set has both kinds of text."""
    language: str
    """The code of the language whose rules were used, or `mul` for several."""
    languages: list[LanguageScore] | None
    """The figures for each language, where there are several."""
    weighted_wer: float | None
    """The errors' weight over the reference's weight. It is the same under every normalizer."""
    critical: dict[CriticalKind, int] | None
    signature: str
    notices: list[Notice]
    readings: list[Reading]
    terms: list[Recall] | None
    term_recall: float | None
    """The share of all occurrences of the user's terms that were heard right."""
    names: list[Recall] | None
    critical_errors: list[CriticalError] | None
    commonest: Commonest | None
    differences: list[Difference] | None
    alignment: list[Step] | None
    normalization: Normalization | None
    formatting: Formatting | None
    utterances: list[UtteranceScore] | None
    reference_text: str | None
    hypothesis_text: str | None
    """The texts that spans point into, with an utterance to a line. Null where that is the text as sent."""


@dataclass(frozen=True)
class GroupScore(Figures):
    name: str
    utterances: int


@dataclass(frozen=True)
class Breakdown(Result):
    column: str
    groups: list[GroupScore]
    mean_wer: float | None
    """The plain mean of the groups' pooled WERs, in which a small group weighs as much as a large one."""


@dataclass(frozen=True)
class SystemScore(Score):
    name: str
    interval: Interval | None
    """The 95% interval of the WER."""
    rtfx: float | None
    """Seconds of audio for each second of compute."""
    utterance_error_rate: float | None
    """The share of utterances with an error."""
    breakdowns: list[Breakdown]
    tenths: list[int] | None
    """The errors in each tenth of one long transcript, or of a test set whose units are not known."""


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


@dataclass(frozen=True)
class Report(Result):
    verdict: str
    signature: str
    notices: list[Notice]
    readings: list[Reading]
    utterance_count: int
    units: Units
    comparisons: list[Comparison]
    check_reference: list[SharedError] | None
    systems: list[SystemScore]
