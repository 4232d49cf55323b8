"""Geometry for the strip that shows where an alignment's errors weigh most."""

from typing import NamedTuple

from misheard.render.prose import Bar, Prose

# With so few, the text itself shows where they are.
_FEWEST_SITES = 21
# In pixels, down from the top of the strip.
_BASELINE = 24
_SHORTEST_BAR = 3


class PlacedBar(NamedTuple):
    bar: Bar
    x: str
    y: float
    height: float


def strip(prose: Prose) -> list[PlacedBar]:
    """Return the bars that have errors, each with its place, and a height that shows their weight."""
    if len(prose.sites) < _FEWEST_SITES:
        return []
    bars = prose.bars
    heaviest = max(bar.weight for bar in bars) or 1
    placed = []
    for at, bar in enumerate(bars):
        if bar.errors:
            height = round(_SHORTEST_BAR + (_BASELINE - _SHORTEST_BAR) * bar.weight / heaviest, 1)
            placed.append(PlacedBar(bar, f"{at / len(bars):.2%}", round(_BASELINE - height, 1), height))
    return placed
