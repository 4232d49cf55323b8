"""Numbers written in digits, and the ways in which each shape is read aloud."""

import re

from misheard.languages.decimals import is_amount, trim_zeros
from misheard.languages.english import readings
from misheard.languages.english.abbreviations import MONTHS
from misheard.languages.english.written_amounts import written_amount
from misheard.languages.word import SOFT, Form, Word, guesses, literally, running_on, table

# Western, Indian and Swiss grouping: 1,250,000 and 12,50,000 and 1'250'000.
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[,']\d{2,3})*[,']\d{3}(?:\.\d+)?")
# Much of the world writes €20,50 and 3,5% in English too. Too few digits follow for thousands.
_DECIMAL_COMMA = re.compile(r"(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+),\d\d?")
_SUFFIXED = re.compile(r"([\d,]+)(st|nd|rd|th|'?s)")
_CLOCK = re.compile(r"([01]?\d|2[0-4]):([0-5]\d)")
_DURATION = re.compile(r"\d\d?:[0-5]\d(?::[0-5]\d)?")
_FRACTION = re.compile(r"(\d{1,4})/(\d{1,4})(?:st|nds?|rds?|ths?)?")
_DATE = re.compile(r"(\d{1,4})([-/.])(\d\d?)\2(\d{1,4})")
_SEPARATORS = re.compile(r"[-/.,:]")

# What may be said for the separator of a number that has no other shape.
_SAID_BETWEEN = {":": ("", "to ", "by "), ".": ("", "dot "), "/": ("", "slash ")}
_SAID_AS_A_FRACTION = table("0.5 = half a, half an, a half; 0.25 = a quarter, a quarter of a, a quarter of an")
_MANY = table("10 = tens; 100 = hundreds; 1000 = thousands")
# After a number, these may be units or closing quotes.
_FEET_AND_INCHES = {"'": ("feet", "foot"), '"': ("inches", "inch"), "″": ("inches", "inch")}


def numeral(word: Word) -> Word | list[Word]:
    """A number in digits in its plain spelling, with the ways to say it. Any other word stays as it is."""
    if not (word[0] in "0123456789" or (word[0] == "." and len(word) > 1)):
        return word
    text, forms = _read(word.replace("⁄", "/").replace("·", "."))
    if word.gap[:1] in _FEET_AND_INCHES:
        forms += guesses(*(f"{text} {unit}" for unit in _FEET_AND_INCHES[word.gap[0]]))
    elif word.lead == "~":
        forms += guesses(*(f"{way} {text}" for way in ("about", "around", "approximately")))
    elif len(text) == 3 and word.lead == "(" and word.gap[:1] == ")":
        # The area code of (555) 123-4567.
        forms += (running_on(text),)
    return [word.becomes(text, "numbers", forms, (*word.rules, written_amount))]


def _read(text: str) -> tuple[str, tuple[Form, ...]]:
    if text.isdigit():
        is_military = len(text) == 4 and text[0] == "0" and text.endswith("00")
        return text, guesses(*readings.military_readings(int(text[1]))) if is_military else ()
    if text[0] == ".":
        return f"0{text}", guesses(f"point {text[1:]}")
    if is_amount(text):
        return text, guesses(text.replace(".", " dot "), *_SAID_AS_A_FRACTION.get(text, ()))
    if _GROUPED.fullmatch(text):
        digits = text.replace(",", "").replace("'", "")
        return trim_zeros(digits), (literally([digits]),) if "." in digits else ()
    if _DECIMAL_COMMA.fullmatch(text):
        return text.replace(".", "").replace(",", "."), guesses(text.replace(",", " "))
    if found := _SUFFIXED.fullmatch(text):
        return _suffixed(found[1].replace(",", ""), found[2].lstrip("'"))
    if found := _CLOCK.fullmatch(text):
        return readings.clock_readings(int(found[1]), int(found[2]))
    if found := _FRACTION.fullmatch(text):
        top, bottom = int(found[1]), int(found[2])
        return f"{found[1]}/{found[2]}", readings.fraction_readings(top, bottom) + _month_and_day(top, bottom)
    return _in_parts(text, _SEPARATORS.split(text))


def _suffixed(digits: str, suffix: str) -> tuple[str, tuple[Form, ...]]:
    if suffix == "s":
        said = [f"{digits} seconds", f"{digits} s"] if len(digits) < 4 else []
        return f"{digits}s", guesses(*said, *_MANY.get(digits, ()))
    # The 121st is also "the one twenty-first".
    said = ["zeroth"] if digits == "0" else [f"{digits[0]} {digits[1:]}{suffix}"] if len(digits) == 3 else []
    return digits + suffix, guesses(*said)


def _in_parts(text: str, parts: list[str]) -> tuple[str, tuple[Form, ...]]:
    """The word and the forms for a date, a telephone number, a version or a ratio."""
    separator = text[len(parts[0]) :][:1]
    # With a short year, only slashes tell a date from a code or a version.
    is_date = _DATE.fullmatch(text) and (separator == "/" or 4 in map(len, parts))
    if is_date and (dates := readings.date_readings(*parts)):
        unpadded = [part.lstrip("0") for part in parts[:2]] + parts[2:]
        plain = [part.lstrip("0") or "0" for part in parts]
        return "/".join(plain if len(parts[0]) == 4 else unpadded), dates + guesses(" ".join(parts), " ".join(plain))
    if separator == "-":
        return "".join(parts), (literally(parts, SOFT), *guesses(" to ".join(parts), " dash ".join(parts)))
    forms = guesses(*(f" {word}".join(parts) for word in _SAID_BETWEEN.get(separator, ("",))))
    if separator == ".":
        # A network address is often read digit by digit.
        forms += guesses(" dot ".join(map(SOFT.join, parts)))
    elif _DURATION.fullmatch(text):
        forms += readings.duration_readings([int(part) for part in parts])
    return text, forms


def _month_and_day(month: int, day: int) -> tuple[Form, ...]:
    # 1/2 and 3/4 are fractions far more often than dates.
    return guesses(f"{MONTHS[month - 1]} {readings.ordinal(day)}") if 1 <= month <= 12 and 10 < day <= 31 else ()
