"""Numbers: the sign, the value or the unit changed, or a number was lost or gained."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from misheard.align.edits import Run
from misheard.explain.findings import Case, Finding, changed, is_cut_off
from misheard.normalize.english.number_words import SCALES, is_amount, scaled
from misheard.normalize.english.phrases import MEASURES
from misheard.normalize.english.readings import trim_zeros
from misheard.normalize.word import NOTHING, Word, after, before, word_set

SIGNS = word_set("minus negative -")
UNITS = (MEASURES - {"per", "won"}) | word_set("am pm % $ € £ quarters thirds fifths tenths")
_HAN_NUMERALS = frozenset("零二两兩三四五六七八九十百千万萬亿億")

# Around these, "one" is a pronoun: no one, the one that, one of them.
_BEFORE_A_PRONOUN = word_set(
    "a another any each every last next no other same some that the this which 1st 2nd big good new quick"
)
_AFTER_A_PRONOUN = word_set(
    "another can could has is may might must of should that thing was where which who will would"
)
# After these, "first" and "second" count something.
_PERIODS = word_set("quarter quarters half floor grade place year month week day century dose of")


class Amount(NamedTuple):
    """A number with its sign and unit, and where they start and end."""

    start: int
    end: int
    at: int
    value: str
    is_negative: bool
    unit: str


def number_errors(case: Case) -> Iterator[Finding]:
    reported: set[tuple[bool, int]] = set()
    for run in case.runs:
        start, end, first, last = run
        if not any(map(_is_notable, (*case.reference[start:end], *case.hypothesis[first:last]))):
            continue
        said, heard = _amounts(case.reference, start, end), _amounts(case.hypothesis, first, last)
        if "".join(amount.value for amount in said) == "".join(amount.value for amount in heard) and _regrouped(
            said, heard
        ):
            continue
        for lost, gained in zip_longest(*_unmatched(said, heard)):
            places = {(side, amount.at) for side, amount in ((False, lost), (True, gained)) if amount}
            if reported.isdisjoint(places) and _matters(case, run, lost, gained):
                reported |= places
                yield changed(
                    "number",
                    run,
                    "number",
                    case.reference[lost.start : lost.end] if lost else (),
                    case.hypothesis[gained.start : gained.end] if gained else (),
                )


def _is_notable(word: Word) -> bool:
    return word[0].isdigit() or word in _NOTABLE or (word.group == "numbers" and bool(_value(word)))


_NOTABLE = SIGNS | UNITS | _HAN_NUMERALS | set(SCALES)


def _value(word: Word) -> str:
    if word[0].isdigit():
        # The 4th and the 4 are one value, and so are 3:30 and "three thirty".
        return trim_zeros(word.rstrip("stndrh").replace(":", ""))
    if word in SCALES:
        return str(SCALES[word])
    if word in _HAN_NUMERALS:
        return word
    # In other languages the small numbers stay words, with their digits as a form.
    return next((form.text.strip() for form in word.forms if form.text.strip().isdigit() and word.isalpha()), "")


def _amounts(words: Sequence[Word], start: int, end: int) -> list[Amount]:
    """The numbers whose sign, value or unit lies in a stretch, or just beside it."""
    amounts: list[Amount] = []
    for at in range(max(0, start - 1), min(len(words), end + 1)):
        if value := _value(words[at]):
            is_negative, following = before(words, at) in SIGNS, after(words, at)
            unit = _unit(following) if following in UNITS else ""
            last = at + bool(unit)
            # Some systems read "$6 billion" from left to right: "six dollars billion".
            if unit and after(words, last) in SCALES and is_amount(value):
                value, last = scaled(value, SCALES[words[last + 1]]), last + 1
            if not amounts or at >= amounts[-1].end:
                amounts.append(Amount(at - is_negative, last + 1, at, value, is_negative, unit))
    return amounts


def _unit(word: Word) -> str:
    """One name for mg, milligram and milligrams."""
    name = word.forms[0].text.strip() if word.forms and len(word) <= 4 and word.forms[0].guess else word
    return {"feet": "foot", "inches": "inch"}.get(name, name.removesuffix("s"))


def _regrouped(said: list[Amount], heard: list[Amount]) -> bool:
    """The same digits in other groups, such as "20 20" for 2020."""
    if len(said) == len(heard):
        return False
    return (said[0].is_negative, said[-1].unit) == (heard[0].is_negative, heard[-1].unit)


def _unmatched(said: list[Amount], heard: list[Amount]) -> tuple[list[Amount], list[Amount]]:
    """Each side's amounts that the other lacks. An amount repeated on one side is a stutter."""
    said_keys, heard_keys = {amount[3:] for amount in said}, {amount[3:] for amount in heard}
    lost = list({amount[3:]: amount for amount in said if amount[3:] not in heard_keys}.values())
    gained = list({amount[3:]: amount for amount in heard if amount[3:] not in said_keys}.values())
    return lost, gained


def _matters(case: Case, run: Run, lost: Amount | None, gained: Amount | None) -> bool:
    if lost and gained:
        return True
    if gained and case.beside_unclear(run):
        return False
    words, amount = (case.reference, lost) if lost else (case.hypothesis, gained)
    other = case.hypothesis[run[2] : run[3]] if lost else case.reference[run[0] : run[1]]
    return amount is not None and _is_a_quantity(words, amount, other)


def _is_a_quantity(words: Sequence[Word], amount: Amount, opposite: Sequence[Word]) -> bool:
    """Whether a number that only one text has was counting anything."""
    word, previous, following = words[amount.at], before(words, amount.at), after(words, amount.at)
    nearby = (*words[max(0, amount.at - 3) : amount.at], *words[amount.at + 1 : amount.at + 4])
    if is_cut_off(word) or (word in nearby and not amount.unit):
        return False
    if amount.value == "1" and word.written.isalpha() and word != "1st":
        is_pronoun = previous in _BEFORE_A_PRONOUN or following in _AFTER_A_PRONOUN or following is NOTHING
        return not is_pronoun and not {"a", "an"} & set(opposite)
    if word in ("1st", "2nd", "3rd", "second") and word.written.isalpha():
        return following in _PERIODS or previous.written.istitle()
    # The 19 of COVID-19 belongs to the name.
    if len(previous) > 1 and previous.gap != " " and previous.written.isupper():
        return False
    # In other languages, a lone word for one is an article.
    return word[0].isdigit() or amount.value != "1"
