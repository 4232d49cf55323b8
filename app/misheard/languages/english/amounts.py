"""Numbers in words. Each becomes one word of digits, and keeps what was said as a form."""

from collections.abc import Sequence
from functools import partial

from misheard.languages.english import number_words as grammar
from misheard.languages.english.readings import SMALL_CHANGE
from misheard.languages.english.spoken_numbers import MEASURES, as_a_list, read_phrase
from misheard.languages.word import (
    UNBROKEN,
    Form,
    Rewrite,
    Rule,
    Word,
    add_forms,
    after,
    before,
    guesses,
    literally,
    merge,
    word_set,
)

_STARTERS = frozenset(
    {*grammar.DIGITS, *grammar.TEENS, *grammar.TENS, *grammar.ORDINALS, *grammar.DECADES, *grammar.REPEATS}
    | {*grammar.SCALE_FORMS, "point"}
) - {"hundreds", "thousands"}
# Every word that the grammar looks at.
IN_A_PHRASE = (
    _STARTERS | MEASURES | {*grammar.SCALE_FORMS, "tens"} | {word for key in grammar.FRACTIONS for word in key}
)
# Nothing after one of these belongs to the number.
LAST_WORDS = MEASURES - set(SMALL_CHANGE) - set(grammar.ORDINALS)
_PORTIONS = {("half", "a"): 2, ("half", "of", "a"): 2, ("a", "quarter", "of", "a"): 4, ("quarter", "of", "a"): 4}
_AFTER_AN_EXCLAMATION = word_set("no yes yeah well my dear god gosh okay right really wow i")
# In words. After a written number, only decimals can be a long string of digits.
_LONGEST_SPOKEN, _LONGEST_WRITTEN = 64, 24

KNOWN = (*_STARTERS, "per", "nil")


def number_word(word: Word) -> Word:
    """The word, with a rule that reads on from it if it can start a number."""
    if word in ("nil", "nought", "naught"):
        word = word.with_forms("numbers", guesses("0"))
    elif word == "oh" and _is_whole(word):
        word = word.with_forms("spellings", guesses("o"))
    # The SIX of 7SIX2 is three letters.
    if word in _STARTERS and (word.gap or not word.written.isupper()):
        word = word.with_rules(_rule_for(word))
    elif word == "per":
        word = word.with_rules(_per_cent)
    return word


def _is_whole(word: Word) -> bool:
    """Whether a word is no piece of a code, as the OH of 4OH8 is."""
    return word.start == len(word.lead) and bool(word.gap)


