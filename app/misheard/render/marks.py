"""The places in a reference that the alignment marks: errors, words that matched only through a rule, and speakers."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from misheard.alignment.cells import Cell, cells
from misheard.model.results import Difference, Interval, Score, Span, Step
from misheard.render.error_table import is_minor

# In a long text, marking every change of case would triple the size of the page.
_MOST_STEPS_FOR_CASE = 20_000
# What closes a word or a sentence, and so stays beside the word however wide its column is.
_CLOSING = re.compile(r"""[.,;:!?…)"”’»،؛؟।]+(?=\s|$)|[。，、！？；：」』）]+""")


class Heard(NamedTuple):
    text: str
    systems: Sequence[int] = ()
    is_outranked: bool = False
    """Another system's error here is critical, and this one is not."""


class Column(NamedTuple):
    """What was said, over what was heard, and the punctuation that follows."""

    said: str
    heard: Sequence[Heard]
    tail: str = ""


@dataclass(slots=True)
class Site:
    """A stretch of the reference with one or more errors in a row."""

    start: int
    end: int
    columns: list[Column] = field(default_factory=list)
    rows: list[Difference] = field(default_factory=list)
    kind: str = "site"

    @property
    def anchor(self) -> str:
        return f"at-{self.start}-{self.end}"

    @property
    def critical(self) -> bool:
        return any(row.critical for row in self.rows)

    @property
    def minor(self) -> bool:
        return all(map(is_minor, self.rows))

    @property
    def reason(self) -> str:
        rows = [row for row in self.rows if row.critical] or self.rows
        return " ".join(dict.fromkeys(row.reason for row in rows if row.reason))

    @property
    def time(self) -> Interval | None:
        return next((row.time for row in self.rows if row.time), None)

    @property
    def errors(self) -> int:
        return sum(row.substitutions + row.deletions + row.insertions for row in self.rows)

    @property
    def weight(self) -> float:
        return sum(row.weight for row in self.rows)

    def add_column(self, reference: str, said: Span, heard: Sequence[Heard]) -> None:
        closing = _CLOSING.match(reference, said[1])
        tail = closing[0] if closing else ""
        self.end = said[1] + len(tail)
        if not self.columns and _is_empty(said):
            # Added words come after the full stop of the word before.
            self.start, tail = self.end, ""
        self.columns.append(Column(reference[slice(*said)], heard, tail))


class Match(NamedTuple):
    """Words that are written differently, and matched through a rule."""

    start: int
    end: int
    heard: str
    rule: str
    kind: str = "match"


class TurnStart(NamedTuple):
    start: int
    speaker: str
    time: Interval | None


class WrongSpeaker(NamedTuple):
    """Words that a system gave to someone who did not say them."""

    start: int
    end: int
    label: str
    credited_to: str | None
    system: int | None
    kind: str = "wrong_speaker"


Mark = Site | Match | TurnStart | WrongSpeaker


def speaker_marks(scores: Sequence[Score], within: Span) -> list[TurnStart | WrongSpeaker]:
    """The turns in part of the reference, if it has several, and each system's wrongly credited words there."""
    turns = [turn for turn in scores[0].turns or () if within[0] <= turn.span[0] < within[1]]
    marks: list[TurnStart | WrongSpeaker] = []
    if len(turns) > 1:
        marks += [TurnStart(turn.span[0], turn.speaker, turn.time) for turn in turns]
    for at, score in enumerate(scores):
        marks += [
            WrongSpeaker(*run.reference_span, run.label, run.credited_to, at if len(scores) > 1 else None)
            for recording in (score.speakers.recordings if score.speakers else ())
            for run in recording.miscredits or ()
            if within[0] <= run.reference_span[0] < within[1]
        ]
    return marks


def uncounted(row: Difference) -> Difference:
    """A row for a site that goes on from another, which has its errors already."""
    return replace(row, substitutions=0, deletions=0, insertions=0, weight=0.0)


