"""Numbers as they are written: their separators, times, dates and Roman numerals."""

import re
from collections.abc import Sequence

from misheard.languages.decimals import trim_zeros
from misheard.languages.romans import roman_value
from misheard.languages.word import SOFT, Form, Word, literally

# A range's dash, as a form writes it.
DASH = "–"

_THOUSANDS = r"[1-9]\d{{0,2}}(?:{0}\d{{3}})+|[1-9]\d?(?:{0}\d\d)+{0}\d{{3}}"
_GROUPED = {
    separator: re.compile(rf"({_THOUSANDS.format(re.escape(separator))})(?:[{points}](\d+))?")
    for separator, points in {",": ".", ".": ",", "'": ".,"}.items()
}
_DECIMAL = re.compile(r"(\d*)[.,](\d+)")
# In three groups or more, or with an area code before a slash: 06.12.34.56.78, 030/1234567.
_TELEPHONE = re.compile(r"\d+(?:[-.]\d\d+){2,}|0\d+/\d{4,}")
_BETWEEN_GROUPS = re.compile("[-./]")
_PADDED_HOUR = re.compile(r"0\d(?::\d\d){1,2}")
_DATE = re.compile(r"(?P<day>\d\d?)([./-])(?P<month>[01]?\d)\2(?P<year>\d\d|\d{4})")
_ISO_DATE = re.compile(r"(?P<year>\d{4})([./-])(?P<month>[01]?\d)\2(?P<day>\d\d?)")

_ROMAN = re.compile(r"([IVX]+)([a-zèéᵉʳ]{0,3})")


class Digits:
    """A word rule that gives each number in digits one spelling, with a decimal point and no other separator."""

    def __init__(self, has_decimal_comma: bool, takes_either: bool) -> None:
        self._point = "," if has_decimal_comma else "."
        self._takes_either = takes_either

    def __call__(self, word: Word) -> Word | list[Word]:
        if word[0] not in "0123456789.":
            return word
        values = self._values(word)
        forms = [literally([value]) for value in values[1:]]
        if word[-1] == "0" and "," in word and "." in values[0]:
            # 2,50 is 2,5. With a point it may be a version, where 1.10 is not 1.1.
            forms.append(literally([trim_zeros(values[0])]))
        if values[0] == word and _TELEPHONE.fullmatch(word):
            forms.append(literally(_BETWEEN_GROUPS.split(word), SOFT))
        if word.gap[:1] == ".":
            # An ordinal, as in "am 3. Mai".
            forms.append(literally([f"{values[0]}."]))
        elif word.gap in ("-", "–", "~", "〜"):
            forms.append(literally([values[0], DASH]))
        return [word.becomes(values[0], "numbers", tuple(forms))]

    def _values(self, word: str) -> list[str]:
        """What the word stands for, and what else it may."""
        decimal = _DECIMAL.fullmatch(word)
        as_decimal = [f"{decimal[1] or 0}.{decimal[2]}"] if decimal else []
        for separator, pattern in _GROUPED.items():
            if grouped := pattern.fullmatch(word):
                value = ".".join(filter(None, (grouped[1].replace(separator, ""), grouped[2])))
                # Only the language tells whether 1,500 is one and a half.
                values = [*as_decimal, value] if separator == self._point else [value, *as_decimal]
                return values if self._takes_either else values[:1]
        if date := _DATE.fullmatch(word) or _ISO_DATE.fullmatch(word):
            return [whole_date(int(date["day"]), int(date["month"]), date["year"])]
        return as_decimal or [word[1:] if _PADDED_HOUR.fullmatch(word) else word.replace("⁄", "/")]


def whole_date(day: int, month: int, year: str) -> str:
    return f"{day}.{month}.{year}"


def roman_forms(words: Sequence[Word], at: int) -> list[Form]:
    """Return the digits of a Roman numeral in capitals, such as the one in "XIXe siècle"."""
    roman = _ROMAN.fullmatch(words[at].written)
    if not roman or not roman_value(roman[1]):
        return []
    # A sentence may start with the word "I" or "V".
    if len(roman[0]) == 1 and not (at and words[at - 1].gap == " "):
        return []
    value, ending = str(roman_value(roman[1])), words[at][len(roman[1]) :]
    return [literally([value, ending])] if ending else [literally([value]), literally([f"{value}."])]
