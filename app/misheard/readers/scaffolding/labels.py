"""Speakers' labels. Any start of a line could be one: "Remember: bring a coat" is speech for lack of evidence."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice, pairwise

from misheard.readers.scaffolding.evidence import Cut, Evidence
from misheard.readers.scaffolding.lines import Line
from misheard.readers.scaffolding.names import (
    NUMBERED,
    TITLE,
    bare,
    count_people,
    is_everyday,
    is_name,
    is_numbered,
    is_role,
)

Shape = re.Pattern[str]
Cuts = Mapping[int, Cut]


def _shape(pattern: str) -> Shape:
    return re.compile(rf"(?:>> ?|[-–*•] ?)?{pattern}\s*")


_BRACKETS = r"\[\[?[^\[\]]{1,60}\]\]?|\([^()]{1,60}\)|<[^<>]{1,60}>|【[^【】]{1,60}】"
_CONVENTION = _shape(rf"([QA](?=\.\s|\s\s|\t| [A-Z][a-z ])|SPEAKER_\d\d(?= [^:])|{NUMBERED}$)\.?")
_COLON = _shape(rf"({NUMBERED}(?=:\D)|{_BRACKETS}|[^\t:：]{{1,80}}+)(?: ?:(?=\s|$)|：|(?<=\d):(?=\D))")
_BRACKETED = _shape(rf"({_BRACKETS})")
_APART = _shape(r"(?![a-z])([^\t]{1,40}?)(?: ?\t|  | [-–—|>] |:(?=[^\W\d]))")
_ALONE = _shape(r"(?![a-z])(.{1,60}+)(?<![.,?!])$")
# A parliament's record: `Mr. REYES of Ohio. I object.`
_TITLED = _shape(rf"({TITLE} (?:le |la )?[^.:]{{2,40}})\.(?: [-–—])? ")
_UNMARKED = _shape(rf"({NUMBERED}|[A-Z]{{1,3}}\d\d?|(?:[A-Z]\w+\.? [A-Z]\w+|[A-Z]{{3,}})(?=\.))\.? ")
_SHAPES = (_CONVENTION, _COLON, _BRACKETED, _TITLED, _APART, _ALONE, _UNMARKED)
_NUMBERED_LABEL = re.compile(rf"(?<!\S)(?:\[(?:{NUMBERED}|S\d\d?)\]|{NUMBERED}:\s)")
_LABEL_IN_LINE = re.compile(r"(?:^|(?<=[.?!] )(?<!\b[DM][rs]\. ))(?:[A-Z][\w'’-]{0,20} ){0,2}[A-Z][\w'’-]{0,20}: ")
_ID_OR_ITEM = re.compile(r"\S*[\d_]\S*|\S+ \d+")
_MOST_SINGLES = 200


def label_of(text: str) -> str:
    """The few words before the line's colon, whatever they are, or nothing."""
    found = _COLON.match(text)
    return name if found and len((name := bare(found[1])).split()) <= 6 else ""


def split_turns(line: Line) -> list[Line]:
    """A line for each turn, where a line starts with a label that is numbered, or that comes round again in it."""
    if line.text.count(": ") + line.text.count("[") < 2:
        return [line]
    labels = list((_NUMBERED_LABEL if _NUMBERED_LABEL.match(line.text) else _LABEL_IN_LINE).finditer(line.text))
    if len(labels) < 2 or labels[0].start():
        return [line]
    names = [bare(found[0]) for found in labels]
    if labels[0].re is _LABEL_IN_LINE and names.count(names[0]) < 2 and not all(map(is_role, names)):
        return [line]
    starts = [found.start() for found in labels]
    first, *others = (line.text[start:end].rstrip() for start, end in pairwise([*starts, None]))
    return [Line(first), *(Line(text, separator=" ") for text in others)]


def take_labels(lines: Sequence[Line], evidence: Evidence, *, are_expected: bool = False) -> None:
    """Move each label from its line's text to its speaker."""
    known = {line.speaker for line in lines} - {""}
    are_named = 2 * sum(bool(line.speaker) for line in lines) > sum(bool(line.times) for line in lines)
    unnamed = dict(enumerate(lines))
    for shape in _SHAPES:
        unnamed = {at: line for at, line in unnamed.items() if line.text and not line.speaker}
        if are_named and not (are_expected or evidence.leave_out or shape is _ALONE):
            continue
        matches = ((at, shape.match(line.text)) for at, line in unnamed.items())
        cuts = {at: Cut(bare(found[1]), found.string[found.end() :]) for at, found in matches if found}
        speakers = {*evidence.leave_out, *(known if shape is _ALONE else ())}
        if cuts and are_expected and shape is _COLON:
            speakers |= {cut.removed for cut in _named(lines, cuts, shape).values()}
        elif cuts and not are_named:
            speakers |= _speakers(lines, cuts, shape, evidence)
        for at, (name, rest) in cuts.items():
            if name and name in speakers and name not in evidence.keep:
                lines[at].speaker, lines[at].text = name, rest


