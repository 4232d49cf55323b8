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
from misheard.model.results.speakers import Speakers, Turn


@dataclass(frozen=True, repr=False)
class Score(Figures, ShownInNotebooks):
    """One transcript, or one system's test set, against its reference. A section not asked for is null."""

    cer: float | None
    """Character error rate."""
    unit: Literal["word", "character", "token"]
    """What is counted: characters in text without spaces, and tokens where a test set has both kinds of text."""
    language: str
    """The code of the language whose rules were used, or `mul` for several."""
    languages: list[LanguageScore] | None
    """The figures for each language, where there are several."""
    weighted_wer: float | None
    """The errors' weight over the reference's weight. It is the same under every normalizer."""
    critical: dict[CriticalKind, int] | None
    """How many errors of each kind change the meaning."""
    speakers: Speakers | None
    """Who said what, where both sides name speakers."""
    signature: str
    """Every setting and version that can change the figures."""
    notices: list[Notice]
    """What was assumed, left out or suspect."""
    readings: list[Reading]
    """How each file was read."""
    terms: list[Recall] | None
    """How often each of the user's terms was heard right."""
    term_recall: float | None
    """The share of all occurrences of the user's terms that were heard right."""
    names: list[Recall] | None
    """How often each name in the reference was heard right."""
    critical_errors: list[CriticalError] | None
    """The errors that change the meaning."""
    commonest: Commonest | None
    """The errors that recur most."""
    differences: list[Difference] | None
    """Each run of neighbouring edits."""
    alignment: list[Step] | None
    """Each word of the reference beside what was heard."""
    turns: list[Turn] | None
    """The reference's turns, where it names speakers. They come with `alignment` or `differences`."""
    normalization: Normalization | None
    """What normalization did to the WER."""
    formatting: Formatting | None
    """How punctuation, capitals and the style of numbers agree."""
    utterances: list[UtteranceScore] | None
    """The figures for each utterance."""
    reference_text: str | None
    """The text that reference spans point into, an utterance to a line. Null where that is the text as sent."""
    hypothesis_text: str | None
    """The same for the transcript's spans."""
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
    def critical_count(self) -> int | None:
        """The critical errors of all kinds. None where they were not asked for."""
        return sum(self.critical.values()) if self.critical else None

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
    """The group's label."""
    utterances: int
    """How many utterances it has."""


@dataclass(frozen=True)
class Breakdown(Result):
    column: str
    """The column whose labels name the groups."""
    groups: list[GroupScore]
    """The figures for each label."""
    mean_wer: float | None
    """The plain mean of the groups' pooled WERs, in which a small group weighs as much as a large one."""


@dataclass(frozen=True, repr=False)
class SystemScore(Score):
    name: str
    """The system's name."""
    interval: Interval | None
    """The 95% interval of the WER."""
    intervals: dict[str, Interval]
    """The same for the other rates that have one: `weighted_wer`, `cpwer`, `wder` and `der`."""
    rtfx: float | None
    """Seconds of audio for each second of compute."""
    utterance_error_rate: float | None
    """The share of utterances with an error."""
    breakdowns: list[Breakdown]
    """The figures by speaker, file or another label."""
    tenths: list[int] | None
    """The errors in each tenth of one long transcript, or of a test set whose units are not known."""
