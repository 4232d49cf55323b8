"""JSON as it is saved: one document, one on each line, several end to end, or server-sent events."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from pydantic_core import from_json

from misheard.model.errors import MisheardError
from misheard.readers.origin import Origin
from misheard.readers.text import TextFile

Records = Iterator[tuple[int, Any]]
"""Each with the number of its line."""

# Prose can start with `[laughter]`, `[1]` or `{cough}`, but not with a key and its colon.
# That holds in a Markdown fence and in what Python prints too, which are refused rather than scored as words.
_OBJECT = re.compile(r"""(?:```\w*\s+)?(?:\[\s*){0,3}\{\s*(?:"(?:[^"\\\n]|\\.)*"|'\w+')\s*:|\{\s*\}\s*$""")
_STRINGS = re.compile(r'\[\s*"(?:[^"\\\n]|\\.)*"\s*,\s*"')
_LISTS = re.compile(r'\[\s*\[\s*(?:\[\s*)?(?:[\d.]+|"[^"\n]*")\s*,')
_EVENT = re.compile(r'(?:(?:event|id):.*\n)*data: ?\{\s*"')
_NEXT_DOCUMENT = re.compile(r"[^\s\ufeff]")


def looks_like_json(file: TextFile) -> bool:
    if _LISTS.match(file.head):
        return file.text.rstrip().removesuffix("]").rstrip().endswith("]")
    if _STRINGS.match(file.head):
        return file.text.rstrip().removesuffix("]").rstrip().endswith('"')
    return bool(_OBJECT.match(file.head) or _EVENT.match(file.head))


def parse_records(file: TextFile) -> tuple[bool, Records]:
    """Whether the file is a sequence of records, and those records or else its one document."""
    origin = file.origin
    if _EVENT.match(file.head):
        events = ((number, line[5:]) for number, line in file.numbered_lines() if line.startswith("data:"))
        return True, ((number, _parse(origin, data, number)) for number, data in events if data.strip() != "[DONE]")
    if _has_a_record_a_line(file):
        return True, ((number, _parse(origin, line, number)) for number, line in file.numbered_lines())
    try:
        return False, iter([(1, _parse(origin, file.text.lstrip("\ufeff")))])
    except MisheardError:
        if not file.head.startswith("{"):
            raise
        return True, _end_to_end(origin, file.text)


def _has_a_record_a_line(file: TextFile) -> bool:
    if not file.head.startswith("{"):
        return False
    lines = [line for _, line in islice(file.numbered_lines(), 2)]
    is_named_so = file.origin.extension in ("jsonl", "ndjson")
    return lines[0].endswith("}") and (lines[1].startswith("{") or is_named_so if lines[1:] else is_named_so)


def _end_to_end(origin: Origin, text: str) -> Records:
    """Documents of several lines each, as Vosk prints them."""
    decoder = json.JSONDecoder()
    line, counted, end = 1, 0, 0
    while found := _NEXT_DOCUMENT.search(text, end):
        start = found.start()
        line, counted = line + text.count("\n", counted, start), start
        try:
            _, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            raise _invalid(origin, getattr(error, "lineno", line)) from None
        yield line, _parse(origin, text[start:end], line)  # This parser refuses half a character.


def _parse(origin: Origin, text: str, line: int | None = None) -> Any:
    try:
        return from_json(text, allow_inf_nan=True)  # Python's tools write NaN.
    except ValueError as error:
        place = re.search(r"at line (\d+)", str(error))
        raise _invalid(origin, line or (int(place[1]) if place else None)) from None


def _invalid(origin: Origin, line: int | None) -> MisheardError:
    return origin.refusal("is not valid JSON: mend it, or set format to text", "bad_json", line)