def _speakers(lines: Sequence[Line], cuts: Cuts, shape: Shape, evidence: Evidence) -> set[str]:
    """Which of the cuts' names are speakers."""
    cuts = _named(lines, _above_speech(lines, cuts) if shape is _ALONE else cuts, shape)
    counts = Counter(cut.removed for cut in cuts.values())
    sure = set() if shape is _UNMARKED else set(filter(is_numbered, counts))
    if len(sure) == len(counts) or evidence.says(lines, cuts):
        return sure
    share = _share_of_turns(lines, cuts)
    if shape is _COLON and any(line.starts_turn for line in lines):
        # Captions and courts name a speaker in capitals, and only now and then.
        sure |= {name for name in counts if name.isupper() and len(name) > 1}
    is_shown = _layout_shows(lines, cuts, shape, share)
    speakers = {name for name in counts if counts[name] > 1 or is_role(name)}
    if is_shown and len(speakers) == len(counts):
        return speakers
    could_be = is_shown or shape is _COLON or (share > 0.25 and (shape is _BRACKETED or len(counts) < len(cuts)))
    is_skipped = could_be and evidence.skips(lines, cuts)
    if not is_shown and not is_skipped:
        return sure

    # Someone who speaks once is known by the other side, by a full name, or because nearly every turn has a label.
    for at, cut in islice(((at, cut) for at, cut in cuts.items() if cut.removed not in speakers), _MOST_SINGLES):
        is_likely = shape is not _ALONE and (is_skipped or " " in cut.removed or cut.removed.isupper())
        if (is_likely or share > 0.8) and not evidence.says(lines, {at: cut}):
            speakers.add(cut.removed)
    return speakers


def _named(lines: Sequence[Line], cuts: Cuts, shape: Shape) -> Cuts:
    """The cuts that could be names. Those with numbers are ids or a list's items, if none of them recurs."""
    counts = Counter(cut.removed for cut in cuts.values())
    items = {name for name in counts if _ID_OR_ITEM.fullmatch(name) and not is_role(name)}
    names = set(filter(is_name, counts))
    if all(counts[name] == 1 for name in items):
        names -= items
    if shape in (_COLON, _TITLED):
        # A speaker can be called "dana's phone", if that recurs or if every timed line has a label.
        below = [line for line in lines[min(cuts) :] if line.text]
        is_even = len(cuts) == len(below) > 2 and any(line.times for line in below)
        names |= {name for name in counts if (is_even or counts[name] > 1) and not is_everyday(name)}
    return {at: cut for at, cut in cuts.items() if cut.removed in names}


def _layout_shows(lines: Sequence[Line], cuts: Cuts, shape: Shape, share: float) -> bool:
    """Whether the file alone shows these to be labels. The fainter their shape, the more turns must have one."""
    counts = Counter(cut.removed for cut in cuts.values())
    recurring = sum(count > 1 and is_name(name) for name, count in counts.items())
    is_timed = any(line.times for line in lines)
    if shape is _UNMARKED or not any(map(is_name, counts)):
        return False
    # A form has `Patient:` and `Doctor:` too, once each and before a name.
    roles = set(filter(is_role, counts))
    is_form = all(counts[cut.removed] == 1 and is_name(cut.rest) for cut in cuts.values() if cut.removed in roles)
    if len(roles) > 1 and not is_form and (shape is _COLON or share > 0.1):
        return True
    if is_timed and share > 0.9 and (len(cuts) > 1 or shape is _COLON) and shape is not _ALONE:
        return True
    takes_turns = recurring > 0 and (count_people(counts) > 1 or is_timed)
    if shape not in (_COLON, _TITLED):
        regulars = count_people(name for name in counts if counts[name] > 2)
        return (takes_turns and share > 0.9) or (share > 0.25 and regulars > 1)
    # "Aspirin: 81 mg" and "Aspirin: 75 mg" are entries in a list.
    is_list = not is_timed and 2 * sum(cut.rest[:1].isdigit() for cut in cuts.values()) > len(cuts)
    return not is_list and (recurring > 1 or (takes_turns and share >= 0.4))


def _above_speech(lines: Sequence[Line], cuts: Cuts) -> Cuts:
    """The lone names that head a turn. In a list of words, or in captions in capitals, most head other such lines."""
    counts = Counter(cut.removed for cut in cuts.values() if cut.removed[:1].isupper() and is_name(cut.removed))
    below = {
        at: lines[after].text
        for at, after in pairwise(at for at, line in enumerate(lines) if line.text)
        if at in cuts and cuts[at].removed in counts and not (lines[at].times and lines[after].times)
    }
    headings = {at: cuts[at] for at, text in below.items() if counts[text] < 2}
    return headings if 2 * sum(below[at] in counts for at in headings) < len(headings) else {}


def _share_of_turns(lines: Sequence[Line], cuts: Cuts) -> float:
    """The share of turns that have one of the cuts. A turn is a timed line, or else a paragraph, or else a line."""
    spoken = [at for at, line in enumerate(lines) if line.text]
    if timed := sum(bool(lines[at].times) for at in spoken):
        above = {at for at, after in pairwise(spoken) if lines[after].times and at in cuts and not cuts[at].rest}
        return sum(bool(lines[at].times) or at in above for at in cuts) / timed
    spoken = spoken[spoken.index(min(cuts)) :] if len(cuts) > 2 else spoken  # A title may stand above the turns.
    paragraphs = [at for at in spoken if at == spoken[0] or lines[at - 1].is_blank]
    by_paragraph = sum(at in cuts for at in paragraphs) / len(paragraphs) if paragraphs[1:] else 0
    headings = sum(not cut.rest for cut in cuts.values())
    counts = Counter(cut.removed for cut in cuts.values())
    # With no blank line above it, a name alone shows nothing unless it recurs.
    shown = sum(bool(cut.rest) or counts[cut.removed] > 1 for cut in cuts.values())
    return max(by_paragraph, shown / max(1, len(spoken) - headings))
