"""A currency is written before its amount and said after it: `$4.2 million` is "4.2 million dollars"."""

from collections.abc import Sequence
from functools import lru_cache

from misheard.languages.decimals import is_amount, scaled, trim_zeros
from misheard.languages.english import number_words as grammar
from misheard.languages.english.amounts import IN_A_PHRASE, phrase_from
from misheard.languages.english.ranges import lower_ends
from misheard.languages.english.readings import SMALL_CHANGE, price_readings
from misheard.languages.english.spoken_numbers import PADDING
from misheard.languages.english.units import CURRENCY_CODES, UNITS, unit_forms
from misheard.languages.english.written_amounts import SHORT_SCALES
from misheard.languages.word import SOFT, Form, Rewrite, Word, after, before, guesses, make_word

_DASHES = ("-", "–")


def currency_first(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """The rewrite of a currency and the amount after it, as the amount and then the currency."""
    symbol = words[at]
    is_code = symbol.written.isalpha()
    # The stop of "Rs. 500" ends nothing.
    amount = words[at + 1] if is_code and symbol.gap == ". " and at + 1 < len(words) else after(words, at)
    sign, start = "", at + 1
    if amount.written in _DASHES:
        sign, start, amount = "minus ", at + 2, after(words, at + 1)
    if not is_amount(amount) or (symbol.gap and before(words, at)[:1].isdigit()):
        return ()
    text, end = _amount(words, start)
    if is_code and ((at and not words[at - 1].gap) or not words[end - 1].gap):
        # The RS5K of 7RS5K2 is no price.
        return ()
    names = unit_forms(symbol) if is_code else symbol.forms
    # What would join this price to a second one. A dash leaves no word.
    between = "" if words[end - 1].gap in _DASHES else after(words, end - 1) or None
    upper = end + bool(between)
    if between in ("", "to") and (high := _end_of_range(words, upper)):
        # $10-15 is "10 to 15 dollars".
        said = (
            ()
            if sign
            else guesses(*(low if between else f"{low} to" for low in lower_ends(text, high[0])[bool(between) :]))
        )
        return (_price(words, at, high[1], f"{sign}{text} {between} {high[0]}", said, names),)
    currency = CURRENCY_CODES[symbol][0].removesuffix(" sterling") + "s" if symbol in CURRENCY_CODES else str(symbol)
    forms = price_readings(text, currency, names)
    if between in ("", "to", "and", "or") and (second := _second_price(words, upper, symbol)):
        # "$5 million to $10 million" is usually said with one "dollars", and often with one "million".
        for low in lower_ends(text, second):
            forms += guesses(low, *[f"{low} to", f"{low} {symbol} to"] * (not between), covers=2)
    elif between and words[end - 1] in grammar.SCALES and (rest := _second_price(words, end, symbol)):
        # Some systems write "$1 billion $295 million" for one amount.
        if text.isdigit() and rest.isdigit() and int(rest) < grammar.SCALES[words[end - 1]]:
            forms += guesses(f"{int(text) + int(rest)} {symbol}", covers=4)
    elif between and words[end].written.isalpha() and between in (symbol, *_coins(amount, currency)):
        # Nobody says both in "$5 million dollars" or in "$2.35 cents".
        end += 1
    if words[end - 1] == "k":
        forms += guesses(f"{amount} k", covers=2)
    if is_code:
        forms += guesses(f"{symbol} {text}", SOFT.join("".join(words[at:end])), covers=2)
    return (_price(words, at, end, sign + text, () if sign else forms, names),)


def _second_price(words: Sequence[Word], at: int, symbol: Word) -> str:
    """The amount of a price that starts here with the same symbol, or nothing."""
    is_a_price = at < len(words) and words[at].written == symbol.written and is_amount(after(words, at))
    return _amount(words, at + 1)[0] if is_a_price else ""


def _coins(amount: str, currency: str) -> list[str]:
    """The names of the small change, if the amount has any."""
    return SMALL_CHANGE.get(currency, []) if amount[-3:-2] == "." else []


def _price(
    words: Sequence[Word], at: int, end: int, amount: str, forms: tuple[Form, ...], names: tuple[Form, ...]
) -> Rewrite:
    """The rewrite of a price as the words of its amount, the first of which has the forms, and then its currency."""
    symbol, last = words[at], words[end - 1]
    written = "".join([word.written + word.gap for word in words[at : end - 1]]) + last.written
    if last.gap == "/":
        names += guesses(f"{symbol} per", f"{symbol} a", f"{symbol} an")
    first, *rest = amount.split()
    price = [make_word(first, written, 0, 0, symbol.lead, " ", "numbers", forms)]
    price += [make_word(text, written, 0, 0, "", " ", "numbers") for text in rest]
    return at, end, (*price, make_word(symbol, written, 0, 0, "", last.gap, "numbers", names))


def _end_of_range(words: Sequence[Word], at: int) -> tuple[str, int] | None:
    """The amount that starts here and where it ends, unless it has a unit of its own."""
    if at == len(words) or not is_amount(words[at]):
        return None
    text, end = _amount(words, at)
    return None if after(words, end - 1) in UNITS else (text, end)


def _amount(words: Sequence[Word], at: int) -> tuple[str, int]:
    following = after(words, at)
    if following in SHORT_SCALES and (not words[at].gap or len(following) > 1 or following.written.isupper()):
        return scaled(words[at], SHORT_SCALES[following]), at + 2
    if following not in IN_A_PHRASE:
        return trim_zeros(words[at]), at + 1
    text, length = _read_amount(phrase_from(words, at))
    return text, at + length


@lru_cache(4096)
def _read_amount(phrase: tuple[str, ...]) -> tuple[str, int]:
    number = grammar.with_fraction((*phrase, *PADDING), grammar.Digits(phrase[0], 1))
    return trim_zeros(number.text), number.end
