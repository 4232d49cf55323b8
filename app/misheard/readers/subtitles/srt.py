"""SRT, WebVTT and YouTube's SBV. Files that are called one often follow another, so one reader takes all three."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from misheard.model.phrasing import plural
from misheard.model.transcript import Transcript
from misheard.readers.clock import CLOCK, clock_seconds
from misheard.readers.content import File
from misheard.readers.scaffolding.evidence import Evidence
from misheard.readers.scaffolding.lines import Line
from misheard.readers.subtitles.cues import read_cues
from misheard.readers.text import TextFile
from misheard.readers.words import word_count

_SIGNATURE = re.compile(r"WEBVTT(?:\s|$)")
# Word processors turn `-->` into a dash or an arrow.
_ARROW = re.compile(r"[-–—]{1,2}>|→")
_TIMING = re.compile(
    rf"(?P<start>{CLOCK})(?:[ \t]*(?:{_ARROW.pattern})[ \t]*|,(?=\d+:\d\d:\d\d\.))(?P<end>{CLOCK})"
    r"(?:\s+[A-Za-z]+\d?:\S+)*+(?P<rest>\s.*)?$"
)
# Webex writes the speaker after each cue's number.
_NUMBER_AND_NAME = re.compile(r'\d+ "([^"]*)" \(\d+\)\s*')
_BROKEN_TIMING = re.compile(r"-?\d{1,3}:[\w:.,; ]{1,20}-->")
_NOT_SPEECH = re.compile(r"(?:NOTE|WEBVTT)(?:\s|$)|(?:STYLE|REGION)\s*$")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*)?\s([^<>]*)>")
_BEFORE_VOICE = re.compile(r"(?<=\S)\s*(?=<v[ .])")
_BREAK = re.compile(r"(?i)<br ?/?>|\\[Nh]")
_MARKUP = re.compile(
    r"""
      <rt\b[^<>]*>[^<]*(?:</rt>)?                                   # a reading aid repeats its word
    | </?(?:[biucv]|lang|ruby|font|span|em|strong)(?:[.\s][^<>]*)?>
    | <\d[\d:.]*>                                                   # a word's time
    | \{\\[^{}]*\} | \{/?[biu]\}                                    # {\an8}
    """,
    re.VERBOSE | re.IGNORECASE,
)
_ENTITY = re.compile(r"&#?\w{1,10};")
_NEW_SPEAKER = re.compile(r"^(?:>>+\s*|[-–](?:\s+|(?=[^\W\d])))")


@dataclass(slots=True)
class _Cue:
    start: float
    end: float
    speaker: str
    written: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    voices: dict[str, str] = field(default_factory=dict)
    """By line, the speaker that its `<v>` tag names."""


def looks_like_subtitles(file: TextFile) -> bool:
    if _SIGNATURE.match(file.head):
        return file.first_lines[0] == "WEBVTT" or "-->" in file.text
    # The tips of `_ARROW`, which are far quicker to look for.
    if ">" not in file.head and "→" not in file.head and "," not in file.head[:20]:
        return False
    lines = file.first_lines
    if lines[1:] and lines[0].isdecimal() and _BROKEN_TIMING.match(lines[1]):
        return True
    starts = [
        lines[0],
        *(line for before, line in pairwise(lines) if before == "1" or _NUMBER_AND_NAME.fullmatch(before)),
    ]
    timings = filter(None, map(_TIMING.match, starts))
    # `9:30 -> 10:30` is an appointment.
    return any(not timing["rest"] and len(timing["start"]) > len("09:30") for timing in timings)


def read_subtitles(file: TextFile) -> File[Transcript]:
    is_webvtt = _SIGNATURE.match(file.head) is not None
    cues = _cues(file, is_webvtt)
    if not cues and file.head and (not is_webvtt or "->" in file.text):
        problem = "has no cue with times such as 00:00:01,000 --> 00:00:02,000: mend it, or set format to text"
        raise file.origin.refusal(problem, "bad_subtitles")

    for cue in cues:
        _unmark(cue)
    repeats = _remove_rolling_repeats(cues) + _remove_highlighted_repeats(cues)
    kind = "WebVTT" if is_webvtt else "SRT" if _ARROW.search(file.head) else "Subtitles"
    lines = [
        Line(text, cue.voices.get(text, ""), () if at else (cue.start, cue.end), separator=" " if at else "\n")
        for cue in cues
        for at, text in enumerate(cue.lines)
    ]
    remarks = [f"{plural(repeats, 'repeated line')} removed"] if repeats else []
    summary = ", ".join([kind, plural(len(cues), "cue"), *remarks])
    return read_cues(file.origin, lines, summary, Evidence(), source=file.text)


def _cues(file: TextFile, is_webvtt: bool) -> list[_Cue]:
    cues: list[_Cue] = []
    below: list[str] = []  # The lines since the last timing.
    counter = None
    for number, line in enumerate(file.lines(), 1):
        if timing := _TIMING.match(line.strip()):
            named = _NUMBER_AND_NAME.fullmatch(below[-1]) if below else None
            counter = _remove_identifier(below, counter, is_webvtt or bool(named))
            below = [timing["rest"]] if timing["rest"] and not is_webvtt else []
            cues.append(
                _Cue(clock_seconds(timing["start"]), clock_seconds(timing["end"]), named[1] if named else "", below)
            )
        elif _BROKEN_TIMING.match(line.strip()):
            problem = "has times that cannot be read: write them as 00:00:01,000 --> 00:00:02,000"
            raise file.origin.refusal(problem, "bad_subtitles", number)
        else:
            below.append(line)
    if is_webvtt:
        for cue in cues:
            cue.written = _without_notes(cue.written)
    return cues


def _remove_identifier(lines: list[str], counter: int | None, is_webvtt: bool) -> int | None:
    """Take the next cue's number or name off the end of the lines above its timing. Returns the number."""
    last = next((at for at in reversed(range(len(lines))) if lines[at].strip()), None)
    if last is None:
        return None
    text = lines[last].strip()
    number = int(text) if text.isdecimal() and len(text) < 10 else None
    starts_block = last > 0 and not lines[last - 1].strip() and last == len(lines) - 1
    is_next_number = number is not None and number == (1 if counter is None else counter + 1)
    is_speech = counter is None and last == 0 and len(lines) > 1  # A cue that says "1", in a file without numbers.
    if (is_next_number and not is_speech) or (starts_block and (is_webvtt or number is not None)):
        del lines[last:]
    return number


