"""Whole lines that nobody said: a title above the turns, and the notes that tools add."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from misheard.readers.clock import WORDED, clock_seconds, seconds
from misheard.readers.scaffolding.evidence import Evidence
from misheard.readers.scaffolding.lines import Line
from misheard.readers.scaffolding.names import is_role
from misheard.readers.scaffolding.shapes import SENTENCE_ENDS, label_of
from misheard.readers.words import word_count

_NOTE = re.compile(
    r"""[\[(*\ ]*(?:
        (?:Transcribed|Transcription|Generated)\ (?:by|with)\ (?:https?://)?\S+\.(?:ai|com|io)\b.*
      | [A-Z][^:]{0,60}\ (?:started|stopped)\ transcription
      | (?:Meeting|Transcription)\ ended\ after\ \d.* | This\ editable\ transcript\ was\ computer\ generated.*
      | (?:END\ OF|(?<=[\[(])(?i:end\ of))\ (?i:(?:the\ )?(?:transcript|recording|interview|audio))
      | Detecting\ language\ using\ up\ to\ .* | Detected\ language:\ \w+ | by:whisper\.cpp | (?:whisper|main)_\w+:.*
      | [-=_]{3,} | ```\w*  # a rule, a fence, and below, the header of a table of turns
      | (?i:[^\t]{1,20}\t)*?(?i:speaker|name)(?:\t\w{1,20})*?\t(?i:text|transcript\w*|dialog\w*|speech|content)
    )[\])*\ ]*""",
    re.VERBOSE,
)
_NOTICE = re.compile(r"(?:\w+ ){2,6}\w+")
_ROLL_CALL = re.compile(r"(?i)(?:attendees|participants|speakers)(?::|$)")
_FIELD = re.compile(
    r"(?i)(?:\w+ )?(?:title|date|time|duration|length|location|subject|topic|attendees|participants|speakers|file\w*"
    r"|language)(?: \w+)?:|(?:\w+ )?transcript:?$"
)
_DATED_FIELD = re.compile(
    r"[^:：]+[:：] ?(?:\d\d?\D{1,12}(?:\d\d?\D{1,3})?\d{4}|\d{4}\D{1,2}\d\d?\D{1,2}\d\d?)\D{0,6}(?:\d\d?:\d\d.{0,12})?$"
)
# Pages write each time again in words, for screen readers: `1:011 minute, 1 secondso we`.
_TIME_THEN_WORDS = re.compile(rf"^((?:\d\d?:)?\d\d?:\d\d)(?:\n({WORDED})$|({WORDED}))\n?", re.MULTILINE)
_WORDS_THEN_TIME = re.compile(rf"^{WORDED}(?=\d+:\d\d(?::\d\d)?$)", re.MULTILINE)
_CHAPTER = re.compile(r"^Chapter \d+: .*\n", re.MULTILINE)
_MOST_TITLE_LINES, _MOST_TITLE_WORDS = 20, 14
# In seconds. A first turn that starts later may be in an excerpt, with the end of another above it.
_LATEST_FIRST_TURN, _LATEST_FIRST_LINE = 60, 5


def without_worded_times(text: str) -> str:
    """The text without the wording of its times, if most have one: someone can say "30 seconds" at 0:30."""
    if "second" not in text:
        return text
    worded = sum(_without_wording(found) != found[0] for found in _TIME_THEN_WORDS.finditer(text))
    if worded > 1 and 2 * worded > len(re.findall(r"(?m)^\d\d?:\d\d", text)):
        return _CHAPTER.sub("", _TIME_THEN_WORDS.sub(_without_wording, text))
    return _WORDS_THEN_TIME.sub("", text)


def _without_wording(found: re.Match[str]) -> str:
    """The time as a plain timestamp. In `1 secondso we`, the `s` starts the speech."""
    start, wording = clock_seconds(found[1]), found[2] or found[3]
    speech = "s" if re.search(r"\b1 \w+s$", wording) else ""
    return f"[{start // 60:.0f}:{start % 60:04.1f}] {speech}" if start == seconds(wording) else found[0]


def has_roll_call(lines: Sequence[Line]) -> bool:
    """Whether the top lists who was there, as a meeting's transcript does."""
    top = [line.text for line in lines[:_MOST_TITLE_LINES]]
    return any(map(_ROLL_CALL.match, top)) and any(text.lower().endswith("transcript") for text in top)


def take_lines(lines: Sequence[Line], evidence: Evidence) -> int:
    """Take out tools' notes, and the lines that the user left out. Returns how many of those there were."""
    count = 0
    for line in lines:
        count += line.text in evidence.leave_out
        if line.text in evidence.leave_out or (_NOTE.fullmatch(line.text) and line.text not in evidence.keep):
            line.text = ""
    return count


def take_furniture(lines: Sequence[Line]) -> None:
    """Take out what a meeting's page shows between turns: a speaker's picture, or `Dana Reyes joined the meeting`."""
    if not any(line.times for line in lines):
        return
    shown = [line for line in lines if not line.is_blank]
    turns = [(above, line.speaker) for above, line in pairwise(shown) if line.speaker and not above.starts_turn]
    counts = Counter(above.text for above, _ in turns)
    for above, speaker in turns:
        initials = "".join(word[0] for word in speaker.split()[:2])
        is_caption = counts[above.text] > max(2, 0.8 * len(turns)) and _is_title_like(above.text)
        if is_caption or above.text in (initials, initials[0]):
            above.text = ""
    full_names = tuple({f"{line.speaker} " for line in lines if " " in line.speaker})
    for (earlier, before), (_, line) in pairwise(pairwise(lines)):
        is_apart = earlier.text and before.is_blank and not line.starts_turn
        if is_apart and line.text.startswith(full_names) and _NOTICE.fullmatch(line.text):
            line.text = ""


def title_length(lines: Sequence[Line], written: Sequence[str], evidence: Evidence) -> int:
    """How many lines stand above the speech: short ones that are no sentences, or any that the other side lacks."""
    top = [at for at, text in enumerate(written) if text][:_MOST_TITLE_LINES]
    short = next((count for count, at in enumerate(top) if not _is_title_like(written[at])), len(top))
    # `Interviewer: Dana Reyes` is no turn if it stands above `Date: 3 May`.
    last_field = _last_field(lines, written, top[:short], evidence)
    starts = [at for at, line in enumerate(lines) if line.starts_turn and at > last_field]
    length = starts[0] if starts else next((at for at in top if at > last_field), 0)
    above = [written[at] for at in range(length) if lines[at].text]
    is_name_of_file = above and re.search(r"\.\w\w\w$|\d", above[0])
    if not above or not _is_title_like(above[0]) or (above[0][0].islower() and not is_name_of_file):
        return 0
    if above[0] in evidence.keep or evidence.opens_with(" ".join(above)):
        return 0
    first_time = next((line.times[0] for line in lines[length:] if line.times), 0)
    latest = _LATEST_FIRST_TURN if any(line.speaker for line in lines) else _LATEST_FIRST_LINE
    is_plain_to_see = starts and all(map(_is_title_like, above)) and len(above) <= _MOST_TITLE_LINES
    if is_plain_to_see and (first_time <= latest or last_field >= 0):
        return length
    return length if evidence.opens_with(" ".join(line.text for line in lines[length : length + 40])) else 0


def _last_field(lines: Sequence[Line], written: Sequence[str], top: Sequence[int], evidence: Evidence) -> int:
    """The position of the last of these lines that is a form's field, such as `Date: 3 May`, or -1."""
    turns = Counter(line.speaker for line in lines)
    first_turn = next((at for at, line in enumerate(lines) if line.speaker and turns[line.speaker] > 1), 0)
    last_gap = max((at for at in range(first_turn) if lines[at].is_blank), default=0)
    last = -1
    for at in top:
        # In any language, a field holds a date, or stands under another in a block above the turns.
        is_terse = word_count(lines[at].text) <= 3 or lines[first_turn].speaker in lines[at].text
        is_in_block = last >= 0 and at == last + 1 and at < last_gap and is_terse
        is_date = at < first_turn and _DATED_FIELD.match(written[at])
        is_likely = (is_in_block or is_date) and (label := label_of(written[at])) and not is_role(label)
        if _FIELD.match(written[at]) or (is_likely and evidence.confirms(lines, {at: ""}, is_presumed=True)):
            last = at
    return last


def _is_title_like(text: str) -> bool:
    return bool(_FIELD.match(text)) or (len(text.split()) <= _MOST_TITLE_WORDS and not text.endswith((*SENTENCE_ENDS,)))
