"""The result for one system."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic.json_schema import SkipJsonSchema

from misheard.model.corpus import Reading
from misheard.model.errors import Notice
from misheard.model.results.base import Figures, Interval, Result, ShownInNotebooks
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


@dataclass(frozen=True, repr=False)
class Score(Figures, ShownInNotebooks):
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
    written_words: int | None
    """The reference's words before normalization, counted between spaces. It comes with those texts."""
    # JSON leaves out a field whose name starts like this.
    _sent: SkipJsonSchema[tuple[str, str]] = field(default=("", ""), kw_only=True, compare=False)

    @property
    def texts(self) -> tuple[str, str]:
        """The reference and the transcript that spans point into, even where they are as sent."""
        said, heard = self.reference_text, self.hypothesis_text
        return self._sent[0] if said is None else said, self._sent[1] if heard is None else heard

    @property
    def points_for_one_error(self) -> float:
        """How many percentage points one more error would add to the WER."""
        return 100 / max(1, self.reference_words)

    def __repr__(self) -> str:
        shown = ("name", "wer", "substitutions", "deletions", "insertions", "reference_words")
        values = ", ".join(f"{name}={getattr(self, name)!r}" for name in shown if hasattr(self, name))
        return f"{type(self).__name__}({values}, …)"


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


@dataclass(frozen=True, repr=False)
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
