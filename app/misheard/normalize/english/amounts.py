"""Numbers in their context: one word of digits for each, with its currency after it."""

from collections.abc import Sequence

from misheard.normalize.english import number_words as grammar
from misheard.normalize.english.abbreviations import MONTHS, SHORT_MONTHS
from misheard.normalize.english.number_words import Digits
from misheard.normalize.english.phrases import MEASURES, PADDING, read_phrase
from misheard.normalize.english.readings import (
    SMALL_CHANGE,
    clock_readings,
    day_readings,
    price_readings,
    trim_zeros,
)
from misheard.normalize.english.units import UNITS
from misheard.normalize.word import (
    NOTHING,
    Form,
    Rewrite,
    Word,
    after,
    before,
    guesses,
    merge,
    running_on,
    widen,
)

SHORT_SCALES = {"k": 10**3, "m": 10**6, "mm": 10**6, "mn": 10**6, "mil": 10**6, "b": 10**9, "bn": 10**9, "tn": 10**12}

_STARTERS = frozenset(
    {*grammar.DIGITS, *grammar.TEENS, *grammar.TENS, *grammar.ORDINALS, *grammar.DECADES, *grammar.REPEATS}
    | {*grammar.SCALE_FORMS, "point"}
) - {"o", "hundreds", "thousands"}
# Every word that the grammar looks at.
_IN_A_PHRASE = (
    _STARTERS | MEASURES | {*grammar.SCALE_FORMS, "tens"} | {word for key in grammar.FRACTIONS for word in key}
)
# Nothing after one of these belongs to the number.
_LAST_WORDS = MEASURES - set(SMALL_CHANGE) - set(grammar.ORDINALS)
_MONTHS = frozenset({*MONTHS, *SHORT_MONTHS})
_LONGEST_PHRASE = 48

KNOWN = (*_STARTERS, "per")


def number_word(word: Word) -> list[Word] | None:
    if word in _STARTERS:
        word.rules += (_spoken_amount,)
    elif word == "per":
        word.rules += (_per_cent,)
    return None


def _per_cent(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    return (merge(words, at, at + 2, "percent", "numbers"),) if after(words, at) == "cent" else ()


def _spoken_amount(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    word = words[at]
    if word == "second" and ((previous := before(words, at)) in ("a", "per") or grammar.ends_a_number(previous)):
        return (widen(words, at, "numbers", guesses("2nd")),)
    if word in grammar.SCALES and before(words, at) == "a":
        at -= 1 + (before(words, at - 1) == "half")
    return _placed(words, at, _phrase(words, at))


def written_amount(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    word, following = words[at], after(words, at)
    is_complete = following in _LAST_WORDS and "." not in word
    if following in _IN_A_PHRASE and not is_complete and (rewrites := _placed(words, at, _phrase(words, at))):
        return rewrites
    forms: tuple[Form, ...] = ()
    if following in ("am", "pm") and "." in word and len(time := word.partition(".")[2]) == 2 and len(word) <= 5:
        text, forms = clock_readings(int(float(word)), int(time)) if grammar.is_amount(word) else (word, ())
        return (merge(words, at, at + 1, text, "numbers", forms),)
    if following in SHORT_SCALES and grammar.is_amount(word):
        forms = guesses(grammar.scaled(word, SHORT_SCALES[following]), covers=2)
    elif word.isdigit() and len(word) <= 3:
        previous = words[at - 1] if at and words[at - 1].gap in (" ", ". ") else NOTHING
        if (following in _MONTHS or previous in _MONTHS) and 1 <= int(word) <= 31:
            forms = day_readings(int(word), following in _MONTHS)
        elif len(following) == 3 and following.isdigit() and (following[0] == "0" or word[0] == "0"):
            # 1 000 000
            forms = (running_on(word),)
    return (widen(words, at, "numbers", forms),) if forms else ()


def currency_first(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """`$4.2 million` is said "4.2 million dollars", and `$10-15` "10 to 15 dollars"."""
    symbol, start = words[at], at + 1
    if not grammar.is_amount(after(words, at)) or (symbol.gap and before(words, at)[:1].isdigit()):
        return ()
    text, end = _price(words, start)
    to = "" if words[end - 1].gap in ("-", "–") else " to" if after(words, end - 1) == "to" else None
    upper = end + bool(to)
    if to is not None and upper < len(words) and grammar.is_amount(words[upper]) and after(words, upper) != "percent":
        high, end = _price(words, upper)
        if after(words, end - 1) not in UNITS:
            price = merge(words, at, end, f"{text}{to} {high} {symbol}", "numbers", guesses(*[f"{text} to"] * (not to)))
            price.words[-1].forms = symbol.forms
            return (price,)
        text, end = _price(words, start)
    forms = price_readings(text, symbol)
    if to is not None and upper < len(words) and words[upper].written == symbol.written:
        # "$10 to $15" is usually said with one "dollars".
        forms += guesses(text, *[f"{text} to", f"{text} {symbol} to"] * (not to), covers=2)
    price = merge(words, at, end, f"{text} {symbol}", "numbers", forms)
    price.words[-1].forms = symbol.forms
    if price.words[-1].gap == "/":
        price.words[-1].forms += guesses(f"{symbol} per", f"{symbol} a", f"{symbol} an")
    return (price,)


def _price(words: Sequence[Word], at: int) -> tuple[str, int]:
    following = after(words, at)
    if following in SHORT_SCALES and (not words[at].gap or len(following) > 1 or following.written.isupper()):
        return grammar.scaled(words[at], SHORT_SCALES[following]), at + 2
    if following not in _IN_A_PHRASE:
        return trim_zeros(words[at]), at + 1
    number = grammar.with_fraction((*_phrase(words, at), *PADDING), Digits(str(words[at]), 1))
    return trim_zeros(number.text), at + number.end


def _phrase(words: Sequence[Word], at: int) -> tuple[str, ...]:
    """The words from here on that could belong to a number. It never runs across punctuation."""
    phrase = [str(words[at])]
    while len(phrase) < _LONGEST_PHRASE and (
        (word := after(words, at)) in _IN_A_PHRASE or (word.isdigit() and len(word) < 20)
    ):
        phrase.append(str(word))
        if word in _LAST_WORDS:
            break
        at += 1
    return tuple(phrase)


def _placed(words: Sequence[Word], at: int, phrase: tuple[str, ...]) -> list[Rewrite]:
    rewrites, start = [], at
    for end, text, forms in read_phrase(phrase):
        rewrites.append(merge(words, start, at + end, text, "numbers", forms))
        start = at + end
    return rewrites