def _without_notes(lines: Sequence[str]) -> list[str]:
    """A cue's own lines come first. Of the blocks after them, only stray speech is kept."""
    blocks = [list(block) for _, block in groupby(map(str.strip, lines), key=bool)]
    kept = (block for at, block in enumerate(blocks) if at == 0 or not _NOT_SPEECH.match(block[0]))
    return [line for block in kept for line in block]


def _unmark(cue: _Cue) -> None:
    """Fill in the cue's lines and voices, from what is written."""
    voice = cue.speaker
    for line in filter(None, cue.written):
        for part in _BEFORE_VOICE.split(line) if "<v" in line else [line]:
            voice = html.unescape(found[1]).strip() if (found := _VOICE.search(part)) else voice
            if text := _unmarked(part):
                cue.lines.append(text)
                cue.voices[text], voice = voice, ""
    # Two speakers in one cue each get a dash, which before a number would pass for a minus.
    if sum(line.startswith("-") for line in cue.written) > 1:
        cue.lines = [line.removeprefix("-") for line in cue.lines]


def _unmarked(line: str) -> str:
    text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _MARKUP.sub("", _BREAK.sub(" ", line)))
    return _NEW_SPEAKER.sub("", " ".join(text.split()))


def _remove_rolling_repeats(cues: Sequence[_Cue]) -> int:
    """Rolling captions, like YouTube's, start each cue with lines of the last. Elsewhere a repeat was said twice."""
    neighbours = list(pairwise(cue for cue in cues if cue.lines))
    overlaps = [(cue, _overlap(before.lines, cue.lines)) for before, cue in neighbours]
    scrolled = sum(0 < overlap < len(cue.lines) for cue, overlap in overlaps)
    # A line that has scrolled up is held for an instant, and a new one has a time for each word.
    is_marked = any(
        overlap and (cue.end - cue.start < 0.02 or (cue.lines[1:] and _has_word_times(cue)))
        for cue, overlap in overlaps
    )
    is_phrase = any(overlap and word_count(cue.lines[0]) > 2 for cue, overlap in overlaps)
    if not is_marked and (scrolled < 2 - is_phrase or scrolled < sum(len(cue.lines) > 1 for cue in cues) / 2):
        return 0
    removed = 0
    for cue, overlap in overlaps:
        is_new = overlap == len(cue.lines) and _has_word_times(cue)
        removed += overlap - is_new
        del cue.lines[: overlap - is_new]
    return removed


def _has_word_times(cue: _Cue) -> bool:
    return any("<c>" in line for line in cue.written)


def _overlap(before: Sequence[str], after: Sequence[str]) -> int:
    """The fewest lines that end one cue and start the next. A screen holds no more than four."""
    return next((count for count in range(1, min(len(after), 4) + 1) if before[-count:] == after[:count]), 0)


def _remove_highlighted_repeats(cues: Sequence[_Cue]) -> int:
    """Whisper's `--highlight_words` writes a cue again for each of its words, with that word underlined."""
    removed = 0
    for _, same in groupby(cues, key=lambda cue: tuple(cue.lines)):
        first, *others = run = list(same)
        if len({line for cue in run for line in cue.written if "<u>" in line}) > 1:
            first.end = run[-1].end
            for cue in others:
                removed += len(cue.lines)
                cue.lines = []
    return removed
