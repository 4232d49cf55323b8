"""The results about who said what."""

from dataclasses import dataclass
from typing import Literal

from misheard.model.results.base import Interval, Result, Span

TimeErrorKind = Literal["missed", "false_alarm", "confusion"]


@dataclass(frozen=True)
class Turn(Result):
    """The reference's text from one change of speaker to the next."""

    speaker: str
    span: Span
    time: Interval | None


@dataclass(frozen=True)
class SpeakerFigures(Result):
    """Rates as unrounded fractions, each null where the input cannot give it, and the counts behind them."""

    cpwer: float | None
    """The WER when each word must also go to the right speaker: `cp_errors` over `reference_words`."""
    wder: float | None
    """The share of heard words that went to the wrong speaker: `miscredited_words` over `heard_words`."""
    der: float | None
    """The share of speaking time that was missed, added or given to the wrong speaker: the sum of the next three."""
    missed: float | None
    false_alarm: float | None
    confusion: float | None
    cp_errors: int
    reference_words: int
    miscredited_words: int
    heard_words: int
    """The hits and substitutions."""
    seconds: float
    """The reference's speaking time that was scored. Two people speaking at once count twice."""


@dataclass(frozen=True)
class SpeakerScore(Result):
    """One of the reference's speakers, in one recording."""

    name: str
    label: str | None
    """The transcript's name for them: by their words, or by their times where there are no words."""
    words: int
    wer: float | None
    wder: float | None
    label_by_time: str | None
    seconds: float
    time_lost: float | None
    """The share of their time that `label_by_time` does not cover."""


@dataclass(frozen=True)
class Mixup(Result):
    """Several speakers that were merged under one label, or one speaker that was split between several labels."""

    speakers: list[str]
    labels: list[str]


@dataclass(frozen=True)
class Miscredit(Result):
    """A run of one speaker's words that went to a label which is not theirs."""

    reference_span: Span
    speaker: str
    label: str
    credited_to: str | None
    """The speaker that the label stands for, if any."""


@dataclass(frozen=True)
class TimeError(Result):
    kind: TimeErrorKind
    time: Interval


@dataclass(frozen=True)
class RecordingSpeakers(SpeakerFigures):
    """Labels are matched afresh in each recording."""

    id: str
    speakers: list[SpeakerScore]
    extra_labels: list[str]
    """The transcript's labels that stand for no one."""
    merged: list[Mixup]
    split: list[Mixup]
    miscredits: list[Miscredit] | None
    time_errors: list[TimeError] | None
    """These two come with the section `differences`."""


@dataclass(frozen=True)
class Speakers(SpeakerFigures):
    recordings: list[RecordingSpeakers]
