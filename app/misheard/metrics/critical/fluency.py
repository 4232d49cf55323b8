"""Filler, stutter and spacing: the edits that count, but that a reader can fold away."""

from collections.abc import Iterator, Sequence
from itertools import repeat

from misheard.alignment.edits import Run
from misheard.languages.word import Word, before, word_set
from misheard.metrics.critical.findings import Case, Finding
from misheard.normalization.fillers import is_filler

# Said to hold the floor, and left out by many transcribers.
FILLER_PHRASES = frozenset({("you", "know"), ("i", "mean"), ("kind", "of"), ("sort", "of")})
# After these, the phrase means what it says: "do you know", "what kind of".
_BEFORE_A_LITERAL_PHRASE = word_set("a any did do every if let not same some the this what which")

# A phrase made of these alone is a false start.
SMALL_WORDS = word_set("""
    a actually all also am an and are as at basically be because been but by can could did do for from going got guess
    had has have hello hey hi i if in is it just know like maybe of oh okay on or our really right say so sorry thank
    thanks that the then there these they think this to was we well were what which will with would yeah yep yes you
""")

_IN_FILLER_PHRASES = frozenset(word for phrase in FILLER_PHRASES for word in phrase)
_LONGEST_STUTTER = 8


def is_cut_off(word: Word) -> bool:
    """`we- we went`"""
    return word.gap[:1] == "-" and word.gap[-1] == " " and "--" not in word.gap


def _is_padding(words: Sequence[Word], at: int, fillers: frozenset[str]) -> bool:
    word = words[at]
    if word in _IN_FILLER_PHRASES:
        start = at if tuple(words[at : at + 2]) in FILLER_PHRASES else max(0, at - 1)
        is_literal = before(words, start) in _BEFORE_A_LITERAL_PHRASE
        return tuple(words[start : start + 2]) in FILLER_PHRASES and not is_literal
    return word in fillers and is_filler(words, at, fillers)


def fluent(words: Sequence[Word], start: int, end: int, fillers: frozenset[str]) -> Iterator[Word]:
    """The words of a stretch that are neither filler nor stutter. Of a word that is said twice, one is no stutter."""
    for at in range(start, end):
        word = words[at]
        if _is_spoken(words, at, fillers):
            earlier, beyond = words[max(0, at - _LONGEST_STUTTER) : at], words[end : at + _LONGEST_STUTTER + 1]
            if not ((word in earlier or word in beyond) and _is_repeated(words, at, fillers)):
                yield word


def _is_spoken(words: Sequence[Word], at: int, fillers: frozenset[str]) -> bool:
    word = words[at]
    if word.gap == " " and word not in fillers and word not in _IN_FILLER_PHRASES:
        return True
    return not (is_cut_off(word) or _is_padding(words, at, fillers))


def _is_repeated(words: Sequence[Word], at: int, fillers: frozenset[str]) -> bool:
    """Whether the word is said twice running, alone or in a phrase, with at most fillers between."""
    word, low = words[at], max(0, at - _LONGEST_STUTTER)
    for twin, other in enumerate(words[low : at + _LONGEST_STUTTER + 1], low):
        if other == word and twin != at:
            earlier, later = min(at, twin), max(at, twin)
            phrase = [words[near] for near in range(earlier, later) if _is_spoken(words, near, fillers)]
            # What lies between the two must go on after the second, or have come before the first.
            ahead = _matching(phrase, words, range(later, len(words)), fillers)
            if ahead + _matching(phrase[ahead:][::-1], words, range(earlier - 1, -1, -1), fillers) == len(phrase) > 0:
                return True
    return False


def _matching(phrase: Sequence[Word], words: Sequence[Word], places: range, fillers: frozenset[str]) -> int:
    """How much of a phrase is spoken at these places."""
    matched = 0
    for at in places[: 2 * _LONGEST_STUTTER]:
        if matched == len(phrase):
            break
        if words[at] == phrase[matched]:
            matched += 1
        elif _is_spoken(words, at, fillers):
            break
    return matched


def is_intact(case: Case, start: int, end: int, in_hypothesis: bool = False) -> bool:
    """Whether these words of one side are in the other too, filler and stutter aside."""
    return all(map(_is_disfluency, repeat(case), case.runs_in(start, end, in_hypothesis)))


def _is_disfluency(case: Case, run: Run) -> bool:
    start, end, first, last = run
    return end - start + last - first <= _LONGEST_STUTTER and not (
        any(fluent(case.reference, start, end, case.fillers)) or any(fluent(case.hypothesis, first, last, case.fillers))
    )


def harmless_errors(case: Case) -> Iterator[Finding]:
    for run in case.runs:
        start, end, first, last = run
        said, heard = case.reference[start:end], case.hypothesis[first:last]
        if said and heard and _letters(said[:1])[0] == _letters(heard[:1])[0] and _letters(said) == _letters(heard):
            yield Finding("split", run, "The same letters, split or joined.")
        elif _is_disfluency(case, run):
            sides = (case.reference, range(start, end)), (case.hypothesis, range(first, last))
            if all(_is_padding(words, at, case.fillers) for words, places in sides for at in places):
                yield Finding("filler", run, "Only a filler.")
            else:
                yield Finding("stutter", run, "A repeated or cut-off word.")


def _letters(words: Sequence[Word]) -> str:
    # With a space between digits, since 2 3 for 23 is no matter of spacing.
    return "".join(
        word.written.lower() if word.written.isalpha() and word[0].isdigit() else word + " " * word[-1].isdigit()
        for word in words
    )
