"""What Google Meet and YouTube write around the speech in a transcript."""

import re

from misheard.model.phrasing import plural
from misheard.readers.text import LINE_BREAK

# Saved as Markdown, any of Meet's lines may be a heading or in bold.
_MEET_HEADER = re.compile(
    r"""\A(?: (?!.*[.?!][ \t]*+\n) .{1,200}\n\s*+ ){0,2}?  # a date, and no sentence
    .{0,200}\ \\?-\ Transcript[* \t]*+\n
    (?: [#*\s]*+Attendees[* \t]*+\n\s*+.*+\n[#*\s]*+Transcript[* \t]*+\n | (?=[#*\s]*+\d\d:\d\d:\d\d) )""",
    re.VERBOSE,
)
_MEET_NOTE = re.compile(
    r"[#* ]*(?:(?:Meeting|Transcription) ended after \d\d:\d\d:\d\d|This editable transcript was computer generated)"
)
_MEET_TIME = re.compile(r"#+ \**(\d\d:\d\d:\d\d)\**(?: \{#[\d:]+\})?\s*")

# Copied from YouTube, each time comes with its wording for screen readers: `1:011 minute, 1 secondso we`.
_YOUTUBE_TIME = re.compile(
    r"^(?:(\d\d?):)?(\d\d?):(\d\d)([ \t]*+\n)?(?=\d\d? [hms])(.*)(\n(?!\d\d?:\d\d))?", re.MULTILINE
)
_ANY_TIME = re.compile(r"^\d\d?:\d\d", re.MULTILINE)
_YOUTUBE_CHAPTER = re.compile(r"^Chapter \d+: .*\n?", re.MULTILINE)


def is_meets(head: str) -> bool:
    return "Transcript" in head and _MEET_HEADER.match(_plain(head)) is not None


def meet_lines(lines: list[str]) -> list[str]:
    """The speakers' turns, and the times between them."""
    below = _MEET_HEADER.sub("", _plain("\n".join(lines)).lstrip(), count=1).split("\n")
    return [time[1] if (time := _MEET_TIME.fullmatch(line)) else line for line in below if not _MEET_NOTE.match(line)]


def is_youtubes(head: str) -> bool:
    """One time with its wording may be chance: someone can say "30 seconds" at 0:30."""
    if ":" not in head or "second" not in head:
        return False
    head = _plain(head)
    worded = sum(_without_reading(found) != found[0] for found in _YOUTUBE_TIME.finditer(head))
    return worded > max(1, len(_ANY_TIME.findall(head)) / 2)


def youtube_lines(lines: list[str]) -> list[str]:
    """Each line after a plain timestamp, and no chapter headings."""
    return _YOUTUBE_CHAPTER.sub("", _YOUTUBE_TIME.sub(_without_reading, _plain("\n".join(lines)))).split("\n")


def _plain(text: str) -> str:
    return LINE_BREAK.sub("\n", text).replace("\xa0", " ")


def _without_reading(found: re.Match[str]) -> str:
    parts = [int(part or 0) for part in found.groups()[:3]]
    named = [plural(count, unit) for count, unit in zip(parts, ("hour", "minute", "second"), strict=True) if count]
    reading = ", ".join(named) or "0 seconds"
    is_below, rest, line_break = found.groups("")[3:]
    speech = rest.removeprefix(reading).strip()
    # Below its time the wording stands alone, where "0:30", "30 seconds of rest" is speech.
    if not rest.startswith(reading) or (is_below and speech):
        return found[0]
    return "[{:02}:{:02}:{:02}] ".format(*parts) + (speech and speech + line_break)
