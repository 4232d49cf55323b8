"""From cues in any format to a transcript. A cue can start with a speaker's name."""

from collections.abc import Iterable, Sequence
from functools import partial

from misheard.model.phrasing import plural
from misheard.model.transcript import Segment, Transcript
from misheard.readers.content import File
from misheard.readers.origin import Origin
from misheard.readers.scaffolding.evidence import Evidence
from misheard.readers.scaffolding.labels import take_labels
from misheard.readers.scaffolding.lines import Line, to_transcript, visible


def read_captions(origin: Origin, cues: Iterable[Segment], summary: str) -> File[Transcript]:
    lines = []
    for cue in sorted(cues, key=lambda cue: cue.times):
        opening, *rest = cue.text.split("\n")
        lines += [Line(opening, cue.speaker, cue.times), *(Line(text, separator=" ") for text in rest)]
    return read_cues(origin, lines, summary, Evidence())


def read_cues(
    origin: Origin, cues: Sequence[Line], summary: str, evidence: Evidence, *, source: str = ""
) -> File[Transcript]:
    """The speech in timed lines, by the speakers that they have or that their labels name."""
    lines = [Line(visible(cue.text), cue.speaker, cue.times, separator=cue.separator) for cue in cues]
    for line in lines:
        line.text = "" if line.text in evidence.leave_out else line.text
    take_labels(lines, evidence)
    times: tuple[float, ...] = ()
    for line in lines:
        times = line.times or times
        line.times = times if line.speaker else line.times  # A second speaker in a cue shares its times.
    transcript = to_transcript(lines)
    remarks = [f"{plural(len(transcript.speakers), 'speaker name')} removed"] if transcript.speakers else []
    voices = {cue.speaker for cue in cues}
    labels = [name for name in transcript.speakers if name not in voices]
    reread = partial(read_cues, origin, cues, summary, source=source)
    whole = ", ".join([summary, *remarks])
    return File(origin, transcript, whole, source=source, removed=labels, reread=reread, questions=evidence.questions)
