"""Numbers written in digits, and the ways in which each shape is read aloud."""

import re

from misheard.normalize.english.abbreviations import MONTHS
from misheard.normalize.english.amounts import written_amount
from misheard.normalize.english.readings import clock_readings, date_readings, fraction_readings, ordinal, trim_zeros
from misheard.normalize.word import SOFT, Form, Word, guesses, literally

# Western and Indian grouping: 1,250,000 and 12,50,000.
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?")
_SUFFIXED = re.compile(r"([\d,]+)(st|nd|rd|th|'?s)")
_CLOCK = re.compile(r"([01]?\d|2[0-4]):([0-5]\d)")
_FRACTION = re.compile(r"(\d{1,4})/(\d{1,4})")
_DATE = re.compile(r"(\d{1,4})([-/.])(\d\d?)\2(\d{1,4})")
_SEPARATORS = re.compile(r"[-/.,:]")

_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_ROMAN = {"X" * (value // 10) + _ROMAN_UNITS[value % 10]: value for value in range(2, 30) if value not in (5, 10)}

KNOWN = tuple(map(str.lower, _ROMAN))


def numeral(word: Word) -> list[Word] | None:
    if word.written in _ROMAN:
        value = _ROMAN[word.written]
        word.allow("numbers", guesses(str(value), ordinal(value), f"the {ordinal(value)}"))
    if not (word[0] in "0123456789" or (word[0] == "." and len(word) > 1)):
        return None
    text, forms = _read(word.replace("⁄", "/"))
    number = word.becomes(text, "numbers", forms)
    number.rules = (written_amount,)
    return [number]


def _read(text: str) -> tuple[str, tuple[Form, ...]]:
    if text.isdigit():
        return text, ()
    if text[0] == ".":
        return f"0{text}", ()
    if _GROUPED.fullmatch(text):
        return trim_zeros(text.replace(",", "")), ()
    if found := _SUFFIXED.fullmatch(text):
        digits, suffix = found[1].replace(",", ""), found[2].lstrip("'")
        return digits + suffix, guesses(f"{digits} seconds", f"{digits} s") if suffix == "s" and len(digits) < 4 else ()
    if found := _CLOCK.fullmatch(text):
        return clock_readings(int(found[1]), int(found[2]))
    if found := _FRACTION.fullmatch(text):
        return text, fraction_readings(found[1], found[2]) + _month_and_day(int(found[1]), int(found[2]))
    parts = _SEPARATORS.split(text)
    if (found := _DATE.fullmatch(text)) and (dates := date_readings(found[1], found[3], found[4])):
        return text, dates + guesses(" ".join(parts), " ".join(part.lstrip("0") or "0" for part in parts))
    if "-" in text:
        return "".join(parts), (literally(parts, SOFT), *guesses(" to ".join(parts), " dash ".join(parts)))
    if text.count(".") == 1 and len(parts) == 2:
        return text, guesses(" dot ".join(parts))
    between = {":": ("", "to "), ".": ("", "dot "), "/": ("", "slash ")}.get(text[len(parts[0]) :][:1], ("",))
    return text, guesses(*(f" {word}".join(parts) for word in between))


def _month_and_day(month: int, day: int) -> tuple[Form, ...]:
    # 1/2 and 3/4 are fractions far more often than dates.
    return guesses(f"{MONTHS[month - 1]} {ordinal(day)}") if 1 <= month <= 12 and 10 < day <= 31 else ()
