"""Speakers' labels. Any start of a line could be one: "Remember: bring a coat" is speech for lack of evidence."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from misheard.readers.scaffolding.evidence import Evidence
from misheard.readers.scaffolding.lines import Line
from misheard.readers.scaffolding.names import (
    MOST_WORDS,
    bare,
    is_caseless,
    is_everyday,
    is_full_name,
    is_name,
    is_only_a_label,
    is_role,
    person,
)
from misheard.readers.scaffolding.shapes import ALONE, APART, BRACKETED, COLON, SHAPES, TITLED, UNMARKED, WIDE, Shape
from misheard.readers.words import word_count

_ITEM_OR_ID = re.compile(r"\w.* \d+|\S*_\S*")
_MOST_ODD_ONES, _ENOUGH_TURNS = 200, 5


class _Label(NamedTuple):
    name: str
    rest: str


_Labels = Mapping[int, _Label]
"""By the position of their lines."""


def take_labels(lines: Sequence[Line], evidence: Evidence, *, are_expected: bool = False) -> None:
    """Move each label from its line's text to its speaker."""
    known = {line.speaker for line in lines}
    are_named = 2 * sum(bool(line.speaker) for line in lines) > sum(bool(line.times) for line in lines)
    for shape in SHAPES:
        labels = {
            at: _Label(bare(found[1]), line.text[found.end() :])
            for at, line in enumerate(lines)
            if line.text and not line.speaker and (found := shape.pattern.match(line.text))
        }
        speakers = {*evidence.leave_out, *(known if shape is ALONE else ())}
        are_sure = are_expected and shape is COLON
        if labels and (are_sure or not are_named):
            speakers |= _speakers(lines, labels, shape, evidence, are_sure)
        for at, (name, rest) in labels.items():
            if name and name in speakers and name not in evidence.keep:
                lines[at].speaker, lines[at].text = name, rest


def _speakers(lines: Sequence[Line], labels: _Labels, shape: Shape, evidence: Evidence, are_sure: bool) -> set[str]:
    """Which of the labels' names are speakers. The labels of one shape are judged together."""
    if not (possible := _possible(lines, labels, shape)):
        counts = Counter(name for name, _ in labels.values())
        recurring = {at: label for at, label in labels.items() if shape is COLON and counts[label.name] > 1}
        return set(_odd_ones(lines, recurring, (), evidence))
    counts = Counter(name for name, _ in possible.values())
    sure = {name for name in counts if are_sure or (is_only_a_label(name) and shape is not UNMARKED)}
    has_turns = any(line.starts_turn for line in lines)
    # Captions and courts name a speaker in capitals, and only now and then.
    likely = sure | {name for name in counts if has_turns and shape is COLON and name.isupper() and len(name) > 1}
    turns = _turns(lines, possible)
    share = _share(turns, possible)
    is_shown = len(likely) == len(counts) or _is_shown(lines, possible, shape, share)
    if len(sure) < len(counts):
        could_be = is_shown or _is_worth_asking(counts, shape, share, has_turns)
        cuts = {at: label.rest for at, label in possible.items()}
        if not could_be or not evidence.confirms(lines, cuts, is_presumed=is_shown):
            return sure

    speakers = likely | {name for name in counts if counts[name] > 1 or is_role(name) or not is_shown}
    labels = labels if shape in (COLON, APART, WIDE) else possible
    expected = set(turns) if _share(turns, labels) > 0.8 else ()
    # The line below a lone name is that speaker's, whatever it starts with.
    spoken = {after for at, after in _names_above(lines, labels) if labels[at].name in speakers}
    others = {at: label for at, label in labels.items() if label.name not in speakers and at not in spoken}
    return speakers.union(_odd_ones(lines, others, expected, evidence))


def _odd_ones(lines: Sequence[Line], labels: _Labels, expected: Collection[int], evidence: Evidence) -> Iterator[str]:
    """The speakers who speak once or have no usual name, such as `Some hon. members`.

    `expected` holds the positions of the turns, where nearly all have a label.
    """
    by_name: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for at, (name, rest) in labels.items():
        if len(by_name[name]) < _ENOUGH_TURNS:
            by_name[name][at] = rest
    for name, cuts in islice(by_name.items(), _MOST_ODD_ONES):
        at = min(cuts)
        if is_name(name) and word_count(name) <= MOST_WORDS:
            is_likely = bool(expected) or (bool(cuts[at]) and is_full_name(name))
        else:
            is_likely = at in expected and not is_everyday(name) and (name[:1].isupper() or bool(lines[at].times))
        if (len(cuts) > 1 or not is_everyday(name)) and evidence.confirms(lines, cuts, is_presumed=is_likely):
            yield name


def _possible(lines: Sequence[Line], labels: _Labels, shape: Shape) -> _Labels:
    """The labels that could be names. Those with numbers are a list's items, if none of them recurs."""
    counts = Counter(name for name, _ in labels.values())
    names = {name for name in counts if is_name(name) and not (shape in (APART, WIDE) and name[0].islower())}
    items = {name for name in names if _ITEM_OR_ID.fullmatch(name) and not is_role(name)}
    if all(counts[name] == 1 for name in items):
        names -= items
    if shape in (COLON, TITLED):  # A speaker can be called "dana's phone".
        names |= {name for name in counts if counts[name] > 1 and not is_everyday(name)}
    if shape is ALONE:
        names -= {name for name in names if is_caseless(name) and counts[name] == 1}
    named = {at: label for at, label in labels.items() if label.name in names}
    return _above_speech(lines, named) if shape is ALONE else named


