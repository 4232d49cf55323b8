"""Reads the numbers in a stretch of words, each with its sign and unit."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple, cast

from misheard.languages.english.abbreviations import MONTHS, SHORT_MONTHS
from misheard.languages.english.number_words import SCALES, is_amount, scaled, trim_zeros
from misheard.languages.english.phrases import MEASURES
from misheard.languages.english.readings import SMALL_CHANGE
from misheard.languages.english.symbols import CURRENCIES
from misheard.languages.word import Normalizer, Word, after, before, table, word_set
from misheard.metrics.critical.fluency import is_cut_off

_SIGNS = word_set("minus negative -")

# Words that the normalizer leaves as they are: their value, and perhaps a unit.
_IN_WORDS = {word: [str(value)] for word, value in SCALES.items()} | table("""
    once = 1, time; twice = 2, time; thrice = 3, time; half 1/2 = 0.5; dozen = 12; noon = 12, pm; midnight = 12, am
    hundreds = 100s; thousands = 1000s; millions = 1000000s; billions = 1000000000s; trillions = 1000000000000s
""")
_MULTIPLIERS = SCALES | {f"{word}s": value for word, value in SCALES.items()} | {"dozen": 12}

_RATES = table("hourly = hour; daily = day; weekly = week; monthly = month; yearly annually = year")
_UNIT_NAMES = _RATES | table("""
    feet = foot; inches = inch; kilo kilos = kilogram; centigrade = celsius; pence = penny; basis = basis point
    % = percent; € = euro; $ = dollar; £ = pound
""")
UNITS = (MEASURES - {"per", "won"}) | word_set("am pm quarters thirds fifths tenths") | set(_UNIT_NAMES)
_CURRENCIES = frozenset(name for names in CURRENCIES.values() for name in names)
MONEY = _CURRENCIES.union(*SMALL_CHANGE.values())
_PER = word_set("per a an each every")

_HAN = {character: value for value, character in enumerate("零一二三四五六七八九十")}
_HAN |= {"〇": 0, "两": 2, "兩": 2, "百": 100, "千": 1_000, "万": 10**4, "萬": 10**4, "亿": 10**8, "億": 10**8}

_IN_AMOUNTS = frozenset({*_SIGNS, *_IN_WORDS, *UNITS, *_HAN})
_LONGEST_AMOUNT = 12


class Amount(NamedTuple):
    start: int
    end: int
    at: int
    """Where its value is, between its sign and its unit."""
    is_negative: bool
    value: str
    unit: str

    @property
    def meaning(self) -> tuple[bool, str, str]:
        return self[3:]


def is_numeric(word: str, standard: Normalizer) -> bool:
    """Whether the word can be the sign, the value or the unit of an amount."""
    return word in _IN_AMOUNTS or word[0].isdigit() or any(map(_value, cast("list[Word]", standard.words(word))))


def is_a_month(word: str) -> bool:
    return word in MONTHS or word in SHORT_MONTHS


def amounts_near(words: Sequence[Word], start: int, end: int) -> list[Amount]:
    """The amounts that may reach into a stretch."""
    at = start
    while at and start - at < _LONGEST_AMOUNT and (words[at - 1] in _IN_AMOUNTS or words[at - 1] in _PER):
        at -= 1
    at, end = max(0, at - 1), min(len(words), end + 1)
    amounts = []
    while at < end:
        word = words[at]
        if (word.forms or word in _IN_AMOUNTS or word[0].isdigit()) and (amount := amount_at(words, at)):
            amounts.append(amount)
            at = amount.end
        else:
            at += 1
    return amounts


def amount_at(words: Sequence[Word], at: int) -> Amount | None:
    word, end, units = words[at], at + 1, []
    if word in _HAN:
        numerals = list(takewhile(_HAN.__contains__, words[at : at + _LONGEST_AMOUNT]))
        return Amount(at, at + len(numerals), at, False, _han_value(numerals), "")
    if word in _IN_WORDS:
        value, *units = _IN_WORDS[word]
    elif not (value := _value(word)):
        return None
    while end - at < _LONGEST_AMOUNT:
        following = words[end] if words[end - 1].gap == "/" and end < len(words) else after(words, end - 1)
        # Some systems read "$6 billion" from left to right: "six dollars billion".
        if following in _MULTIPLIERS and is_amount(value):
            value = scaled(value, _MULTIPLIERS[following])
        elif following in UNITS and not is_cut_off(following):
            if not units or words[end - 1] in _PER or words[end - 1].gap == "/" or following in _RATES:
                units.append(_unit(following))
            # The later word decides: "40 degrees Celsius", "$5 million euros".
            elif units[-1] == "degree" or following in _CURRENCIES:
                units[-1] = _unit(following)
            else:
                break
        elif not (units and following in _PER and after(words, end) in UNITS and after(words, end + 1) != "ago"):
            break
        end += 1
    is_negative = before(words, at) in _SIGNS
    return Amount(at - is_negative, end, at, is_negative, value, " ".join(units))


def completed(words: Sequence[Word], amount: Amount) -> Amount:
    """The first number of a range, with the scale and unit of the second: "10 to 15 million dollars"."""
    at = amount.end + (after(words, amount.end - 1) in ("to", "or", "and"))
    is_a_range = at < len(words) and (at > amount.end or words[at - 1].gap == "-")
    if not (is_a_range and (upper := amount_at(words, at))):
        return amount
    value = amount.value
    if is_amount(value) and is_amount(upper.value) and float(value) < 1_000:
        value = scaled(value, 1_000 ** ((len(upper.value.partition(".")[0]) - 1) // 3))
    return amount._replace(value=value, unit=amount.unit or upper.unit)


def _value(word: Word) -> str:
    if word[0].isdigit():
        # The 4th and the 4 are one value, and so are 3:30 and "three thirty".
        return trim_zeros(word.rstrip("stndrh").replace(":", ""))
    if word.forms and word.group == "numbers" and word.isalpha() and word not in ("oh", "o"):
        # In other languages the small numbers stay words, with their digits as a form.
        return next((form.text.strip() for form in word.forms if form.text.strip().isdigit()), "")
    return ""


def _unit(word: Word) -> str:
    """One name for mg, milligram and milligrams."""
    # A symbol has its name among its forms, beside those for what follows it, such as "mg slash".
    names = (form.text for form in word.forms if form.guess and not form.text.startswith(f"{word} "))
    name = _UNIT_NAMES[word][0] if word in _UNIT_NAMES else next(names, word) if len(word) <= 4 else word
    return " ".join([part.removesuffix("s") for part in name.split() if part != "per"])


def _han_value(numerals: Sequence[str]) -> str:
    values = [_HAN[numeral] for numeral in numerals]
    if max(values) < 10:
        return "".join(map(str, values))
    total = section = digit = 0
    for value in values:
        if value < 10:
            digit = value
        elif value < 10_000:
            section, digit = section + (digit or 1) * value, 0
        else:
            total, section, digit = total + (section + digit or 1) * value, 0, 0
    return str(total + section + digit)
