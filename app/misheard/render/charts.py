"""Geometry for the SVG charts, in percentages of their width."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, floor, log10


@dataclass(frozen=True, slots=True)
class Axis:
    high: float
    """It starts at 0."""
    ticks: list[float]
    digits: int
    """The decimals that a tick needs as a percentage."""

    def x(self, rate: float) -> str:
        return f"{100 * rate / self.high:.2f}%"

    def width(self, amount: float) -> str:
        return self.x(abs(amount))


def axis(rates: Iterable[float | None]) -> Axis:
    """From zero, so that a small difference looks small, to a round number past the largest rate."""
    highest = max((rate for rate in rates if rate), default=0.01)
    magnitude = 10 ** floor(log10(highest / 5))
    step = next(magnitude * factor for factor in (1, 2, 5, 10) if magnitude * factor * 5 >= highest * 0.999)
    steps = ceil(highest / step - 1e-9)
    return Axis(steps * step, [step * at for at in range(steps + 1)], max(0, -floor(log10(step * 100) + 1e-9)))
