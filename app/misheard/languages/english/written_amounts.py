"""What the neighbours of a number in digits make of it: `5 million`, `7.30 pm`, `June 3`, `5k`."""

import re
from collections.abc import Sequence

from misheard.languages.decimals import is_amount, scaled
from misheard.languages.english import number_words as grammar
from misheard.languages.english.abbreviations import MONTHS, SHORT_MONTHS
from misheard.languages.english.amounts import IN_A_PHRASE, LAST_WORDS, numbers_at
from misheard.languages.english.ranges import lower_ends
from misheard.languages.english.readings import clock_readings, day_readings, ordinal
from misheard.languages.english.spoken_numbers import MEASURES
from misheard.languages.word import (
    Form,
    Rewrite,
    Word,
    add_forms,
    after,
    before,
    guesses,
    merge,
    running_on,
    table,
    word_set,
)

SHORT_SCALES = {
    short: grammar.SCALES[name]
    for short, [name] in table("k = thousand; m mm mn mil = million; b bn = billion; t tn = trillion").items()
}

_AFTER_AND = frozenset(key[1] for key in grammar.FRACTIONS if key[0] == "and")
_MONTHS = frozenset({*MONTHS, *SHORT_MONTHS})
# The British write 7.30 for 7:30.
_DOTTED_TIME = re.compile(r"\d\d?\.\d\d", re.ASCII).fullmatch
_BEFORE_A_TIME = word_set("at by from until till around before after")
_AFTER_INCHES = word_set("long wide tall high deep thick x by")


def written_amount(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """The rewrite of a number in digits, where its neighbours change it or show how it is said."""
    word, following = words[at], after(words, at)
    if _goes_on(words, at, following) and (rewrites := numbers_at(words, at)):
        return rewrites
    forms: tuple[Form, ...] = ()
    if "." in word and _DOTTED_TIME(word) and (following in ("am", "pm") or before(words, at) in _BEFORE_A_TIME):
        text, forms = clock_readings(int(word[:-3]), int(word[-2:]))
        if following in ("am", "pm"):
            return (merge(words, at, at + 1, text, "numbers", forms),)
        forms = (*forms[:1], *guesses(text))
    if following in SHORT_SCALES and is_amount(word) and not _is_a_length(word, following):
        forms = guesses(scaled(word, SHORT_SCALES[following]), covers=2)
    elif following == "in" and (not word.gap or not (later := after(words, at + 1)) or later in _AFTER_INCHES):
        forms = guesses(f"{word} inches", f"{word} inch", covers=2)
    elif following in _MONTHS or (at and words[at - 1] in _MONTHS and words[at - 1].gap in (" ", ". ", "-")):
        forms += _as_a_day(words, at, following in _MONTHS)
    elif following in ("to", "or") and (short := lower_ends(word, after(words, at + 1))[1:]):
        forms += guesses(*short)
    elif following in MEASURES and word.endswith(".5"):
        forms += _with_the_half_last(word[:-2], following)
    elif following[:1].isdigit():
        forms += _before_digits(word, following)
    return (add_forms(words, at, "numbers", forms),) if forms else ()


def _goes_on(words: Sequence[Word], at: int, following: Word) -> bool:
    """Whether the words after a number in digits may change it. A unit only takes the zeros off its decimals."""
    if following in LAST_WORDS:
        return words[at][-1] == "0" and "." in words[at]
    return after(words, at + 1) in _AFTER_AND if following == "and" else following in IN_A_PHRASE


def _is_a_length(number: Word, unit: Word) -> bool:
    """Whether the "m" is meters and not millions: `5 m` and `5mm`, but not `5m`."""
    return unit.written == "mm" or (unit.written == "m" and bool(number.gap))


def _with_the_half_last(whole: str, units: str) -> tuple[Form, ...]:
    """The forms of a number and its unit: `2.5 years` is "two years and a half"."""
    amounts = [f"{one} {units.removesuffix('s')}" for one in ("1", "a", "an")] if whole == "1" else [f"{whole} {units}"]
    return guesses(*(f"{amount} and a half" for amount in amounts), covers=2)


def _as_a_day(words: Sequence[Word], at: int, month_follows: bool) -> tuple[Form, ...]:
    day = words[at][:-2] if words[at].endswith(("st", "nd", "rd", "th")) else words[at]
    if len(day) > 2 or not day.isdigit() or not 1 <= int(day) <= 31:
        return ()
    forms = tuple(form for form in day_readings(int(day), month_follows) if form.text != f"{words[at]} ")
    if words[at].gap in ("-", "–") and at + 1 < len(words) and len(last := words[at + 1]) <= 2 and last.isdecimal():
        # June 3-5.
        ends = ordinal(int(day)), ordinal(int(last))
        forms += guesses(*(f" {between} ".join(ends) for between in ("to", "through", "to the")), covers=2)
    if at + 1 < len(words) and len(year := words[at + 1]) == 4 and year.isdecimal():
        # "April twenty, two thousand one" also sounds like 22,001.
        forms += guesses(f"{grammar.in_words(int(day))} {grammar.in_words(int(year))}", covers=2)
    return forms


def _before_digits(word: Word, following: Word) -> tuple[Form, ...]:
    """The forms of a number that starts a mixed one, 3 2/3, or one in groups: 12 500, or 20 20 for the year."""
    if "/" in following:
        return guesses(f"{word} and")
    size = len(following) if following.isdigit() and word.isdigit() and word.gap == " " else 0
    return (running_on(word),) if (size == 3 and len(word) <= 3) or (size == 2 and word in ("19", "20")) else ()
