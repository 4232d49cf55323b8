"""A small grammar of spoken numbers. It reads a phrase: words with no punctuation between them.

Every function takes the phrase, padded with empty strings, and a position. It returns None where nothing fits.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from misheard.languages.decimals import is_amount, scaled


def _valued(words: str, first: int, step: int = 1) -> dict[str, int]:
    return {word: first + step * at for at, word in enumerate(words.split())}


ONES = _valued("one two three four five six seven eight nine", 1)
TEENS = _valued("ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 10)
TENS = _valued("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
ORDINALS = (
    _valued("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth", 1)
    | {f"{word}th": value for word, value in TEENS.items() if value > 12}
    | {f"{word[:-1]}ieth": value for word, value in TENS.items()}
)
DECADES = {f"{word[:-1]}ies": value for word, value in TENS.items()}
_THOUSANDS = "thousand million billion trillion quadrillion quintillion sextillion septillion octillion nonillion"
SCALES = {"hundred": 100, "lakh": 10**5, "lakhs": 10**5, "crore": 10**7, "crores": 10**7} | {
    word: 1000**power for word, power in _valued(_THOUSANDS, 1).items()
}
ZEROS = ("zero", "oh", "o", "nought", "naught", "aught")
DIGITS = ONES | dict.fromkeys(ZEROS, 0)
REPEATS = {"double": 2, "triple": 3, "treble": 3}
FRACTIONS = {
    ("and", "a", "half"): "5",
    ("and", "one", "half"): "5",
    ("and", "a", "quarter"): "25",
    ("and", "one", "quarter"): "25",
    ("and", "three", "quarters"): "75",
    ("and", "three", "fourths"): "75",
    ("and", "1/2"): "5",
    ("1/2",): "5",
    ("1/4",): "25",
    ("3/4",): "75",
}

# Each scale word, with its value and the suffix that it gives the number: 2000, 2000th, 2000s.
SCALE_FORMS = {word + suffix: (value, suffix) for word, value in SCALES.items() for suffix in ("", "th")} | {
    "hundreds": (100, "s"),
    "thousands": (1000, "s"),
}

_FRACTION_STARTS = {phrase[0] for phrase in FRACTIONS}
SMALL = ONES | TEENS | TENS
# Some systems write "thirty 1".
_AFTER_TENS = ONES | {str(value): value for value in ONES.values()}
_ONE_TO_NINE = frozenset("123456789")
_NAMES = {value: word for word, value in SMALL.items()} | {0: "zero"}
_ORDINAL_NAMES = {_NAMES[value]: word for word, value in ORDINALS.items()}

Phrase = Sequence[str]


class Whole(NamedTuple):
    value: int
    end: int
    suffix: str = ""


class Digits(NamedTuple):
    text: str
    end: int
    suffix: str = ""


def _below_hundred(words: Phrase, at: int) -> Whole | None:
    word, following = words[at], words[at + 1]
    if word in TENS and following in _AFTER_TENS:
        return Whole(TENS[word] + _AFTER_TENS[following], at + 2)
    if word in TENS and ORDINALS.get(following, 10) < 10:
        return Whole(TENS[word] + ORDINALS[following], at + 2, "th")
    if word in SMALL:
        return Whole(SMALL[word], at + 1)
    if word in ORDINALS:
        return Whole(ORDINALS[word], at + 1, "th")
    # Digits take part only before a scale word: 2 million 500 thousand.
    if word.isdigit() and len(word) <= 3 and following in SCALES:
        return Whole(int(word), at + 1)
    return None


def _tail(words: Phrase, at: int, read: Callable[[Phrase, int], Whole | None]) -> Whole | None:
    at += words[at] == "and"
    return None if words[at] == "a" or words[at] in SCALE_FORMS else read(words, at)


def _hundreds(words: Phrase, at: int) -> Whole | None:
    if words[at] == "a" and words[at + 1] in SCALE_FORMS:
        head: Whole | None = Whole(1, at + 1)
    else:
        head = Whole(1, at) if words[at] in SCALE_FORMS else _below_hundred(words, at)
    scale, suffix = SCALE_FORMS.get(words[head.end], (0, "")) if head and not head.suffix else (0, "")
    if not head or scale != 100:
        return head
    tail = None if suffix else _tail(words, head.end + 1, _below_hundred)
    # In "one hundred and two hundred", the two starts a number of its own.
    if tail and words[tail.end] != "hundred":
        return Whole(head.value * 100 + tail.value, tail.end, tail.suffix)
    return Whole(head.value * 100, head.end + 1, suffix)


def cardinal(words: Phrase, at: int) -> Whole | None:
    """The whole number that starts here: "forty-eight thousand five hundred", "a hundred and first"."""
    so_far: Whole | None = None
    total, largest, ceiling = 0, 0, 10**36
    part = _hundreds(words, at)
    while part and part.value < ceiling:
        scale, suffix = (0, "") if part.suffix else SCALE_FORMS.get(words[part.end], (0, ""))
        if scale < 1000:
            return Whole(total + part.value, part.end, part.suffix)
        if part.value * scale < ceiling:
            total += part.value * scale
        elif so_far and scale > largest and words[so_far.end] != "and":
            # Two thousand five hundred crore.
            total = (total + part.value) * scale
        else:
            break
        largest, ceiling = max(largest, scale), scale
        so_far = Whole(total, part.end + 1, suffix)
        part = None if suffix else _tail(words, so_far.end, _hundreds)
    return so_far


def digit_groups(words: Phrase) -> list[Digits]:
    """The small numbers in a row that start the phrase, as in a year: nineteen | oh | five."""
    groups: list[Digits] = []
    at = 0
    while not (groups and groups[-1].suffix):
        word = words[at]
        if word in REPEATS and words[at + 1] in DIGITS:
            group = Digits(str(DIGITS[words[at + 1]]) * REPEATS[word], at + 2)
        elif word in ZEROS:
            group = Digits("0", at + 1)
        elif word in DECADES or (word == "tens" and groups):
            group = Digits(str(DECADES.get(word, 10)), at + 1, "s")
        elif word in SMALL and (small := _below_hundred(words, at)):
            # "Twenty twenty first quarter" is a year and an ordinal.
            group = Digits(str(SMALL[word]), at + 1) if small.suffix else Digits(str(small.value), small.end)
            if small.suffix and [earlier.text for earlier in groups] != ["20"]:
                break
            if words[group.end] == "hundred":
                # "One eight hundred five five five" is a telephone number.
                if words[group.end + 1] not in DIGITS or words[group.end + 2] not in DIGITS:
                    break
                group = Digits(f"{group.text}00", group.end + 1)
        else:
            break
        groups.append(group)
        at = group.end
    return groups


def is_like_a_year(groups: Sequence[Digits]) -> bool:
    """Whether the groups are hundreds said without the word: twenty twenty-one, three thirty, one oh six."""
    if len(groups) == 3 and groups[1].text == "0" and groups[2].text in _ONE_TO_NINE:
        return groups[0].text != "0" and len(groups[0].text) <= 2
    return len(groups) == 2 and len(groups[1].text) == 2 and groups[0].text != "0" and len(groups[0].text) <= 2


def decimals(words: Phrase, at: int) -> Digits | None:
    """The digits that follow "point": seven two, oh eight, twenty-five."""
    if words[at] != "point":
        return None
    end = at + 1
    if words[end].isdigit():
        return Digits(words[end], end + 1)
    text = ""
    while words[end] in DIGITS or (words[end] in REPEATS and words[end + 1] in DIGITS):
        if text and words[end + 1] in ("point", "hundred") and words[end + 2] not in SCALES:
            # "One point five two point five" is two numbers.
            break
        repeats = REPEATS.get(words[end], 1)
        end += 1 + (repeats > 1)
        text += str(DIGITS[words[end - 1]]) * repeats
    if not text.strip("0") and (small := _below_hundred(words, end)) and not small.suffix:
        return Digits(text + str(small.value), small.end)
    return Digits(text, end) if text else None


def with_fraction(words: Phrase, number: Digits) -> Digits:
    """The number with any "point five" or "and a half" that follows it, and then any "million"."""
    text, end, suffix = number
    if suffix or not is_amount(text):
        return number
    if (scale := SCALES.get(words[end - 1], 0)) > 1000 and tuple(words[end : end + 3]) == ("and", "a", "half"):
        # A million and a half.
        return Digits(str(int(text) + scale // 2), end + 3)
    if "." not in text:
        while fraction := decimals(words, end):
            text, end = f"{text}.{fraction.text}", fraction.end
        if "." not in text and len(text) < 7 and words[end] in _FRACTION_STARTS:
            for length in (1, 2, 3):
                if digits := FRACTIONS.get(tuple(words[end : end + length])):
                    text, end = f"{text}.{digits}", end + length
                    break
    smallest = 1000 if "point" in words[:end] or (end > 1 and "." not in text) else 100
    while SCALES.get(words[end], 0) >= smallest and is_amount(text):
        smallest = SCALES[words[end]] * 10
        text, end = scaled(text, SCALES[words[end]]), end + 1
    return Digits(text, end)


def ends_a_number(word: str) -> bool:
    return word[:1].isdigit() or word in SMALL or word in SCALES or word in ("zero", "half")


def in_words(value: int) -> str:
    """A number below a million, as it is said."""
    if value in _NAMES:
        return _NAMES[value]
    size, name = (1000, "thousand") if value >= 1000 else (100, "hundred") if value >= 100 else (10, "")
    rest = value % size
    head = f"{in_words(value // size)} {name}" if name else _NAMES[value - rest]
    return f"{head} {in_words(rest)}" if rest else head


def ordinal_in_words(value: int) -> str:
    *head, last = in_words(value).split()
    return " ".join([*head, _ORDINAL_NAMES.get(last, f"{last}th")])
