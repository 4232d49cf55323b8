"""The alignment as paragraphs of the reference, with its marks in place, and the strip that maps its errors."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from misheard.model.results import Score, Span
from misheard.render.direction import direction, has_right_to_left
from misheard.render.marks import Mark, Site
from misheard.render.stacked import stacked

# A paragraph ends at a line break, or else at the first full stop, or failing that any space, past a fair length.
_PARAGRAPH = re.compile(
    r".{0,420}?\n\s*\n|.{200,420}?\n|.{420,900}?(?:[.?!…]\s|[。？！]|\n)|.{600,900}?\s|.{1,900}", re.DOTALL
)
# A stretch without errors can be folded, bar this many characters on each side, where that saves as many again.
_KEPT = 45
_BARS = 96


class Piece(NamedTuple):
    text: str
    mark: Mark | None = None
    calm: bool = False
    """It lies deep in a stretch without errors."""
    opens_fold: bool = False


@dataclass(slots=True)
class Paragraph:
    pieces: list[Piece] = field(default_factory=list)

    @property
    def calm(self) -> bool:
        return all(piece.calm and not piece.opens_fold for piece in self.pieces)

    @property
    def direction(self) -> str:
        return direction("".join(piece.text for piece in self.pieces))


@dataclass(slots=True)
class Bar:
    errors: int = 0
    critical: bool = False
    first: Site | None = None


@dataclass(frozen=True, slots=True)
class Prose:
    paragraphs: list[Paragraph]
    sites: list[Site]
    within: Span
    can_fold: bool
    has_right_to_left: bool

    @property
    def bars(self) -> list[Bar]:
        start, end = self.within
        bars = [Bar() for _ in range(_BARS)]
        for site in self.sites:
            first, last = (
                min(_BARS - 1, _BARS * (edge - start) // max(1, end - start)) for edge in (site.start, site.end)
            )
            # A long stretch that was lost lies under several bars.
            each, rest = divmod(site.errors, last - first + 1)
            for at, bar in enumerate(bars[first : last + 1]):
                if errors := each + (at < rest):
                    bar.errors += errors
                    bar.critical |= site.critical
                    bar.first = bar.first or site
        return bars

    def site_at(self, offset: int | None) -> Site | None:
        """The site that holds a row which starts here."""
        return next((site for site in self.sites for row in site.rows if row.reference_span[0] == offset), None)


def prose(text: str, marks: Sequence[Mark], within: Span | None = None) -> Prose:
    start, end = within or (0, len(text))
    sites = [mark for mark in marks if isinstance(mark, Site)]
    folds = list(_folds(text, sites, start, end))
    # In order of place. Where two share one, a fold closes, a paragraph ends, a fold opens, then the marks come.
    events: list[tuple[int, int, Mark | None]] = [(mark.start, 3, mark) for mark in marks]
    events += [(found.end(), 1, None) for found in _PARAGRAPH.finditer(text, start, end) if found.end() < end]
    events += [(place, kind, None) for fold in folds for place, kind in zip(fold, (2, 0), strict=True)]
    paragraphs, done, calm = [Paragraph()], start, False
    for place, kind, mark in [*sorted(events, key=lambda event: event[:2]), (end, 0, None)]:
        pieces = paragraphs[-1].pieces
        if place > done:
            pieces.append(Piece(text[done:place], None, calm))
        if mark:
            pieces.append(Piece(text[max(place, done) : mark.end], mark, calm and not isinstance(mark, Site)))
        elif kind == 1 and place >= done:
            paragraphs.append(Paragraph())
        elif kind != 1 and (calm := kind == 2):
            pieces.append(Piece("", None, True, True))
        done = max(done, place, mark.end if mark else 0)
    return Prose(paragraphs, sites, (start, end), bool(folds), has_right_to_left(text[start:end]))


def passage(scores: Sequence[Score], within: Span) -> Prose:
    """Part of the reference, with every system's errors under it."""
    return prose(scores[0].reference_text or "", stacked(scores, within), within)


def _folds(text: str, sites: Sequence[Site], start: int, end: int) -> Iterator[Span]:
    for low, high in zip([start, *(site.end for site in sites)], [*(site.start for site in sites), end], strict=True):
        if high - low > 3 * _KEPT:
            opens, closes = (
                text.find(" ", low + _KEPT, low + 2 * _KEPT),
                text.rfind(" ", high - 2 * _KEPT, high - _KEPT),
            )
            opens, closes = (low + _KEPT if opens < 0 else opens), (high - _KEPT if closes < 0 else closes)
            if opens < closes:
                yield opens, closes
