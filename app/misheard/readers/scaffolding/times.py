"""Timestamps, told from the times of day, scores and verses that people say."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from misheard.readers.clock import CLOCK, OPENERS, WORDED, seconds
from misheard.readers.scaffolding.evidence import Evidence
from misheard.readers.scaffolding.lines import Line
from misheard.readers.scaffolding.names import bare, is_full_name, is_name, is_only_a_label
from misheard.readers.scaffolding.shapes import APART, label_of

_DECIMAL = r"\d{1,6}\.\d{1,7}s?"
_TIME = re.compile(rf"{CLOCK}|{_DECIMAL}|{WORDED}")
_DATE = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d{2,4}(?:T|,? )|[A-Z][a-z]{2,8} \d\d?, \d{4}(?:\t| {2,9})")
_CLOCK = rf"(?:{_DATE.pattern})?{CLOCK}(?:Z| ?[AP]M)?"
_MOMENT = rf"(?:{_CLOCK}|{_DECIMAL})"
_RANGE = rf"{_MOMENT}(?: {{0,3}}(?:-->|->|[-–—→~～〜,]|to) {{0,3}}|\t| {{1,3}}){_MOMENT}"
_STAMP = re.compile(
    rf"(?P<opener>[{re.escape(OPENERS)}]|<\|) ?(?:{_RANGE}|{_MOMENT}|{WORDED})(?:-\d)? ?(?:[\])}}#）】］]|\|?>)"
    rf"|(?<!\S)@?(?:{_RANGE}|{_CLOCK}|{WORDED}$)(?=$|\s|:\s|:$|：)"
)
_HINT = re.compile(r"\d(?:[:;.]\d| ?(?:second|minute|s\b))")  # Far quicker to look for than a stamp.
_MARKS = re.compile(r"\s*(?:[:：]|[-–—|/](?= |$))?\s*")
# To the second or finer, or a range that a program measured.
_EXACT = re.compile(r"<\||\d[:;]\d+[:;.,]\d|\d(?:\t|s\b|\.\d{3}| ?-+>).*\.\d")
_ZERO = re.compile(r"\W*(?:00?[:;]|0\.0)")
_NO_NAME = re.compile(r":|[.?!]$")
_GAPS = ("  ", "\t", "] ")
_REACH = 100
_LONGEST_PAUSE_SECONDS = 45


class _Stamp(NamedTuple):
    at: int
    """The position of its line."""
    written: str
    opener: str
    times: tuple[float, ...]
    name: str
    """What stands before it, if that could be a speaker."""
    starts_line: bool
    after: str
    """The nearest part of the line after it."""

    @property
    def leads(self) -> bool:
        """Whether it comes before its line's speech."""
        return self.starts_line or bool(self.name)


def take_times(lines: Sequence[Line], evidence: Evidence, *, are_expected: bool = False) -> int:
    """Move each timestamp from its line's text to its times, with any name before it. Returns how many there were."""
    by_shape = defaultdict(list)
    for at, line in enumerate(lines):
        for stamp in _stamps(at, line.text):
            is_worded, is_inside = stamp.written[-1].islower(), bool(stamp.name and stamp.after)
            by_shape[stamp.opener or (is_worded, is_inside, not stamp.after)].append(stamp)
    count = 0
    for found in by_shape.values():
        stamps = found if _have_names(lines, found) else [stamp._replace(name="") for stamp in found]
        signs = _count_signs(lines, stamps)
        if are_expected or signs > 1 or (signs and _are_skipped(lines, stamps, evidence)):
            _remove(lines, stamps, evidence)
            count += len(stamps)
    for line, following in pairwise(line for line in lines if not line.is_blank):
        if not line.text and not following.times:  # A time on a line of its own belongs to the next.
            following.times, line.times = line.times, ()
    return count


def _stamps(at: int, text: str) -> Iterator[_Stamp]:
    """The line's times in brackets, and any other that starts the line, follows a name or stands apart at its end."""
    is_short_or_bracketed = len(text) < 2 * _REACH or any(opener in text for opener in OPENERS)
    if not _HINT.search(text if is_short_or_bracketed else text[:_REACH] + text[-_REACH:]):
        return
    for found in _STAMP.finditer(text):
        start, end = found.span()
        before, after = text[max(0, start - _REACH) : start], _MARKS.sub("", text[end : end + _REACH], count=1)
        name, opener = bare(before), found["opener"] or ""
        # Set apart above a turn, or in brackets, a name can be anything. A word in "until 9:30" is none.
        is_apart = before.endswith(_GAPS) and (not after or before[0] == "[")
        is_word = not opener and name.islower() and before == f"{name} "
        is_named = not _NO_NAME.search(name) if is_apart else is_name(name) and not is_word
        if opener or is_named or is_apart or not name:
            times = tuple(seconds(time) or 0.0 for time in _TIME.findall(_DATE.sub("", found[0])))
            yield _Stamp(at, found[0], opener, times, name if is_named and start < _REACH else "", not name, after)