def _per_cent(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    return (merge(words, at, at + 2, "percent", "numbers"),) if after(words, at) == "cent" else ()


def _rule_for(word: Word) -> Rule:
    """The rule that reads the number which a word starts."""
    if word in ("o", "oh"):
        return _oh
    # Most number words stand alone, so what they become then is worked out once.
    alone = [new for _, _, placed in numbers_at([word], 0) for new in placed]
    if word in grammar.ORDINALS:
        return partial(_ordinal, alone)
    return partial(_scale if word in grammar.SCALES else _cardinal, alone)


def _cardinal(alone: Sequence[Word], words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    if (following := after(words, at)) in IN_A_PHRASE or following.isdigit():
        return numbers_at(words, at)
    return ((at, at + 1, alone),) if alone else ()


def _ordinal(alone: Sequence[Word], words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """An ordinal ends a number, even before the "quarter" of "first quarter". A "second" may be a unit."""
    if words[at] == "second" and ((previous := before(words, at)) in ("a", "per") or grammar.ends_a_number(previous)):
        return (add_forms(words, at, "numbers", guesses("2nd")),)
    return ((at, at + 1, alone),)


def _scale(alone: Sequence[Word], words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    if before(words, at) == "a":
        return _portion(words, at) or numbers_at(words, at - 1)
    return _cardinal(alone, words, at)


def _oh(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    if _is_oclock(words, at):
        return (merge(words, at, at + 2, "o'clock", "numbers"),)
    return numbers_at(words, at) or _zero(words, at)


def _zero(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """A zero's form for an "oh" that starts no number: "room oh", "ten dot oh dot one", "five, oh, one"."""
    neighbours = (*words[max(0, at - 3) : at], *words[at + 1 : at + 4])
    beside = (*words[max(0, at - 1) : at], *words[at + 1 : at + 2])
    previous, following = before(words, at), after(words, at)
    is_in_a_string = any(map(_is_a_digit, beside)) and sum(map(_is_a_digit, neighbours)) > 1
    # The exclamation opens a phrase, or else has another after it.
    is_a_label = bool(previous) and following not in _AFTER_AN_EXCLAMATION
    is_in_an_address = previous == "dot" and following in ("dot", "")
    is_a_zero = is_in_an_address or (words[at] == "oh" and _is_whole(words[at]) and (is_in_a_string or is_a_label))
    return (add_forms(words, at, "numbers", (literally("0"),)),) if is_a_zero else ()


def _is_a_digit(word: str) -> bool:
    return word in grammar.DIGITS or (len(word) == 1 and word.isdigit())


def _portion(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """The rewrite of a fraction of a scale word: "half a million" is 500000."""
    scale = grammar.SCALES[words[at]]
    for phrase, parts in _PORTIONS.items():
        start = at - len(phrase)
        if start >= 0 and tuple(before(words, each + 1) for each in range(start, at)) == phrase:
            forms = literally([*phrase, words[at]]), *guesses(" ".join([*phrase[:-1], str(scale)]))
            return (merge(words, start, at + 1, str(scale // parts), "numbers", forms),)
    return ()


def _is_oclock(words: Sequence[Word], at: int) -> bool:
    return words[at] == "o" and at + 1 < len(words) and words[at + 1] == "clock"


def phrase_from(words: Sequence[Word], start: int) -> tuple[str, ...]:
    """The words from here on that could belong to a number. It never runs across punctuation."""
    previous = words[start]
    phrase = [str(previous)]
    longest = _LONGEST_WRITTEN if previous[0].isdigit() and after(words, start) != "point" else _LONGEST_SPOKEN
    # This is `after`, written out: no loop of the rules runs more often.
    for at in range(start + 1, min(start + longest, len(words))):
        word = words[at]
        if previous.gap not in UNBROKEN or word.lead or (word == "o" and _is_oclock(words, at)):
            break
        if word not in IN_A_PHRASE and not (word.isdigit() and word.isascii() and len(word) < 20):
            break
        phrase.append(str(word))
        if word in LAST_WORDS:
            break
        previous = word
    return tuple(phrase)


def numbers_at(words: Sequence[Word], at: int) -> list[Rewrite]:
    """The rewrites for the numbers that start at a word."""
    rewrites, start, phrase = [], at, phrase_from(words, at)
    for size, text, forms in read_phrase(phrase):
        end = at + size
        if words[end - 1].gap == ", ":
            forms += _across_commas(words, start, end)
        if end - start > 1 and _is_in_a_list(words, start, end):
            forms += as_a_list(phrase[start - at : size], covers=len(text.split()))
        rewrites.append(merge(words, start, end, text, "numbers", forms))
        start = end
    return rewrites


def _is_in_a_list(words: Sequence[Word], start: int, end: int) -> bool:
    """Whether another number, or another with a unit, comes just before or after these words with no pause."""
    previous, following = before(words, start), after(words, end - 1)
    if previous in MEASURES:
        previous = before(words, start - 1)
    if following in MEASURES:
        following = after(words, end)
    return grammar.ends_a_number(previous) or grammar.ends_a_number(following)


def _across_commas(words: Sequence[Word], start: int, end: int) -> tuple[Form, ...]:
    """The forms of a number that may go on past a comma: "one thousand, two hundred and six"."""
    forms: tuple[Form, ...] = ()
    while grammar.SCALES.get(words[end - 1], 0) >= 1000 and words[end - 1].gap == ", " and end < len(words):
        if words[end] not in grammar.SMALL:
            break
        so_far, rest = tuple(map(str, words[start:end])), phrase_from(words, end)
        own = read_phrase(rest)
        if not own or grammar.SCALE_FORMS.keys().isdisjoint(rest[: own[0].end]):
            break
        whole = read_phrase(so_far + rest)[0]
        if whole.end != len(so_far) + own[0].end:
            break
        forms += guesses(whole.text, covers=1 + len(forms) + len(own[0].text.split()))
        end += own[0].end
    return forms
