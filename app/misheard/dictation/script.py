"""The script to read, and what a script of one's own needs for a fair test."""

from collections.abc import Iterator, Sequence
from typing import cast

from misheard.dictation.moments import find_moments
from misheard.dictation.takes import score_text
from misheard.languages.frequencies import frequencies_for
from misheard.languages.lexicon import Lexicon
from misheard.languages.registry import language_for
from misheard.languages.word import Word, after, word_set
from misheard.metrics.critical.amounts import AmountReader
from misheard.model.options import Options
from misheard.normalization import normalizer_for

SCRIPT = (
    "Please tell Imogen Achebe that the kitchen delivery has moved to March 14 at 9:45 a.m. "
    "The new total is $2,380, which includes a 15% discount. "
    "Do not pay the invoice until Rafael Lindqvist has checked the worktop for scratches. "
    "If anything is missing, could you call me before lunch? "
    "I will be out for most of the afternoon."
)

_DAYS = word_set("monday tuesday wednesday thursday friday saturday sunday")
_COINS = word_set("cent cents pence penny p paise")
# After a capital that opens a sentence, these show a subject, as in "Anna will", and not an order, as in "Send the".
_AFTER_A_SUBJECT = word_set("""
    and or from who also never will would can cannot could may might must shall should is was has had does did
    said told sent paid met left made gave got took went came wrote rang spoke bought brought thought lost
""")
# The commonest of names. Any word that is commoner still is something else.
_RARITY_OF_JOHN = 3.6
_NOT_VERBS = word_set("this his us its as yours")


def missing_features(script: str) -> list[str] | None:
    """Return those of the things that trip dictation up which the script lacks, or None if it is not English."""
    score = score_text(script, script)
    if score.language != "en":
        return None
    lexicon = language_for("en").lexicon
    words = cast("list[Word]", normalizer_for(Options(language="en")).words(script))
    amounts = [words[amount.start : amount.end] for amount in AmountReader(lexicon).near(words, range(len(words)))]
    moments = {moment.kind for moment in find_moments(script)}
    sure = {name.text.casefold() for name in score.names or ()}
    names = sure | set(_opening_names(words, lexicon)).difference(*map(str.split, sure))
    has = {
        "a second name" if names else "two names": len(names) >= 2,
        "a date": "date" in moments or not _DAYS.isdisjoint(words),
        "a time": "time" in moments,
        "an amount of money": any(word in lexicon.currencies or word in _COINS for each in amounts for word in each),
        "a percentage": "percent" in words,
        "a negation, such as “not”": not lexicon.negators.isdisjoint(words),
    }
    return [feature for feature, is_there in has.items() if not is_there]


def _opening_names(words: Sequence[Word], lexicon: Lexicon) -> Iterator[str]:
    """Yield capitalized words that act as names. The critical errors need more proof of one that opens a sentence."""
    usage = lexicon.names
    common = {*usage.never, *usage.never_alone, *usage.sentence_openers, *lexicon.months}
    rarity = frequencies_for("en").rarity
    common |= {word for word in words if word.written.islower() or rarity(word) < _RARITY_OF_JOHN}
    for at, word in enumerate(words):
        name, following = word.removesuffix("'s"), after(words, at)
        is_verb = following in _AFTER_A_SUBJECT or (following.endswith(("ed", "s")) and following not in _NOT_VERBS)
        is_subject = is_verb or name != word or word.gap.startswith(",")
        if is_subject and word.written[0].isupper() and name not in common and not name.endswith(("ing", "ly")):
            yield name