def _have_names(lines: Sequence[Line], stamps: Sequence[_Stamp]) -> bool:
    """Whether speakers stand before the times. So can speech, but it does not recur."""
    counts = Counter(stamp.name for stamp in stamps if not stamp.starts_line)
    # In `Dana: 9:30 is fine`, the time is speech if most of her turns have none.
    turns = Counter(label_of(line.text) for line in lines if any(counts) and not stamps[0].opener)
    names = [name for name, count in counts.items() if name and (count > 1 or is_name(name))]
    return 2 * sum(counts[name] for name in names if 2 * counts[name] > turns[name]) > counts.total()


def _count_signs(lines: Sequence[Line], stamps: Sequence[_Stamp]) -> int:
    """How many signs of being places in a recording these times show. Times that people say show one at most."""
    first, starts = stamps[0], [stamp.times[0] for stamp in stamps]
    leading = [stamp for stamp in stamps if stamp.leads]
    lines_of_speech = sum(bool(line.text) for line in lines) - sum(not stamp.after for stamp in leading)
    if len(first.times) == 1 and 2 * lines_of_speech <= len(leading):
        return 0  # A rota or a table of results: there is no speech for the times to mark.

    is_exact = _EXACT.search(first.written) is not None
    backwards = sum(after < before for before, after in pairwise(starts))
    is_in_order = max(starts) > starts[0] and backwards <= max(len(stamps) // 10, is_exact and len(stamps) > 3)
    are_at_edges = first.starts_line or 2 * sum(stamp.leads or not stamp.after for stamp in stamps) > len(stamps)
    names = [name for stamp in leading if (name := stamp.name or _name_after(lines, stamp))]
    # Notes of a night start at 0:30 too, but as minutes and seconds they would be far too slow for speech.
    longest = _LONGEST_PAUSE_SECONDS * len(stamps) + sum(len(line.text) for line in lines) / 4
    is_from_zero = bool(_ZERO.match(first.written) and (names or max(starts) - starts[0] <= longest))
    are_speakers = is_from_zero or any(map(is_only_a_label, names)) or 1 < len(set(names)) < len(names)
    signs = (
        first.opener not in ("", "(", "（"),
        is_exact,
        is_from_zero,
        is_in_order and are_at_edges,
        2 * len(names) > len(stamps) and are_speakers and (is_in_order or len(stamps) == 1),
    )
    return sum(signs)


def _name_after(lines: Sequence[Line], stamp: _Stamp) -> str:
    """The name in a label that follows the time, on its line or the next, or a full name that stands there alone."""
    after = stamp.after or "".join(line.text for line in lines[stamp.at + 1 : stamp.at + 2])
    name = label_of(after) or label_of(after, APART) or (after if is_full_name(after) else "")
    return name if is_name(name) else ""


def _are_skipped(lines: Sequence[Line], stamps: Sequence[_Stamp], evidence: Evidence) -> bool:
    """Whether the other side skips the times that lead their lines, with any label after them."""
    leading = (stamp for stamp in stamps if stamp.leads)
    cuts = {own.at: lines[own.at].text.partition(label_of(own.after) or own.written)[2] for own in leading}
    return len(cuts) > 1 and evidence.confirms(lines, cuts, is_presumed=False)


def _remove(lines: Sequence[Line], stamps: Sequence[_Stamp], evidence: Evidence) -> None:
    """Take the stamps off their lines. Only one that leads its line says when that line was spoken."""
    for at, group in groupby(stamps, key=attrgetter("at")):
        line, (first, *others) = lines[at], group
        before, _, after = line.text.partition(first.written)
        if written := {stamp.written for stamp in others}:
            after = _without(after, written)
        if first.leads and not line.times and first.name not in evidence.keep:
            line.text, line.speaker, line.times = _MARKS.sub("", after, count=1), first.name, first.times
        else:
            line.text = f"{before.rstrip()} {after.lstrip()}".strip()


def _without(text: str, stamps: Collection[str]) -> str:
    return " ".join(_STAMP.sub(lambda found: " " if found[0] in stamps else found[0], text).split())
