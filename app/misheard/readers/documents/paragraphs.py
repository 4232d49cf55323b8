"""The text of a word processor's XML: a line for each paragraph, and for each row of a table."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from misheard.readers.origin import Origin
from misheard.readers.text import TextFile

TITLE, HIDDEN, CONTENTS = "title", "hidden text", "table of contents"
# These may have been said, so they stay in the text.
HEADING, STRUCK = "heading", "struck-through text"

_DEEPEST_STYLE = 20


class Paragraphs:
    """A format names its tags, and says which elements are no part of what the reader of the page takes for speech."""

    paragraph: tuple[str, ...]
    row: str
    cell: str
    skipped: frozenset[str]
    """What nobody would look for in the transcript, such as comments."""
    characters: Mapping[str, str]
    """The elements that stand for a character."""

    def __init__(self) -> None:
        self._roles: dict[str, None] = {}
        self._headings: set[str] = set()
        self._kept = {"", HEADING, STRUCK}

    def role_of(self, element: Element) -> str:
        """What the user calls it, such as `hidden text`. It is empty for plain speech."""
        raise NotImplementedError

    def own_text(self, text: str, holder: Element) -> str:
        """What counts of a text that lies directly in an element."""
        raise NotImplementedError

    def line_end(self, paragraph: Element) -> str:
        return "\n"

    def read(self, origin: Origin, body: Element, kind: str) -> TextFile:
        """The document's text. Its kind names what was left out: `Word, title left out`."""
        text = self.text(body)
        if not text.strip() and TITLE in self._roles:  # With nothing below them, they are the transcript.
            self._kept.add(TITLE)
            text = self.text(body)
        if left_out := [role for role in self._roles if role not in self._kept]:
            kind += f", {' and '.join(left_out)} left out"
        if STRUCK in self._roles:
            kind += f", {STRUCK} kept"
        return TextFile(origin, text, kind, self._headings)

    def text(self, element: Element) -> str:
        """The lines in a paragraph, a row, or anything that holds them."""
        if (role := self._role_if_kept(element)) is None:
            return ""
        boxes: list[Element] = []
        if element.tag in self.paragraph:
            text = self._within_line(element, boxes) + self.line_end(element)
        elif cells := self._columns(element):
            text = "\t".join(" ".join(self.text(cell).split()) for cell in cells) + "\n"
        else:
            text = "".join(map(self.text, element))
        if role == HEADING:
            self._headings.add(text)
        return text + "".join(map(self.text, boxes))

    def _within_line(self, element: Element, boxes: list[Element]) -> str:
        """The text in a part of a paragraph. What a text box or a shape holds is added to `boxes`, to be read after."""
        pieces = [self.own_text(element.text, element)] if element.text else []
        for child in element:
            if child.tag in self.paragraph or child.tag == self.row:
                boxes.append(child)
            elif self._role_if_kept(child) is not None:
                pieces.append(self.characters.get(child.tag) or self._within_line(child, boxes))
            if child.tail:
                pieces.append(self.own_text(child.tail, element))
        return "".join(pieces)

    def _columns(self, element: Element) -> list[Element]:
        """A row's cells. Nothing for a row that only lays out the page: one with a single cell, or around a table."""
        if element.tag != self.row or any(row is not element for row in element.iter(self.row)):
            return []
        cells = [child for child in element if next(child.iter(self.cell), None) is not None]
        return cells if cells[1:] else []

    def _role_if_kept(self, element: Element) -> str | None:
        """The element's role, which is noted for the summary. None if it is left out."""
        if element.tag in self.skipped:
            return None
        if (role := self.role_of(element)) and any(map(str.strip, element.itertext())):
            self._roles[role] = None
        return role if role in self._kept else None


def styles_with(switches: Mapping[str, bool], parents: Mapping[str, str]) -> set[str]:
    """The styles in which something is switched on, by themselves or by the nearest ancestor that sets it."""

    def is_on(style: str) -> bool:
        for _ in range(_DEEPEST_STYLE):
            if style in switches:
                return switches[style]
            style = parents.get(style, "")
        return False

    return set(filter(is_on, parents))
