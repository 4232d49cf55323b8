"""Changes to a text."""

from collections.abc import Iterable
from typing import NamedTuple


class Edit(NamedTuple):
    """New text for a span of the old."""

    start: int
    end: int
    text: str


def spliced(text: str, edits: Iterable[Edit]) -> str:
    """Return the text with the edits made. They come in order."""
    pieces: list[str] = []
    done = 0
    for edit in edits:
        pieces += text[done : edit.start], edit.text
        done = edit.end
    return "".join([*pieces, text[done:]])
