"""Phrases dropped or added, and the edits that are only filler, stutter or spacing."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from misheard.align.edits import Run
from misheard.explain.findings import Case, Finding, continues, is_cut_off
from misheard.normalize.characters import is_unspaced
from misheard.normalize.fillers import is_filler
from misheard.normalize.word import Word, word_set

SHORTEST_PHRASE = 3
# Two characters of Chinese or Thai carry about as much as one word.
CHARACTERS_TO_A_WORD = 2

# Said to hold the floor, and left out by many transcribers.
FILLER_PHRASES = frozenset(
    {("you", "know"), ("i", "mean"), ("kind", "of"), ("sort", "of"), ("i", "think"), ("i", "guess")}
)

# A phrase made of these alone is a false start.
SMALL_WORDS = word_set("""
    a all also am an and are as at be been but by can did do for from going got had has have i if in is it just like of
    oh okay on or our really right so that the then there these they this to was we well were what which will with
    would yeah yes you
""")

_IN_FILLER_PHRASES = frozenset(word for phrase in FILLER_PHRASES for word in phrase)
_LOOP_WORDS = 4
_NEARBY = 8


def phrase_errors(case: Case, fillers: frozenset[str]) -> Iterator[Finding]:
    for run in _lopsided(case.runs):
        start, end, first, last = run
        said, heard = case.reference[start:end], case.hypothesis[first:last]
        if case.beside_unclear(run):
            continue
        if len(said) > len(heard):
            if _is_a_phrase(case.reference, start, end, heard, fillers):
                yield Finding("dropped", run, "The phrase {said} was dropped.", said)
        elif _is_a_loop(case.hypothesis, first, last, len(heard) - len(said), fillers):
            yield Finding("added", run, "The transcript repeats itself: {heard}.", (), heard)
        elif _is_a_phrase(case.hypothesis, first, last, said, fillers):
            yield Finding("added", run, "The phrase {heard} was added.", (), heard)


def _lopsided(runs: Sequence[Run]) -> list[Run]:
    """The stretches where one text has several words more. A stray hit or two inside one does not cut it in half."""
    joined: list[Run] = []
    previous_surplus = 0
    for start, end, first, last in runs:
        surplus = (end - start) - (last - first)
        if not surplus:
            previous_surplus = 0
            continue
        if surplus * previous_surplus > 0 and start - joined[-1][1] <= 1 + (
            min(abs(surplus), abs(previous_surplus)) > 2
        ):
            start, _, first, _ = joined.pop()
        joined.append((start, end, first, last))
        previous_surplus = surplus
    return [run for run in joined if abs(run[1] - run[0] - run[3] + run[2]) >= SHORTEST_PHRASE]


def _is_a_phrase(
    words: Sequence[Word], start: int, end: int, opposite: Sequence[Word], fillers: frozenset[str]
) -> bool:
    kept = [words[at] for at in _fluent(words, start, end, fillers)]
    enough = SHORTEST_PHRASE * (CHARACTERS_TO_A_WORD if kept and is_unspaced(kept[-1]) else 1)
    # Many short words for one long one is a mishearing: "in grid soul burg" has no more letters than the name.
    letters, opposite_letters = sum(map(len, kept)), sum(map(len, opposite))
    is_much_longer = letters >= 2 * opposite_letters or letters - opposite_letters > 20
    has_content = not SMALL_WORDS.issuperset(set(kept) - set(opposite))
    return _written_words(kept) - _written_words(opposite) >= enough and is_much_longer and has_content


def _written_words(words: Sequence[Word]) -> int:
    return len(words) - sum(continues(*pair) for pair in pairwise(words))


def _is_a_loop(words: Sequence[Word], start: int, end: int, surplus: int, fillers: frozenset[str]) -> bool:
    """One phrase at least three times in all, and more than a stutter's worth of it."""
    if surplus < _LOOP_WORDS or fillers.issuperset(words[start:end]):
        return False
    for period in range(1, min(surplus // 2, 30) + 1):
        for shift in (-period, period):
            repeated = sum(
                0 <= at + shift < len(words) and words[at] == words[at + shift]
                for at in range(start, min(end, start + 200))
            )
            if repeated >= max(_LOOP_WORDS, 2 * period, 0.8 * min(surplus, 200)):
                return True
    return False


def _fluent(words: Sequence[Word], start: int, end: int, fillers: frozenset[str]) -> Iterator[int]:
    """The positions in a stretch that are neither filler nor stutter."""
    for at in range(start, end):
        if not (_is_padding(words, at, fillers) or is_cut_off(words[at]) or _is_repeated(words, at, fillers)):
            yield at


def _is_padding(words: Sequence[Word], at: int, fillers: frozenset[str]) -> bool:
    if words[at] in _IN_FILLER_PHRASES:
        return tuple(words[at : at + 2]) in FILLER_PHRASES or tuple(words[max(0, at - 1) : at + 1]) in FILLER_PHRASES
    return words[at] in fillers and is_filler(words, at, fillers)


def _is_repeated(words: Sequence[Word], at: int, fillers: frozenset[str]) -> bool:
    """Whether the word is said twice running, alone or in a phrase, with at most fillers between."""
    low, high = max(0, at - _NEARBY), min(len(words), at + _NEARBY + 1)
    if words[low:high].count(words[at]) < 2:
        return False
    kept = [
        other for other in range(low, high) if not _is_padding(words, other, fillers) and not is_cut_off(words[other])
    ]
    spoken, here = [words[other] for other in kept], kept.index(at)
    for twin, word in enumerate(spoken):
        if word == words[at] and (length := abs(twin - here)):
            earlier = min(twin, here)
            for start in range(max(0, earlier - length + 1), earlier + 1):
                if spoken[start : start + length] == spoken[start + length : start + 2 * length]:
                    return True
    return False


def minor_errors(case: Case, fillers: frozenset[str]) -> Iterator[Finding]:
    for run in case.runs:
        start, end, first, last = run
        said, heard = case.reference[start:end], case.hypothesis[first:last]
        sides = (case.reference, start, end), (case.hypothesis, first, last)
        if (
            said
            and heard
            and said[0].written[0].lower() == heard[0].written[0].lower()
            and _letters(said) == _letters(heard)
        ):
            yield Finding("split", run, "The same letters, split or joined.")
        elif all(next(_fluent(*side, fillers), None) is None for side in sides):
            if all(_is_padding(words, at, fillers) for words, low, high in sides for at in range(low, high)):
                yield Finding("filler", run, "Only a filler.")
            elif len(said) + len(heard) <= _NEARBY:
                yield Finding("stutter", run, "A repeated or cut-off word.")


def _letters(words: Sequence[Word]) -> str:
    # With a space between digits, since 2 3 for 23 is no matter of spacing.
    return "".join(
        word.written.lower() if word.written.isalpha() and word[0].isdigit() else word + " " * word[-1].isdigit()
        for word in words
    )
