"""The result for one system."""

from dataclasses import dataclass
from typing import Literal

from misheard.model.corpus import Reading
from misheard.model.errors import Notice
from misheard.model.results.base import Figures, Interval, Result
from misheard.model.results.sections import (
    Commonest,
    CriticalError,
    CriticalKind,
    Difference,
    Formatting,
    LanguageScore,
    Normalization,
    Recall,
    Step,
    UtteranceScore,
)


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
    intervals: dict[str, Interval]
    """The same for the other rates that have one: `weighted_wer`, `cpwer`, `wder` and `der`."""
    rtfx: float | None
    """Seconds of audio for each second of compute."""
    utterance_error_rate: float | None
    """The share of utterances with an error."""
    breakdowns: list[Breakdown]
    tenths: list[int] | None
    """The errors in each tenth of one long transcript, or of a test set whose units are not known."""
