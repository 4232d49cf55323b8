"""Phrases dropped or added, and repetition loops."""

from collections.abc import Iterator, Sequence

from misheard.alignment.edits import Run
from misheard.languages.characters import is_unspaced
from misheard.languages.word import Word, word_set
from misheard.metrics.critical.findings import Case, Finding, as_written, ends_a_sentence
from misheard.metrics.critical.fluency import SMALL_WORDS, fluent

SHORTEST_PHRASE = 3
LOOP = "The transcript repeats itself: {heard}."

# Two characters of Chinese or Thai carry about as much as one word.
_CHARACTERS_TO_A_WORD = 2
_SPEAKERS = word_set("i we you")
_NEARBY = 6
# An <inaudible> explains the loss of a sentence beside it, and not of the rest of the call.
_MOST_LOST_TO_NOISE = 25
_SHORTEST_LOOP = 4
_LONGEST_PERIOD = 30
_LOOP_SAMPLE = 200


def phrase_errors(case: Case) -> Iterator[Finding]:
    fillers = case.fillers
    for run in _lopsided(case.runs):
        start, end, first, last = run
        said, heard = case.reference[start:end], case.hypothesis[first:last]
        if len(said) > len(heard):
            is_long = len(said) - len(heard) > _MOST_LOST_TO_NOISE
            if _is_a_phrase(case.reference, start, end, heard, fillers) and (is_long or not case.beside_unclear(run)):
                yield Finding("dropped", run, "The phrase {said} was dropped.")
        elif not fillers.issuperset(heard) and _is_a_loop(case.hypothesis, first, last, len(heard) - len(said)):
            yield Finding("added", run, LOOP)
        elif _is_a_phrase(case.hypothesis, first, last, said, fillers) and not case.beside_unclear(run):
            yield Finding("added", run, "The phrase {heard} was added.")


def _lopsided(runs: Sequence[Run]) -> list[Run]:
    """The stretches where one text has several words more. A stray hit or two inside one does not cut it in half."""
    joined: list[Run] = []
    previous_surplus = 0
    for start, end, first, last in runs:
        surplus = (end - start) - (last - first)
        if surplus * previous_surplus > 0:
            stray_hits = 2 if min(abs(surplus), abs(previous_surplus)) >= SHORTEST_PHRASE else 1
            if start - joined[-1][1] <= stray_hits:
                start, _, first, _ = joined.pop()
        if surplus:
            joined.append(Run(start, end, first, last))
        previous_surplus = surplus
    return [run for run in joined if abs(run[1] - run[0] - run[3] + run[2]) >= SHORTEST_PHRASE]


def _is_a_phrase(
    words: Sequence[Word], start: int, end: int, opposite: Sequence[Word], fillers: frozenset[str]
) -> bool:
    """Whether a stretch says about three words more than the other text's, filler and stutter aside."""
    stretch = words[start:end]
    if is_unspaced(stretch[-1]):
        return len(list(fluent(words, start, end, fillers))) - len(opposite) >= SHORTEST_PHRASE * _CHARACTERS_TO_A_WORD
    if len(stretch) - sum(map(fillers.__contains__, stretch)) - len(opposite) < SHORTEST_PHRASE:
        return False
    kept = list(fluent(words, start, end, fillers))
    # What the speaker also says just before or after is not lost.
    nearby = *words[max(0, start - _NEARBY) : start], *words[end : end + _NEARBY]
    small = SMALL_WORDS - {"right"} if "left" in nearby else SMALL_WORDS
    content = set(kept).difference(opposite, small, nearby)
    if len(content) < _content_needed(words, start, end, set(opposite).difference(stretch, fillers)):
        return False
    said, instead = as_written(kept), as_written(opposite)
    # Many short words for one long one is a mishearing: "a seat a mean often" is hardly longer than the drug.
    is_much_longer = len(said) >= 2 * len(instead) or len(said) - len(instead) > 24
    return is_much_longer and len(said.split()) - len(instead.split()) >= SHORTEST_PHRASE


def _content_needed(words: Sequence[Word], start: int, end: int, replacements: set[Word]) -> int:
    """How many words other than small ones make a stretch a phrase."""
    if replacements:
        return len(replacements - SMALL_WORDS) + 2
    if any(word.gap != " " for word in words[start : end - 1]):
        return 2
    if ends_a_sentence(words[end - 1]) and (not start or ends_a_sentence(words[start - 1])):
        # "We will do that." has only small words, but is no false start.
        return 0 if end - start > SHORTEST_PHRASE else 1
    # "In the morning" is a phrase, and "that I mentioned" an aside.
    return 1 if _SPEAKERS.isdisjoint(words[start:end]) else 2


def _is_a_loop(words: Sequence[Word], start: int, end: int, surplus: int) -> bool:
    """One phrase at least three times in all, and more than a stutter's worth of it."""
    if surplus < _SHORTEST_LOOP:
        return False
    sample = range(start, min(end, start + _LOOP_SAMPLE))
    for period in range(1, min(surplus // 2, _LONGEST_PERIOD) + 1):
        for shift in (-period, period):
            repeated = sum(0 <= at + shift < len(words) and words[at] == words[at + shift] for at in sample)
            if repeated >= max(_SHORTEST_LOOP, 2 * period, 0.8 * (min(surplus, _LOOP_SAMPLE) - period)):
                return True
    return False
