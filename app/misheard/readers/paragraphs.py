"""The text of a word processor's XML: a line for each paragraph, and for each row of a table."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element


class Paragraphs:
    """A format names its tags, and says which elements are no part of what the reader of the page takes for speech."""

    paragraph: tuple[str, ...]
    row: str
    cell: str
    text_box: str
    characters: Mapping[str, str]
    """The elements that stand for a character."""

    def __init__(self) -> None:
        self.left_out: dict[str, None] = {}
        """What the user would miss, such as `title`, in the order that it was met."""
        self._boxes: list[str] = []

    def is_skipped(self, element: Element) -> bool:
        raise NotImplementedError

    def own_text(self, text: str, holder: Element) -> str:
        """What counts of a text that lies directly in an element."""
        raise NotImplementedError

    def line_end(self, paragraph: Element) -> str:
        return "\n"

    def kind(self, name: str) -> str:
        """`Word, title left out`."""
        return f"{name}, {' and '.join(self.left_out)} left out" if self.left_out else name

    def text(self, element: Element) -> str:
        if self.is_skipped(element):
            return ""
        if element.tag in self.characters:
            return self.characters[element.tag]
        if element.tag == self.row:
            cells = (self.text(child) for child in element if next(child.iter(self.cell), None) is not None)
            return "\t".join(" ".join(cell.split()) for cell in cells) + "\n"

        pieces = [self.own_text(element.text, element)] if element.text else []
        for child in element:
            pieces.append(self.text(child))
            if child.tail:
                pieces.append(self.own_text(child.tail, element))
        if element.tag == self.text_box:  # It is anchored anywhere in a paragraph, and read after it.
            self._boxes.append("".join(pieces))
            return ""
        if element.tag in self.paragraph:
            pieces += self.line_end(element), *self._boxes
            self._boxes.clear()
        return "".join(pieces)
