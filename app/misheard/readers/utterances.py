"""One side of a test set, as one file lists it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from misheard.model.corpus import Timing
from misheard.model.phrasing import quote
from misheard.readers.origin import Origin
from misheard.readers.transcript import Transcript


class Segment(NamedTuple):
    """A line of STM or CTM."""

    start: float
    end: float
    channel: str
    text: str
    speaker: str | None = None
    """STM has one and CTM has none."""
    is_scored: bool = True


@dataclass(frozen=True, slots=True)
class Utterances:
    ids: Sequence[str] | None
    """None where only their order tells them apart."""
    texts: Sequence[str]
    timings: Mapping[int, Sequence[Timing]] = field(default_factory=dict)
    segments: Mapping[int, Sequence[Segment]] = field(default_factory=dict)
    """STM and CTM list whole recordings. These are their lines, by the recording's position."""
    columns: Mapping[str, Sequence[str]] = field(default_factory=dict)
    has_alternatives: bool = False
    audio_seconds: float = 0.0
    compute_seconds: float = 0.0
    summary: str = ""

    def transcript(self, position: int) -> Transcript:
        return Transcript(self.texts[position], self.timings.get(position, ()))


def listed(ids: Sequence[str] | None, transcripts: Sequence[Transcript]) -> Utterances:
    timings = {position: part.timings for position, part in enumerate(transcripts) if part.timings}
    return Utterances(ids, [part.text for part in transcripts], timings)


def check_unique(origin: Origin, ids: Sequence[str], lines: Sequence[int]) -> None:
    if len(set(ids)) == len(ids):
        return
    first_lines: dict[str, int] = {}
    for name, line in zip(ids, lines, strict=True):
        if name in first_lines:
            problem = f"repeats the id {quote(name)} of line {first_lines[name]}: give each utterance an id of its own"
            raise origin.refusal(problem, "duplicate_id", line)
        first_lines[name] = line
