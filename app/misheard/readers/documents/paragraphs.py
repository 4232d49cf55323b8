"""The text of a word processor's XML: a line for each paragraph, and for each row of a table."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from misheard.readers.origin import Origin
from misheard.readers.text import TextFile

TITLE = "title"


class Paragraphs:
    """A format names its tags, and says which elements are no part of what the reader of the page takes for speech."""

    paragraph: tuple[str, ...]
    row: str
    cell: str
    text_box: str
    skipped: frozenset[str]
    """What nobody would look for in the transcript, such as comments."""
    characters: Mapping[str, str]
    """The elements that stand for a character."""

    def __init__(self) -> None:
        self._left_out: dict[str, None] = {}
        self._boxes: list[str] = []
        self._keeps_titles = False

    def reason_to_skip(self, element: Element) -> str:
        """What the user calls it, such as `hidden text`. It is empty for speech."""
        raise NotImplementedError

    def own_text(self, text: str, holder: Element) -> str:
        """What counts of a text that lies directly in an element."""
        raise NotImplementedError

    def line_end(self, paragraph: Element) -> str:
        return "\n"

    def read(self, origin: Origin, body: Element, kind: str) -> TextFile:
        """The document's text. Its kind names what was left out: `Word, title left out`."""
        text = self.text(body)
        if not text.strip() and TITLE in self._left_out:  # With nothing below them, they are the transcript.
            del self._left_out[TITLE]
            self._keeps_titles = True
            text = self.text(body)
        return TextFile(origin, text, f"{kind}, {' and '.join(self._left_out)} left out" if self._left_out else kind)

    def text(self, element: Element) -> str:
        if element.tag in self.skipped:
            return ""
        if (reason := self.reason_to_skip(element)) and not (reason == TITLE and self._keeps_titles):
            if any(map(str.strip, element.itertext())):
                self._left_out[reason] = None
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
