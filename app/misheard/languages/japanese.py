"""Japanese words that are spelled in kanji, in kana or in a mixture. This needs the `japanese` extra."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from itertools import accumulate
from typing import Any, NamedTuple

from misheard.languages.windows import Found, Stretch, WindowRule
from misheard.languages.word import Form, Word

PACKAGES = ("sudachipy", "sudachidict_small")

# How many characters on each side help to tell where the words are, and how they are read.
_CONTEXT = 4
# Sudachi refuses a text of over 49,149 bytes.
_MOST_CHARACTERS = 2_000
# The dictionary gives one reading for each of these common words, and people often mean another.
_OTHER_READINGS = {"私": ("ワタシ",), "明日": ("アシタ", "アス"), "何": ("ナニ", "ナン")}
_ALL_HIRAGANA = re.compile("[ぁ-ゖ]+").fullmatch


class _Token(NamedTuple):
    name: str
    """The dictionary form and the reading. The form alone would make 行く of 行ける, and the reading alone 橋 of 箸."""
    text: str
    start: int
    end: int


@cache
def is_installed() -> bool:
    return all(map(find_spec, PACKAGES))


def _may_be_respelled(said: Sequence[Word], heard: Sequence[Word]) -> bool:
    """One hiragana for another is always another sound."""
    return not (said and heard and _ALL_HIRAGANA("".join((*said, *heard))))


def _common_words(said: Stretch, heard: Stretch) -> tuple[Found, Found]:
    """Give a form to each word that both texts have, in different spellings."""
    left, right = _words(said), _words(heard)
    respelled = {word.name for word in left} & {word.name for word in right}
    spellings = {(word.name, word.text) for word in left} ^ {(word.name, word.text) for word in right}
    respelled &= {name for name, _ in spellings}
    return _forms(left, respelled), _forms(right, respelled)


def _forms(words: list[_Token], names: set[str]) -> Found:
    return [(word.start, [Form(f"{word.name} ", False, word.end - word.start)]) for word in words if word.name in names]


def _words(stretch: Stretch) -> list[_Token]:
    """The dictionary's words within a stretch of characters."""
    first = max(0, stretch.start - _CONTEXT)
    units = stretch.text[first : stretch.end + _CONTEXT]
    pieces = [unit.written + unit.gap.strip() for unit in units]
    offsets = list(accumulate(map(len, pieces), initial=0))
    text = "".join(pieces)[:_MOST_CHARACTERS].encode(errors="replace").decode()
    words = []
    for token in _tokenizer().tokenize(text):
        start, end = first + bisect_left(offsets, token.begin()), first + bisect_left(offsets, token.end())
        # What lies outside the window is the same in both texts, so a word that crosses its edge is cut there.
        start, end = max(start, stretch.start), min(end, stretch.end)
        if start < end and not token.is_oov():
            # A long word's last long vowel is a matter of style: コンピューター.
            reading = token.reading_form().removesuffix("ー") if len(token) > 3 else token.reading_form()
            for each in (reading, *_OTHER_READINGS.get(token.surface(), ())):
                words.append(_Token(f"{token.normalized_form()}/{each}", token.surface(), start, end))
    return words


SPELLINGS = WindowRule("spellings", _may_be_respelled, _common_words)


@cache
def _tokenizer() -> Any:
    from sudachipy import Dictionary

    return Dictionary(dict="small").tokenizer()
