"""What a phrase that starts with a number becomes: its digits, and the other forms that they may take."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from misheard.languages.english import number_words as grammar
from misheard.languages.english.number_words import Digits, Phrase, trim_zeros
from misheard.languages.english.readings import SMALL_CHANGE, ordinal
from misheard.languages.english.units import UNITS
from misheard.languages.word import SOFT, Form, guesses, literally

# Words that make the number before them an amount.
MEASURES = (
    UNITS | {"per", "degrees", "degree", "yuan", "won"} | {coin for coins in SMALL_CHANGE.values() for coin in coins}
)
# The grammar looks a few words ahead without checking for the end.
PADDING = ("",) * 4


class Reading(NamedTuple):
    """The phrase's words up to `end` become `text`."""

    end: int
    text: str
    forms: tuple[Form, ...]


@lru_cache(8192)
def read_phrase(phrase: tuple[str, ...]) -> Sequence[Reading]:
    words = (*phrase, *PADDING)
    if words[0][0].isdigit():
        whole = grammar.cardinal(words, 0)
        number = Digits(str(whole.value), whole.end, whole.suffix) if whole else Digits(words[0], 1)
        reading = _finished(words, number)
        return [] if (reading.end, reading.text) == (1, words[0]) else [reading]
    if words[0] == "point":
        # "At that point, oh, it broke" has no number.
        fraction = grammar.decimals(words, 0)
        return [_finished(words, Digits("0", 0))] if fraction and fraction.text.strip("0") else []
    return _digit_string(words) or _single(words)


def _single(words: Phrase) -> Sequence[Reading]:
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
        return [Reading(1, first, guesses(str(whole.value)))]
    reading = _finished(words, Digits(str(whole.value), whole.end, whole.suffix))
    # "A hundred-year storm" is written "a 100-year storm".
    return [reading._replace(forms=reading.forms + guesses(f"a {reading.text}")) if first == "a" else reading]


def _digit_string(words: Phrase) -> Sequence[Reading]:
    """Years, times, room numbers and telephone numbers: small numbers written solid."""
    groups = grammar.digit_groups(words)
    if len(groups) < 2 and words[0] not in grammar.REPEATS:
        return []
    if len(groups) > 2 and groups[0].text in ("19", "20") and grammar.is_pair(groups[:2]):
        groups = groups[:2]
    following = words[groups[-1].end] if groups else ""
    is_hundreds = grammar.is_pair(groups) and len(groups[0].text) == 1
    takes_decimals = grammar.is_pair(groups) or (len(groups) == 3 and groups[-1].end == 3)
    if (following in grammar.SCALES and not is_hundreds) or (following == "point" and not takes_decimals):
        # The last group starts an amount of its own.
        groups = groups[:-1]
    if not groups or all(word in ("oh", "o") for word in words[: groups[-1].end]):
        return []
    texts = [group.text for group in groups]
    solid = "".join(texts)
    is_counting = grammar.is_counting(groups) and words[groups[-1].end] != "point"
    is_string = len(solid) > 2 and (len(groups) > 2 or words[0] in grammar.REPEATS) and not is_counting
    if grammar.is_pair(groups) or is_string or (len(groups) == 1 and words[0] in grammar.REPEATS):
        reading = _finished(words, Digits(solid, groups[-1].end, groups[-1].suffix))
        if not reading.text.startswith(solid):
            return [reading]
        # An "o" among them may be the letter.
        lettered = ["o" if words[group.end - 1] == "o" else group.text for group in groups]
        ways = dict.fromkeys(SOFT.join(way) + reading.text.removeprefix(solid) for way in (texts, lettered))
        return [reading._replace(forms=(*reading.forms, *(literally([way]) for way in ways)))]
    if len(groups) > 2 or (len(groups) == 2 and "0" in texts):
        # Counting, and "oh five", stay separate words that may match one.
        return [_loose_digit(words, group, group is groups[-1]) for group in groups]
    return []


def _loose_digit(words: Phrase, group: Digits, is_last: bool) -> Reading:
    word = words[group.end - 1]
    digits = Form(group.text + group.suffix + (" " if is_last else SOFT), False)
    return Reading(group.end, word if word in ("oh", "o") else group.text + group.suffix, (digits, literally([word])))


def _finished(words: Phrase, start: Digits) -> Reading:
    """Add what may follow the whole number: decimals, a scale, small change."""
    text, end, suffix = grammar.with_fraction(words, start)
    forms: tuple[Form, ...] = ()
    if suffix == "th":
        if words[end - 1] == "second" and end > 1:
            forms = guesses(f"{int(text) - 2} second")
        text = ordinal(int(text))
    elif suffix:
        text += suffix
    elif words[end] in MEASURES and grammar.is_amount(text):
        text = trim_zeros(text)
        if change := _small_change(words, text, end):
            return change
    said = words[:end]
    if not suffix and (apart := _as_two_numbers(said)):
        forms += guesses(apart)
    return Reading(end, text, (literally(said), *forms))


def _as_two_numbers(phrase: Phrase) -> str:
    """Without punctuation, "three million, eight percent up" and "at that point, five left" read as one number."""
    for at in reversed(range(len(phrase) - 1)):
        if phrase[at] in ("and", "point"):
            return f"{_in_digits(phrase[:at])} {phrase[at]} {_in_digits(phrase[at + 1 :])}".strip()
        if grammar.SCALES.get(phrase[at], 0) > 1000 and phrase[at + 1] not in grammar.SCALES:
            return f"{_in_digits(phrase[: at + 1])} {_in_digits(phrase[at + 1 :])}"
    return ""


def _in_digits(phrase: Phrase) -> str:
    readings = read_phrase(tuple(phrase)) if phrase else []
    return " ".join([*(reading.text for reading in readings), *phrase[readings[-1].end if readings else 0 :]])


def _small_change(words: Phrase, whole: str, at: int) -> Reading | None:
    """Three dollars and seventy-one cents."""
    start = at + 1 + (words[at + 1] == "and")
    change = grammar.Whole(int(words[start]), start + 1) if words[start].isdigit() else grammar.cardinal(words, start)
    if not change or change.suffix or change.value > 99 or "." in whole:
        return None
    if words[change.end] not in SMALL_CHANGE.get(words[at], ()):
        return None
    currency, end = words[at].removesuffix("s") + "s", change.end + 1
    as_said = [whole, *words[at:start], str(change.value), words[change.end]]
    return Reading(end, f"{trim_zeros(f'{whole}.{change.value:02}')} {currency}", (literally(as_said, covers=2),))
