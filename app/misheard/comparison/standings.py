"""How the systems stand on one rate."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from misheard.comparison.compare import comparisons, interval_of
from misheard.model.counts import Rate
from misheard.model.phrasing import percent, shorten
from misheard.model.results import Comparison, Interval, Units

_TITLES = {"wer": "WER", "weighted_wer": "weighted WER", "cpwer": "cpWER", "wder": "WDER", "der": "DER"}


@dataclass(frozen=True)
class Standings:
    name: str
    """The rate's field, such as `wer`."""
    by_unit: Mapping[str, Rate]
    """By system. One that cannot have the rate is left out."""
    units: Units

    @property
    def title(self) -> str:
        return _TITLES.get(self.name, self.name)

    @cached_property
    def rates(self) -> dict[str, float]:
        """The pooled rate of each system that has one, the lowest first."""
        pooled = {system: value for system, rate in self.by_unit.items() if (value := rate.pooled) is not None}
        return dict(sorted(pooled.items(), key=lambda item: item[1]))

    @cached_property
    def intervals(self) -> dict[str, Interval]:
        """Of each system that has one."""
        return {system: found for system, rate in self.by_unit.items() if (found := interval_of(rate, self.units))}

    @cached_property
    def pairs(self) -> list[Comparison]:
        return comparisons(self.by_unit, self.units)

    def between(self, one: str, other: str) -> Comparison:
        return next(pair for pair in self.pairs if {pair.a, pair.b} == {one, other})

    def described(self, system: str) -> str:
        """A system with its rate: `north (4.20%)`."""
        return f"{shorten(system)} ({percent(self.rates[system], 2)})"


def standings_of(
    rates: Mapping[str, Mapping[str, Rate]], groups: Sequence[Sequence[int]] | None, units: Units
) -> dict[str, Standings]:
    """The standings on each rate. `rates` has each system's by utterance, and `groups` each unit's utterances."""
    by_unit: dict[str, dict[str, Rate]] = {}
    for system, own in rates.items():
        for name, rate in own.items():
            by_unit.setdefault(name, {})[system] = rate.summed(groups) if groups else rate
    return {name: Standings(name, systems, units) for name, systems in by_unit.items()}


def main_standings(standings: Mapping[str, Standings]) -> Standings:
    """Those that the verdict is about: the WER's or, where there are times and no words, the DER's."""
    return standings["wer"] if standings["wer"].rates else standings.get("der", standings["wer"])
