"""Times, in the many ways that files write them."""

import re

CLOCK = r"(?:\d{1,3}:\d{1,2}(?::\d{1,2}(?:[:;]\d{2,3})?)?(?:[.,]\d{1,7})?|\d\d(?:;\d\d){3})"
"""`1:02`, `01:02:03` or `01:02:03,450`; or with frames, which are dropped, `01:02:03:12` or `01;02;03;12`."""

_CLOCK = re.compile(CLOCK)


def number(value: object) -> float | None:
    """A finite number that is not negative, with a decimal point or comma."""
    if isinstance(value, bool) or not isinstance(value, (str, int, float)):
        return None
    try:
        result = float(value.replace(",", ".") if isinstance(value, str) else value)
    except (ValueError, OverflowError):
        return None
    return result if 0 <= result < 1e18 else None


def seconds(value: object, unit: float = 1.0) -> float | None:
    """From a number of `unit`s, a clock, `1.5s`, or Google's `{"seconds": 1, "nanos": 500000000}`."""
    if isinstance(value, dict):
        return (number(value.get("seconds")) or 0) + (number(value.get("nanos")) or 0) / 1e9
    if isinstance(value, str):
        if _CLOCK.fullmatch(value):
            return clock_seconds(value)
        value = value.removesuffix("s")
    amount = number(value)
    return None if amount is None else round(amount * unit, 6)


def speaking_time(text: str) -> float:
    """A guess in seconds, for a file that gives only one end of a passage."""
    return len(text.split()) / 2


def clock_seconds(clock: str) -> float:
    parts = clock.replace(",", ".").replace(";", ":").split(":")[:3]
    return round(sum(float(part) * 60.0**place for place, part in enumerate(reversed(parts))), 6)
