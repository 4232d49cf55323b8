"""Which way text runs. A browser goes by the first letter, and takes a column of the alignment to have none."""

import regex

_RIGHT_TO_LEFT = regex.compile(r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]+")
_LEFT_TO_RIGHT = regex.compile(r"\p{Bidi_Class=L}+")


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def direction(text: str) -> str:
    """`rtl` or `ltr`, as most of the words run. Empty for digits and signs, which go along with their neighbours."""
    leftward, rightward = len(_RIGHT_TO_LEFT.findall(text)), len(_LEFT_TO_RIGHT.findall(text))
    return "" if not leftward + rightward else "rtl" if leftward >= rightward else "ltr"
