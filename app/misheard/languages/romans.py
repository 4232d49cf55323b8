"""The values of Roman numerals, in any language."""

import re

_VALUES = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
_WELL_FORMED = re.compile("M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})")


def roman_value(capitals: str) -> int:
    """The value of a Roman numeral, or 0 if the letters are not one."""
    if not _WELL_FORMED.fullmatch(capitals):
        return 0
    values = [_VALUES[letter] for letter in capitals]
    return sum(-value if value < later else value for value, later in zip(values, [*values[1:], 0], strict=False))
