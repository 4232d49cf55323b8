"""Numbers in the languages that text2num covers, all of which write 1.500,5 for 1,500.5."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from misheard.languages.decimals import is_amount, scaled
from misheard.languages.word import (
    Form,
    Rewrite,
    Word,
    add_forms,
    after,
    before,
    guesses,
    literally,
    merge,
    running_on,
    table,
)

_GROUPED = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?")
_DECIMAL = re.compile(r"\d+,\d+")
_CLOCK = re.compile(r"0?(\d\d?):(\d\d)")
_ORDINAL = re.compile(r"(\d+)(\D*)")
_SCALE = re.compile("1(?:000)+")
_CURRENCIES = ("€", "$", "£", "r$")
# How each ordinal ending that text2num gives is also typed.
_ENDINGS = table("ème = ème, e, eme, me; ère = ère, re; º = o, °; ª = a; e = e, de, ste")
# text2num is quadratic on long runs of number words, and no number is longer than this.
_LONGEST_NUMBER = 32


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
    """A word rule. `said` has the words for symbols and abbreviations, and for `1`, a range (`~`) and hours (`:`)."""

    def __init__(self, language: str, said: Mapping[str, list[str]]) -> None:
        from text_to_num import find_numbers

        self._find_numbers, self._language, self._said = find_numbers, language, said
        # text2num leaves these alone, since they are articles as well.
        self._ones = said.get("1", ())

    def __call__(self, word: Word) -> Word | list[Word]:
        if word[0] in "0123456789":
            number = word.becomes(_digits(word), "numbers", rules=(self._written,))
            if word.gap in ("-", "–"):
                number = number.with_forms("numbers", guesses(*(f"{number} {to}" for to in self._said["~"])))
            elif word.gap[:1] == ".":
                # An ordinal, as in "am 3. Mai".
                number = number.with_forms("numbers", (literally([f"{number}."]),))
            return [number]
        if word in self._said and len(word) == 1 and word.isalpha():
            word = word.with_rules(self._one_letter)
        elif word in self._said:
            word = word.with_forms("numbers", guesses(*self._said[word]))
            word = word.with_rules(self._currency_first) if word in _CURRENCIES else word
        elif word in self._ones or self._find([word]):
            word = word.with_rules(self._spoken)
        return word

    def _find(self, words: Sequence[str]) -> list[Any]:
        return list(self._find_numbers([_Token(str(word)) for word in words], self._language, 0))

    def _value(self, word: str) -> str:
        """The digits of one word, or nothing."""
        found = self._find([word]) if word.isalpha() else ()
        return "1" if word in self._ones else found[0].text if found else ""

    def _spoken(self, words: Sequence[Word], at: int) -> Sequence[Rewrite]:
        # Eine Million.
        start = at + (words[at] in self._ones and len(self._value(after(words, at))) > len("100000"))
        end = start + 1
        while end - start < _LONGEST_NUMBER and after(words, end - 1).isalpha():
            end += 1
        number = next((found for found in self._find(words[start:end]) if found.start == 0), None)
        if number is None:
            return (add_forms(words, at, "numbers", guesses("1")),) if words[at] in self._ones else ()
        end, digits = start + number.end, _digits(number.text)
        if number.is_ordinal and (parts := _ORDINAL.fullmatch(number.text)):
            typed = [f"{parts[1]}."] + [f"{parts[1]} {ending}" for ending in _ENDINGS.get(parts[2], [parts[2]])]
            return (add_forms(words, at, "numbers", guesses(*typed, covers=end - at)),)
        if end - at == 1 and digits in ("1", "2"):
            # These change with gender, and `un` for `une` is an error.
            return (add_forms(words, at, "numbers", guesses(digits)),)
        # text2num stops after the first of decimals that are said one by one.
        while "." in digits and end - at < _LONGEST_NUMBER and len(digit := self._value(after(words, end - 1))) == 1:
            digits, end = digits + digit, end + 1
        if "." in digits and (large := self._times_a_scale(digits, after(words, end - 1))):
            digits, end = large, end + 1
        return (merge(words, at, end, digits, "numbers", (literally(words[at:end]),)),)

    def _times_a_scale(self, digits: str, word: str) -> str:
        """2,5 Millionen."""
        scale = self._value(word)
        return scaled(digits, int(scale)) if _SCALE.fullmatch(scale) and is_amount(digits) else ""

    def _written(self, words: Sequence[Word], at: int) -> Sequence[Rewrite]:
        word, following = words[at], after(words, at)
        if large := self._times_a_scale(word, following):
            return (merge(words, at, at + 2, large, "numbers"),)
        forms: tuple[Form, ...] = ()
        if clock := _CLOCK.fullmatch(word):
            forms = self._clock(clock[1], clock[2].lstrip("0"), following)
        elif following in _CURRENCIES:
            forms = self._price(word, following)
        elif len(word) <= 3 and word.gap == " " and following[:3].isdigit() and following[3:4] in ("", "."):
            # 1 500 may be one number.
            forms = (running_on(word),) if len(following) >= 3 else ()
        return (add_forms(words, at, "numbers", forms),) if forms else ()

    def _clock(self, hour: str, minute: str, following: Word) -> tuple[Form, ...]:
        """`8:30 Uhr` is said "acht Uhr dreißig"."""
        names = self._said[":"]
        said = [" ".join(filter(None, (hour, name, minute))) for name in ("", *names)]
        return guesses(*said) + (guesses(*said[1:], covers=2) if following in names else ())

    def _price(self, amount: str, currency: str) -> tuple[Form, ...]:
        """The number comes first, and the cents of `3,50 €` last."""
        whole, _, cents = amount.partition(".")
        names = (currency, *self._said.get(currency, ()))
        said = [f"{amount} {name}" for name in names]
        if len(cents) == 2:
            said += [f"{whole} {name} {cents.lstrip('0')}".strip() for name in names]
        return guesses(*said, covers=2)

    def _currency_first(self, words: Sequence[Word], at: int) -> Sequence[Rewrite]:
        amount = after(words, at)
        return (add_forms(words, at, "numbers", self._price(amount, words[at])),) if amount[:1].isdigit() else ()

    def _one_letter(self, words: Sequence[Word], at: int) -> Sequence[Rewrite]:
        """One letter is short for something after a number, or with a stop: 15 h, M. Petit."""
        is_short = before(words, at)[:1].isdigit() or words[at].gap == ". "
        return (add_forms(words, at, "numbers", guesses(*self._said[words[at]])),) if is_short else ()


def _digits(number: str) -> str:
    if _GROUPED.fullmatch(number):
        return number.replace(".", "").replace(",", ".")
    return number.replace(",", ".") if _DECIMAL.fullmatch(number) else str(number)
