"""Options as forms and command lines give them: in strings."""

import re
from collections.abc import Iterable

import orjson

from misheard.model.errors import MisheardError
from misheard.model.options import Options
from misheard.model.phrasing import quote

LISTS = ("equivalents", "terms", "keep", "leave_out", "include")
# An item of the other lists may have a comma in it.
_TAKE_COMMAS = ("terms", "include")


def options_from(fields: Iterable[tuple[str, str]]) -> Options:
    """A list may come in repeated fields, a line to an item, or as JSON. Any other empty field is left unset."""
    values: dict[str, object] = {}
    lists: dict[str, list[object]] = {}
    for name, text in fields:
        if name in LISTS:
            lists.setdefault(name, []).extend(_items(name, text))
        elif (value := text.strip()) and values.setdefault(name, value) != value:
            raise MisheardError(f"{quote(name)} is given twice, and takes one value.", "invalid_field", name[:60])
    return Options.checked(values | lists)


def _items(name: str, text: str) -> list[object]:
    if text.lstrip().startswith("["):
        try:
            return list(orjson.loads(text))
        except orjson.JSONDecodeError:
            pass
    lines = [line.strip() for line in re.split(r"[\r\n]|,(?!\d{3})" if name in _TAKE_COMMAS else r"[\r\n]", text)]
    if name == "equivalents":
        return [[phrase for phrase in line.split("=") if phrase.strip()] for line in lines if line]
    return [line for line in lines if line]
