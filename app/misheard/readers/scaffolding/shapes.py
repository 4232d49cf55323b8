"""The ways in which a label is set off from its speech."""

import re
from itertools import pairwise
from math import inf
from typing import NamedTuple

from misheard.readers.scaffolding.lines import Line
from misheard.readers.scaffolding.names import MOST_WORDS, NUMBERED, bare, is_role


class Shape(NamedTuple):
    pattern: re.Pattern[str]
    some: float
    """Past this share of the turns, the shape is believed if two people keep speaking."""
    most: float
    """From this share on, it is enough that one person speaks again, or that the turns have times."""


def _shape(pattern: str, some: float, most: float) -> Shape:
    return Shape(re.compile(rf"(?:>> ?|[-–*•・○◯●◎◇◆□■▷▶] ?)?{pattern}\s*"), some, most)


_BRACKETS = r"\[\[?[^\[\]]{1,60}\]\]?|\((?![a-z]\))[^()]{1,60}\)" + "".join(
    f"|{pair[0]}[^{pair}]{{1,60}}{pair[1]}" for pair in ("<>", "【】", "（）", "［］", "〔〕", "＜＞")
)
_TITLE = r"(?:Mr|Ms|Mrs|Dr|M|Mme|Sr|Sra|Hon|Senator|Representative|Secretary|Chair\w*|Judge|Justice|The)\.?"

CONVENTION = _shape(rf"([QA](?=\.\s| [A-Z][a-z ])|[A-Z](?=\s\s|\t)|SPEAKER_\d\d(?= [^:])|{NUMBERED}$)\.?", 0.1, 0.9)
COLON = _shape(rf"({NUMBERED}(?=:\D)|{_BRACKETS}|[^\t:：]{{1,80}}+)(?: ?:(?=\s|$)|：|(?<=\d):(?=\D))", 0, 0.4)
BRACKETED = _shape(rf"({_BRACKETS})", 0.25, 0.9)
TITLED = _shape(rf"({_TITLE} (?:le |la )?[^.:]{{2,40}})\.(?: [-–—])? ", 0, 0.4)  # `Mr. REYES of Ohio. I object.`
APART = _shape(r"([^\t]{1,40}?)(?: ?\t|  |\.? [-–—|>] |(?<=\w)> |:(?=[^\W\d]))", 0.25, 0.9)
WIDE = _shape(r"((?:[^\t（]|（[^（）]{0,30}）){1,40}?)(?:\u3000|）|(?=「.*」$))", 0.25, 0.9)  # As in Japanese minutes.
ALONE = _shape(r"(?![a-z])(.{1,60}+)(?<![.,?!])$", 0.25, 0.9)
# Only the other side can show that `ROMEO.` or `spk_0` is a label.
UNMARKED = _shape(rf"({NUMBERED}|[A-Z]{{1,3}}\d\d?|(?:[A-Z]\w+\.? [A-Z]\w+|[A-Z]{{3,}})(?=\.))\.? ", inf, inf)
SHAPES = (CONVENTION, COLON, BRACKETED, TITLED, APART, WIDE, ALONE, UNMARKED)

_WIDE_ENDS, _OTHER_ENDS = "。？！", ".?!؟।"
SENTENCE_ENDS = _WIDE_ENDS + _OTHER_ENDS
_COLON = r"(?: ?:\s|：)"
_SENTENCE_START = rf"(?:^|(?<=[{_OTHER_ENDS}] )(?<!\b[DM][rs]\. )|(?<=[{_WIDE_ENDS}]) ?)"
_NAME_WORD = rf"[^\W\d_a-z][^\s,:;()\"：，、،{SENTENCE_ENDS}]{{0,20}}"
_NUMBERED_IN_LINE = re.compile(rf"(?<![^\s{_WIDE_ENDS}])(?:\[(?:{NUMBERED}|S\d\d?)\]|{NUMBERED}{_COLON})")
_NAME_IN_LINE = re.compile(rf"{_SENTENCE_START}(?:{_NAME_WORD} ){{0,2}}{_NAME_WORD}{_COLON}")


def label_of(text: str, shape: Shape = COLON) -> str:
    """The few words that are set off at the start of the line, whatever they are, or nothing."""
    found = shape.pattern.match(text)
    return name if found and len((name := bare(found[1])).split()) <= MOST_WORDS else ""


def split_turns(line: Line) -> list[Line]:
    """A line for each turn, where a line starts with a label that is numbered, or that comes round again in it."""
    if sum(map(line.text.count, ":：[")) < 2:
        return [line]
    pattern = _NUMBERED_IN_LINE if _NUMBERED_IN_LINE.match(line.text) else _NAME_IN_LINE
    labels = list(pattern.finditer(line.text)) if pattern.match(line.text) else []
    names = [bare(found[0]) for found in labels]
    # Outside English, few words are known that people say before a colon, so the name must come round twice.
    recurs = bool(names) and names.count(names[0]) > (1 if names[0].isascii() else 2)
    if len(names) < 2 or not (pattern is _NUMBERED_IN_LINE or recurs or all(map(is_role, names))):
        return [line]
    starts = [found.start() for found in labels]
    first, *others = (line.text[start:end].strip() for start, end in pairwise([*starts, None]))
    return [Line(first), *(Line(text, separator=" ") for text in others)]
