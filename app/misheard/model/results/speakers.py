"""The results about who said what."""

from dataclasses import dataclass
from typing import Literal

from misheard.model.results.base import Interval, Result, Span

TimeErrorKind = Literal["missed", "false_alarm", "confusion"]


@dataclass(frozen=True)
class Turn(Result):
    """The reference's text from one change of speaker to the next."""

    speaker: str
    """Empty for text that no one is named for."""
    span: Span
    """Where it lies in `reference_text`."""
    time: Interval | None
    """Seconds into the recording, where the reference has times."""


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
    """The share of `seconds` in which the transcript has too few speakers."""
    false_alarm: float | None
    """The time in which it has too many, as a share of `seconds`."""
    confusion: float | None
    """The share of `seconds` that it gives to the wrong speaker."""
    cp_errors: int
    """The errors when each speaker's words are set against those of one label."""
    reference_words: int
    """The words of the recordings whose speakers were scored."""
    miscredited_words: int
    """The heard words whose label is not their speaker's."""
    heard_words: int
    """The hits and substitutions."""
    seconds: float
    """The reference's speaking time that was scored. Two people speaking at once count twice."""


@dataclass(frozen=True)
class SpeakerScore(Result):
    """One of the reference's speakers, in one recording."""

    name: str
    """As the reference has it."""
    label: str | None
    """The transcript's name for them: by their words, or by their times where there are no words."""
    words: int
    """How many the reference gives them."""
    wer: float | None
    """Their share of the WER's errors, over their words. It does not matter who was credited."""
    wder: float | None
    """The share of their heard words that went to another label."""
    label_by_time: str | None
    """The label that DER matches to them. It is nearly always `label`."""
    seconds: float
    """Their speaking time that was scored."""
    time_lost: float | None
    """The share of their time that `label_by_time` does not cover."""


@dataclass(frozen=True)
class Mixup(Result):
    """Several speakers that were merged under one label, or one speaker that was split between several labels."""

    speakers: list[str]
    """The reference's names."""
    labels: list[str]
    """The transcript's."""


@dataclass(frozen=True)
class Miscredit(Result):
    """A run of one speaker's words that went to a label which is not theirs."""

    reference_span: Span
    """Where the words lie in `reference_text`."""
    speaker: str
    """Who said them."""
    label: str
    """What the transcript calls their speaker."""
    credited_to: str | None
    """The speaker that the label stands for, if any."""


@dataclass(frozen=True)
class TimeError(Result):
    """A stretch of time with one kind of error."""

    kind: TimeErrorKind
    """The part of DER that it adds to."""
    time: Interval
    """Seconds into the recording."""


@dataclass(frozen=True)
class RecordingSpeakers(SpeakerFigures):
    """Labels are matched afresh in each recording."""

    id: str
    """The recording's name."""
    speakers: list[SpeakerScore]
    """In the order that they first speak."""
    extra_labels: list[str]
    """The transcript's labels that stand for no one."""
    merged: list[Mixup]
    """The labels that several speakers mostly went to."""
    split: list[Mixup]
    """The speakers that several labels mostly consist of."""
    miscredits: list[Miscredit] | None
    """The words that WDER counts. They come with `differences`."""
    time_errors: list[TimeError] | None
    """The stretches that DER counts. They come with `differences`."""


@dataclass(frozen=True)
class Speakers(SpeakerFigures):
    """Who said what, pooled over the recordings."""

    recordings: list[RecordingSpeakers]
    """The same for each recording, with its speakers."""

    @property
    def worst_first(self) -> list[RecordingSpeakers]:
        """The recordings by WDER, which is about speakers alone, and then by DER."""
        return sorted(self.recordings, key=lambda recording: (-(recording.wder or 0), -(recording.der or 0)))
