"""The one sentence that a report leads with."""

from collections.abc import Mapping, Sequence
from operator import lt

from misheard.comparison.units import FEWEST_UNITS, counted, unit_phrase, units_to_decide, why_no_statistics
from misheard.model.counts import Rate
from misheard.model.phrasing import join, percent, plural, shorten
from misheard.model.results import Comparison, SystemScore, Units

_SHORT_TEXT = 300


def ranked(systems: Sequence[SystemScore]) -> list[SystemScore]:
    return sorted(systems, key=lambda system: system.wer or 0.0)


def verdict(
    systems: Sequence[SystemScore], comparisons: Sequence[Comparison], units: Units, rates: Mapping[str, Rate]
) -> str:
    """The sentence. `rates` has each system's errors by unit."""
    best, *rest = ranked(systems)
    if best.wer is None:
        return "The reference has no words, so there is no rate to compare."
    if not rest:
        return _alone(best, units)
    against = {pair.a if pair.b == best.name else pair.b: pair for pair in comparisons if best.name in (pair.a, pair.b)}
    rivals = [system for system in rest if against[system.name].winner != best.name]
    if not rivals:
        others = join([_with_wer(system) for system in rest])
        if len(rest) > 2:
            others = f"all {len(rest)} others, of which the nearest is {_with_wer(rest[0])},"
        return f"{_with_wer(best)} beats {others} by more than chance would explain across {unit_phrase(units)}."
    if why_no_statistics(units):
        return _untested(best, rest[0], units, rates)
    if len(rest) > 1 and len(rivals) == len(rest) and units.count < (needed := units_to_decide(len(systems))):
        too_many = f"a winner among {len(systems)} systems takes {needed}: add more, or compare fewer systems"
        return f"{_lead(best, rest[0])}, but {unit_phrase(units)} leave it too close to call, as {too_many}."
    close = _some([_with_wer(system) for system in (best, *rivals)])
    beaten = [shorten(system.name) for system in rest if against[system.name].winner == best.name]
    reason = against[rivals[0].name].reason
    why = f": {reason}" if reason and len(rivals) == 1 else f" across {unit_phrase(units)}"
    return f"{close} are too close to call{why}{f'; {shorten(best.name)} does beat {_some(beaten)}' if beaten else ''}."


def _alone(system: SystemScore, units: Units) -> str:
    rate = "WER" if system.unit == "word" else "mixed error rate"
    start = f"{shorten(system.name)} has a {rate} of {percent(system.wer, 2)}"
    if system.interval:
        low, high = (percent(end, 2) for end in system.interval)
        return f"{start}, with a 95% interval of {low} to {high} across {unit_phrase(units)}."
    return f"{start}, with no interval: {_obstacle(system, units)}."


def _untested(best: SystemScore, second: SystemScore, units: Units, rates: Mapping[str, Rate]) -> str:
    lead, obstacle = _lead(best, second), _obstacle(best, units)
    if best.wer == second.wer:
        return f"{lead}, so it is too close to call: {obstacle}."
    if best.tenths and second.tenths:
        lead += _where_ahead(best.tenths, second.tenths, "tenth")
    elif units.count > 1:
        lead += _where_ahead(rates[best.name].errors, rates[second.name].errors, units.name)
    if units.count < FEWEST_UNITS:
        return f"{lead}, but this is too little speech to name a winner: {obstacle}."
    return f"{lead} of this test set, but no winner can be named: {obstacle}."


def _where_ahead(mine: Sequence[float], theirs: Sequence[float], stretch: str) -> str:
    ahead = sum(map(lt, mine, theirs))
    where = f"every {stretch}" if ahead == len(mine) else f"{ahead} of the {counted(len(mine), stretch)}"
    return f" overall and in {where}"


def _lead(best: SystemScore, second: SystemScore) -> str:
    return f"{_with_wer(best)} {'is level with' if best.wer == second.wer else 'is ahead of'} {_with_wer(second)}"


def _obstacle(system: SystemScore, units: Units) -> str:
    """Why there are no statistics. For a short text, that is how coarse its figure is."""
    if system.reference_words < _SHORT_TEXT and units.count < FEWEST_UNITS:
        length = plural(system.reference_words, system.unit)
        return f"in {length}, one error is worth {100 / system.reference_words:.1f} points"
    return why_no_statistics(units) or f"one {units.name} has all the words"


def _with_wer(system: SystemScore) -> str:
    return f"{shorten(system.name)} ({percent(system.wer, 2)})"


def _some(names: list[str], most: int = 4) -> str:
    return join(names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} others"])