def word_by_word(score: Score, normalized: bool = False) -> tuple[str, list[Mark]]:
    """One system, with each wrong word over its partner. It gives the text that the marks point into."""
    reference, hypothesis = score.reference_text or "", score.hypothesis_text or ""
    steps, speakers = score.alignment or [], speaker_marks([score], (0, len(reference)))
    if normalized:
        reference, hypothesis, respelled = _as_normalized(steps)
        speakers, steps = list(_moved(speakers, steps, respelled)), respelled
    # A row starts at each edit that follows a hit.
    rows = iter(score.differences or ())
    row_at = {
        id(step): next(rows)
        for previous, step in zip([None, *steps], steps, strict=False)
        if step.op != "hit" and (previous is None or previous.op == "hit")
    }
    hidden = (None, "case") if len(steps) > _MOST_STEPS_FOR_CASE else (None,)
    turn_starts = [mark.start for mark in speakers if isinstance(mark, TurnStart)]
    marks: list[Mark] = [*speakers]
    row = None
    for _, turn in groupby(steps, lambda step: bisect_right(turn_starts, step.reference_span[0])):
        for is_hit, run in groupby(cells(turn), attrgetter("is_hit")):
            if is_hit:
                marks += [
                    Match(*cell.reference_span, hypothesis[slice(*cell.hypothesis_span)], rule)
                    for cell in run
                    if (rule := cell.rule) and rule not in hidden
                ]
                continue
            wrong = list(run)
            site = _site(_stretches(wrong), reference, hypothesis)
            site.rows = [row_at[id(step)] for cell in wrong for step in cell.steps if id(step) in row_at]
            if row and not site.rows:  # The row began in the turn before.
                site.rows = [uncounted(row)]
            marks.append(site)
            row = site.rows[-1]
    return reference, marks


def _stretches(wrong: Sequence[Cell]) -> list[tuple[Span, Span]]:
    """Words missed in a row read as one stretch. So do words added in a row, and characters with no space between."""
    stretches: list[tuple[Span, Span]] = []
    for _, said, heard in wrong:
        if stretches:
            before_said, before_heard = stretches[-1]
            if (
                (_is_empty(said) and _is_empty(before_said))
                or (_is_empty(heard) and _is_empty(before_heard))
                or (said[0] == before_said[1] and heard[0] == before_heard[1])
            ):
                stretches[-1] = _joined(before_said, said), _joined(before_heard, heard)
                continue
        stretches.append((said, heard))
    return stretches


def _is_empty(span: Span) -> bool:
    return span[0] == span[1]


def _joined(first: Span, second: Span) -> Span:
    return first if _is_empty(second) else second if _is_empty(first) else (first[0], second[1])


def _site(stretches: Sequence[tuple[Span, Span]], reference: str, hypothesis: str) -> Site:
    site = Site(stretches[0][0][0], stretches[0][0][0])
    for (start, end), heard in stretches:
        if site.columns and (between := reference[site.end : start].strip()):
            site.columns[-1] = site.columns[-1]._replace(tail=f"{site.columns[-1].tail} {between}".strip())
        site.add_column(reference, (max(start, site.end), max(end, site.end)), [Heard(hypothesis[slice(*heard)])])
    return site


def _as_normalized(steps: Sequence[Step]) -> tuple[str, str, list[Step]]:
    """The same steps, over texts made of the normalized words."""
    sides: tuple[list[str], list[str]] = ([], [])
    ends = [0, 0]
    respelled = []
    for step in steps:
        spans = []
        for side, word in enumerate((step.reference, step.hypothesis)):
            gap = " " if word and ends[side] else ""
            sides[side].append(gap + (word or ""))
            spans.append((ends[side] + len(gap), ends[side] + len(sides[side][-1])))
            ends[side] = spans[-1][1]
        respelled.append(replace(step, reference_span=spans[0], hypothesis_span=spans[1], rule=None))
    return "".join(sides[0]), "".join(sides[1]), respelled


def _moved(
    marks: Sequence[TurnStart | WrongSpeaker], steps: Sequence[Step], respelled: Sequence[Step]
) -> Iterator[TurnStart | WrongSpeaker]:
    """The marks, at the same words of the normalized reference. A turn with no words is left out."""
    old = [step.reference_span[0] for step in steps if step.reference]
    new = [step.reference_span for step in respelled if step.reference]
    turns = {}
    for mark in marks:
        if (first := bisect_left(old, mark.start)) == len(old):
            continue
        if isinstance(mark, TurnStart):
            turns[first] = mark._replace(start=new[first][0])
        else:
            yield mark._replace(start=new[first][0], end=new[bisect_left(old, mark.end) - 1][1])
    yield from turns.values()
