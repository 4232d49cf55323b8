"""How clock times, fractions, dates and prices are said, in normalized words."""

from misheard.normalize.english.abbreviations import MONTHS
from misheard.normalize.word import Form, guesses, table

_PARTS = table("""
    2 = half; 3 = third; 4 = quarter, fourth; 5 = fifth; 6 = sixth; 7 = seventh; 8 = eighth; 9 = ninth; 10 = tenth
    12 = twelfth; 16 = sixteenth; 20 = twentieth; 100 = hundredth; 1000 = thousandth
""")

# The hundredth part of each currency.
SMALL_CHANGE = table("dollars dollar euros euro = cents, cent; pounds pound = pence, penny, p; rupees rupee = paise")


def ordinal(value: int) -> str:
    return f"{value}{'th' if value % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(value % 10, 'th')}"


def trim_zeros(digits: str) -> str:
    """7.40 is 7.4 where it is an amount. Elsewhere it may be a version, and 1.10 is not 1.1."""
    return digits.rstrip("0").rstrip(".") if digits.count(".") == 1 else digits


def clock_readings(hour: int, minute: int) -> tuple[str, tuple[Form, ...]]:
    on_the_dial = hour % 12 or 12
    if not minute:
        said = [f"{hour} o'clock", f"{hour} o clock"]
        said += [f"{hour}00", f"{on_the_dial} pm", f"{on_the_dial} o'clock"] if hour > 12 else []
        return str(hour), guesses(*said)
    said = [f"{hour} {minute:02}", f"0{hour} {minute:02}"] + [f"{on_the_dial} {minute:02} pm"] * (hour > 12)
    minutes, ways, near = (
        (minute, ("past", "after"), on_the_dial) if minute <= 30 else (60 - minute, ("to",), hour % 12 + 1)
    )
    amounts = [*{15: ["quarter", "a quarter"], 30: ["half"]}.get(minutes, []), f"{minutes} minutes"]
    # "2 to 3" is a range unless the minutes are round.
    amounts += [str(minutes)] * (minutes % 5 == 0)
    said += [f"{amount} {way} {near}" for amount in amounts for way in ways]
    return f"{hour}:{minute:02}", guesses(*said)


def fraction_readings(top: str, bottom: str) -> tuple[Form, ...]:
    names = _PARTS.get(bottom, [])
    if top == "1":
        # By now "third" is 3rd.
        names = [name if name in ("half", "quarter") else ordinal(int(bottom)) for name in names]
        said = [f"{one}{name}" for name in names for one in ("1 ", "a ", "an ", "")]
    else:
        said = [f"{top} {'halves' if name == 'half' else name + 's'}" for name in names]
    said += [f"and {reading}" for reading in said]
    said += [f"{top} {between} {bottom}" for between in ("over", "out of", "slash", "by")]
    # 24/7, 9/11 and 50/50 are read as they stand, and 1/2 is not.
    return guesses(*said, *[f"{top} {bottom}"] * (len(top + bottom) > 2))


def day_readings(day: int, month_follows: bool) -> tuple[Form, ...]:
    nth = ordinal(day)
    return guesses(nth, f"the {nth}", *([f"{nth} of", f"the {nth} of"] if month_follows else []))


def date_readings(first: str, second: str, third: str) -> tuple[Form, ...]:
    """2024-03-09 is read one way. 3/9/2024 is March in one country and September in another."""
    if len(first) == 4:
        dates = [(first, int(second), int(third))]
    elif len(third) == 4:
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


def price_readings(digits: str, currency: str) -> tuple[Form, ...]:
    """For the two words of `$2.50`: two dollars fifty, two fifty. For `$0.50`: fifty cents."""
    whole, _, decimals = digits.partition(".")
    singular = currency.removesuffix("s")
    amounts = [f"{whole} {currency}", f"{whole} {singular}"] + [f"a {singular}"] * (whole == "1")
    if not decimals:
        return guesses(*amounts[2:], covers=2)
    if len(decimals) > 2 or currency not in SMALL_CHANGE or not decimals.isdigit():
        return ()
    padded = decimals.ljust(2, "0")
    change = [f"{int(padded)} {coin}" for coin in SMALL_CHANGE[currency]]
    if whole == "0":
        return guesses(*change, covers=2)
    rests = (padded, *change)
    said = [f"{amount} {between}{rest}" for amount in amounts for between in ("", "and ") for rest in rests]
    return guesses(f"{whole} {padded}", *said, covers=2)
