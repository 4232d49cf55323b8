"""What a phrase that starts with a number becomes: its digits, and the other forms that they may take."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from misheard.languages.decimals import is_amount, trim_zeros
from misheard.languages.english import number_words as grammar
from misheard.languages.english.number_words import Digits, Phrase
from misheard.languages.english.readings import SMALL_CHANGE, ordinal
from misheard.languages.english.units import UNITS
from misheard.languages.word import SOFT, Form, guesses, literally

# Words that make the number before them an amount.
MEASURES = (
    UNITS | {"per", "degrees", "degree", "yuan", "won"} | {coin for coins in SMALL_CHANGE.values() for coin in coins}
)
# The grammar looks a few words ahead without checking for the end.
PADDING = ("",) * 4
_MOST_CUTS = 3
_STRING_WORDS = frozenset({*grammar.ZEROS, *grammar.REPEATS, "hundred"})


class SpokenNumber(NamedTuple):
    """The phrase's words up to `end` become `text`."""

    end: int
    text: str
    forms: tuple[Form, ...]


@lru_cache(8192)
def read_phrase(phrase: tuple[str, ...]) -> Sequence[SpokenNumber]:
    """The numbers that start the phrase. There are none if it starts with no number, or with digits that stay."""
    words = (*phrase, *PADDING)
    if words[0][0].isdigit():
        whole = grammar.cardinal(words, 0)
        number = Digits(str(whole.value), whole.end, whole.suffix) if whole else Digits(words[0], 1)
        spoken = _finished(words, number)
        return [] if (spoken.end, spoken.text) == (1, words[0]) else [spoken]
    if words[0] == "point":
        # "At that point, oh, it broke" has no number.
        fraction = grammar.decimals(words, 0)
        return [_finished(words, Digits("0", 0))] if fraction and fraction.text.strip("0") else []
    return _digit_string(words) or _single(words)


def _single(words: Phrase) -> Sequence[SpokenNumber]:
    first = words[0]
    if first in grammar.DECADES:
        return [_finished(words, Digits(str(grammar.DECADES[first]), 1, "s"))]
    if first == "zero" or (first in grammar.ZEROS and grammar.decimals(words, 1)):
        return [_finished(words, Digits("0", 1))]
    whole = grammar.cardinal(words, 0)
    if not whole:
        return []
    if first in grammar.SCALES and whole.end == 1:
        # "A few hundred" is no number, though "hundred percent" is.
        return [SpokenNumber(1, first, guesses(str(whole.value)))]
    spoken = _finished(words, Digits(str(whole.value), whole.end, whole.suffix))
    # "A hundred-year storm" is written "a 100-year storm".
    return [spoken._replace(forms=spoken.forms + guesses(f"a {spoken.text}")) if first == "a" else spoken]


def _digit_string(words: Phrase) -> Sequence[SpokenNumber]:
    """The words for small numbers in a row: one for a year or a time, and one for each group of a longer string."""
    groups = grammar.digit_groups(words)
    if len(groups) < 2 and words[0] not in grammar.REPEATS:
        return []
    if len(groups) > 2 and groups[0].text in ("19", "20") and grammar.is_like_a_year(groups[:2]):
        groups = groups[:2]
    following = words[groups[-1].end] if groups else ""
    is_hundreds = grammar.is_like_a_year(groups) and len(groups[0].text) == 1
    takes_decimals = grammar.is_like_a_year(groups) or (len(groups) == 3 and groups[-1].end == 3)
    if (following in grammar.SCALES and not is_hundreds) or (following == "point" and not takes_decimals):
        # The last group starts an amount of its own.
        groups = groups[:-1]
    if not groups or all(word in ("oh", "o") for word in words[: groups[-1].end]):
        return []
    # "One oh five" is a number. "One o five" and "one zero five" are more often part of a code.
    may_be_a_code = is_hundreds and words[1] in ("o", "zero") and following not in grammar.SCALES
    if (grammar.is_like_a_year(groups) and not may_be_a_code) or (following == "point" and takes_decimals):
        return [_as_one_number(words, groups)]
    # "Two three years" is no string, though "oh five" and "double oh" are.
    if len(groups) < 3 and _STRING_WORDS.isdisjoint(words[: groups[-1].end]):
        return []
    said = [words[start:end] for start, end in pairwise([0, *(group.end for group in groups)])]
    return [_loose(own, group, groups) for own, group in zip(said, groups, strict=True)]


