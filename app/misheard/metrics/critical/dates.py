"""Dates and times, which can change without a digit changing, and stay the same in another order or style."""

import re
from collections.abc import Sequence

from misheard.alignment.edits import Run
from misheard.languages.lexicon import Lexicon
from misheard.languages.word import Word, after, before
from misheard.metrics.critical.aligned_words import AlignedWords
from misheard.metrics.critical.amounts import Amount

_HOURS_AND_MINUTES = re.compile(r"(\d\d??)(\d\d)?")
# "The 14th of March" puts the day this many words from where "March 14" has it.
_FARTHEST_DAY = 3


def with_another_month(aligned: AlignedWords, run: Run) -> Run | None:
    """The run with its day, if it changes a month: that is as much a part of a date as its unit is of a dose."""
    lexicon, words = aligned.vocabulary.lexicon, aligned.reference
    if not len(run.reference) == len(run.hypothesis) == 1:
        return None
    at = run.reference_start
    said, heard = lexicon.months.get(words[at]), lexicon.months.get(aligned.hypothesis[run.hypothesis_start])
    if not said or not heard or said == heard:
        return None
    if after(words, at)[:1].isdigit():
        return aligned.widened(run, range(at, at + 2))
    day = at - (2 if before(words, at) in lexicon.numbers.in_a_date else 1)
    return aligned.widened(run, range(day, at + 1)) if day >= 0 and words[day][0].isdigit() else None


def is_a_reordered_day(aligned: AlignedWords, run: Run, lost: Amount) -> bool:
    """Whether the transcript has a lost day on the other side of its month: "14 March" for "March 14"."""
    lexicon, heard = aligned.vocabulary.lexicon, aligned.hypothesis
    if not (month := _month_beside(aligned.reference, lost, lexicon)):
        return False
    nearby = range(max(0, run.hypothesis_start - _FARTHEST_DAY), run.hypothesis_end + _FARTHEST_DAY)
    days = aligned.vocabulary.amounts.near(heard, nearby)
    return any(day.value == lost.value and _month_beside(heard, day, lexicon) == month for day in days)


def _month_beside(words: Sequence[Word], day: Amount, lexicon: Lexicon) -> int | None:
    following = after(words, day.end - 1)
    if following in lexicon.numbers.in_a_date:
        following = after(words, day.end)
    return lexicon.months.get(before(words, day.start)) or lexicon.months.get(following)


def is_same_time(aligned: AlignedWords, said: Amount, heard: Amount) -> bool:
    """Whether two amounts are one time of day: "9:45 pm" and "21:45"."""
    lexicon = aligned.vocabulary.lexicon
    time = _time_of_day(aligned.reference, said, lexicon)
    return time is not None and time == _time_of_day(aligned.hypothesis, heard, lexicon)


def _time_of_day(words: Sequence[Word], amount: Amount, lexicon: Lexicon) -> tuple[int, int] | None:
    """The hour out of 24, and the minute. A time with a colon and no unit is by the 24-hour clock."""
    if not (digits := _HOURS_AND_MINUTES.fullmatch(amount.value)):
        return None
    hour, minute = int(digits[1]), int(digits[2] or 0)
    if amount.unit in lexicon.numbers.half_days:
        return hour % 12 + lexicon.numbers.half_days[amount.unit], minute
    return (hour, minute) if ":" in words[amount.at].written and not amount.unit else None
