"""Text that is plainly structured in a way that no reader takes. It is refused, so that it is never scored as words."""

import re
from collections.abc import Sequence

from misheard.readers.origin import Origin
from misheard.readers.text import TextFile
from misheard.readers.unsupported import UNSUPPORTED

_AS_TEXT = "export the words as plain text"
_AS_TABLE = "save it as a CSV with the columns id, reference and hypothesis"
_NEAR_THE_TOP = r"(?:.*+\n){0,20}?"
# What a file is, how its start shows it, and the cure.
_KNOWN = (
    ("a CHAT transcript", r"@(?:UTF8|Begin)\b|@(?:Participants|Languages):\s", f"{_AS_TEXT} with CLAN's FLO"),
    ("a SALT transcript", r"\$ ?[A-Z]\w*(?:, ?[A-Z]\w*)*\s*\n[+=-] ?\w", _AS_TEXT),
    ("an HTK label file", r"#!MLF!#", "write an id and its words on each line"),
    ("icefall's list of results", r"\S+:\s+ref=.*\s+\S+:\s+hyp=", _AS_TABLE),
    ("a scorer's alignment", _NEAR_THE_TOP + r"(?i:ref):\s.*\s+(?i:hyp):\s", _AS_TABLE),
    ("a kind of subtitles that cannot be read", r"\{\d+\}\{\d+\}|Dialogue: \d|Scenarist_SCC", "convert it to SRT"),
    ("a program's log", r"(?:.{0,60}\b(?:INFO|DEBUG|WARNING|LOG)\b[:\] ].*\n){3}", _AS_TEXT),
    ("what Python prints for an object", r"\[?\w+\(\w+=|\[\s*(?:\(\s*[\d'\"]|'[^'\n]*',\s*')", "save it as JSON"),
    ("markup", r"<(\w+)[^<>]*>(?s:.*?</\w+>){3}|<(?:p|div|span|body|table)\b[^<>]*>(?s:.*)</\w+>", _AS_TEXT),
)
_SIGNS = [(name, re.compile(sign), cure) for name, sign, cure in _KNOWN]
# A start and an end as two fields, in seconds or in samples.
_TWO_TIMES = re.compile(r"(?<![^\s,;])(\d+\.\d+|\d{4,}|0)[ \t,;]+(\d+\.\d+|\d{4,})(?![^\s,;])")
_SETTING = re.compile(r"""(?:- +)?(["']?[a-z_]+["']?) ?[:=]|[{}\[\]],?$""")
_TIME_KEY = re.compile(r"\W*(?:start|end|begin|offset|duration|timestamp|xmin)")
_SIGNATURE = re.compile(rb"misheard:\d[\w.+-]*\|normalizer:")


def check_structure(file: TextFile) -> None:
    """Refuse a format that is known by its head."""
    for name, sign, cure in _SIGNS:
        if sign.match(file.head):
            raise file.origin.refusal(f"is {name}: {cure}, or set format to text", UNSUPPORTED)
    keys = [found[1] or "" for found in map(_SETTING.match, file.first_lines) if found]
    if len(keys) >= max(4, 0.8 * len(file.first_lines)) and sum(bool(_TIME_KEY.match(key)) for key in keys) > 1:
        problem = "is a list of keys and values, such as YAML: save it as JSON or CSV, or set format to text"
        raise file.origin.refusal(problem, UNSUPPORTED)


def check_columns(origin: Origin, lines: Sequence[str]) -> None:
    """Refuse speech whose every line still holds a start and an end, in order from the start of a recording."""
    spans = [(float(found[1]), float(found[2])) for line in lines if (found := _TWO_TIMES.search(line[:300]))]
    if len(spans) < max(3, len(lines) - 1) or not all(re.search(r"[^\W\d]", line) for line in lines):
        return
    starts = [start for start, _ in spans]
    if starts == sorted(set(starts)) and all(start < end for start, end in spans) and starts[0] < starts[-1] / 2:
        problem = "has columns of times with no header: save it as a CSV with the headers start, end and text"
        raise origin.refusal(f"{problem}, or set format to text", UNSUPPORTED)


def check_export(origin: Origin, data: bytes) -> None:
    """Refuse a report that was saved into a folder of transcripts. Each carries its signature."""
    if origin.folders and not origin.is_loose and _SIGNATURE.search(data):
        raise origin.refusal("is a report that misheard wrote: send the transcripts themselves", UNSUPPORTED)
