"""One recording's speaker figures, from its words, its times or both."""

from misheard.alignment.located import TextPair
from misheard.metrics.speakers.attribution import Attribution
from misheard.metrics.speakers.counts import SpeakerCounts
from misheard.metrics.speakers.diarization import Diarization
from misheard.model.counts import ratio
from misheard.model.options import Options
from misheard.model.results.speakers import RecordingSpeakers, SpeakerScore
from misheard.model.transcript import Transcript
from misheard.model.turns import timed_turns


class Recording:
    def __init__(self, reference: Transcript, hypothesis: Transcript, pair: TextPair, options: Options) -> None:
        self._wants_places = "differences" in options.sections
        self._words = Attribution(reference, hypothesis, pair)
        self._time = None
        said, heard = timed_turns(reference), timed_turns(hypothesis)
        if said is not None and heard is not None:
            ignored = [segment.times for segment in reference.segments if not segment.is_scored]
            self._time = Diarization(said, heard, ignored, options.collar)

    @property
    def has_times(self) -> bool:
        return self._time is not None

    def counts(self) -> SpeakerCounts:
        words, time = self._words, self._time
        totals = (sum(counts.values()) for counts in (words.words, words.miscredited_words, words.heard_words))
        counts = SpeakerCounts(words.cp_errors, *totals)
        if time is None:
            return counts
        errors = time.error_seconds
        return counts._replace(
            missed=errors["missed"],
            false_alarm=errors["false_alarm"],
            confusion=errors["confusion"],
            seconds=sum(time.seconds.values()),
        )

    def result(self, name: str, counts: SpeakerCounts) -> RecordingSpeakers:
        words, time = self._words, self._time
        overlaps = time.overlaps if time and not counts.heard_words else words.overlaps
        label_of = overlaps.label_of
        speakers = dict.fromkeys(
            [*(name for name, count in words.words.items() if count), *(time.seconds if time else ())]
        )
        return RecordingSpeakers(
            **counts.figures,
            id=name,
            speakers=[self._speaker(speaker, label_of.get(speaker)) for speaker in speakers],
            extra_labels=[label for label in overlaps.labels if label and label not in label_of.values()],
            merged=overlaps.merged,
            split=overlaps.split,
            miscredits=words.miscredits if self._wants_places else None,
            time_errors=time.time_errors if time and self._wants_places else None,
        )

    def _speaker(self, name: str, label: str | None) -> SpeakerScore:
        words, time = self._words, self._time
        seconds, matched = (time.seconds.get(name, 0.0), time.matched_seconds.get(name, 0.0)) if time else (0.0, 0.0)
        return SpeakerScore(
            name=name,
            label=label,
            words=words.words.get(name, 0),
            wer=ratio(words.errors.get(name, 0), words.words.get(name, 0)),
            wder=ratio(words.miscredited_words.get(name, 0), words.heard_words.get(name, 0)),
            label_by_time=time.overlaps.label_of.get(name) if time else None,
            seconds=seconds,
            time_lost=ratio(max(0.0, seconds - matched), seconds),
        )
