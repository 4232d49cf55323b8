"""Symbols and punctuation that are said aloud."""

from collections.abc import Sequence

from misheard.normalize.english.abbreviations import MONTHS
from misheard.normalize.english.amounts import currency_first
from misheard.normalize.word import Rewrite, Word, guesses, merge, table, widen, word_set

# The first meaning is shown, and any of them matches.
SYMBOLS = table("""
    % = percent; & = and; @ = at; + = plus; - – = minus, negative; × = times, by; ÷ = divided by; ± = plus or minus
    ° = degrees, degree; °c = degrees celsius; °f = degrees fahrenheit; # = number, pound, hash, sharp; * = star, times
    < = less than; > = greater than, more than; ≤ = at most; ≥ = at least; ² = squared, 2; ³ = cubed, 3; ‰ = per mille
    § = section; ¢ = cents, cent
""") | {"=": ["equals", "equal", "is equal to"]}

CURRENCIES = table("""
    $ = dollars, dollar; £ = pounds, pound; € = euros, euro; ¥ = yen, yuan; ₹ = rupees, rupee; ₩ = won
    ₽ = rubles, ruble; ₪ = shekels, shekel; ₿ = bitcoin, bitcoins
""")

DOMAINS = word_set("com org net edu gov io ai co uk de fr ca au eu info biz dev app tv html pdf txt")

_INSIDE_AN_ADDRESS = {".": ("dot",), "/": ("slash", "forward slash"), "_": ("underscore",), "-": ("dash", "hyphen")}
_DASHES = ("-", "–", "—", "~")
_RANGE_ENDS = word_set("monday tuesday wednesday thursday friday saturday sunday") | set(MONTHS)


def symbol(word: Word) -> list[Word] | None:
    meanings = SYMBOLS.get(word) or CURRENCIES.get(word)
    if meanings:
        words = word.expands(meanings[0], "numbers")
        words[0].forms = guesses(*meanings[1:], covers=len(words))
        words[0].rules = (currency_first,) if word in CURRENCIES else ()
        return words
    if word.gap == ".":
        word.rules += (_address,)
    return None


def _address(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """The dots of `www.example.com` are said. The one in `It rained.Then it stopped` is not."""
    end = at + 1
    while end < len(words) and end - at < 8 and words[end - 1].gap == ".":
        end += 1
    if end - at < 2 or (words[at] != "www" and (words[end - 1] not in DOMAINS or words[end - 1].written.istitle())):
        return ()
    return (merge(words, at, end, " dot ".join(words[at:end]), "numbers"),)


def said_between(left: Word, right: Word) -> None:
    """Punctuation inside a chunk may have been said: `10-15`, `and/or`, `km/h`, `first.last`."""
    said = list(_INSIDE_AN_ADDRESS.get(left.gap, ()))
    if left.gap == "://":
        said.append("colon slash slash")
    if left.gap == "/":
        said += ["per", "a"] if left.group == "numbers" or left[0].isdigit() else []
    if left.gap in _DASHES and (left.gap != "-" or _is_range(left, right)):
        said += ["to", "through"]
    names = [left, *(form.text.strip() for form in left.forms if form.covers == 1 and form.guess)] if said else []
    forms = guesses(*(f"{name} {word}" for name in names for word in said))
    if forms:
        left.allow("numbers" if left.group == "numbers" else "spellings", forms)


def spaced_symbol(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """`10 - 15` is a range, and `press * 0` has a star."""
    if not 0 < at < len(words) - 1:
        return ()
    left, mark, right = words[at - 1], words[at].written, words[at + 1]
    if mark in ("*", "#") and right[:1].isdigit() and left.gap == " ":
        return (merge(words, at, at + 1, SYMBOLS[mark][0], "numbers", guesses(*SYMBOLS[mark][1:])),)
    said = ("to", "through", "minus") if mark in _DASHES else ("slash", "over") if mark == "/" else ()
    if not said or not left or not _is_range(left, right):
        return ()
    return widen(words, at - 1, "numbers", guesses(*(f"{left} {word}" for word in said))), Rewrite(at, at + 1, ())


def _is_range(left: Word, right: Word) -> bool:
    if left in _RANGE_ENDS:
        return right in _RANGE_ENDS
    ends_a_number = left[0].isdigit() or left in ("percent", "am", "pm")
    return ends_a_number and (right[:1].isdigit() or right.written in CURRENCIES)
