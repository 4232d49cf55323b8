"""Symbols and punctuation that are said aloud."""

from collections.abc import Sequence
from functools import cache

from misheard.languages.english.abbreviations import MONTHS, WEEKDAYS
from misheard.languages.english.prices import currency_first
from misheard.languages.english.ranges import is_rising, lower_ends
from misheard.languages.english.readings import ordinal
from misheard.languages.english.units import CURRENCY_CODES, UNITS, unit_forms
from misheard.languages.word import SOFT, Form, Rewrite, Word, add_forms, after, before, guesses, merge, table

# The first meaning is shown, and any of them matches.
SYMBOLS = table("""
    % = percent; & = and; @ = at; + = plus, positive; - – = minus, negative; × = times, by; ÷ = divided by
    ± +/- = plus or minus; ° = degrees, degree; °c = degrees celsius, degree celsius, degrees centigrade
    °f = degrees fahrenheit, degree fahrenheit; # = number, pound, hash, sharp; * = star, times; § = section
    < = less than, is less than, under, below; > = greater than, more than, is greater than, over, above
    ≈ = approximately, about
    ≤ <= = at most, less than or equal to; ≥ >= = at least, greater than or equal to; ∞ = infinity
    ≠ != = not equal to, is not equal to, does not equal; √ = square root of, the square root of, root
    ² = squared, 2; ³ = cubed, 3; ^ = to the power of; ‰ = per mille; ¢ = cents, cent; № = number
""") | {"=": ["equals", "equal", "is equal to"]}

CURRENCIES = table("""
    $ = dollars, dollar, us dollars, united states dollars, united states dollar
    £ = pounds, pound, pounds sterling, pound sterling
    € = euros, euro; ¥ = yen, yuan; ₹ = rupees, rupee; ₩ = won; ₽ = rubles, ruble; ₪ = shekels, shekel; ₺ = lira
    ₦ = naira; ₱ = pesos, peso; ฿ = baht; ₫ = dong; ₴ = hryvnias, hryvnia; ₿ = bitcoin, bitcoins
""")

DOLLARS = table("us$ = usd; a$ au$ = aud; c$ ca$ = cad; hk$ = hkd; nz$ = nzd; s$ = sgd; r$ = brl")

# Punctuation within a word or an address.
MARKS = table(". = dot; / = slash, forward slash; : = colon; _ = underscore; @ = at; + = plus; - = dash, hyphen")

# Punctuation before a word that may have been said: #monday, .NET, /home.
LEADING = table("# = hashtag, hash; . = dot; / = slash")

_DASHES = ("-", "–", "—", "~")
_RANGE_ENDS = frozenset(end for name in (*WEEKDAYS, *MONTHS) for end in (name, name[:3]))
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")


def symbol(word: Word) -> Word | list[Word]:
    """The words that are said for a symbol. Any other word stays, with what may be said for a mark before it."""
    if meanings := SYMBOLS.get(word) or CURRENCIES.get(word):
        # £ is said as the weight is, and is no weight.
        forms = _other_meanings(*meanings) + (guesses("pounds") if word == "£" else ())
        rules = (currency_first,) if word in CURRENCIES else _IN_CONTEXT.get(word, ())
        head, *rest = word.expands(meanings[0], "numbers") if " " in meanings[0] else [word]
        return [head.becomes(meanings[0].partition(" ")[0], "numbers", forms, rules), *rest]
    if word in DOLLARS:
        code = word.becomes(DOLLARS[word][0], "numbers")
        return [code.with_forms("numbers", unit_forms(code)).with_rules(currency_first)]
    if word in CURRENCY_CODES:
        word = word.with_rules(currency_first)
    elif word[-1] in "⁰¹²³⁴⁵⁶⁷⁸⁹":
        return _power(word)
    elif word.lead in LEADING:
        word = word.with_forms("spellings", guesses(*(f"{said} {word}" for said in LEADING[word.lead])))
    return word


