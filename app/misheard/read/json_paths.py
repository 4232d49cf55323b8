"""Paths into JSON of any shape.

A path is keys between dots. `*` is every item, a number is one item, and `a|b` is the first of the two that is there.
A key matches in camelCase, PascalCase and snake_case, since SDKs differ from the REST APIs in that.
"""

import re
from collections.abc import Iterator
from functools import cache

Step = int | tuple[str, ...]
"""A position in a list, or every spelling of a key."""


def first(node: object, path: str) -> object:
    """The first value at the path, or None."""
    if "*" in path:
        return next(find(node, path), None)
    for step in _steps(path):
        if isinstance(step, int):
            node = node[step] if isinstance(node, list) and step < len(node) else None
        elif isinstance(parent := node, dict):
            for key in step:
                if (node := parent.get(key)) is not None:
                    break
        else:
            return None
    return node


def find(node: object, path: str) -> Iterator[object]:
    """Every value at the path, but no nulls."""
    start, star, rest = path.partition("*")
    found = first(node, start)
    if not star:
        yield from () if found is None else (found,)
    elif isinstance(found, list | dict):
        for child in found.values() if isinstance(found, dict) else found:
            yield from find(child, rest)


@cache
def _steps(path: str) -> list[Step]:
    return [int(step) if step.isdecimal() else _spellings(step) for step in path.split(".") if step]


def _spellings(step: str) -> tuple[str, ...]:
    spellings = []
    for key in step.split("|"):
        words = re.findall(r"[A-Za-z][a-z]*", key)
        pascal = "".join(map(str.title, words))
        spellings += [key, "_".join(words).lower(), pascal[0].lower() + pascal[1:], pascal, pascal.lower()]
    return tuple(dict.fromkeys(spellings))
