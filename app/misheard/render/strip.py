"""Geometry for the strip that shows where an alignment's errors weigh most."""

from dataclasses import dataclass
from typing import NamedTuple

from misheard.render.marks import Site
from misheard.render.prose import Prose

_BARS = 96
# With so few, the text itself shows where they are.
_FEWEST_SITES = 21
# In pixels, down from the top of the strip.
_BASELINE = 24
_SHORTEST_BAR = 3


@dataclass(slots=True)
class Bar:
    errors: int = 0
    weight: float = 0.0
    critical: bool = False
    first: Site | None = None


class PlacedBar(NamedTuple):
    bar: Bar
    x: str
    y: float
    height: float


def strip(prose: Prose) -> list[PlacedBar]:
    """Return the bars that have errors, each with its place, and a height that shows their weight."""
    if len(prose.sites) < _FEWEST_SITES:
        return []
    bars = bars_of(prose)
    heaviest = max(bar.weight for bar in bars) or 1
    placed = []
    for at, bar in enumerate(bars):
        if bar.errors:
            height = round(_SHORTEST_BAR + (_BASELINE - _SHORTEST_BAR) * bar.weight / heaviest, 1)
            placed.append(PlacedBar(bar, f"{at / len(bars):.2%}", round(_BASELINE - height, 1), height))
    return placed


def bars_of(prose: Prose) -> list[Bar]:
    """Return a bar for each equal part of the text, with the errors there."""
    start, end = prose.within

    def bar_at(place: int) -> int:
        return min(_BARS - 1, _BARS * (place - start) // max(1, end - start))

    bars = [Bar() for _ in range(_BARS)]
    for site in prose.sites:
        # A long stretch that was lost lies under several bars, which share its errors.
        covering = bars[bar_at(site.start) : bar_at(site.end) + 1]
        count, weight = site.errors, site.weight
        each, rest = divmod(count, len(covering))
        for at, bar in enumerate(covering):
            if errors := each + (at < rest):
                bar.errors += errors
                bar.weight += weight * errors / count
                bar.critical |= site.critical
                bar.first = bar.first or site
    return bars
