"""Timestamps, told from the times of day, scores and verses that people say."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from misheard.readers.clock import CLOCK, clock_seconds, seconds
from misheard.readers.scaffolding.evidence import Evidence
from misheard.readers.scaffolding.labels import label_of
from misheard.readers.scaffolding.lines import Line
from misheard.readers.scaffolding.names import bare, is_everyday, is_name, is_numbered

WORDED = r"(?:\d\d? ?(?:hours?|h),? ?)?(?:\d\d? ?(?:minutes?|m),? ?)?\d\d? ?(?:seconds?|minutes?|hours?|s\b)"
_DECIMAL = r"\d{1,6}\.\d{1,7}s?"
_TIME = re.compile(rf"{CLOCK}|{_DECIMAL}|{WORDED}")
_DATE = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{2,4}(?:T|,? )")
_CLOCK = rf"(?:{_DATE.pattern})?{CLOCK}(?:Z| ?[AP]M)?"
_MOMENT = rf"(?:{_CLOCK}|{_DECIMAL})"
_RANGE = rf"{_MOMENT}(?: {{0,3}}(?:-->|->|[-–—→~,]|to) {{0,3}}|\t| {{1,3}}){_MOMENT}"
_STAMP = re.compile(
    rf"(?P<opener>[\[({{#]|<\|?) ?(?P<enclosed>{_RANGE}|{_MOMENT}|{WORDED})(?:-\d)? ?(?:[\])}}#]|\|?>)"
    rf"|(?<!\S)@?(?P<open>{_RANGE}|{_CLOCK}|{WORDED}$)(?=$|\s|:\s|:$)"
)
# Far quicker to look for than a stamp.
_HINT = re.compile(r"\d(?:[:;.]\d| ?(?:second|minute|s\b))")
_MARKS = re.compile(r"\s*(?::|[-–—|/](?= |$))?\s*")
_EXACT = re.compile(r"\d[:;]\d+[:;.,]\d")
_PADDED = re.compile(r"0\d[:;]\d\d[:;]\d\d")
_APART = ("  ", "\t", "] ")
_REACH = 100
_LONGEST_PAUSE_SECONDS = 45


class _Stamp(NamedTuple):
    at: int
    """The position of its line."""
    written: str
    opener: str
    value: str
    before: str
    after: str
    """The nearest part of the line on each side of it."""
    name: str
    """What stands before it, if that could be a speaker."""
    times: tuple[float, ...]

    @property
    def leads(self) -> bool:
        """Whether it comes before its line's speech."""
        return bool(self.name) or not bare(self.before)


def to_seconds(time: str) -> float:
    """The seconds in `1:02`, `62.0s` or `1 minute, 2 seconds`."""
    if ":" in time or ";" in time:
        return clock_seconds(time)
    if (amount := seconds(time)) is not None:
        return amount
    return sum(int(count) * {"h": 3600, "m": 60, "s": 1}[unit] for count, unit in re.findall(r"(\d+) ?([hms])", time))


def take_times(lines: Sequence[Line], evidence: Evidence, *, are_expected: bool = False) -> int:
    """Move each timestamp from its line's text to its times, with any name before it. Returns how many there were."""
    by_shape = defaultdict(list)
    for at, line in enumerate(lines):
        for stamp in _stamps(at, line.text):
            by_shape[stamp.opener or (stamp.value[-1].islower(), not stamp.after)].append(stamp)
    count = 0
    for stamps in by_shape.values():
        stamps = _without_false_names(stamps if stamps[0].opener else _at_edges(stamps))
        if stamps and (are_expected or _is_timeline(lines, stamps)):
            _remove(lines, stamps, evidence)
            count += len(stamps)
    for line, following in pairwise(line for line in lines if not line.is_blank):
        if not line.text and not following.times:  # A time on a line of its own belongs to the next.
            following.times, line.times = line.times, ()
    return count


def _stamps(at: int, text: str) -> Iterator[_Stamp]:
    for found in _STAMP.finditer(text) if _HINT.search(text) else ():
        start, end = found.span()
        before, after = text[max(0, start - _REACH) : start], _MARKS.sub("", text[end : end + _REACH], count=1)
        opener, value = found["opener"] or "", found["enclosed"] or found["open"]
        times = tuple(map(to_seconds, _TIME.findall(_DATE.sub("", value))))
        yield _Stamp(at, found[0], opener, value, before, after, _name_in(before, opener, not after), times)


def _name_in(before: str, opener: str, ends_line: bool) -> str:
    """What stands before a time, if that could be a speaker. In brackets or above a turn, a name can be anything."""
    if not (name := bare(before) if len(before) < _REACH else ""):
        return ""
    is_apart = before.endswith(_APART)
    is_marked = is_apart and (ends_line or before[0] == "[") and not re.search(r":|[.?!]$", name)
    is_word = name.isalpha() and name.islower() and not is_apart and not opener  # "until 9:30"
    return name if (is_marked and not is_everyday(name)) or (is_name(name) and not is_word) else ""