def _as_one_number(words: Phrase, groups: Sequence[Digits]) -> SpokenNumber:
    """The groups as one word: "nineteen ninety", "one oh five", "one two one point five"."""
    texts = [group.text for group in groups]
    solid = "".join(texts)
    spoken = _finished(words, Digits(solid, groups[-1].end, groups[-1].suffix))
    if not spoken.text.startswith(solid):
        return spoken
    in_groups = literally([SOFT.join(texts) + spoken.text.removeprefix(solid)])
    # A year is often followed by a number: "in twenty twenty, five people left".
    return spoken._replace(forms=(*spoken.forms, in_groups, *as_a_list(words[: spoken.end])))


def _loose(said: Phrase, group: Digits, groups: Sequence[Digits]) -> SpokenNumber:
    """One group of a string, as a word that may be written solid with the next."""
    text = group.text + group.suffix
    # "Double five" is as much two fives as it is 55.
    parts = SOFT.join(text) if said[0] in grammar.REPEATS else text
    digits = Form(parts + (" " if group is groups[-1] else SOFT), False)
    # The letter o, and the "oh" of "oh one more thing", may be no zero.
    is_a_word = said[0] == "o" or (said[0] == "oh" and len(groups) == 2)
    return SpokenNumber(group.end, said[0] if is_a_word else text, (digits, literally(said)))


def _finished(words: Phrase, start: Digits) -> SpokenNumber:
    """The number with whatever follows its whole part: decimals, a scale, small change."""
    text, end, suffix = grammar.with_fraction(words, start)
    forms: tuple[Form, ...] = ()
    if suffix == "th":
        if words[end - 1] == "second" and end > 1:
            forms = guesses(f"{int(text) - 2} second")
        text = ordinal(int(text))
    elif suffix:
        text += suffix
    elif words[end] in MEASURES and is_amount(text):
        text = trim_zeros(text)
        if change := _small_change(words, text, end):
            return change
    said = words[:end]
    if not suffix and (apart := _as_two_numbers(said)):
        forms += guesses(apart)
    return SpokenNumber(end, text, (literally(said), *forms))


def as_a_list(phrase: Phrase, covers: int = 1) -> tuple[Form, ...]:
    """The two numbers that one may be where a list has no commas: "twenty five" for the `20, 5` of `10, 20, 5`."""
    cuts = [at for at in range(1, len(phrase)) if phrase[at] in grammar.SMALL and grammar.ends_a_number(phrase[at - 1])]
    halves = [(_in_digits(phrase[:at]), _in_digits(phrase[at:])) for at in cuts[-_MOST_CUTS:]]
    return tuple(literally(numbers, covers=covers) for numbers in halves)


def _as_two_numbers(phrase: Phrase) -> str:
    """The phrase as two numbers, if a comma may be missing: "three million, eight percent up"."""
    for at in reversed(range(len(phrase) - 1)):
        if phrase[at] in ("and", "point"):
            return f"{_in_digits(phrase[:at])} {phrase[at]} {_in_digits(phrase[at + 1 :])}".strip()
        if grammar.SCALES.get(phrase[at], 0) > 1000 and phrase[at + 1] not in grammar.SCALES:
            return f"{_in_digits(phrase[: at + 1])} {_in_digits(phrase[at + 1 :])}"
    return ""


def _in_digits(phrase: Phrase) -> str:
    numbers = read_phrase(tuple(phrase)) if phrase else []
    return " ".join([*(spoken.text for spoken in numbers), *phrase[numbers[-1].end if numbers else 0 :]])


def _small_change(words: Phrase, whole: str, at: int) -> SpokenNumber | None:
    """The price with its small change: "three dollars and seventy-one cents", or "three dollars seventy-one"."""
    start = at + 1 + (words[at + 1] == "and")
    change = grammar.Whole(int(words[start]), start + 1) if words[start].isdigit() else grammar.cardinal(words, start)
    if words[at] not in SMALL_CHANGE or not change or change.suffix or change.value > 99 or "." in whole:
        return None
    has_a_coin = words[change.end] in SMALL_CHANGE[words[at]]
    if not has_a_coin and (start > at + 1 or len(whole) > 3 or not _ends_a_price(words, change.end, words[at])):
        return None
    currency, end = words[at].removesuffix("s") + "s", change.end + has_a_coin
    as_said = literally([whole, *words[at:start], str(change.value), *words[change.end : end]], covers=2)
    forms = as_said, literally(words[:end], covers=2)
    return SpokenNumber(end, f"{trim_zeros(f'{whole}.{change.value:02}')} {currency}", forms)


def _ends_a_price(words: Phrase, at: int, currency: str) -> bool:
    """Whether no more of a number follows, or else another price."""
    following = grammar.cardinal(words, at)
    return words[following.end] == currency if following else words[at] in ("", "a", "and", "per")
