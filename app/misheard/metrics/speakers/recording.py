"""One recording's speaker figures, from its words, its times or both."""

from misheard.alignment.located import AlignedTexts
from misheard.metrics.speakers.attribution import Attribution
from misheard.metrics.speakers.counts import SpeakerCounts
from misheard.metrics.speakers.diarization import Diarization
from misheard.model.counts import ratio
from misheard.model.results.speakers import RecordingSpeakers, SpeakerScore
from misheard.model.transcript import Transcript
from misheard.model.turns import timed_turns


class Recording:
    def __init__(self, reference: Transcript, hypothesis: Transcript, pair: AlignedTexts, collar: float) -> None:
        self.words = Attribution(reference, hypothesis, pair) if reference.text or hypothesis.text else None
        self.time = None
        self.counts = SpeakerCounts()
        if words := self.words:
            self.counts = self.counts._replace(
                cp_errors=words.cp_errors,
                reference_words=sum(words.reference_words.values()),
                miscredited_words=sum(words.miscredited_words.values()),
                heard_words=sum(words.heard_words.values()),
            )
        said, heard = timed_turns(reference), timed_turns(hypothesis)
        if said is not None and heard is not None:
            ignored = [segment.times for segment in reference.segments if not segment.is_scored]
            self.time = time = Diarization(said, heard, ignored, collar)
            self.counts = self.counts._replace(
                missed=time.error_seconds("missed"),
                false_alarm=time.error_seconds("false_alarm"),
                confusion=time.error_seconds("confusion"),
                seconds=sum(time.seconds.values()),
            )

    def result(self, name: str, *, with_places: bool) -> RecordingSpeakers:
        words, time = self.words, self.time
        # Words are the better evidence of who is who, where there are any.
        overlaps = next((own.overlaps for own in (words, time) if own and own.overlaps.matching), None)
        label_of = overlaps.label_of if overlaps else {}
        speakers = [speaker for speaker, count in words.reference_words.items() if count] if words else []
        speakers = list(dict.fromkeys([*speakers, *(time.seconds if time else ())]))
        return RecordingSpeakers(
            **self.counts.figures,
            id=name,
            speakers=[self._speaker(speaker, label_of.get(speaker)) for speaker in speakers],
            extra_labels=overlaps.extra_labels if overlaps else [],
            merged=overlaps.merged if overlaps else [],
            split=overlaps.split if overlaps else [],
            miscredits=words.miscredits if words and with_places else None,
            time_errors=time.time_errors if time and with_places else None,
        )

    def _speaker(self, name: str, label: str | None) -> SpeakerScore:
        words, time = self.words, self.time
        count = words.reference_words.get(name, 0) if words else 0
        seconds = time.seconds.get(name, 0.0) if time else 0.0
        return SpeakerScore(
            name=name,
            label=label,
            words=count,
            wer=words.errors[name] / count if words and count else None,
            wder=ratio(words.miscredited_words[name], words.heard_words[name]) if words and count else None,
            label_by_time=time.overlaps.label_of.get(name) if time else None,
            seconds=seconds,
            time_lost=time.lost_seconds[name] / seconds if time and seconds else None,
        )
