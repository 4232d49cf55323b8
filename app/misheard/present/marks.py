"""The places in a reference that the alignment marks: errors, and words that matched only through a rule."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from misheard.explain.cells import Cell, cells
from misheard.results import Difference, Score, Span, Step

# In a long text, marking every change of case would triple the size of the page.
_MOST_STEPS_FOR_CASE = 20_000


class Heard(NamedTuple):
    text: str
    systems: Sequence[int] = ()


class Column(NamedTuple):
    """What was said, over what was heard, and the punctuation that follows."""

    said: str
    heard: Sequence[Heard]
    tail: str = ""


@dataclass(slots=True)
class Site:
    start: int
    end: int
    columns: list[Column] = field(default_factory=list)
    rows: list[Difference] = field(default_factory=list)

    @property
    def critical(self) -> bool:
        return any(row.critical for row in self.rows)

    @property
    def minor(self) -> bool:
        return all(row.kinds and not row.critical for row in self.rows)

    @property
    def reason(self) -> str:
        rows = [row for row in self.rows if row.critical] or self.rows
        return " ".join(dict.fromkeys(row.reason for row in rows if row.reason))

    @property
    def errors(self) -> int:
        return sum(row.substitutions + row.deletions + row.insertions for row in self.rows)


class Match(NamedTuple):
    start: int
    end: int
    heard: str
    rule: str


Mark = Site | Match


def word_by_word(score: Score, normalized: bool = False) -> tuple[str, list[Mark]]:
    """One system, with each wrong word over its partner. It gives the text that the marks point into."""
    reference, hypothesis = score.reference_text or "", score.hypothesis_text or ""
    steps, rows = score.alignment or [], iter(score.differences or ())
    # A row starts at each edit that follows a hit.
    row_at = {
        id(step): next(rows)
        for previous, step in zip([None, *steps], steps, strict=False)
        if step.op != "hit" and (previous is None or previous.op == "hit")
    }
    if normalized:
        reference, hypothesis, respelled = _as_normalized(steps)
        row_at = {id(new): row_at[id(old)] for old, new in zip(steps, respelled, strict=True) if id(old) in row_at}
        steps = respelled
    hidden = (None, "case") if len(steps) > _MOST_STEPS_FOR_CASE else (None,)
    marks: list[Mark] = []
    site: Site | None = None
    for cell in cells(steps):
        if not cell.is_hit:
            if site is None:
                marks.append(site := Site(*cell.reference_span))
            _extend(site, cell, reference, hypothesis)
            site.rows += [row_at[id(step)] for step in cell.steps if id(step) in row_at]
            continue
        site = None
        if (rule := cell.rule) and rule not in hidden:
            marks.append(Match(*cell.reference_span, hypothesis[slice(*cell.hypothesis_span)], rule))
    return reference, marks


def _extend(site: Site, cell: Cell, reference: str, hypothesis: str) -> None:
    start, end = cell.reference_span
    if site.columns and start > site.end:
        site.columns[-1] = site.columns[-1]._replace(tail=reference[site.end : start].strip())
    site.columns.append(Column(reference[start:end], [Heard(hypothesis[slice(*cell.hypothesis_span)])]))
    site.end = max(site.end, end)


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


def side_by_side(scores: Sequence[Score], within: Span) -> list[Mark]:
    """Several systems under one reference. Where their errors overlap, each is shown for the whole stretch."""
    reference = scores[0].reference_text or ""
    rows = sorted(
        (
            (row.reference_span, system, row)
            for system, score in enumerate(scores)
            for row in rows_within(score, within)
        ),
        key=lambda entry: entry[:2],
    )
    groups: list[tuple[Site, dict[int, list[Difference]]]] = []
    for (start, end), system, row in rows:
        if not groups or not (start < groups[-1][0].end or start == end == groups[-1][0].end):
            groups.append((Site(start, end), {}))
        site, by_system = groups[-1]
        site.end = max(site.end, end)
        site.rows.append(row)
        by_system.setdefault(system, []).append(row)
    for site, by_system in groups:
        versions: dict[str, Heard] = {}
        for system, own in sorted(by_system.items()):
            text = _as_heard(reference, site, own)
            alike = versions.get(text.casefold(), Heard(text))
            versions[text.casefold()] = Heard(alike.text, [*alike.systems, system] if len(scores) > 1 else ())
        site.columns.append(Column(reference[site.start : site.end], list(versions.values())))
    return [site for site, _ in groups]


def rows_within(score: Score, within: Span) -> Sequence[Difference]:
    rows = score.differences or []
    low, high = (
        bisect_left(rows, place, key=lambda row: row.reference_span[0]) for place in (within[0], within[1] + 1)
    )
    return rows[low:high]


def _as_heard(reference: str, site: Site, rows: Sequence[Difference]) -> str:
    parts: list[str] = []
    done = site.start
    for row in rows:
        start, end = row.reference_span
        parts += reference[done:start], f" {row.hypothesis} " if start == end else row.hypothesis
        done = max(done, end)
    return " ".join("".join([*parts, reference[done : site.end]]).split()).strip(",. ")
