"""NIST's RTTM: who spoke when. Most files have no words."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import partial
from math import inf
from operator import attrgetter

from misheard.model.corpus import Side
from misheard.model.limits import enforce
from misheard.model.phrasing import plural
from misheard.model.transcript import Segment, Transcript
from misheard.readers.content import File
from misheard.readers.text import TextFile

_COMMENTS = (";", "#")
_TURN, _WORD, _UNSCORED = "SPEAKER", "LEXEME", "NOSCORE"
_OTHER_TYPES = "SPKR-INFO|SEGMENT|NO_RT_METADATA|NON-LEX|NON-SPEECH|FILLER|EDIT|IP|SU|CB|A/P"
_PASSED_OVER = re.compile(rf"\s*(?:$|[;#]|(?:{_OTHER_TYPES})(?!\S))")
_LINE = re.compile(r"[A-Z_/-]{2,}\s+\S+\s+\S+(?:\s+(?:[\d.]+|<NA>)){2}\s.*<NA>")
_CURE = "write SPEAKER, the recording, channel, start, duration, <NA>, <NA> and the speaker"
# A day of meetings has tens of thousands of turns, and calling the class would take an eighth of their reading.
_segment = partial(tuple.__new__, Segment)


def looks_like_rttm(file: TextFile) -> bool:
    lines = (line for line in file.first_lines if not line.startswith(_COMMENTS))
    return _LINE.match(next(lines, "")) is not None


def read_rttm(file: TextFile) -> File[Side]:
    """A row for each recording, with a segment for each turn, and for each word if there are any."""
    enforce("max_words", file.text.count("\n"), file.origin.field)
    turns: defaultdict[str, list[Segment]] = defaultdict(list)
    words: defaultdict[str, list[Segment]] = defaultdict(list)
    for number, line in enumerate(file.text.replace("\ufeff", "").splitlines(), 1):
        try:
            kind, recording, channel, first, length, word, _, speaker = line.split(None, 8)[:8]
            start = float(first)
            end = start + float(length)
        except ValueError:
            start = end = inf
        is_timed = 0.0 <= start <= end < inf
        if is_timed and kind == _TURN:
            turns[recording].append(_segment(("", start, end, speaker, channel, 0, True, False)))
        elif is_timed and kind == _WORD:
            words[recording].append(Segment(word, start, end, speaker, channel))
        elif is_timed and kind == _UNSCORED:
            turns[recording].append(Segment("", start, end, channel=channel, is_scored=False))
        elif not _PASSED_OVER.match(line):
            raise file.origin.refusal(f"is not a line of RTTM: {_CURE}", "bad_line", number)

    recordings = list(turns | words)
    side = Side.of((_transcript(words.get(name, []), turns.get(name, [])) for name in recordings), recordings)
    count = plural(sum(map(len, (words or turns).values())), "word" if words else "turn")
    summary = f"RTTM, {count} in {plural(len(recordings), 'recording')}"
    return File(file.origin, replace(side, are_recordings=True), summary)


def _transcript(words: list[Segment], turns: list[Segment]) -> Transcript:
    by_start = attrgetter("start")
    silent = Transcript("", sorted(turns, key=by_start))
    return Transcript.join([Transcript.of(sorted(words, key=by_start), " "), silent], "")
