"""The sentence that a report leads with."""

from collections.abc import Iterator, Mapping, Sequence
from operator import lt

from misheard.comparison.standings import Standings, main_standings
from misheard.comparison.units import FEWEST_UNITS, counted, unit_phrase, units_to_decide, why_no_statistics
from misheard.model.phrasing import join, percent, plural, shorten
from misheard.model.results import Systems, SystemScore, Units

SHORT_TEXT = 300
"""Under this many words, it is worth saying how much one error moves the rate."""

# What a system does better when it leads on another rate. Of each group, the first rate that there is counts.
_OTHER_MERITS = {("weighted_wer",): "loses less of the meaning", ("wder", "der"): "tells the speakers apart better"}


def verdict(systems: Systems, standings: Mapping[str, Standings]) -> str:
    """Who wins, if anyone does, and then any other rate on which another system does better."""
    main = main_standings(standings)
    if not main.rates:
        return "The reference has no words, so there is no rate to compare."
    best, *rest = main.rates
    if not rest:
        return _alone(systems[best], main)
    sentence = _untested(systems[best], systems[rest[0]], main) if why_no_statistics(main.units) else _tested(main)
    if main.name != "wer":
        return f"By {main.title}, {sentence}"
    merits = zip(("However,", "Also,"), _other_merits(best, standings), strict=False)
    return " ".join([sentence, *map(" ".join, merits)])


def _alone(system: SystemScore, main: Standings) -> str:
    title = main.title if system.unit == "word" else "mixed error rate"
    start = f"{shorten(system.name)} has a {title} of {percent(main.rates[system.name], 2)}"
    if interval := main.intervals.get(system.name):
        low, high = (percent(end, 2) for end in interval)
        return f"{start}, with a 95% interval of {low} to {high} across {unit_phrase(main.units)}."
    return f"{start}, with no interval: {_obstacle(system, main.units)}."


def _tested(main: Standings) -> str:
    (best, *rest), across = main.rates, unit_phrase(main.units)
    beaten = [other for other in rest if main.between(best, other).winner == best]
    rivals = [other for other in rest if other not in beaten]
    if not rivals:
        others = join([main.described(other) for other in rest])
        if len(rest) > 2:
            others = f"all {len(rest)} others, of which the nearest is {main.described(rest[0])},"
        return f"{main.described(best)} beats {others} by more than chance would explain across {across}."
    if len(rest) > 1 and not beaten and main.units.count < (needed := units_to_decide(len(main.rates))):
        too_many = f"a winner among {len(main.rates)} systems takes {needed}: add more, or compare fewer systems"
        return f"{_lead(best, rest[0], main)}, but {across} leave it too close to call, as {too_many}."
    close = _some([main.described(system) for system in (best, *rivals)])
    reason = main.between(best, rivals[0]).reason
    why = f": {reason}" if reason and len(rivals) == 1 else f" across {across}"
    does_beat = f"; {shorten(best)} does beat {_some(list(map(shorten, beaten)))}" if beaten else ""
    return f"{close} are too close to call{why}{does_beat}."


def _untested(best: SystemScore, second: SystemScore, main: Standings) -> str:
    units = main.units
    lead, obstacle = _lead(best.name, second.name, main), _obstacle(best, units)
    if main.rates[best.name] == main.rates[second.name]:
        return f"{lead}, so it is too close to call: {obstacle}."
    if best.tenths and second.tenths and main.name == "wer":
        lead += _where_ahead(best.tenths, second.tenths, "tenth")
    elif units.count > 1:
        lead += _where_ahead(main.by_unit[best.name].errors, main.by_unit[second.name].errors, units.name)
    if units.count < FEWEST_UNITS:
        return f"{lead}, but this is too little speech to name a winner: {obstacle}."
    return f"{lead} of this test set, but no winner can be named: {obstacle}."


def _other_merits(best: str, standings: Mapping[str, Standings]) -> Iterator[str]:
    for names, merit in _OTHER_MERITS.items():
        other = next((standings[name] for name in names if name in standings and best in standings[name].rates), None)
        if other is None:
            continue
        leader = next(iter(other.rates))
        figures = [percent(other.rates[system], 2) for system in (leader, best)]
        if figures[0] != figures[1]:
            pair = other.between(leader, best)
            doubt = ", though chance could explain that" if pair.p_value and not pair.winner else ""
            against = f"its {other.title} is {figures[0]} against {figures[1]} for {shorten(best)}"
            yield f"{shorten(leader)} {merit}: {against}{doubt}."


def _where_ahead(mine: Sequence[float], theirs: Sequence[float], stretch: str) -> str:
    ahead = sum(map(lt, mine, theirs))
    where = f"every {stretch}" if ahead == len(mine) else f"{ahead} of the {counted(len(mine), stretch)}"
    return f" overall and in {where}"


def _lead(best: str, second: str, main: Standings) -> str:
    relation = "is level with" if main.rates[best] == main.rates[second] else "is ahead of"
    return f"{main.described(best)} {relation} {main.described(second)}"


def _obstacle(system: SystemScore, units: Units) -> str:
    """Why there are no statistics. For a short text, the reason given is how much one error moves the rate."""
    if 0 < system.reference_words < SHORT_TEXT and units.count < FEWEST_UNITS:
        length = plural(system.reference_words, system.unit)
        return f"in {length}, one error is worth {system.points_for_one_error:.1f} points"
    return why_no_statistics(units) or f"one {units.name} has all the speech"


def _some(names: list[str], most: int = 4) -> str:
    return join(names if len(names) <= most else [*names[: most - 1], f"{len(names) - most + 1} others"])
