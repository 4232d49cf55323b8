"""Ranges, whose first number is often said without the scale of the second: `300-400` is "three to four hundred"."""

from misheard.languages.decimals import is_amount
from misheard.languages.english.number_words import SCALES

_SCALES = sorted({SCALES[name] for name in ("hundred", "thousand", "million", "billion", "trillion")}, reverse=True)


def lower_ends(low: str, high: str) -> list[str]:
    """The ways to say the first number of a range, in digits: 300 and 3 before 400, or 1.5 before 2 million."""
    if not (low.isdigit() and high.isdigit() and is_amount(low + high) and int(low) < int(high)):
        return [low]
    scale = next((scale for scale in _SCALES if int(low) >= scale), 1)
    # "Two point five hundred" is never said, though "two point five million" is.
    if scale == 1 or (scale <= 1000 and (int(low) % scale or int(high) % scale)) or int(high) >= 1000 * scale:
        return [low]
    return [low, f"{int(low) / scale:.12g}"]


def is_rising(low: str, high: str) -> bool:
    """Whether two words are numbers, of which the second is the larger."""
    return is_amount(low) and is_amount(high) and float(low) < float(high)
