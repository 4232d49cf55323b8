"""Codes and phone numbers, said digit by digit. Their order matters, and a repeated digit is no stutter."""

from collections.abc import Iterable, Sequence

from misheard.alignment.edits import Run
from misheard.languages.word import Word
from misheard.metrics.critical.aligned_words import AlignedWords
from misheard.metrics.critical.written import ends_a_sentence

_SHORTEST_CODE = 3
# How many digits on each side of an edit are taken to be the same code.
_REACH = 20


def is_in_a_code(aligned: AlignedWords, run: Run) -> bool:
    """Whether a run changes the digits of a string of them, in either text."""
    said, heard = aligned.said(run), aligned.heard(run)
    around = len(_extent(aligned.reference, run.reference)) - len(said)
    edited = max(sum(map(_is_a_digit, said)), sum(map(_is_a_digit, heard)))
    return edited > 0 and around + edited >= _SHORTEST_CODE and _digits(said) != _digits(heard)


def wrong_codes(aligned: AlignedWords, runs: Iterable[Run]) -> list[Run]:
    """The whole code around each run, once however many of its digits are wrong."""
    codes: list[Run] = []
    for run in runs:
        code = aligned.widened(run, _extent(aligned.reference, run.reference))
        if codes and code.reference_start < codes[-1].reference_end:
            codes[-1] = codes[-1]._replace(reference_end=code.reference_end, hypothesis_end=code.hypothesis_end)
        else:
            codes.append(code)
    return codes


def _extent(words: Sequence[Word], stretch: range) -> range:
    """A stretch with the digits that come just before and after it in its sentence."""
    start, end = stretch.start, stretch.stop
    while start > max(0, stretch.start - _REACH) and _is_a_digit(words[start - 1]) and _runs_on(words, start):
        start -= 1
    while end < min(len(words), stretch.stop + _REACH) and _is_a_digit(words[end]) and _runs_on(words, end):
        end += 1
    return range(start, end)


def _runs_on(words: Sequence[Word], at: int) -> bool:
    """Whether no sentence ends just before this position, other than at the end of the text."""
    return at in (0, len(words)) or not ends_a_sentence(words[at - 1])


def _is_a_digit(word: Word) -> bool:
    """Whether a word is one digit, or one that is repeated, as "double five" is."""
    return word.isdigit() and (len(word) == 1 or (len(set(word)) == 1 and " " in word.written))


def _digits(words: Sequence[Word]) -> str:
    return "".join(filter(str.isdigit, "".join(words)))
