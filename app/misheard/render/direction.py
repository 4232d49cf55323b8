"""Which way text runs. A browser goes by the first letter, and takes a column of the alignment to have none."""

import regex

_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]+")
_RIGHT_TO_LEFT_WORDS = regex.compile(rf"({_RIGHT_TO_LEFT.pattern}(?:[\p{{M}} _-]*+{_RIGHT_TO_LEFT.pattern})*\p{{M}}*)")
_LEFT_TO_RIGHT = regex.compile(r"\p{Bidi_Class=L}+")


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def runs(text: str) -> list[str]:
    """The text in parts, of which every second is words that run right to left."""
    return _RIGHT_TO_LEFT_WORDS.split(text)


def direction(text: str) -> str:
    """`rtl` or `ltr`, as most of the words run. Empty for digits and signs, which go along with their neighbours."""
    leftward, rightward = len(_RIGHT_TO_LEFT.findall(text)), len(_LEFT_TO_RIGHT.findall(text))
    return "" if not leftward + rightward else "rtl" if leftward >= rightward else "ltr"
