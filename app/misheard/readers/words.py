"""A rough view of a text's words, in any script, for telling what a part of a file is. Nothing is scored by it."""

import re
from collections import Counter

_THAI, _KATAKANA, _HAN_AND_KANA = "\u0e00-\u0eff", "\u30a0-\u30ff", "\u3040-\u9fff"
UNSPACED = _THAI + _HAN_AND_KANA
"""The scripts that are written without spaces, as ranges for a pattern."""

_WORD_OR_CHARACTER = re.compile(rf"[{UNSPACED}]|[^\W{UNSPACED}]+")
# Each script's usual number of characters in a word.
_UNSPACED_WORD = rf"[{_THAI}]{{1,5}}|[{_KATAKANA}]{{1,4}}|[{_HAN_AND_KANA}]{{1,2}}"
_WORD = re.compile(rf"(?:{_UNSPACED_WORD})[^\w\s{UNSPACED}]*|[^\s{UNSPACED}]+")
_SHARE_OF_A_REPEAT = 0.8


def word_count(text: str) -> int:
    """The number of words between spaces, or an estimate of it in a script that has none."""
    return len(text.split() if text.isascii() else _WORD.findall(text))


def bag_of_words(text: str) -> Counter[str]:
    """How often each word occurs. In a script without spaces, each character is one."""
    return Counter(_WORD_OR_CHARACTER.findall(text.casefold()))


def is_repeat(words: Counter[str], original: Counter[str]) -> bool:
    """Whether nearly all the words are among the original's."""
    return (words & original).total() >= _SHARE_OF_A_REPEAT * words.total()
