"""Numbers: the sign, the value or the unit changed, or a number was lost or gained."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, zip_longest

from misheard.alignment.edits import Run
from misheard.languages.cache import WordCache
from misheard.languages.decimals import is_amount
from misheard.languages.word import Word, after, before
from misheard.metrics.critical.aligned_words import AlignedWords, legible, swap
from misheard.metrics.critical.amounts import Amount
from misheard.metrics.critical.dates import is_a_reordered_day, is_same_time, with_another_month
from misheard.metrics.critical.findings import Finding, changed, touches
from misheard.metrics.critical.vocabulary import Vocabulary


class NumberRule:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._lexicon, self._usage, self._amounts = vocabulary.lexicon, vocabulary.lexicon.numbers, vocabulary.amounts
        self._is_trigger = WordCache(lambda word: self._amounts.may_be_part(word) or word in self._lexicon.months)

    def errors(self, aligned: AlignedWords) -> Iterator[Finding]:
        said_up_to = heard_up_to = 0
        said: list[Amount] = []
        heard: list[Amount] = []
        for run in aligned.runs_with(self._is_trigger.__getitem__):
            if date := with_another_month(aligned, run):
                yield changed("number", date)
                continue
            said = self._amounts.near(aligned.reference, run.reference, said)
            heard = self._amounts.near(aligned.hypothesis, run.hypothesis, heard)
            if said and heard and len(said) != len(heard) and self._is_regrouped(aligned, said, heard):
                continue
            for lost, gained in _changes(said, heard, run):
                # An amount can reach into two runs.
                if (lost and lost.at < said_up_to) or (gained and gained.at < heard_up_to):
                    continue
                where = Run(*_bounds(lost, run.reference_start), *_bounds(gained, run.hypothesis_start))
                if touches(where, run) and self._matters(aligned, run, lost, gained):
                    said_up_to = max(said_up_to, where.reference_end)
                    heard_up_to = max(heard_up_to, where.hypothesis_end)
                    yield changed("number", where)

    def _is_regrouped(self, aligned: AlignedWords, said: list[Amount], heard: list[Amount]) -> bool:
        """Whether one text has the other's number in parts, such as "20 20" or "2000 and 20" for 2020."""
        unit = said[-1].unit
        if (said[0].is_negative, unit) != (heard[0].is_negative, heard[-1].unit):
            return False
        for words, amounts in ((aligned.reference, said), (aligned.hypothesis, heard)):
            for one, other in pairwise(amounts):
                is_a_range = words[one.end - 1].gap in ("-", "–") and len(amounts) == 2
                if is_a_range or not self._usage.in_a_number.issuperset(words[one.end : other.start]):
                    return False
        left, right = ([amount.value for amount in amounts] for amounts in (said, heard))
        # "Two 50 mg" is not "250 mg", and "2, 3" is not "23".
        could_be_one = len("".join(left)) > 2 and (not unit or unit in self._usage.half_days)
        return (could_be_one and "".join(left) == "".join(right)) or _summed(left) == _summed(right)

    def _matters(self, aligned: AlignedWords, run: Run, lost: Amount | None, gained: Amount | None) -> bool:
        if lost and gained:
            said = self._amounts.completed(aligned.reference, lost)
            heard = self._amounts.completed(aligned.hypothesis, gained)
            is_restyled = self._is_a_currency_left_unsaid(lost, gained) or is_same_time(aligned, lost, gained)
            return said.meaning != heard.meaning and not is_restyled
        if gained:
            return not aligned.is_beside_unclear(run) and self._is_missed(aligned.swapped, swap(run), gained)
        return lost is not None and self._is_missed(aligned, run, lost)

    def _is_missed(self, aligned: AlignedWords, run: Run, amount: Amount) -> bool:
        """Whether an amount that only the reference has says anything that the transcript does not."""
        words = aligned.reference
        is_a_stutter = not aligned.vocabulary.fluency.fluent(words, amount.at, amount.end)
        is_a_quantity = self._is_a_quantity(words, amount, legible(aligned.heard(run)))
        return is_a_quantity and not is_a_stutter and not is_a_reordered_day(aligned, run, amount)

    def _is_a_currency_left_unsaid(self, one: Amount, other: Amount) -> bool:
        """Whether only one names the currency of a large sum: people say "two billion" for "$2 billion"."""
        is_large = is_amount(one.value) and float(one.value) >= 1_000_000
        is_same_value = (one.is_negative, one.value) == (other.is_negative, other.value)
        return is_large and is_same_value and one.unit + other.unit in self._lexicon.currencies

    def _is_a_quantity(self, words: Sequence[Word], amount: Amount, instead: Sequence[Word]) -> bool:
        """Whether a number that only one text has was counting anything."""
        usage, at = self._usage, amount.at
        word, previous, following = words[at], before(words, at), after(words, at)
        if word in usage.counts_only_before and word.written.isalpha():
            is_a_day = word[0].isdigit() and previous in self._lexicon.months
            return is_a_day or following in usage.counts_only_before[word]
        if amount.value == "1" and word.written.isalpha():
            # In other languages the word for one stays a word, and alone it is an article.
            if word != "1" or not usage.articles.isdisjoint(instead):
                return False
            is_described = previous and not amount.unit and before(words, at - 1) in usage.determiners
            is_a_pronoun = previous in usage.before_pronoun_one or following in usage.after_pronoun_one or is_described
            return bool(following) and not is_a_pronoun
        # The 19 of COVID-19 belongs to the name.
        return not (len(previous) > 1 and previous.gap != " " and previous.written[0].isupper())


def _bounds(amount: Amount | None, place: int) -> tuple[int, int]:
    """The start and end of an amount. For none, the empty stretch at its place."""
    return (amount.start, amount.end) if amount else (place, place)


def _summed(values: Sequence[str]) -> list[str]:
    """The values, each having taken in the next where that fits in its zeros: 2000 and 20 give 2020."""
    sums = [values[0]]
    for value in values[1:]:
        if is_amount(sums[-1]) and value.isdigit() and sums[-1].endswith("0" * len(value)):
            sums[-1] = sums[-1][: -len(value)] + value
        else:
            sums.append(value)
    return sums


def _changes(said: list[Amount], heard: list[Amount], run: Run) -> Iterable[tuple[Amount | None, Amount | None]]:
    """The amounts that only one text has, paired off in order."""
    # Nearly always there is one on each side at most.
    if len(said) <= 1 and len(heard) <= 1:
        return () if said and heard and said[0].meaning == heard[0].meaning else zip_longest(said, heard)
    said, heard = _unmatched(said, heard, run.reference), _unmatched(heard, said, run.hypothesis)
    return zip_longest(_joined(said, len(heard)), _joined(heard, len(said)))


def _unmatched(own: list[Amount], other: list[Amount], edited: range) -> list[Amount]:
    """The amounts that the other text lacks. Of two that mean the same, the edited one is left over."""
    spare = Counter(amount.meaning for amount in other)
    unmatched = []
    for amount in sorted(own, key=lambda amount: amount.at in edited):
        if spare[amount.meaning]:
            spare[amount.meaning] -= 1
        else:
            unmatched.append(amount)
    return sorted(unmatched)


def _joined(amounts: list[Amount], wanted: int) -> list[Amount]:
    """The amounts with neighbours joined until there are as many as wanted: a number heard as two is one error."""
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
