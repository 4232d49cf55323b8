"""Times, in the many ways that files write them."""

import re

from misheard.readers.words import word_count

CLOCK = r"(?:\d{1,3}:\d{1,2}(?::\d{1,2}(?:[:;]\d{2,3})?)?(?:[.,]\d{1,7})?|\d\d(?:;\d\d){3})"
"""`1:02`, `01:02:03` or `01:02:03,450`; or with frames, which are dropped, `01:02:03:12` or `01;02;03;12`."""

WORDED = r"(?:\d\d? ?(?:hours?|h),? ?)?(?:\d\d? ?(?:minutes?|m),? ?)?\d\d? ?(?:seconds?|minutes?|hours?|s\b)"
"""`1 minute, 2 seconds` or `1m 2s`."""

OPENERS = "[({#<（【［"
"""The brackets that a timestamp can stand in."""

_CLOCK, _WORDED = re.compile(CLOCK), re.compile(WORDED)
_UNITS = {"h": 3600, "m": 60, "s": 1}


def number(value: object) -> float | None:
    """A finite number that is not negative, with a decimal point or comma."""
    if type(value) is str:
        try:
            value = float(value.replace(",", "."))
        except ValueError:
            return None
    return float(value) if (type(value) is float or type(value) is int) and 0 <= value < 1e18 else None


def seconds(value: object, unit: float = 1.0) -> float | None:
    """From a number of `unit`s, a clock, `1.5s`, `1m 2s`, or Google's `{"seconds": 1, "nanos": 500000000}`."""
    # First, as Google writes every word's times so.
    if type(value) is str and value.endswith("s") and (amount := number(value[:-1])) is not None:
        return amount
    if (amount := number(value)) is not None:
        return amount if unit == 1 else round(amount * unit, 6)
    if isinstance(value, dict):
        return (number(value.get("seconds")) or 0) + (number(value.get("nanos")) or 0) / 1e9
    if not isinstance(value, str):
        return None
    if _WORDED.fullmatch(value):
        return float(sum(int(count) * _UNITS[name] for count, name in re.findall(r"(\d+) ?([hms])", value)))
    return clock_seconds(value) if _CLOCK.fullmatch(value) else None


def speaking_time(text: str) -> float:
    """A guess in seconds, for a file that gives only one end of a passage."""
    return word_count(text) / 2


def clock_seconds(clock: str) -> float:
    total = 0.0
    for part in clock.replace(",", ".").replace(";", ":").split(":")[:3]:
        total = 60 * total + float(part)
    return round(total, 6)
