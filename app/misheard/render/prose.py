"""The alignment as paragraphs of the reference, with its marks in place."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto
from itertools import accumulate, chain, pairwise
from operator import attrgetter, itemgetter
from typing import NamedTuple

from misheard.model.results import Score, Span
from misheard.render.direction import direction, has_right_to_left
from misheard.render.marks import Mark, Match, Site, TurnStart, WrongSpeaker
from misheard.render.stacked import stacked

# A paragraph ends at a line break, or else at the first full stop, or failing that any space, past a fair length.
_PARAGRAPH = re.compile(
    r".{0,420}?\n\s*\n|.{200,420}?\n|.{420,900}?(?:[.?!…]\s|[。？！]|\n)|.{600,900}?\s|.{1,900}", re.DOTALL
)
# A stretch without errors can be folded, bar this many characters on each side, where that saves as many again.
_KEPT = 45


class Piece(NamedTuple):
    text: str
    mark: Mark | None = None
    calm: bool = False
    """It lies deep in a stretch without errors."""
    opens_fold: bool = False
    has_wrong_speaker: bool = False


@dataclass(slots=True)
class Paragraph:
    turn: TurnStart | None = None
    opens_turn: bool = False
    pieces: list[Piece] = field(default_factory=list)

    @property
    def calm(self) -> bool:
        return all(piece.calm and not piece.opens_fold for piece in self.pieces)

    @property
    def direction(self) -> str:
        return direction("".join(piece.text for piece in self.pieces))


@dataclass(frozen=True, slots=True)
class Prose:
    paragraphs: list[Paragraph]
    sites: list[Site]
    within: Span
    can_fold: bool
    has_right_to_left: bool

    def site_at(self, offset: int | None) -> Site | None:
        """The site that holds a row which starts here."""
        return next((site for site in self.sites for row in site.rows if row.reference_span[0] == offset), None)


class _Event(IntEnum):
    """What can happen at a place in the text, in the order that it does."""

    FOLD_CLOSES = auto()
    WRONG_SPEAKER_ENDS = auto()
    PARAGRAPH = auto()
    FOLD_OPENS = auto()
    WRONG_SPEAKER = auto()
    MARK = auto()


def prose(text: str, marks: Sequence[Mark], within: Span | None = None) -> Prose:
    start, end = within or (0, len(text))
    sites = [mark for mark in marks if isinstance(mark, Site)]
    wrong = [_around_sites(mark, sites) for mark in marks if isinstance(mark, WrongSpeaker)]
    turns = [mark for mark in marks if isinstance(mark, TurnStart)]
    folds = list(_folds(text, sorted(map(attrgetter("start", "end"), chain(sites, wrong))), start, end))
    events: list[tuple[int, _Event, Mark | None]] = [
        *((mark.start, _Event.MARK, mark) for mark in marks if isinstance(mark, Site | Match)),
        *((mark.start, _Event.WRONG_SPEAKER, mark) for mark in wrong),
        *((mark.end, _Event.WRONG_SPEAKER_ENDS, None) for mark in wrong),
        *((turn.start, _Event.PARAGRAPH, turn) for turn in turns[1:]),
        *(
            (place, _Event.PARAGRAPH, None)
            for place in _breaks(text, [start, *(turn.start for turn in turns[1:]), end])
        ),
        *((opens, _Event.FOLD_OPENS, None) for opens, _ in folds),
        *((closes, _Event.FOLD_CLOSES, None) for _, closes in folds),
    ]
    events = [*sorted(events, key=itemgetter(0, 1)), (end, _Event.FOLD_CLOSES, None)]
    paragraphs = _paragraphs(text, events, start, turns[0] if turns else None)
    return Prose(paragraphs, sites, (start, end), bool(folds), has_right_to_left(text[start:end]))


def passage(scores: Sequence[Score], within: Span) -> Prose:
    """Part of the reference, with every system's errors under it."""
    return prose(scores[0].reference_text or "", stacked(scores, within), within)


def _paragraphs(
    text: str, events: Iterable[tuple[int, _Event, Mark | None]], done: int, first_turn: TurnStart | None
) -> list[Paragraph]:
    paragraphs, calm, wrong = [Paragraph(first_turn, opens_turn=True)], False, 0
    for place, event, mark in events:
        pieces = paragraphs[-1].pieces
        if place > done:
            pieces.append(Piece(text[done:place], None, calm, has_wrong_speaker=wrong > 0))
        if isinstance(mark, Site | Match):
            is_calm = calm and isinstance(mark, Match)
            pieces.append(Piece(text[max(place, done) : mark.end], mark, is_calm, has_wrong_speaker=wrong > 0))
            done = max(done, mark.end)
        elif isinstance(mark, TurnStart):
            paragraphs.append(Paragraph(mark, opens_turn=True))
        elif isinstance(mark, WrongSpeaker):
            pieces.append(Piece("", mark))
            wrong += 1
        elif event is _Event.WRONG_SPEAKER_ENDS:
            wrong -= 1
        elif event is _Event.PARAGRAPH:
            if place >= done:
                paragraphs.append(Paragraph(paragraphs[-1].turn))
        elif calm := event is _Event.FOLD_OPENS:
            pieces.append(Piece("", None, calm, opens_fold=True))
        done = max(done, place)
    return paragraphs


def _breaks(text: str, edges: Sequence[int]) -> Iterator[int]:
    """Where the text between each two edges is cut into paragraphs."""
    for start, end in pairwise(edges):
        yield from (found.end() for found in _PARAGRAPH.finditer(text, start, end) if found.end() < end)


def _around_sites(mark: WrongSpeaker, sites: Sequence[Site]) -> WrongSpeaker:
    """The mark, from the start of the site that it starts in, since a site is drawn whole."""
    at = bisect_right(sites, mark.start, key=attrgetter("start")) - 1
    return mark._replace(start=sites[at].start) if at >= 0 and mark.start < sites[at].end else mark


def _folds(text: str, errors: Sequence[Span], start: int, end: int) -> Iterator[Span]:
    lows = accumulate((last for _, last in errors), max, initial=start)
    for low, high in zip(lows, [*(first for first, _ in errors), end], strict=True):
        if high - low > 3 * _KEPT:
            opens, closes = (
                text.find(" ", low + _KEPT, low + 2 * _KEPT),
                text.rfind(" ", high - 2 * _KEPT, high - _KEPT),
            )
            opens, closes = (low + _KEPT if opens < 0 else opens), (high - _KEPT if closes < 0 else closes)
            if opens < closes:
                yield opens, closes
