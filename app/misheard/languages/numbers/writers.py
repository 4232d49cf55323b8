"""How what a pattern has read is written in digits. Each function takes the pattern's slots last."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import product

from misheard.languages.decimals import trim_zeros
from misheard.languages.numbers.digits import whole_date
from misheard.languages.numbers.integers import is_scale
from misheard.languages.numbers.patterns import SLOT, Writings

Slots = Mapping[str, Writings]

_DAY = 24 * 60


def template(templates: Sequence[str], slots: Slots) -> Iterator[str]:
    """Yield each template with each writing of its slots."""
    for each in templates:
        names = SLOT.findall(each)
        for writings in product(*(slots[name] for name in names)):
            yield each.format_map(dict(zip(names, writings, strict=True)))


def fraction(added: Fraction | None, scales: Sequence[int], slots: Slots) -> Iterator[str]:
    """Yield a fraction, perhaps with a whole part, and its decimal where that is said alike: "two and a half"."""
    whole = _number(slots, "whole")
    if added is None:
        top, bottom = _number(slots, "top", default=1), _number(slots, "over", "bottom", "denominator")
        yield f"{whole} {top}/{bottom}" if "whole" in slots else f"{top}/{bottom}"
        if (bottom == 10 or is_scale(bottom)) and top < bottom:
            yield f"{whole}.{top:0{len(str(bottom)) - 1}}"
        elif whole and (top, bottom) in ((1, 2), (1, 4), (3, 4)):
            yield _in_decimals(whole + Fraction(top, bottom))
        return
    # The half in "a million and a half" is half a million.
    steps = [scale for scale in scales if whole and whole % scale == 0][-1:]
    for value in (whole + added * step for step in (*steps, 1)):
        yield _in_decimals(value)
        if value.denominator > 1:
            yield f"{int(value)} {value % 1}".removeprefix("0 ")


def time(added: int, clock_words: Sequence[str], slots: Slots) -> Iterator[str]:
    """Yield a time of day, which is `added` minutes after the one that the slots give."""
    hour = _number(slots, "hour", "nth_hour", "hour_name")
    minutes = hour * 60 + _number(slots, "minute") - _number(slots, "minutes_to") + added
    seconds = _number(slots, "second") if "second" in slots else None
    evening = "".join(f" {words}" for words in slots.get("afternoon", ()))
    for written in _clocks(minutes if minutes == _DAY else minutes % _DAY, seconds, clock_words):
        yield written + evening
    # Half past seven is 19:30 as well, but seven o'clock only if the evening is named.
    if (added or evening or "minutes_to" in slots) and 1 <= hour <= 12:
        for written in _clocks((minutes + _DAY // 2) % _DAY, seconds, clock_words):
            yield from (written, written + evening)


def _clocks(minutes: int, seconds: int | None, clock_words: Sequence[str]) -> Iterator[str]:
    """The ways to write a time, given in minutes after midnight: 8:05, 08.05 Uhr, 8 h 05."""
    hour, minute = divmod(minutes, 60)
    hours = (str(hour), f"{hour:02}")
    if seconds is None:
        clocks = [f"{hour}:{minute:02}", *(f"{each}.{minute:02}" for each in hours)]
    else:
        clocks = [f"{hour}:{minute:02}:{seconds:02}"]
    yield from clocks
    for word in clock_words:
        yield from (f"{clock} {word}" for clock in clocks)
        for each in hours if seconds is None else ():
            yield from (f"{each} {word} {minute:02}", f"{each} {word} {minute or ''}".rstrip())


def date(slots: Slots) -> Iterator[str]:
    """Yield a date in digits alone."""
    day, month = _number(slots, "day"), _number(slots, "month", "month_number")
    year, *_ = slots.get("year", ("",))
    if not year:
        yield from (f"{each}{mark}{month:02}" for each in (day, f"{day:02}") for mark in "./")
        yield f"{day}/{month}"
    elif not day:
        yield from (f"{month}/{year}", f"{month:02}/{year}", f"{month:02}.{year}")
    else:
        yield from (whole_date(day, month, year), whole_date(day, month, year[-2:]))


def _number(slots: Slots, *names: str, default: int = 0) -> int:
    """The value in the first of these slots that the pattern has."""
    return next((int(slots[name][0]) for name in names if name in slots), default)


def _in_decimals(value: Fraction) -> str:
    return trim_zeros(f"{Decimal(value.numerator) / value.denominator:f}")
