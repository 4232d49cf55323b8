"""What CLDR does not say about a language, as its file in `tables/` gives it. Every entry is optional.

A *list* has commas between its phrases. `(a|b)` is a choice and `[a|b]` an optional one, so `gram[s]` is two words.
*Rows* are `left = right`, one to a line or between semicolons.
"""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).with_name("tables")
_CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")


@dataclass(frozen=True, slots=True)
class WritingTable:
    """Writing that does not change the speech. A pair is a regular expression and its replacement in one word."""

    letters: str = ""
    """A list of letters, each with a space and the letters that it is the same as."""
    same: tuple[tuple[str, str], ...] = ()
    """Pairs that always apply."""
    optional: tuple[tuple[str, str], ...] = ()
    """Pairs for marks that writers may leave out. Two words that each have a different mark stay different."""
    marks_matter: str = ""
    """A list of the words that would be another word without their mark."""
    spacing: tuple[tuple[str, str], ...] = ()
    """Pairs for where a space may be written. `·` is a space or none."""
    free_spacing: bool = False
    """Whether any space between words may be left out."""
    bare_capitals: bool = False
    """Whether a word in capitals may go without its accents."""
    bare_initials: bool = False
    """Whether a first capital may too."""
    dotless_i: bool = False
    simplifies: bool = False
    """Whether Traditional Chinese characters equal Simplified ones. `marks_matter` lists those that share one."""
    has_kana: bool = False
    """Whether the `japanese` extra applies."""
    abbreviations: str = ""
    """Rows of an abbreviation or symbol, and a list of what is said for it."""
    addresses: str = ""
    """Rows of a mark in an email or web address, and a list of what is said for it. The first must be one word."""


@dataclass(frozen=True, slots=True)
class NumberTable:
    """How numbers are said. Spaces never matter here. `numbers/grammar.py` lists the `{slots}` of the patterns."""

    variants: tuple[tuple[str, str], ...] = ()
    """Pairs of a regular expression and a replacement, each making further number words of those known so far."""
    cardinals: str = ""
    """Rows of a value and a list of words. A row for `1..` gives the following values in turn, with `/` between."""
    plurals: str = ""
    """Rows of a scale and its words that are no number by themselves: "millions"."""
    ordinals: str = ""
    ordinal_endings: str = ""
    """A list of what makes an ordinal of any cardinal."""
    denominators: str = ""
    ordinary: str = ""
    """A list of number words that are as often something else, and of other words that start with one."""
    tens_first: bool = False
    """Whether 21 is "twenty one", in a language that CLDR has no number words for."""
    units_first: bool = False
    """Whether 21 may be "one and twenty" in forms that CLDR lacks."""
    clipped: bool = False
    """Whether the last place may go unsaid, so that "one hundred five" is 150."""
    either_separator: bool = False
    """Whether `1,500` is 1500 in some countries and 1.5 in others."""
    prefixes: str = ""
    """A list of what is written solid before a number."""
    joiners: str = ""
    """A list of what may come between the parts of a number or a price: "and"."""
    of: str = ""
    point: str = ""
    minus: str = ""
    per: str = ""
    to: str = ""
    """A list of what is said for the dash of a range."""
    units: str = ""
    """Rows of a symbol in `numbers/measures.py`, or a new one, and a list of its names."""
    symbols: str = ""
    """Rows of a unit's symbol, and a list of its other symbols."""
    currencies: str = ""
    """A list of the new symbols that are money."""
    small_change: str = ""
    """Rows of currency symbols, and a list of names for their hundredth."""
    months: str = ""
    endings: str = ""
    """A list of the endings that units and months take."""
    decimals: str = ""
    """Rows of a pattern, and its digits."""
    fractions: str = ""
    """Rows of a pattern, and perhaps a fraction that it adds."""
    hours: str = ""
    """Rows of an hour and its names: "noon"."""
    clock_words: str = ""
    """A list of what is written after a time, or in the place of its colon."""
    afternoon: str = ""
    """A list of what follows a time that is past noon."""
    times: str = ""
    """Rows of a pattern, and perhaps the minutes that it adds."""
    dates: str = ""
    phrases: str = ""
    """Rows of a pattern, and a list of ways to write it."""


@dataclass(frozen=True, slots=True)
class MeaningTable:
    """For the critical errors. `Lexicon` explains each entry."""

    negators: str = ""
    negating_parts: str = ""
    negating_affixes: tuple[tuple[str, str], ...] = ()
    contrasts: str = ""
    small_words: str = ""
    titles: str = ""
    capitalizes_nouns: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    fillers: str
    writing: WritingTable
    numbers: NumberTable
    meaning: MeaningTable


def table_codes() -> set[str]:
    return {path.stem for path in _FOLDER.glob("*.toml")}


def read_table(code: str) -> Table:
    """Return a language's table, which is empty if it has no file. A file may start from another's, with `like`."""
    entries = _entries(code)
    return Table(
        entries.get("fillers", ""),
        WritingTable(**entries.get("writing", {})),
        NumberTable(**entries.get("numbers", {})),
        MeaningTable(**entries.get("meaning", {})),
    )


def _entries(code: str) -> dict[str, Any]:
    path = _FOLDER / f"{code}.toml"
    own = tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
    base = _entries(own["like"]) if "like" in own else {}
    return base | {key: base.get(key, {}) | value if isinstance(value, dict) else value for key, value in own.items()}


def rows(text: str) -> Iterator[tuple[str, str]]:
    """Yield the left and the right of each row. The right is empty where there is no `=`."""
    for row in text.replace(";", "\n").splitlines():
        left, _, right = row.partition(" = ")
        if left.strip():
            yield left.strip(), right.strip()


def listed(text: str) -> list[str]:
    """Return every phrase of a list, with its choices written out."""
    return [phrase for entry in text.replace("\n", ",").split(",") for phrase in written_out(entry) if phrase]


def written_out(pattern: str) -> list[str]:
    """Return the phrases that the choices in a pattern allow, each once."""
    choice = _CHOICE.search(pattern)
    if choice is None:
        return [" ".join(pattern.split())]
    options = choice[1].split("|") if choice[1] is not None else ["", *choice[2].split("|")]
    head, tail = pattern[: choice.start()], pattern[choice.end() :]
    return list(dict.fromkeys(phrase for option in options for phrase in written_out(head + option + tail)))
