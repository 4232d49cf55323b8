"""What Excel shows for typed text that it stores as a bare number: `15%` is 0.15, and `9:30` a fraction of a day."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

# The formats that a workbook uses by number, without spelling them out.
_BUILT_IN = {**dict.fromkeys("5678", "$0"), "9": "0%", "10": "0.00%", "18": "h:mm AM/PM", "20": "h:mm"}
_LOCALE = re.compile(r"\[\$([^\]-]*)[^\]]*\]")
_CURRENCY = re.compile(r"[$£€¥₹]")
_TIME_OF_DAY = re.compile(r"h+:mm\W*(AM/PM)?(?:;@)?")
_NUMBER_CELL = re.compile(rb'(<c r="\w{1,17}") s="(\d{1,9})"(?: t="n")?><v>(-?\d{1,15}(?:\.\d+)?(?:E-\d+)?)</v></c>')


def formats_in(styles: Element) -> dict[int, str]:
    """Each style's number format, by the style's position."""
    codes = _BUILT_IN | {own.get("numFmtId", ""): own.get("formatCode", "") for own in styles.iterfind("numFmts/*")}
    used = (codes.get(style.get("numFmtId", ""), "") for style in styles.iterfind("cellXfs/*"))
    return {at: _LOCALE.sub(r"\1", code) for at, code in enumerate(used) if code}


def with_shown_numbers(sheet: bytes, formats: Mapping[int, str]) -> bytes:
    """The sheet, with text in place of each percentage, amount of money, time of day and number such as `007`."""

    def as_text(cell: re.Match[bytes]) -> bytes:
        shown = _shown(float(cell[3]), formats.get(int(cell[2]), ""))
        return cell[1] + f' t="inlineStr"><is><t>{shown}</t></is></c>'.encode() if shown else cell[0]

    return _NUMBER_CELL.sub(as_text, sheet) if formats else sheet


def _shown(value: float, code: str) -> str:
    """The number as it was typed, or nothing if its format changes no word."""
    if code.startswith("00") and not code.strip("0"):
        return f"{value:0{len(code)}.0f}"
    if "%" in code:
        is_only_a_sign = '"%"' in code or "\\%" in code
        return f"{value if is_only_a_sign else 100 * value:.12g}%"
    if symbol := _CURRENCY.search(code):
        amount = f"{abs(value):.2f}".removesuffix(".00")
        return "-" * (value < 0) + symbol[0] + amount
    if clock := _TIME_OF_DAY.fullmatch(code):
        hours, minutes = divmod(round(value % 1 * 24 * 60), 60)
        half_of_day = " AM" if hours < 12 else " PM"
        return f"{hours % 12 or 12}:{minutes:02}{half_of_day}" if clock[1] else f"{hours}:{minutes:02}"
    return ""
