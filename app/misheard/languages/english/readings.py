"""How clock times, fractions, dates and prices are said, in normalized words.

A spoken number keeps its words as a form. So a reading in digits matches digits or words, and one in words matches only
words, however the grammar grouped them: 5/32 is "five thirty seconds", which also sounds like 530 seconds.
"""

from collections.abc import Sequence
from functools import lru_cache

from misheard.languages.english.abbreviations import MONTHS
from misheard.languages.english.number_words import in_words, ordinal_in_words
from misheard.languages.word import Form, guesses, table

# The hundredth part of each currency.
SMALL_CHANGE = table("dollars dollar euros euro = cents, cent; pounds pound = pence, penny, p; rupees rupee = paise")

_PARTS_OF_AN_HOUR = {15: ("quarter", "a quarter"), 30: ("half",)}


def ordinal(value: int) -> str:
    return f"{value}{'th' if value % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(value % 10, 'th')}"


def clock_readings(hour: int, minute: int) -> tuple[str, tuple[Form, ...]]:
    """The word for a time of day, and the ways to say it."""
    on_the_dial = hour % 12 or 12
    if not minute:
        said = [f"{hour} o'clock", *(way + hours for way in military_readings(hour) for hours in ("", " hours"))]
        said += [f"{on_the_dial} pm", f"{on_the_dial} o'clock"] if 12 < hour < 24 else []
        return str(hour), guesses(*said)
    said = [f"{hour} {minute:02}", f"0{hour} {minute:02}"] + [f"{on_the_dial} {minute:02} pm"] * (12 < hour < 24)
    if minute <= 30:
        minutes, ways, near = minute, ["past", "after"], on_the_dial
    else:
        minutes, ways, near = 60 - minute, ["to", "till", "before"], hour % 12 + 1
    amounts = [*_PARTS_OF_AN_HOUR.get(minutes, ()), *(f"{minutes} {unit}" for unit in ("minutes", "minute", "min"))]
    # "2 to 3" is a range. "13 to 3" and "5 to 8" may be times.
    if minute <= 30 or minutes > near or minutes % 5 == 0:
        amounts.append(str(minutes))
    said += [f"{amount} {way} {near}" for amount in amounts for way in ways]
    said += [f"half {on_the_dial}"] * (minute == 30)
    return f"{hour}:{minute:02}", guesses(*said) + duration_readings((hour, minute))


def military_readings(hour: int) -> list[str]:
    return [f"{zero}{in_words(hour)} hundred" for zero in (("oh ", "o ", "zero ") if hour < 10 else ("",))]


def duration_readings(parts: Sequence[int]) -> tuple[Form, ...]:
    """The forms of a length of time. 1:02:30 is hours, minutes and seconds, and 2:30 is either two of them."""
    said = []
    for units in (("hour", "minute", "second"), ("minute", "second"))[: 4 - len(parts)]:
        named = [f"{count} {unit}{'s' * (count != 1)}" for count, unit in zip(parts, units, strict=False)]
        for *head, last in filter(None, (named, [each for each in named if each[0] != "0"])):
            said += [" ".join([*head, last]), " ".join([*head, "and", last])][: 1 + bool(head)]
    return guesses(*dict.fromkeys(said))


def fraction_readings(top: int, bottom: int) -> tuple[Form, ...]:
    """The ways to say a fraction: "three quarters", "3 over 4", "3 out of 4"."""
    names = {0: [], 1: [], 2: ["half"], 4: ["quarter", "fourth"]}.get(bottom, [ordinal_in_words(bottom)])
    names += [name.removeprefix("one ") for name in names if name.startswith("one ")]
    if top == 1:
        said = [f"{one} {name}" for name in names for one in ("one", "1", "a", "an")]
        said += {2: ["half"], 4: ["quarter"]}.get(bottom, [])
    else:
        plurals = ["halves" if name == "half" else f"{name}s" for name in names]
        said = [f"{count} {name}" for name in plurals for count in (top, in_words(top))]
    # 3/4 inch is "three quarters of an inch".
    said += [f"{way} of {article}" for way in said for article in ("a", "an")]
    said += ["half a", "half an"] * ((top, bottom) == (1, 2))
    said += [f"{top} {between} {bottom}" for between in ("over", "out of", "slash", "by", "divided by")]
    # 24/7, 9/11 and 50/50 are read as they stand, and 1/2 is not.
    return guesses(*said, *[f"{top} {bottom}"] * (max(top, bottom) > 9))


def day_readings(day: int, month_follows: bool) -> tuple[Form, ...]:
    nth = ordinal(day)
    return guesses(nth, f"the {nth}", *([f"{nth} of", f"the {nth} of"] if month_follows else []))


def date_readings(first: str, second: str, third: str) -> tuple[Form, ...]:
    """The forms of a date. 3/9/2024 is March in one country and September in another."""
    if len(first) == 4:
        dates = [(first, int(second), int(third))]
    elif len(third) in (2, 4):
        dates = [(third, int(first), int(second)), (third, int(second), int(first))]
    else:
        return ()
    said = []
    for year, number, day in dates:
        if 1 <= number <= 12 and 1 <= day <= 31:
            month, nth = MONTHS[number - 1], ordinal(day)
            said += [f"{month} {spoken} {year}" for spoken in (day, nth, f"the {nth}")]
            said += [f"{spoken} {month} {year}" for spoken in (day, nth, f"{nth} of", f"the {nth} of")]
    return guesses(*said)


@lru_cache(4096)
def price_readings(digits: str, currency: str, other_names: tuple[Form, ...]) -> tuple[Form, ...]:
    """The forms of a price's two words: "two dollars fifty" or "two fifty" for `$2.50`, "fifty cents" for `$0.50`."""
    whole, _, decimals = digits.partition(".")
    singular = currency.removesuffix("s")
    in_the_singular = [f"a {singular}"] * (whole == "1")
    if not decimals:
        return guesses(*in_the_singular, covers=2)
    if len(decimals) > 2 or currency not in SMALL_CHANGE or not decimals.isdigit():
        return ()
    padded = decimals.ljust(2, "0")
    change = [f"{int(padded)} {coin}" for coin in SMALL_CHANGE[currency]]
    if whole == "0":
        return guesses(*change, covers=2)
    amounts = [f"{whole} {currency}", f"{whole} {singular}", *in_the_singular]
    rests = dict.fromkeys((padded, str(int(padded)), *change))
    said = [f"{amount} {between}{rest}" for amount in amounts for between in ("", "and ") for rest in rests]
    # Whoever says "US dollars" says the rest in full too.
    said += [f"{whole} {name.text}and {coins}" for name in other_names if " " in name.text[:-1] for coins in change]
    return guesses(f"{whole} {padded}", *said, covers=2)
