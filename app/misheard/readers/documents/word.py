"""The body of a Word document, with tracked changes accepted. Headers, footers and comments are not speech."""

from types import MappingProxyType
from xml.etree.ElementTree import Element

from misheard.readers.archive import Archive
from misheard.readers.documents.paragraphs import CONTENTS, HEADING, HIDDEN, STRUCK, TITLE, Paragraphs, styles_with
from misheard.readers.overlong import check_markup
from misheard.readers.text import TextFile
from misheard.readers.xml_tree import parse_xml

_BODY_PARTS = ("word/document.xml", "word/document2.xml")
_STYLES = "word/styles.xml"
_SKIPPED_PARTS = {"Table of Contents": CONTENTS, "Cover Pages": "cover page"}
# By a style's name, without its level.
_STYLE_ROLES = {"title": TITLE, "subtitle": TITLE, "heading": HEADING, "toc": CONTENTS, "toc heading": CONTENTS}


def is_word_document(archive: Archive) -> bool:
    return any(part in archive.by_name for part in _BODY_PARTS)


def word_text(archive: Archive) -> TextFile:
    """A line for each paragraph, and for each row of a table."""
    root = next(_part(archive, name) for name in _BODY_PARTS if name in archive.by_name)
    body = _Body(_part(archive, _STYLES) if _STYLES in archive.by_name else Element(""))
    return body.read(archive.origin, root, "Word")


def _part(archive: Archive, name: str) -> Element:
    xml = archive.unpack(archive.by_name[name])
    check_markup(archive.origin, xml)
    return parse_xml(archive.origin, xml, "Word document")


class _Body(Paragraphs):
    paragraph, row, cell = ("p",), "tr", "tc"
    # Deleted and moved text, the copy of a text box kept for old readers, reading aids, and formatting.
    skipped = frozenset({"del", "moveFrom", "Fallback", "rt", "pPr", "rPr"})
    characters = MappingProxyType({"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"})

    def __init__(self, styles: Element) -> None:
        super().__init__()
        by_id = {style.get("styleId", ""): style for style in styles.iter("style")}
        # A style's id is translated with Word, and its name is not.
        self._names = {name: _value(style, "name") for name, style in by_id.items()}
        switches = {name: _find(style, "rPr", "vanish") for name, style in by_id.items()}
        self._hidden = styles_with(
            {name: _is_on(switch) for name, switch in switches.items() if switch is not None},
            {name: _value(style, "basedOn") for name, style in by_id.items()},
        )

    def own_text(self, text: str, holder: Element) -> str:
        return text if holder.tag == "t" else ""

    def line_end(self, paragraph: Element) -> str:
        """Nothing where a tracked change joins the paragraph to the next."""
        mark = _find(paragraph, "pPr", "rPr")
        return "" if mark is not None and any(change.tag in ("del", "moveFrom") for change in mark) else "\n"

    def role_of(self, element: Element) -> str:
        if element.tag == "r" and (properties := element.find("rPr")) is not None:
            vanish = properties.find("vanish")
            if _is_on(vanish) or (vanish is None and _value(properties, "rStyle") in self._hidden):
                return HIDDEN
            if _is_on(properties.find("strike")) or _is_on(properties.find("dstrike")):
                return STRUCK
        elif element.tag == "p" and (style := _value(element, "pPr", "pStyle")):
            name = self._names.get(style, style).lower().rstrip(" 123456789")
            return HIDDEN if style in self._hidden else _STYLE_ROLES.get(name, "")
        elif element.tag == "tr" and _is_on(_find(element, "trPr", "tblHeader")):
            return HEADING
        elif element.tag == "sdt":
            if _is_on(element.find("sdtPr/showingPlcHdr")):
                return "placeholders"
            return _SKIPPED_PARTS.get(_value(element, "sdtPr", "docPartObj", "docPartGallery"), "")
        return ""


def _find(element: Element, *tags: str) -> Element | None:
    """The element at the end of these tags. A path with slashes would take ten times as long."""
    for tag in tags:
        if (child := element.find(tag)) is None:
            return None
        element = child
    return element


def _value(element: Element, *tags: str) -> str:
    found = _find(element, *tags)
    return "" if found is None else found.get("val", "")


def _is_on(switch: Element | None) -> bool:
    return switch is not None and switch.get("val") not in ("0", "false", "off")
