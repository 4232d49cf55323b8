"""Exact arithmetic on numbers written in digits, in any language."""

from decimal import Context, Decimal

_EXACT = Context(prec=300)


def is_amount(text: str) -> bool:
    """Whether the text is digits with at most one decimal point, and short enough to calculate with."""
    return text.isascii() and text.replace(".", "", 1).isdigit() and len(text) < 40


def scaled(digits: str, scale: int) -> str:
    """The product, in digits: "4.5" and 1000 give "4500"."""
    return trim_zeros(f"{_EXACT.multiply(Decimal(digits), scale):f}")


def trim_zeros(digits: str) -> str:
    """The amount without zeros that end its decimals. Not for a version number, where 1.10 is not 1.1."""
    return digits.rstrip("0").rstrip(".") if digits.count(".") == 1 else digits
