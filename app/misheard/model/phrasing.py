"""Numbers and lists as they appear in sentences."""

import re
from collections.abc import Collection, Sequence
from itertools import islice

# Control codes move the cursor or recolour, and direction overrides reorder what follows.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_NUDGE = 1e-10


def printable(text: str) -> str:
    """A line of users' text, made safe for a terminal."""
    return _UNPRINTABLE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def plural(count: int, noun: str, many: str = "") -> str:
    """`1 cue`, `1,204 cues`."""
    return f"{count:,} {noun if count == 1 else many or noun + 's'}"


def percent(rate: float | None, digits: int = 1) -> str:
    """`3.13%` for 0.03125. Python would round a half to the even digit, which people take for a slip."""
    return "n/a" if rate is None else f"{100 * rate + _NUDGE:,.{digits}f}%"


def abridge(name: str, most: int = 60) -> str:
    """A name without its middle, since ids, files and models mostly differ at the end."""
    head = most // 3
    return name if len(name) <= most else f"{name[:head]}…{name[head + 1 - most :]}"


def abridge_all(names: Sequence[str], most: int) -> list[str]:
    """The names abridged, but never so far that two different ones look alike."""
    while len(set(short := [abridge(name, most) for name in names])) < len(set(names)):
        most += 1 + most // 4
    return short


def shorten(text: str, most: int = 60) -> str:
    """The start of a user's text, on one line. It is cut between words, unless that would lose most of it."""
    text = " ".join(text[: 4 * most].split())
    if len(text) <= most:
        return text
    whole_words = text[:most].rpartition(" ")[0]
    return (whole_words if 2 * len(whole_words) >= most else text[: most - 1]) + "…"


def quote(text: str) -> str:
    return f"“{shorten(text)}”"


def join(items: Sequence[str], conjunction: str = "and") -> str:
    """`a, b and c`."""
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)


def name_some(names: Collection[str], most: int = 5) -> str:
    """The first few names, and how many more there are."""
    shown = [quote(name) for name in islice(names, most)]
    return join([*shown, f"{len(names) - most:,} more"] if len(names) > most else shown)
