"""The dictation test: one script, read into several tools under several conditions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self, cast

from misheard.api import run_evaluate
from misheard.languages.registry import language_for
from misheard.languages.word import Word, after, before
from misheard.metrics.critical.amounts import Amount, AmountReader
from misheard.model.counts import Counts
from misheard.model.options import Options
from misheard.model.phrasing import join, plural, shorten
from misheard.model.results import SystemScore
from misheard.normalization import normalizer_for
from misheard.pairing import pair_texts

SCRIPT = (
    "Please tell Imogen Achebe that the kitchen delivery has moved to March 14 at 9:45 a.m. "
    "The new total is $2,380, which includes a 15% discount. "
    "Do not pay the invoice until Rafael Lindqvist has checked the worktop for scratches. "
    "If anything is missing, could you call me before lunch? "
    "I will be out for most of the afternoon."
)

CONDITIONS = {
    "Quiet": "A quiet room, speaking clearly.",
    "Background noise": "A fan, a tap or a radio nearby.",
    "Normal speed": "As fast as you would talk to a friend.",
}

_OPTIONS = Options(format="text", include=("alignment", "differences", "critical", "formatting"))


@dataclass(frozen=True, slots=True)
class Fixes:
    """What a person would have to correct."""

    counts: Counts
    critical: int
    punctuation: int
    capitals: int
    numbers: int

    @classmethod
    def of(cls, scores: Sequence[SystemScore]) -> Self:
        formats = [score.formatting for score in scores if score.formatting]
        return cls(
            Counts(*(sum(score[count] for score in scores) for count in Counts._fields)),
            sum(sum((score.critical or {}).values()) for score in scores),
            sum(each.punctuation_errors or 0 for each in formats),
            sum(each.capital_errors or 0 for each in formats),
            sum(each.numbers_rewritten for each in formats),
        )

    @property
    def total(self) -> int:
        """Critical errors are among the wrong words already."""
        return self.counts.errors + self.punctuation + self.capitals + self.numbers


@dataclass(frozen=True, slots=True)
class Take:
    condition: str
    score: SystemScore
    fixes: Fixes


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    takes: Sequence[Take]
    fixes: Fixes
    """Over the conditions in which the tools are compared."""


@dataclass(frozen=True, slots=True)
class Outcome:
    verdict: str
    caveat: str
    tools: Sequence[Tool]
    signature: str


def lacks(script: str) -> list[str]:
    """Which of the things that trip dictation up are not in a script."""
    words = cast("list[Word]", normalizer_for(_OPTIONS).words(script))
    lexicon = language_for("en").lexicon
    money = lexicon.currencies | {"cent", "cents", "pence", "penny", "p", "paise"}
    amounts = AmountReader(lexicon).near(words, range(len(words)))
    names = {name.text.casefold() for name in _score(script, "script", script).names or ()}
    has = {
        "a second name" if names else "two names": len(names) >= 2,
        "a date": any(_is_a_date(words, amount) for amount in amounts),
        "a time": any(_is_a_time(words, amount) for amount in amounts),
        "an amount of money": any(not money.isdisjoint(words[amount.start : amount.end]) for amount in amounts),
        "a percentage": "percent" in words,
        "a negation, such as “not”": not lexicon.negators.isdisjoint(words),
    }
    return [feature for feature, present in has.items() if not present]


def _is_a_date(words: Sequence[Word], amount: Amount) -> bool:
    at = amount.at
    following = after(words, at + 1) if after(words, at) == "of" else after(words, at)
    months = language_for("en").lexicon.months
    return before(words, at) in months or following in months or max(map(words[at].count, "/-")) == 2


def _is_a_time(words: Sequence[Word], amount: Amount) -> bool:
    at = amount.at
    return ":" in words[at] or after(words, at) in ("am", "pm", "o'clock") or before(words, at) == "past"


def judge(script: str, takes: Mapping[str, Mapping[str, str]]) -> Outcome | None:
    """`takes` is tool → condition → text. A blank take was not done, and counts for nothing."""
    done = {tool: {name: text for name, text in texts.items() if text.strip()} for tool, texts in takes.items()}
    done = {tool: texts for tool, texts in done.items() if texts}
    if not done:
        return None
    # A tool must not look worse for being the only one that was tried in noise.
    shared = [condition for condition in CONDITIONS if all(condition in texts for texts in done.values())]
    tools = [_tool(name, script, texts, shared or list(texts)) for name, texts in done.items()]
    tools.sort(key=lambda tool: (tool.fixes.total, tool.fixes.critical))
    left_out = [
        condition.lower()
        for condition in CONDITIONS
        if condition not in shared and any(condition in texts for texts in done.values())
    ]
    caveat = f"The totals leave out {join(left_out)} until every tool has a take there." if left_out else ""
    if not shared:
        return Outcome("Try the tools under the same condition to compare them.", "", tools, _OPTIONS.signature)
    verdict = _verdict(tools, len(shared)) + _warning(tools)
    return Outcome(verdict, caveat, tools, _OPTIONS.signature)


def _tool(name: str, script: str, texts: Mapping[str, str], compared: Sequence[str]) -> Tool:
    scores = {condition: _score(script, name, text) for condition, text in texts.items()}
    takes = [Take(condition, score, Fixes.of([score])) for condition, score in scores.items()]
    return Tool(name, takes, Fixes.of([scores[condition] for condition in compared]))


def _score(script: str, name: str, take: str) -> SystemScore:
    return run_evaluate(pair_texts([script], {name: [take]}, None, _OPTIONS), _OPTIONS).systems[0]


def _verdict(tools: Sequence[Tool], takes: int) -> str:
    best, *rest = tools
    name, fixes, over = shorten(best.name), plural(best.fixes.total, "fix", "fixes"), f"in {plural(takes, 'take')}"
    if not rest:
        return f"{name} would need {f'{fixes} {over}' if best.fixes.total else 'no correcting'}."
    # Reading the same script twice easily changes a fix or so in each take.
    level = [tool for tool in tools if tool.fixes.total - best.fixes.total <= takes]
    if len(level) > 1:
        names, counts = join([shorten(tool.name) for tool in level]), join([str(tool.fixes.total) for tool in level])
        return f"{names} would need about the same correcting: {counts} fixes {over}."
    second = f"{rest[0].fixes.total} for {shorten(rest[0].name)}"
    return f"{name} would need the least correcting: {fixes} {over}, against {second}."


def _warning(tools: Sequence[Tool]) -> str:
    """The fewest fixes are not always the safest text."""
    best, safest = tools[0], min(tools, key=lambda tool: tool.fixes.critical)
    times = {1: "once", 2: "twice"}.get(best.fixes.critical) or plural(best.fixes.critical, "time")
    if safest is not best:
        fewer = f"{plural(safest.fixes.critical, 'time')} against {best.fixes.critical}"
        return f" But {shorten(safest.name)} changed the meaning less often: {fewer}."
    if best.fixes.critical:
        return f" Proofread it all the same: {shorten(best.name)} changed the meaning {times}."
    return ""
