"""Numbered lines, as in a court's transcript, and what is printed around each page of them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from misheard.readers.scaffolding.evidence import Evidence
from misheard.readers.scaffolding.labels import take_labels
from misheard.readers.scaffolding.lines import Line
from misheard.readers.scaffolding.names import is_role

# `12`, or with its page `00004:12`, perhaps after the time. Some reporters print a dot for each space.
_NUMBER = re.compile(r"·*(?:\d\d:\d\d(?::\d\d)?\s+)?(?:\d{3,5}:)?(\d{1,4})[.)|]?(?:[\s·]+|$)")
_TIMECODE = re.compile(r"\d\d:\d\d:\d\d")
_SHORTEST_PAGE = 15
_TITLES = ("MR", "MS", "DR", "THE ", "JUDGE", "JUSTICE", "CHIEF", "CHAIR")
_SENTENCE_ENDS = (".", "?", "!", "-", "—", ":")
_CERTIFICATE = re.compile(r"C ?E ?R ?T ?I ?F ?I ?C ?A ?T|ERRATA")


def take_line_numbers(lines: Sequence[Line]) -> int:
    """Take the numbers off lines that count up, and return how many there were.

    A list counts up too, so the count must start again on each page, or labels or timecodes must follow it.
    """
    found = {at: match for at, line in enumerate(lines) if (match := _NUMBER.match(line.text))}
    numbers = [int(match[1]) for match in found.values()]
    steps = sum(after == before + 1 for before, after in pairwise(numbers))
    if len(found) < 3 or steps < 0.7 * (len(found) - 1) or 2 * len(found) < sum(bool(line.text) for line in lines):
        return 0
    page_ends = {before for before, after in pairwise(numbers) if after < before and before >= _SHORTEST_PAGE}
    rests = {at: lines[at].text[match.end() :].replace("·", " ").strip() for at, match in found.items()}
    trial = [Line(rests.get(at, line.text)) for at, line in enumerate(lines)]
    take_labels(trial, Evidence())
    are_timed = all(map(_TIMECODE.match, rests.values()))
    if not page_ends and not are_timed and len({line.speaker for line in trial} - {""}) < 2:
        return 0

    is_between_pages, last = bool(page_ends), max(found)
    for at, line in enumerate(lines):
        line.is_blank = False
        if at in found:
            line.text = rests[at]
            is_between_pages = int(found[at][1]) in page_ends or (is_between_pages and not line.text)
        elif is_between_pages or (page_ends and at > last):
            line.text = ""
    return len(found)


def take_reporters_notes(lines: Sequence[Line]) -> None:
    """Take out the cover page, headings in capitals, notes in parentheses, and the certificate at the end."""
    counts = Counter(line.speaker for line in lines if line.speaker.isupper() and line.text)
    speakers = {name for name in counts if counts[name] > 1 or is_role(name) or name.startswith(_TITLES)}
    if not speakers:
        return
    has_lower_case = any(not line.text.isupper() for line in lines if line.speaker in speakers and line.text)
    is_outside, is_in_note, is_mid_sentence = True, False, False
    for line in lines:
        if line.speaker in speakers:
            is_outside = is_in_note = False
        elif is_outside:
            line.text = line.speaker = ""
        elif line.text and not line.speaker and not is_mid_sentence:
            is_heading = has_lower_case and line.text.isupper() and not line.text.endswith(_SENTENCE_ENDS)
            is_outside = is_heading and _CERTIFICATE.search(line.text) is not None
            is_in_note |= line.text.startswith("(")
            if is_heading or is_in_note:
                is_in_note, line.text = is_in_note and ")" not in line.text, ""
        if line.text:
            is_mid_sentence = not line.text.rstrip("\"”')").endswith(_SENTENCE_ENDS)