def _above_speech(lines: Sequence[Line], labels: _Labels) -> _Labels:
    """The lone names that head a turn. In a list of words, or in captions in capitals, most head other such lines."""
    counts = Counter(name for name, _ in labels.values())
    below = {
        at: lines[after].text
        for at, after in _names_above(lines, labels)
        if (labels[at].name[0].isupper() or is_caseless(labels[at].name))
        and not (lines[at].times and lines[after].times)
    }
    headings = {at: labels[at] for at, text in below.items() if counts[text] < 2}
    return headings if 2 * sum(below[at] in counts for at in headings) < len(headings) else {}


def _is_shown(lines: Sequence[Line], labels: _Labels, shape: Shape, share: float) -> bool:
    """Whether the file alone shows these to be labels."""
    counts = Counter(name for name, _ in labels.values())
    if _pass_for_phrases(counts, shape):
        return _are_regular_speakers(lines, labels, share)
    # `Bed 1` and `Bed 2` are a list's items, until they have taken many turns of whole sentences.
    are_sentences = any(map(str.isdecimal, "".join(counts))) and _words_in_a_turn(lines, labels) > 3
    people = {name: person(name, by_number=are_sentences and counts[name] >= _ENOUGH_TURNS) for name in counts}
    recurring = {people[name] for name in counts if counts[name] > 1 and is_name(name)}
    if any(line.times for line in lines):
        is_even = share > 0.9 and any(map(is_name, counts)) and shape is not ALONE
        is_enough = bool(recurring) or (is_even and (shape is COLON or len(labels) > 1))
    elif 2 * sum(rest[:1].isdigit() or (not recurring and is_name(rest)) for _, rest in labels.values()) > len(labels):
        return False  # `Aspirin: 81 mg` and `Patient: Dana Reyes` are entries in a list or a form.
    else:
        is_enough = bool(recurring) and len(set(people.values())) > 1
    regulars = recurring | {people[name] for name in counts if is_role(name)}
    return (is_enough and share >= shape.most) or (len(regulars) > 1 and share > shape.some)


def _pass_for_phrases(counts: Counter[str], shape: Shape) -> bool:
    """Whether no capital, colon, bracket or tab sets these names off from a short phrase."""
    return shape in (ALONE, WIDE) and 2 * sum(map(is_caseless, counts.elements())) > counts.total()


def _are_regular_speakers(lines: Sequence[Line], labels: _Labels, share: float) -> bool:
    """Whether the same few names start most turns, which are sentences. A list of commands has short ones."""
    counts = Counter(name for name, _ in labels.values())
    regulars = {name for name in counts if counts[name] > 2 and is_name(name)}
    share_of_regulars = share * sum(counts[name] for name in regulars) / len(labels)
    return len(regulars) > 1 and share_of_regulars > 0.75 and _words_in_a_turn(lines, labels) > 2


def _words_in_a_turn(lines: Sequence[Line], labels: _Labels) -> float:
    """The mean number of words for each label."""
    return sum(word_count(labels[at].rest if at in labels else own.text) for at, own in enumerate(lines)) / len(labels)


def _is_worth_asking(counts: Counter[str], shape: Shape, share: float, has_turns: bool) -> bool:
    """Whether these are labels if the other side skips them. A system can miss a word, or the first of each item."""
    if (counts.total() == 1 and not any(map(is_role, counts))) or _pass_for_phrases(counts, shape):
        return False
    are_words = counts.total() == len(counts) and not all(map(is_full_name, counts))  # `Leek - a long onion`
    return shape is COLON or (share > 0.25 and (has_turns or shape is BRACKETED or not are_words))


def _turns(lines: Sequence[Line], labels: _Labels) -> list[int]:
    """Where turns start: at the timed lines, or else at each line or each paragraph, as fits the labels best."""
    spoken = [at for at, line in enumerate(lines) if line.text]
    name_above = {after: at for at, after in _names_above(lines, labels)}
    if timed := [name_above.get(at, at) for at in spoken if lines[at].times]:
        return timed
    first = min(labels) if len(labels) > 2 else 0  # A title may stand above the turns.
    starts = [at for at in spoken if at >= first and at not in name_above]
    paragraphs = [at for at in starts if at == starts[0] or lines[at - 1].is_blank]
    return paragraphs if paragraphs[1:] and _share(paragraphs, labels) > _share(starts, labels) else starts


def _names_above(lines: Sequence[Line], labels: _Labels) -> list[tuple[int, int]]:
    """The position of each label with a line to itself, and of the next line of text."""
    spoken = (at for at, line in enumerate(lines) if line.text)
    return [(at, after) for at, after in pairwise(spoken) if at in labels and not labels[at].rest]


def _share(turns: Sequence[int], labels: _Labels) -> float:
    return sum(at in labels for at in turns) / len(turns)
