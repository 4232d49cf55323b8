"""Filler, stutter and spacing: the edits that count, but that a reader can fold away."""

from collections.abc import Iterator, Sequence

from misheard.align.edits import Run
from misheard.explain.findings import Case, Finding
from misheard.normalize.fillers import is_filler
from misheard.normalize.word import Word, before, word_set

# Said to hold the floor, and left out by many transcribers.
FILLER_PHRASES = frozenset({("you", "know"), ("i", "mean"), ("kind", "of"), ("sort", "of")})
# After these, the phrase means what it says: "do you know", "what kind of".
_BEFORE_A_LITERAL_PHRASE = word_set("a any did do every if let not same some the this what which")

# A phrase made of these alone is a false start.
SMALL_WORDS = word_set("""
    a actually all also am an and are as at basically be been but by can could did do for from going got guess had has
    have i if in is it just know like maybe of oh okay on or our really right say so sorry thank thanks that the then
    there these they think this to was we well were what which will with would yeah yes you
""")

_IN_FILLER_PHRASES = frozenset(word for phrase in FILLER_PHRASES for word in phrase)
_LONGEST_STUTTER = 8


def is_cut_off(word: Word) -> bool:
    """`we- we went`"""
    return word.gap[:1] == "-" and word.gap[-1] == " " and "--" not in word.gap


def is_padding(words: Sequence[Word], at: int, fillers: frozenset[str]) -> bool:
    word = words[at]
    if word in _IN_FILLER_PHRASES:
        start = at if tuple(words[at : at + 2]) in FILLER_PHRASES else max(0, at - 1)
        return (
            tuple(words[start : start + 2]) in FILLER_PHRASES and before(words, start) not in _BEFORE_A_LITERAL_PHRASE
        )
    return word in fillers and is_filler(words, at, fillers)


def is_fluent(words: Sequence[Word], at: int, fillers: frozenset[str]) -> bool:
    return not (is_padding(words, at, fillers) or is_cut_off(words[at]) or _is_repeated(words, at, fillers))


def _is_repeated(words: Sequence[Word], at: int, fillers: frozenset[str]) -> bool:
    """Whether the word is said twice running, alone or in a phrase, with at most fillers between."""
    low, high = max(0, at - _LONGEST_STUTTER), min(len(words), at + _LONGEST_STUTTER + 1)
    if words[low:high].count(words[at]) < 2:
        return False
    kept = [near for near in range(low, high) if not is_padding(words, near, fillers) and not is_cut_off(words[near])]
    spoken, here = [words[near] for near in kept], kept.index(at)
    for twin, word in enumerate(spoken):
        if word == words[at] and (length := abs(twin - here)):
            earlier = min(twin, here)
            for start in range(max(0, earlier - length + 1), earlier + 1):
                if spoken[start : start + length] == spoken[start + length : start + 2 * length]:
                    return True
    return False


def is_disfluency(case: Case, run: Run, fillers: frozenset[str]) -> bool:
    """Whether a run has only filler and stutter, and nothing is lost by it."""
    start, end, first, last = run
    if end - start + last - first > _LONGEST_STUTTER:
        return False
    for words, low, high in ((case.reference, start, end), (case.hypothesis, first, last)):
        for at in range(low, high):
            if is_fluent(words, at, fillers):
                return False
            # Of a word that is said twice, one must be left.
            if not (is_padding(words, at, fillers) or is_cut_off(words[at]) or _survives(words, at, low, high)):
                return False
    return True


def _survives(words: Sequence[Word], at: int, start: int, end: int) -> bool:
    return words[at] in (*words[max(0, start - _LONGEST_STUTTER) : start], *words[end : end + _LONGEST_STUTTER])


def harmless_errors(case: Case, fillers: frozenset[str]) -> Iterator[Finding]:
    for run in case.runs:
        start, end, first, last = run
        said, heard = case.reference[start:end], case.hypothesis[first:last]
        if said and heard and _letters(said[:1])[0] == _letters(heard[:1])[0] and _letters(said) == _letters(heard):
            yield Finding("split", run, "The same letters, split or joined.")
        elif all(is_padding(case.reference, at, fillers) for at in range(start, end)) and all(
            is_padding(case.hypothesis, at, fillers) for at in range(first, last)
        ):
            yield Finding("filler", run, "Only a filler.")
        elif is_disfluency(case, run, fillers):
            yield Finding("stutter", run, "A repeated or cut-off word.")


def _letters(words: Sequence[Word]) -> str:
    # With a space between digits, since 2 3 for 23 is no matter of spacing.
    return "".join(
        word.written.lower() if word.written.isalpha() and word[0].isdigit() else word + " " * word[-1].isdigit()
        for word in words
    )