def _without_false_names(stamps: list[_Stamp]) -> list[_Stamp]:
    """The stamps, with no names unless most have one. Speech stands before a time too, but does not recur."""
    counts = Counter(stamp.name for stamp in stamps if bare(stamp.before) and len(stamp.before) < _REACH)
    named = sum(count for name, count in counts.items() if name and (count > 1 or is_name(name)))
    return stamps if 2 * named > counts.total() or not counts else [stamp._replace(name="") for stamp in stamps]


def _at_edges(stamps: Sequence[_Stamp]) -> list[_Stamp]:
    """Of times with no brackets, each line's first that starts it, follows a name, or stands apart at its end."""
    leads = Counter(stamp.before for stamp in stamps)
    edges: dict[int, _Stamp] = {}
    for stamp in stamps:
        # "Anna 9:30 is fine" is speech.
        is_apart = stamp.before.endswith(_APART)
        is_marked = is_apart or leads[stamp.before] > 1 or _PADDED.match(stamp.value) or is_numbered(stamp.name)
        is_edge = (stamp.name and is_marked) if stamp.after else (stamp.name or is_apart)
        if is_edge or not bare(stamp.before):
            edges.setdefault(stamp.at, stamp)
    return list(edges.values())


def _is_timeline(lines: Sequence[Line], stamps: Sequence[_Stamp]) -> bool:
    """Whether times of one shape are places in a recording."""
    first = stamps[0]
    is_range, is_exact = len(first.times) > 1, _EXACT.search(first.value) is not None
    if first.opener and (first.opener == "<|" or (is_exact and (first.opener != "(" or _PADDED.match(first.value)))):
        return True
    if first.opener and is_range and first.leads and re.search(">|s", first.value):
        return True
    leading = [stamp for stamp in stamps if stamp.leads]
    lines_of_speech = sum(bool(line.text) for line in lines) - sum(not stamp.after for stamp in leading)
    if not is_range and 2 * lines_of_speech <= len(leading):
        return False  # A rota or a table of results: there is no speech for the times to mark.

    names = [stamp.name or label_of(stamp.after) for stamp in leading if stamp.name or is_name(label_of(stamp.after))]
    is_from_zero = re.match(r"00?[:;]", first.value) is not None
    if any(map(is_numbered, names)):
        return True
    if len(stamps) == 1:
        return first.leads and is_from_zero and bool(is_exact or first.opener or (first.name and not first.after))
    starts = [stamp.times[0] for stamp in stamps]
    backwards = sum(after < before for before, after in pairwise(starts))
    if backwards > max(len(stamps) // 10, is_exact and len(stamps) > 3) or not (is_exact or max(starts) > starts[0]):
        return False

    if 2 * sum(stamp.leads or not stamp.after for stamp in stamps) <= len(stamps):
        # Among the words, only what nobody would write there.
        return first.value.startswith(("00:", "0:00")) or (is_from_zero and not first.before and bool(first.opener))
    takes_turns = 2 * len(names) > len(stamps) and 1 < len(set(names)) < len(names)
    is_measured = is_range and re.search(r"\t|\ds|\.\d{3}", first.value)
    # Notes of a night start at 0:30 too, but as minutes and seconds they would be far too slow for speech.
    is_paced = (
        max(starts) - starts[0] <= _LONGEST_PAUSE_SECONDS * len(stamps) + sum(len(line.text) for line in lines) / 4
    )
    if (
        (is_from_zero and (is_paced or is_exact or names or first.opener))
        or takes_turns
        or is_measured
        or (is_exact and (len(stamps) > 2 or names))
    ):
        return True
    return len(leading) > 2 and (first.opener == "[" or (is_range and first.times[0] < 1))


def _remove(lines: Sequence[Line], stamps: Sequence[_Stamp], evidence: Evidence) -> None:
    """Take the stamps off their lines. Only one that leads its line says when that line was spoken."""
    for at, group in groupby(stamps, key=attrgetter("at")):
        line, (first, *others) = lines[at], group
        before, _, after = line.text.partition(first.written)
        if written := {stamp.written for stamp in others}:
            after = _without(after, written)
        is_named = first.name and first.name not in evidence.keep
        if not line.times and (is_named or not bare(before)):
            line.text, line.speaker, line.times = _MARKS.sub("", after, count=1), bare(before), first.times
        else:
            line.text = f"{before.rstrip()} {after.lstrip()}".strip()


def _without(text: str, stamps: Collection[str]) -> str:
    return " ".join(_STAMP.sub(lambda found: " " if found[0] in stamps else found[0], text).split())
