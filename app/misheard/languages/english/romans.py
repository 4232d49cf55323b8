"""Roman numerals. Most are also letters or acronyms, so the word before has to agree."""

import re
from collections.abc import Sequence

from misheard.languages.english.readings import ordinal
from misheard.languages.word import Rewrite, Word, add_forms, after, before, guesses, word_set

NUMBERED = word_set("""
    act appendix article book bowl chapter class division episode grade level part phase schedule section stage tier
    title type volume war
""")

_VALUES = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "d": 500, "m": 1000}
_WELL_FORMED = re.compile("M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})")
_IN_LOWER_CASE = ("ii", "iii", "iv", "vii", "viii")

KNOWN = (*NUMBERED, *_IN_LOWER_CASE)


def is_roman(word: Word) -> bool:
    return word in _IN_LOWER_CASE or (word.written.isupper() and bool(_WELL_FORMED.fullmatch(word.upper())))


def value_of(numeral: str) -> int:
    values = [_VALUES[letter] for letter in numeral]
    return sum(-value if value < later else value for value, later in zip(values, [*values[1:], 0], strict=True))


def roman(word: Word) -> Word:
    # "I" is too common to look around. The word before it looks ahead instead.
    if word in NUMBERED and word.written.istitle():
        word = word.with_rules(_part_one)
    elif word not in ("i", "c", "d", "l", "m") and is_roman(word):
        word = word.with_rules(_numeral)
    return word


def _part_one(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    return (add_forms(words, at + 1, "numbers", guesses("1")),) if after(words, at) == "i" else ()


def _numeral(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    word, previous = words[at], before(words, at)
    value = value_of(word)
    # IV is a drip, XL a size and DC a city.
    is_plain = len(word) > 3 or (len(word) > 1 and value < 40 and word != "iv")
    after_a_name = previous.written.istitle() and len(previous) > 1 and value < 10 and len(after(words, at)) != 1
    said = [str(value)] if is_plain or previous in NUMBERED or (after_a_name and len(word) > 1) else []
    if is_plain or after_a_name:
        said += [ordinal(value), f"the {ordinal(value)}"]
    return (add_forms(words, at, "numbers", guesses(*said)),) if said else ()
