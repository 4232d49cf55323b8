"""Geometry for the strip that shows where an alignment's errors cluster."""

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
    """Return the bars that have errors, each with its place and size."""
    if len(prose.sites) < _FEWEST_SITES:
        return []
    bars = prose.bars
    most = max(bar.errors for bar in bars)
    placed = []
    for at, bar in enumerate(bars):
        if bar.errors:
            height = round(_SHORTEST_BAR + (_BASELINE - _SHORTEST_BAR) * bar.errors / most, 1)
            placed.append(PlacedBar(bar, f"{at / len(bars):.2%}", round(_BASELINE - height, 1), height))
    return placed
