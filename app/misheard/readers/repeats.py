"""Telling when one part of a file says again what another does, perhaps in other spelling."""

import re
from collections import Counter

# In a script without spaces, each character counts as a word.
_WORD = re.compile(r"[\u0e00-\u0eff\u3040-\u9fff]|[^\W\u0e00-\u0eff\u3040-\u9fff]+")
_SHARE_OF_A_REPEAT = 0.8


def bag_of_words(text: str) -> Counter[str]:
    return Counter(_WORD.findall(text.casefold()))


def is_repeat(words: Counter[str], original: Counter[str]) -> bool:
    """Whether nearly all the words are among the original's."""
    return (words & original).total() >= _SHARE_OF_A_REPEAT * words.total()
