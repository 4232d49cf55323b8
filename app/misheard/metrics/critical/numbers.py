"""Numbers: the sign, the value or the unit changed, or a number was lost or gained."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest

from misheard.alignment.edits import Run
from misheard.languages.english.number_words import is_amount
from misheard.languages.word import Word, after, before, word_set
from misheard.metrics.critical.amounts import MONEY, Amount, amounts_near, completed, is_a_month
from misheard.metrics.critical.findings import Case, Finding, overlap
from misheard.metrics.critical.fluency import fluent

# Around these, "one" is a pronoun: no one, the red one, one of them.
_DETERMINERS = word_set("a another any each every my our that the this which your")
_BEFORE_A_PRONOUN = _DETERMINERS | word_set("last next no other same some 1st 2nd big good new quick")
_AFTER_A_PRONOUN = word_set(
    "another can could has is may might must of should that thing was where which who will would"
)
# These count something only before certain words: "once a day" but not "once we start".
_PERIODS = word_set("quarter quarters half floor grade place year month week day century dose of")
_COUNTS_BEFORE = dict.fromkeys(("1st", "2nd", "3rd", "second"), _PERIODS) | {
    "once": word_set("a an every per daily weekly monthly"),
    "half": word_set("a an"),
}


def number_errors(case: Case, runs: Sequence[Run]) -> Iterator[Finding]:
    said_up_to = heard_up_to = 0
    for run in runs:
        start, end, first, last = run
        if _is_another_date(case, run):
            yield case.changed("number", _with_the_day(case, run))
            continue
        said, heard = amounts_near(case.reference, start, end), amounts_near(case.hypothesis, first, last)
        if said and heard and len(said) != len(heard) and _is_regrouped(case, said, heard):
            continue
        for lost, gained in _changes(said, heard, run):
            # An amount can reach into two runs.
            if (lost and lost.at < said_up_to) or (gained and gained.at < heard_up_to):
                continue
            where = Run(*(lost[:2] if lost else (start, start)), *(gained[:2] if gained else (first, first)))
            if (overlap(where[:2], run[:2]) or overlap(where[2:], run[2:])) and _matters(case, run, lost, gained):
                said_up_to, heard_up_to = max(said_up_to, where[1]), max(heard_up_to, where[3])
                yield case.changed("number", where)


def _is_another_date(case: Case, run: Run) -> bool:
    """A day's month is as much a part of it as a dose's unit."""
    start, end, first, last = run
    was_a_month = end - start == last - first == 1 and is_a_month(case.reference[start])
    return was_a_month and is_a_month(case.hypothesis[first]) and _with_the_day(case, run) != run


def _with_the_day(case: Case, run: Run) -> Run:
    start, end, first, last = run
    words = case.reference
    if after(words, start)[:1].isdigit():
        return Run(start, end + 1, first, last + 1)
    back = 2 if before(words, start) == "of" else 1
    is_after_a_day = min(start, first) >= back and words[start - back][0].isdigit()
    return Run(start - back, end, first - back, last) if is_after_a_day else run


def _is_regrouped(case: Case, said: list[Amount], heard: list[Amount]) -> bool:
    """The same number in parts, such as "20 20" or "2000 and 20" for 2020."""
    if (said[0].is_negative, said[-1].unit) != (heard[0].is_negative, heard[-1].unit):
        return False
    for words, amounts in ((case.reference, said), (case.hypothesis, heard)):
        for one, other in pairwise(amounts):
            is_a_range = words[one.end - 1].gap in ("-", "–") and len(amounts) == 2
            if is_a_range or any(word != "and" for word in words[one.end : other.start]):
                return False
    left, right = ([amount.value for amount in amounts] for amounts in (said, heard))
    # "Two 50 mg" is not "250 mg", and "2, 3" is not "23".
    could_be_one = len("".join(left)) > 2 and (not said[-1].unit or said[-1].unit in ("am", "pm"))
    return (could_be_one and "".join(left) == "".join(right)) or _summed(left) == _summed(right)


def _summed(values: Sequence[str]) -> list[str]:
    """Each value takes in the next where that fits in its zeros."""
    sums = [values[0]]
    for value in values[1:]:
        if is_amount(sums[-1]) and value.isdigit() and sums[-1].endswith("0" * len(value)):
            sums[-1] = sums[-1][: -len(value)] + value
        else:
            sums.append(value)
    return sums


def _changes(said: list[Amount], heard: list[Amount], run: Run) -> Iterator[tuple[Amount | None, Amount | None]]:
    """The amounts that only one text has, paired off in order."""
    # Nearly always there is one on each side at most.
    if len(said) <= 1 and len(heard) <= 1:
        return iter(()) if said and heard and said[0].meaning == heard[0].meaning else zip_longest(said, heard)
    said, heard = _unmatched(said, heard, run[0], run[1]), _unmatched(heard, said, run[2], run[3])
    return zip_longest(_joined(said, len(heard)), _joined(heard, len(said)))


def _unmatched(own: list[Amount], other: list[Amount], start: int, end: int) -> list[Amount]:
    """Of two that mean the same, the one inside the run is left over."""
    spare: dict[tuple[bool, str, str], int] = {}
    for amount in other:
        spare[amount.meaning] = spare.get(amount.meaning, 0) + 1
    left = []
    for amount in sorted(own, key=lambda amount: start <= amount.at < end):
        if spare.get(amount.meaning):
            spare[amount.meaning] -= 1
        else:
            left.append(amount)
    return sorted(left)


def _joined(amounts: list[Amount], wanted: int) -> list[Amount]:
    """A number heard as two is one error, so neighbours are joined until the sides have as many."""
    joined = amounts[:1]
    spare = len(amounts) - wanted
    for amount in amounts[1:]:
        previous = joined[-1]
        if spare > 0 and amount.start <= previous.end + bool(wanted) and not previous.unit:
            joined[-1] = previous._replace(end=amount.end, value="", unit=amount.unit)
            spare -= 1
        else:
            joined.append(amount)
    return joined


def _matters(case: Case, run: Run, lost: Amount | None, gained: Amount | None) -> bool:
    if lost and gained:
        is_the_same = completed(case.reference, lost).meaning == completed(case.hypothesis, gained).meaning
        return not (is_the_same or _is_a_currency_left_unsaid(lost, gained))
    words, amount = (case.reference, lost) if lost else (case.hypothesis, gained)
    opposite = case.in_place_of(run, in_hypothesis=not lost)
    if not amount or not _is_a_quantity(words, amount, opposite) or _is_a_stutter(words, amount, case.fillers):
        return False
    return bool(lost) or not case.beside_unclear(run)


def _is_a_currency_left_unsaid(one: Amount, other: Amount) -> bool:
    """People say "two billion", and transcribers write "$2 billion"."""
    is_large = is_amount(one.value) and float(one.value) >= 1_000_000
    return is_large and one.meaning[:2] == other.meaning[:2] and one.unit + other.unit in MONEY


def _is_a_quantity(words: Sequence[Word], amount: Amount, opposite: Sequence[Word]) -> bool:
    """Whether a number that only one text has was counting anything."""
    at = amount.at
    word, previous, following = words[at], before(words, at), after(words, at)
    if word in _COUNTS_BEFORE and word.written.isalpha():
        return following in _COUNTS_BEFORE[word] or (word[0].isdigit() and is_a_month(previous))
    if amount.value == "1" and word.written.isalpha():
        # In other languages the word for one stays a word, and alone it is an article.
        if word != "1" or "a" in opposite or "an" in opposite:
            return False
        is_described = previous and not amount.unit and before(words, at - 1) in _DETERMINERS
        return bool(following) and not (previous in _BEFORE_A_PRONOUN or following in _AFTER_A_PRONOUN or is_described)
    # The 19 of COVID-19 belongs to the name.
    return not (len(previous) > 1 and previous.gap != " " and previous.written[0].isupper())


def _is_a_stutter(words: Sequence[Word], amount: Amount, fillers: frozenset[str]) -> bool:
    """Cut off or said twice, and not as a digit of a code such as 4 4 7 1."""
    at = amount.at
    digits = sum(len(word) == 1 and word.isdigit() for word in words[max(0, at - 2) : at + 3])
    return digits < 3 and not any(fluent(words, at, amount.end, fillers))
