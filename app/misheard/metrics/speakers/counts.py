"""What cpWER, WDER and DER are made of. These add up over recordings."""

from typing import Any, NamedTuple

from misheard.model.counts import ratio


class SpeakerCounts(NamedTuple):
    cp_errors: int = 0
    reference_words: int = 0
    miscredited_words: int = 0
    heard_words: int = 0
    missed: float = 0.0
    false_alarm: float = 0.0
    confusion: float = 0.0
    seconds: float = 0.0

    @property
    def rates(self) -> dict[str, tuple[float, float]]:
        """Each rate's errors, and the total that they are a share of."""
        return {
            "cpwer": (self.cp_errors, self.reference_words),
            "wder": (self.miscredited_words, self.heard_words),
            "der": (self.missed + self.false_alarm + self.confusion, self.seconds),
        }

    @property
    def figures(self) -> dict[str, Any]:
        """The fields of `SpeakerFigures`."""
        parts = {kind: (getattr(self, kind), self.seconds) for kind in ("missed", "false_alarm", "confusion")}
        return self._asdict() | {name: ratio(*rate) for name, rate in (self.rates | parts).items()}

    def without_time(self) -> "SpeakerCounts":
        return SpeakerCounts(self.cp_errors, self.reference_words, self.miscredited_words, self.heard_words)
