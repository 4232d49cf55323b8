"""A language's facts, as its file in `tables/` gives them."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

_FOLDER = Path(__file__).with_name("tables")

CODES = tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))


@dataclass(frozen=True, slots=True)
class Table:
    name: str
    fillers: str = ""
    said: str = ""
    """What is said for each symbol and abbreviation. Number words come from text2num."""
    apostrophe: Literal["elision", "suffix"] | None = None
    """What an apostrophe inside a word marks: `l'homme`, or `İzmir'de`."""
    dotless_i: bool = False


def read_table(code: str) -> Table:
    return Table(**tomllib.loads((_FOLDER / f"{code}.toml").read_text("utf-8")))


def table_codes() -> set[str]:
    return {path.stem for path in _FOLDER.glob("*.toml")}
