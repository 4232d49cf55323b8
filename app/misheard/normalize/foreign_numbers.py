"""Numbers in the languages that text2num covers, all of which write 1.500,5 for 1,500.5."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from misheard.normalize.word import Rewrite, Word, after, guesses, literally, merge, running_on, widen

_GROUPED = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?")
_DECIMAL = re.compile(r"\d+,\d+")
_ORDINAL = re.compile(r"(\d+)(\D*)")
# How each ordinal ending that text2num gives is also typed.
_ENDINGS = {"ème": ("ème", "e", "eme"), "ère": ("ère", "re"), "º": ("o",), "ª": ("a",), "e": ("e", "de", "ste")}
# Words for one that text2num leaves alone, since they are articles as well.
_ONES = {"de": ("ein", "eine", "einen", "einem", "einer"), "nl": ("een",), "da": ("en", "et")}
# text2num is quadratic on long runs of number words, and no number is longer than this.
_LONGEST_NUMBER = 24


class _Token(NamedTuple):
    """A word as text2num wants it."""

    word: str

    def text(self) -> str:
        return self.word

    def nt_separated(self, _: object) -> bool:
        return False

    def not_a_number_part(self) -> bool:
        return False


class ForeignNumbers:
    def __init__(self, language: str, symbols: Mapping[str, list[str]]) -> None:
        from text_to_num import find_numbers

        self._find_numbers, self._language = find_numbers, language
        self._symbols = symbols
        self._ones = _ONES.get(language, ())

    def __call__(self, word: Word) -> list[Word] | None:
        if word in self._symbols:
            word.allow("numbers", guesses(*self._symbols[word]))
            word.rules = (self._currency_first,) if word in "€$£" else ()
        elif word[0].isdigit():
            number = word.becomes(_digits(word), "numbers")
            number.rules = (_grouped_by_spaces,)
            if ":" in word:
                number.forms = guesses(*(word.replace(":", f" {between}") for between in ("", "uhr ", "heures ", "y ")))
            return [number]
        elif word in self._ones or self._find([word]):
            word.rules = (self._spoken,)
        return None

    def _find(self, words: Sequence[str]) -> list[Any]:
        return list(self._find_numbers([_Token(str(word)) for word in words], self._language, 0))

    def _spoken(self, words: Sequence[Word], at: int) -> Sequence[Rewrite]:
        end = at + 1
        while end - at < _LONGEST_NUMBER and after(words, end - 1).isalpha():
            end += 1
        number = next((found for found in self._find(words[at:end]) if found.start == 0), None)
        if number is None:
            return (widen(words, at, "numbers", guesses("1")),) if words[at] in self._ones else ()
        end, digits = at + number.end, _digits(number.text)
        if number.is_ordinal and (parts := _ORDINAL.fullmatch(number.text)):
            endings = _ENDINGS.get(parts[2], (parts[2].strip("."),))
            forms = guesses(*(f"{parts[1]} {ending}".strip() for ending in endings), covers=number.end)
            return (widen(words, at, "numbers", forms),)
        if number.end == 1 and digits in ("1", "2"):
            # These change with gender, and `un` for `une` is an error.
            return (widen(words, at, "numbers", guesses(digits)),)
        return (merge(words, at, end, digits, "numbers", (literally(words[at:end]),)),)

    def _currency_first(self, words: Sequence[Word], at: int) -> Sequence[Rewrite]:
        """`€5` is said with the number first."""
        amount = after(words, at)
        if not amount[:1].isdigit():
            return ()
        said = (f"{amount} {name}" for name in (words[at], *self._symbols[words[at]]))
        return (widen(words, at, "numbers", guesses(*said, covers=2)),)


def _digits(number: str) -> str:
    if _GROUPED.fullmatch(number):
        return number.replace(".", "").replace(",", ".")
    return number.replace(",", ".") if _DECIMAL.fullmatch(number) else str(number)


def _grouped_by_spaces(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """`1 500` may be one number."""
    whole = after(words, at).partition(".")[0]
    if len(words[at]) <= 3 and words[at].gap == " " and len(whole) == 3 and whole.isdigit():
        return (widen(words, at, "numbers", (running_on(words[at]),)),)
    return ()
