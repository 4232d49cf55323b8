"""Captions that come as XML or JSON. Their cues can start with names, like those of any subtitles."""

from collections.abc import Iterable

from misheard.model.transcript import Segment, Transcript
from misheard.readers.content import File
from misheard.readers.origin import Origin
from misheard.readers.scaffolding.evidence import Evidence
from misheard.readers.scaffolding.lines import Line
from misheard.readers.subtitles import read_cues


def read_captions(origin: Origin, cues: Iterable[Segment], summary: str) -> File[Transcript]:
    lines = []
    for cue in sorted(cues, key=lambda cue: cue.times):
        opening, *rest = cue.text.split("\n")
        lines += [Line(opening, cue.speaker, cue.times), *(Line(text, separator=" ") for text in rest)]
    return read_cues(origin, lines, summary, Evidence())
