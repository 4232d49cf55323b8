"""Which tool to choose."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from misheard.dictation.takes import Fixes, Take, score_take
from misheard.model.phrasing import join, plural

CONDITIONS = {
    "Quiet": "A quiet room, speaking clearly.",
    "Background noise": "A fan, a tap or a radio nearby.",
    "Normal speed": "As fast as you would talk to a friend.",
}

# Reading the same script twice easily changes a small fix or so in each take.
_CHANCE_A_TAKE = 2


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    takes: Mapping[str, Take]
    """By condition."""
    fixes: Fixes | None
    """Over the conditions in which the tools are compared. None if it lacks one, and so is not ranked."""


@dataclass(frozen=True, slots=True)
class Outcome:
    verdict: str
    caveat: str
    tools: Sequence[Tool]
    """The best first."""
    compared: Sequence[str]
    """The conditions that the totals cover."""

    @property
    def signature(self) -> str:
        return next(iter(self.tools[0].takes.values())).score.signature

    @property
    def has_stray_text(self) -> bool:
        return any(take.stray for tool in self.tools for take in tool.takes.values())


def judge(script: str, texts: Mapping[str, Mapping[str, str]]) -> Outcome | None:
    """Return the tools in order, or None without a take. `texts` is tool → condition → text, and may have blanks."""
    takes = {
        tool: {condition: score_take(script, text) for condition, text in own.items() if text.strip()}
        for tool, own in texts.items()
        if any(text.strip() for text in own.values())
    }
    if not takes:
        return None
    compared = _conditions_to_compare(takes)
    tools = [Tool(name, own, _total(own, compared)) for name, own in takes.items()]
    tools.sort(key=lambda tool: (not tool.fixes, tool.fixes.cost if tool.fixes else 0))
    if not compared:
        return Outcome("Try the tools under the same condition to compare them.", "", tools, compared)
    ranked = {tool.name: tool.fixes for tool in tools if tool.fixes}
    return Outcome(_verdict(ranked, len(compared)) + _warning(ranked), _caveat(tools, compared), tools, compared)


def _conditions_to_compare(takes: Mapping[str, Mapping[str, Take]]) -> list[str]:
    """Return those that the most tools share. A tool must not look worse for being the only one tried in noise."""
    [(commonest, count)] = Counter(condition for own in takes.values() for condition in own).most_common(1)
    if count == 1 < len(takes):
        return []
    rivals = [own for own in takes.values() if commonest in own]
    return [condition for condition in CONDITIONS if all(condition in own for own in rivals)]


def _total(takes: Mapping[str, Take], compared: Sequence[str]) -> Fixes | None:
    has_all = compared and all(condition in takes for condition in compared)
    return Fixes.sum([takes[condition].fixes for condition in compared]) if has_all else None


def _caveat(tools: Sequence[Tool], compared: Sequence[str]) -> str:
    tried = {condition for tool in tools if tool.fixes for condition in tool.takes}
    left_out = [condition.lower() for condition in CONDITIONS if condition in tried and condition not in compared]
    sentences = [f"The totals leave out {join(left_out)} until every tool has a take there."] if left_out else []
    for tool in tools:
        if not tool.fixes:
            lacking = [condition.lower() for condition in compared if condition not in tool.takes]
            sentences.append(f"{tool.name} is not ranked until it has a take for {join(lacking)}.")
    return " ".join(sentences)


def _verdict(ranked: Mapping[str, Fixes], takes: int) -> str:
    (name, best), *rest = ranked.items()
    fixes, over = plural(best.total, "fix", "fixes"), f"in {plural(takes, 'take')}"
    if not rest:
        return f"{name} would need {f'{fixes} {over}' if best.total else 'no correcting'}."
    level = {tool: own for tool, own in ranked.items() if _is_level(own, best, takes)}
    if len(level) > 1:
        counts = join([str(own.total) for own in level.values()])
        return f"{join(list(level))} would need about the same correcting: {counts} fixes {over}."
    rival, closest = min(rest, key=lambda entry: entry[1].total)
    against = f"{fixes} {over}, against {closest.total} for {rival}"
    if closest.total - best.total > takes:
        return f"{name} would need the least correcting: {against}."
    if closest.critical > best.critical:
        changed = f"{rival} changed the meaning {_times(closest.critical)}, and {name} {_times(best.critical)}"
        return f"{name} is the safest choice: {changed}. It would need {against}."
    return f"{name} is the safest choice, as its errors matter least. It would need {against}."


def _is_level(fixes: Fixes, best: Fixes, takes: int) -> bool:
    return fixes.cost - best.cost <= _CHANCE_A_TAKE * takes and abs(fixes.critical - best.critical) <= 1


def _warning(ranked: Mapping[str, Fixes]) -> str:
    """Return a further sentence where the best tool changed the meaning too."""
    name, best = next(iter(ranked.items()))
    safest = min(ranked, key=lambda tool: ranked[tool].critical)
    if safest != name:
        return (
            f" But {name} changed the meaning {_times(best.critical)}, and {safest} {_times(ranked[safest].critical)}."
        )
    if best.critical:
        return f" Proofread it all the same: {name} changed the meaning {_times(best.critical)}."
    return ""


def _times(count: int) -> str:
    return {0: "never", 1: "once", 2: "twice"}.get(count) or plural(count, "time")
