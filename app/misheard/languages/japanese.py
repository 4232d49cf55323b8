"""Japanese words that are spelled in kanji, in kana or in a mixture. This needs the `japanese` extra."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from itertools import accumulate
from typing import Any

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
_LEFT_OUT = re.compile("[ぁ-ゖー]{1,2}").fullmatch


@cache
def is_installed() -> bool:
    return all(map(find_spec, PACKAGES))


def _may_be_respelled(said: Sequence[Word], heard: Sequence[Word]) -> bool:
    """Only kana can be left out of a word, and one hiragana for another is always another sound."""
    text = "".join((*said, *heard))
    return not _ALL_HIRAGANA(text) if said and heard else bool(_LEFT_OUT(text))


def _common_words(said: Stretch, heard: Stretch) -> tuple[Found, Found]:
    """Give a form to each word that both texts have, in different spellings."""
    left, right = _Tokenized(said), _Tokenized(heard)
    respelled = {entry for entry, _ in left.words - right.words} & {entry for entry, _ in right.words - left.words}
    return (left.forms(respelled), right.forms(respelled)) if respelled else ((), ())


class _Tokenized:
    """The dictionary's words around a stretch of characters."""

    def __init__(self, stretch: Stretch) -> None:
        self._stretch, self._first = stretch, max(0, stretch.start - _CONTEXT)
        units = stretch.text[self._first : stretch.end + _CONTEXT]
        self._pieces = [unit.written + unit.gap.strip() for unit in units]
        self._tokens = _tokenizer().tokenize("".join(self._pieces)[:_MOST_CHARACTERS].encode(errors="replace").decode())
        self.words = {(token.normalized_form(), token.surface()) for token in self._tokens}
        """Each word's entry in the dictionary, and its spelling here."""

    def forms(self, entries: set[str]) -> Found:
        """Each such word's entry and reading. The entry alone would make 行く of 行ける, the reading 橋 of 箸."""
        offsets = list(accumulate(map(len, self._pieces), initial=0))
        for token in self._tokens:
            # What lies outside the window is the same in both texts, so a word that crosses its edge is cut there.
            start = max(self._stretch.start, self._first + bisect_left(offsets, token.begin()))
            end = min(self._stretch.end, self._first + bisect_left(offsets, token.end()))
            if start < end and (entry := token.normalized_form()) in entries and not token.is_oov():
                # A long word's last long vowel is a matter of style: コンピューター.
                reading = token.reading_form().removesuffix("ー") if len(token) > 3 else token.reading_form()
                readings = (reading, *_OTHER_READINGS.get(token.surface(), ()))
                yield start, [Form(f"{entry}/{each} ", False, end - start) for each in readings]


SPELLINGS = WindowRule("spellings", _may_be_respelled, _common_words)


@cache
def _tokenizer() -> Any:
    from sudachipy import Dictionary

    return Dictionary(dict="small").tokenizer(fields={"normalized_form", "reading_form"})