@cache
def _other_meanings(usual: str, *others: str) -> tuple[Form, ...]:
    # Only the words near a difference are searched, so a form leaves out an ending that it shares.
    words = usual.split()
    rest = usual.removeprefix(words[0])
    return tuple(
        form
        for other in others
        for form in guesses(other.removesuffix(rest), covers=1 if other.endswith(rest) else len(words))
    )


def _power(word: Word) -> list[Word]:
    exponent = word.translate(_SUPERSCRIPTS)
    words = word.expands(f"to the power of {exponent.replace('-', 'minus ')}", "numbers")
    if exponent.isdigit():
        nth = ordinal(int(exponent))
        words[2] = words[2].with_forms("numbers", guesses(nth, f"{nth} power", covers=3))
    return words


def _shared_percent(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """A form without the first "percent" of `5% to 10%`, which is seldom said."""
    between = after(words, at)
    if between in ("to", "and", "or") and [word.written for word in words[at + 3 : at + 4]] == ["%"]:
        return (add_forms(words, at, "numbers", guesses(between, covers=2)),)
    return ()


def _quotation(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """The removal of a `>` that only opens a line, as in mail and captions."""
    return () if before(words, at) or after(words, at + 1)[:1].isdigit() else ((at, at + 2, ()),)


_IN_CONTEXT = {"%": (_shared_percent,), ">": (_quotation,)}


def said_between(left: Word, right: Word) -> tuple[Word, Word]:
    """The two words, with forms for the punctuation between them: `10-15`, `and/or`, `$5/day`, `first.last`."""
    if not left.gap:
        if left.isalpha() and right.isdigit() and len(right) == 2:
            # The digits of a code may be read one by one. Longer strings are so anywhere.
            return left, right.with_forms("numbers", guesses(SOFT.join(right)))
        return left, right
    said = MARKS.get(left.gap, [])
    if left.gap == "/" and (left.group == "numbers" or left[0].isdigit()):
        said = [*said, "per", "a"]
    elif left.gap == "-" and left[0].isdigit() and right[0].isdigit():
        said = [*said, "minus"]
    is_a_range = left.gap in _DASHES and (left.gap != "-" or _is_range(left, right))
    if not (said or is_a_range):
        return left, right
    names = [left, *[form.text.strip() for form in left.forms if form.covers == 1 and form.guess]]
    if is_a_range:
        names, said = names + lower_ends(left, right)[1:], [*said, "to", "through"]
    ways = [f"{name} {word}" for name in names for word in said]
    if is_a_range and is_rising(left, right):
        # 8-10 may be "eight ten", but that does not make it 8/10 or 8:10.
        ways.append(left)
    elif is_a_range and left.written == "%":
        # 5%-10% is said with one "percent".
        ways.append("to")
    return left.with_forms("numbers" if left.group == "numbers" else "spellings", guesses(*ways)), right


def spaced_symbol(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """The rewrites for punctuation that stands alone and is said: `10 - 15` is a range, `press * 0` has a star."""
    if not 0 < at < len(words) - 1:
        return ()
    left, mark, right = words[at - 1], words[at].written, words[at + 1]
    if mark in ("*", "#") and right[:1].isdigit() and left.gap == " ":
        return (merge(words, at, at + 1, SYMBOLS[mark][0], "numbers", guesses(*SYMBOLS[mark][1:])),)
    said = ("to", "through", "minus") if mark in _DASHES else ("slash", "over", "divided by") if mark == "/" else ()
    if not said or not left or not _is_range(left, right):
        return ()
    ranged = add_forms(words, at - 1, "numbers", guesses(*(f"{left} {word}" for word in said)))
    return ranged, (at, at + 1, ())


def _is_range(left: Word, right: Word) -> bool:
    if left in _RANGE_ENDS:
        return right in _RANGE_ENDS
    ends_a_number = left[0].isdigit() or left in UNITS or left in ("am", "pm")
    return (ends_a_number and (right[:1].isdigit() or right.written in CURRENCIES)) or (left, right) == ("a", "z")
