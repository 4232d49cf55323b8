"""cpWER, WDER and DER over a test set, and the reference's turns."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Self

from misheard.metrics.batch import Batch
from misheard.metrics.job import Job
from misheard.metrics.metric import Metric
from misheard.metrics.speakers.counts import SpeakerCounts
from misheard.model.counts import Rate
from misheard.model.errors import Notice
from misheard.model.phrasing import name_some
from misheard.model.results.speakers import RecordingSpeakers, Speakers, Turn
from misheard.model.turns import MOST_SPEAKERS, count_speakers, text_turns


@dataclass
class SpeakerErrors(Metric):
    sections = ("speakers",)

    counts: list[SpeakerCounts] = field(default_factory=list)
    recordings: list[RecordingSpeakers | None] = field(default_factory=list)
    """Both have an entry for each utterance. One whose speakers cannot be scored counts for nothing."""
    untimed: list[str] = field(default_factory=list)

    @classmethod
    def measure(cls, batch: Batch) -> Self:
        # NumPy takes a tenth of a second to load, which a text without speakers should not wait for.
        from misheard.metrics.speakers.recording import Recording

        errors = cls()
        for name, reference, hypothesis, pair in zip(
            batch.ids, batch.reference, batch.hypothesis, batch.located, strict=True
        ):
            said, heard = count_speakers(reference), count_speakers(hypothesis)
            if (pair.reference.words and not said) or max(said, heard) > MOST_SPEAKERS:
                errors.counts.append(SpeakerCounts())
                errors.recordings.append(None)
                continue
            recording = Recording(reference, hypothesis, pair, batch.options.collar)
            errors.counts.append(recording.counts)
            errors.recordings.append(recording.result(name, with_places="differences" in batch.options.sections))
            if not recording.time:
                errors.untimed.append(name)
        return errors

    def result(self, job: Job) -> dict[str, Any]:
        total = SpeakerCounts(*map(sum, zip(*self._pooled, strict=True)))
        recordings = [recording for recording in job.in_given_order(self.recordings) if recording]
        return {"speakers": Speakers(**total.figures, recordings=recordings)}

    def rates(self, job: Job) -> dict[str, Rate]:
        rows = [counts.rates for counts in self._pooled]
        rates = {name: Rate(*zip(*(row[name] for row in rows), strict=True)) for name in rows[0]}
        return {name: rate for name, rate in rates.items() if rate.pooled is not None}

    def notices(self, job: Job) -> Iterator[Notice]:
        if left_out := [name for name, recording in zip(job.ids, self.recordings, strict=True) if not recording]:
            cause = f"the reference names no one, or a side names over {MOST_SPEAKERS} speakers"
            yield Notice("speakers_left_out", f"The speaker figures leave out {name_some(left_out)}, where {cause}.")
        if self.untimed and any(counts.seconds for counts in self.counts):
            message = f"There is no overall DER, since the times of turns are not known in {name_some(self.untimed)}."
            yield Notice("speakers_untimed", message)
        if sum(counts.false_alarm - counts.seconds for counts in self._pooled) > 0:
            message = (
                "The DER is over 100% because the transcript has over twice the reference's speaking time. "
                "Check that its times are those of turns, and in seconds."
            )
            yield Notice("der_over_100_percent", message)

    @property
    def _pooled(self) -> list[SpeakerCounts]:
        """A DER over only some recordings could not be compared with another system's."""
        return [counts.without_time() for counts in self.counts] if self.untimed else self.counts


@dataclass
class ReferenceTurns(Metric):
    sections = ("alignment", "differences")

    turns: list[Turn]

    @classmethod
    def measure(cls, batch: Batch) -> Self:
        turns = []
        for at in batch.reference.segments:
            reference, offset = batch.reference[at], batch.located[at].reference.offset
            for speaker, start, end in text_turns(reference) if count_speakers(reference) else ():
                times = [segment.times for segment in reference.excerpt(start, end).timed_segments]
                time = (min(times)[0], max(latest for _, latest in times)) if times else None
                turns.append(Turn(speaker, (offset + start, offset + end), time))
        return cls(turns)

    def result(self, job: Job) -> dict[str, Any]:
        return {"turns": sorted(self.turns, key=attrgetter("span")) or None}
