"""The dates and times of day in an English text, whatever their style."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from itertools import accumulate
from typing import Literal, NamedTuple

from misheard.languages.registry import language_for
from misheard.model.options import Options
from misheard.model.results import Span
from misheard.normalization import normalizer_for

# A year, a month and a day. For a time, the minutes on a 12-hour clock and the hour that starts its half of the day.
Meaning = tuple[int | None, ...]

_MONTHS: Mapping[str, int] = language_for("en").lexicon.months
_MONTH = f"(?P<month>{'|'.join(_MONTHS)})"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?: (?P<year>\d{4}))?"
_HALVES = {"am": 0, "in the morning": 0, "pm": 12, "in the afternoon": 12, "in the evening": 12}
_HALF = f"(?P<half>{'|'.join(_HALVES)})"
_PARTS_OF_AN_HOUR = {"half past": 30, "quarter past": 15, "quarter to": -15}

# These match normalized words, with a space between each two. The first to claim a word keeps it.
_DATES = (
    f"{_MONTH} (?:the )?{_DAY}{_YEAR}",
    f"(?:the )?{_DAY} (?:of )?{_MONTH}{_YEAR}",
    r"(?P<year>\d{4})/(?P<month>\d\d?)/(?P<day>\d\d?)",
    r"(?P<day_or_month>\d\d?)/(?P<day>\d\d?)(?:/(?P<year>\d{4}))?",
)
_TIMES = (
    rf"(?P<hour>\d\d?)(?:[:.]?(?P<minute>\d\d))?(?: o'clock)? {_HALF}",
    r"(?P<hour>\d\d?):(?P<minute>\d\d)",
    r"(?P<hour>\d\d?) o'clock",
    "(?:12 )?(?P<named>noon|midday|midnight)",
)
_SPOKEN_TIME = rf"(?P<part>{'|'.join(_PARTS_OF_AN_HOUR)}) (?P<hour>\d\d?)(?: {_HALF})?"


class Moment(NamedTuple):
    kind: Literal["date", "time"]
    span: Span
    meanings: frozenset[Meaning]
    """What it can mean. 3/4 has two: (None, 3, 4) and (None, 4, 3)."""


def find_moments(text: str) -> list[Moment]:
    """Return the dates and times, in the order of the text."""
    words, spans = normalizer_for(Options(language="en")).located(text)
    line = " ".join(words)
    starts = list(accumulate((len(word) + 1 for word in words), initial=0))
    moments = []
    for pattern in (_SPOKEN_TIME, *_TIMES, *_DATES):
        for found in re.finditer(rf"(?<!\S){pattern}(?!\S)", line):
            first, last = (bisect_right(starts, at) - 1 for at in (found.start(), found.end() - 1))
            span = spans[first][0], spans[last][1]
            parts = {name: value for name, value in found.groupdict().items() if value}
            if pattern in _DATES:
                moments.append(Moment("date", span, frozenset(_dates(parts))))
            else:
                moments.append(Moment("time", span, frozenset(_times(parts, text[slice(*span)]))))
            line = line[: found.start()] + "_" * len(found[0]) + line[found.end() :]
    return sorted((moment for moment in moments if moment.meanings), key=lambda moment: moment.span)


def _dates(parts: Mapping[str, str]) -> Iterator[Meaning]:
    year, day = int(parts["year"]) if "year" in parts else None, int(parts["day"])
    if "month" in parts:
        orders = [(_MONTHS.get(parts["month"]) or int(parts["month"]), day)]
    else:
        orders = [(int(parts["day_or_month"]), day), (day, int(parts["day_or_month"]))]
    return ((year, month, day) for month, day in orders if 1 <= month <= 12 and 1 <= day <= 31)


def _times(parts: Mapping[str, str], written: str) -> Iterator[Meaning]:
    """Yield the minutes on a 12-hour clock, with the half of the day, or None where that is not said."""
    if "named" in parts:
        yield 0, 0 if parts["named"] == "midnight" else 12
        return
    hour, minute = int(parts["hour"]), int(parts.get("minute", 0))
    is_24_hour = hour > 12 or written.startswith("0")
    half = _HALVES[parts["half"]] if "half" in parts else hour // 12 * 12 if is_24_hour else None
    if hour < 24 and minute < 60:
        yield (60 * hour + minute + _PARTS_OF_AN_HOUR.get(parts.get("part", ""), 0)) % 720, half
