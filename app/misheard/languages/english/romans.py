"""Roman numerals. Most are also letters or acronyms, so the word before has to agree."""

from collections.abc import Sequence

from misheard.languages.english.readings import ordinal
from misheard.languages.romans import roman_value
from misheard.languages.word import Rewrite, Word, add_forms, after, before, guesses, word_set

NUMBERED = word_set("""
    act appendix article book bowl chapter class division episode grade level part phase schedule section stage tier
    title type volume war
""")

_LETTERS = ("i", "c", "d", "l", "m")
_IN_LOWER_CASE = ("ii", "iii", "iv", "vii", "viii")

KNOWN = (*NUMBERED, *_IN_LOWER_CASE)


def roman(word: Word) -> Word:
    """The word, with a rule to look at its neighbours if it may be a Roman numeral."""
    # "I" is too common to look around. The word before it looks ahead instead.
    if word in NUMBERED and word.written.istitle():
        word = word.with_rules(_part_one)
    elif word in _IN_LOWER_CASE or (word.written.isupper() and word not in _LETTERS and roman_value(word.upper())):
        word = word.with_rules(_numeral)
    return word


def _part_one(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    return (add_forms(words, at + 1, "numbers", guesses("1")),) if after(words, at) == "i" else ()


def _numeral(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    word, previous = words[at], before(words, at)
    value = roman_value(word.upper())
    # IV is a drip, XL a size and DC a city.
    is_plain = len(word) > 3 or (len(word) > 1 and value < 40 and word != "iv")
    after_a_name = previous.written.istitle() and len(previous) > 1 and value < 10 and len(after(words, at)) != 1
    said = [str(value)] if is_plain or previous in NUMBERED or (after_a_name and len(word) > 1) else []
    if is_plain or after_a_name:
        said += [ordinal(value), f"the {ordinal(value)}"]
    return (add_forms(words, at, "numbers", guesses(*said)),) if said else ()
