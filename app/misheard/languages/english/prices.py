"""A currency is written before its amount and said after it: `$4.2 million` is "4.2 million dollars"."""

from collections.abc import Sequence
from functools import lru_cache

from misheard.languages.english import number_words as grammar
from misheard.languages.english.amounts import IN_A_PHRASE, SHORT_SCALES, phrase_from
from misheard.languages.english.phrases import PADDING
from misheard.languages.english.readings import price_readings
from misheard.languages.english.units import UNITS, unit_forms
from misheard.languages.word import Form, Rewrite, Word, after, before, guesses, merge

_DASHES = ("-", "–")


def currency_first(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    symbol = words[at]
    is_code = symbol.written.isalpha()
    # The stop of "Rs. 500" ends nothing.
    amount = words[at + 1] if is_code and symbol.gap == ". " and at + 1 < len(words) else after(words, at)
    sign, start = "", at + 1
    if amount.written in _DASHES:
        sign, start, amount = "minus ", at + 2, after(words, at + 1)
    if not grammar.is_amount(amount) or (symbol.gap and before(words, at)[:1].isdigit()):
        return ()
    text, end = _amount(words, start)
    names = unit_forms(symbol) if is_code else symbol.forms
    # What would join this price to a second one. A dash leaves no word.
    between = "" if words[end - 1].gap in _DASHES else after(words, end - 1) or None
    upper = end + bool(between)
    if between in ("", "to") and (high := _end_of_range(words, upper)):
        # $10-15 is "10 to 15 dollars".
        said = () if between or sign else guesses(f"{text} to")
        return (_price(words, at, high[1], f"{sign}{text} {between} {high[0]}", said, names),)
    forms = price_readings(text, str(symbol), names)
    if between in ("", "to", "and", "or") and upper < len(words) and words[upper].written == symbol.written:
        # "$5 million to $10 million" is usually said with one "dollars", and often with one "million".
        shares_scale = end > start + 1 and words[upper + 2 : upper + 3] == words[end - 1 : end]
        for low in (text, amount) if shares_scale else (text,):
            forms += guesses(low, *[f"{low} to", f"{low} {symbol} to"] * (not between), covers=2)
    elif between == symbol and words[end].written.isalpha():
        # Nobody says both in "$5 million dollars".
        end += 1
    if is_code:
        forms += guesses(f"{symbol} {text}", covers=2)
    return (_price(words, at, end, sign + text, () if sign else forms, names),)


def _price(
    words: Sequence[Word], at: int, end: int, amount: str, forms: tuple[Form, ...], names: tuple[Form, ...]
) -> Rewrite:
    symbol = words[at]
    _, _, price = merge(words, at, end, f"{amount} {symbol}", "numbers", forms)
    currency = price[-1]
    currency.forms = names + (guesses(f"{symbol} per", f"{symbol} a", f"{symbol} an") if currency.gap == "/" else ())
    return at, end, price


def _end_of_range(words: Sequence[Word], at: int) -> tuple[str, int] | None:
    """An amount with no unit of its own."""
    if at == len(words) or not grammar.is_amount(words[at]):
        return None
    text, end = _amount(words, at)
    return None if after(words, end - 1) in UNITS else (text, end)


def _amount(words: Sequence[Word], at: int) -> tuple[str, int]:
    following = after(words, at)
    if following in SHORT_SCALES and (not words[at].gap or len(following) > 1 or following.written.isupper()):
        return grammar.scaled(words[at], SHORT_SCALES[following]), at + 2
    if following not in IN_A_PHRASE:
        return grammar.trim_zeros(words[at]), at + 1
    text, length = _read_amount(phrase_from(words, at))
    return text, at + length


@lru_cache(4096)
def _read_amount(phrase: tuple[str, ...]) -> tuple[str, int]:
    number = grammar.with_fraction((*phrase, *PADDING), grammar.Digits(phrase[0], 1))
    return grammar.trim_zeros(number.text), number.end
