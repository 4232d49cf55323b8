"""Codes, phone numbers and spelled names, which go character by character. A repeat in them is no stutter."""

from collections.abc import Iterator, Sequence

from misheard.alignment.edits import Run
from misheard.languages.word import Word
from misheard.metrics.critical.aligned_words import AlignedWords
from misheard.metrics.critical.findings import Finding, changed
from misheard.metrics.critical.written import ends_a_sentence

_FEWEST_PIECES = 3
# It takes more to tell a code of letters and digits from "a 5, I think".
_FEWEST_MIXED_CHARACTERS = 5
# How many words on each side of an edit are taken to be the same code.
_REACH = 20


def code_errors(aligned: AlignedWords) -> Iterator[Finding]:
    """A finding for each wrong code, however many of its characters are wrong. One of letters alone is a name."""
    for code in _wrong_codes(aligned):
        is_a_name = "".join([*aligned.said(code), *aligned.heard(code)]).isalpha()
        yield changed("name" if is_a_name else "number", code)._replace(is_whole=True)


def _wrong_codes(aligned: AlignedWords) -> list[Run]:
    """The runs that change a code, each widened to the whole code, and as one where they are in the same code."""
    codes: list[Run] = []
    for run in aligned.runs_with(_may_be_a_piece):
        if not _changes_a_code(aligned, run, extent := _extent(aligned.reference, run.reference)):
            continue
        code = aligned.widened(run, extent)
        if codes and code.reference_start < codes[-1].reference_end:
            codes[-1] = codes[-1]._replace(reference_end=code.reference_end, hypothesis_end=code.hypothesis_end)
        else:
            codes.append(code)
    return codes


def _changes_a_code(aligned: AlignedWords, run: Run, extent: range) -> bool:
    """Whether a run changes the characters of a code in either text. `extent` is the run with the pieces around it."""
    words = aligned.reference
    if max(len(extent), len(extent) - len(run.reference) + len(run.hypothesis)) < _FEWEST_PIECES:
        return False
    before, after = words[extent.start : run.reference_start], words[run.reference_end : extent.stop]
    said, heard = _pieces(words, run.reference), _pieces(aligned.hypothesis, run.hypothesis)
    # Lost or gained at the edge of a code, "a" and "I" are more likely words.
    are_words = all(word.isalpha() and word in aligned.vocabulary.small_words for word in said + heard)
    if are_words and not (said and heard) and not (before and after):
        return False
    is_changed = "".join(said) != "".join(heard) and "".join(aligned.said(run)) != "".join(aligned.heard(run))
    return is_changed and (_is_a_code([*before, *said, *after]) or _is_a_code([*before, *heard, *after]))


def _is_a_code(pieces: Sequence[Word]) -> bool:
    text = "".join(pieces)
    if text.isalpha():
        return len(text) == len(pieces) and len(set(text)) >= _FEWEST_PIECES
    return len(pieces) >= _FEWEST_PIECES and (text.isdigit() or len(text) >= _FEWEST_MIXED_CHARACTERS)


def _pieces(words: Sequence[Word], stretch: range) -> list[Word]:
    return [words[at] for at in stretch if _is_a_piece(words, at)]


def _extent(words: Sequence[Word], stretch: range) -> range:
    """A stretch with the pieces of a code that come just before and after it in its sentence."""
    start, end = stretch.start, stretch.stop
    while start > max(0, stretch.start - _REACH) and _is_a_piece(words, start - 1) and _runs_on(words, start):
        start -= 1
    while end < min(len(words), stretch.stop + _REACH) and _is_a_piece(words, end) and _runs_on(words, end):
        end += 1
    return range(start, end)


def _runs_on(words: Sequence[Word], at: int) -> bool:
    """Whether no sentence ends just before this position, other than at the end of the text."""
    return at in (0, len(words)) or not ends_a_sentence(words[at - 1])


def _may_be_a_piece(word: Word) -> bool:
    return len(word) == 1 or word.isdigit() or word.written.isupper()


def _is_a_piece(words: Sequence[Word], at: int) -> bool:
    """Whether a word is one digit or letter, a doubled one ("double five"), or a part of something like 4BX-17."""
    word = words[at]
    if not (_may_be_a_piece(word) and word.isascii() and word.isalnum()):
        return False
    if len(word) == 1 or (" " in word.written and len(set(word)) == 1):
        return True
    is_attached = word.gap in ("", "-") or (at > 0 and words[at - 1].gap in ("", "-"))
    return is_attached and (word.written.isdigit() or word.written.isupper())
