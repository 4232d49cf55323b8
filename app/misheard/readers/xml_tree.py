"""XML as a tree of elements without their namespaces, parsed within the limits. No entity is expanded or fetched."""

from functools import lru_cache
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from misheard.model.errors import LimitError
from misheard.model.limits import limits, past_limit
from misheard.readers.origin import Origin

# What an element with a few attributes takes in memory.
_ELEMENT_BYTES = 250
_DEEPEST_NESTING = 150


def parse_xml(origin: Origin, xml: str | bytes, kind: str) -> Element:
    """The root. `kind` is what the user calls the file, such as `Word document`."""
    builder = _Builder(origin)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = builder.open, builder.close
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = builder.tree.data, _reject_entities
    try:
        parser.Parse(xml.lstrip("\ufeff \t\r\n") if isinstance(xml, str) else xml, True)
    except LimitError:
        raise
    except (expat.ExpatError, LookupError, ValueError):
        raise origin.refusal(f"is a damaged {kind}: save it again", "bad_document") from None
    return builder.tree.close()


class _Builder:
    def __init__(self, origin: Origin) -> None:
        self.tree = TreeBuilder()
        self._field = origin.field
        self._elements_left = limits().max_unpacked_bytes // _ELEMENT_BYTES
        self._depth = 0

    def open(self, name: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._elements_left -= 1
        if self._depth > _DEEPEST_NESTING:
            raise ValueError
        if self._elements_left < 0:
            raise past_limit("max_unpacked_bytes", self._field)
        self.tree.start(_local(name), attributes and {_local(key): value for key, value in attributes.items()})

    def close(self, name: str) -> None:
        self._depth -= 1
        self.tree.end(_local(name))


@lru_cache(1024)
def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _reject_entities(*_declaration: object) -> None:
    """None of these formats declares a document type, and entities could multiply the text past any limit."""
    raise ValueError
