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
    return next(find(node, path), None) if "*" in path else in_each([node], path)[0]


def in_each(nodes: list[object], path: str) -> list[object]:
    """For each node, the value at a path that has no `*`, or None."""
    for step in _steps(path):
        if isinstance(step, int):
            nodes = [node[step] if isinstance(node, list) and step < len(node) else None for node in nodes]
            continue
        parents, nodes = nodes, []
        for parent in parents:
            value = None
            if isinstance(parent, dict):
                for key in step:
                    if (value := parent.get(key)) is not None:
                        break
            nodes.append(value)
    return nodes


def find(node: object, path: str) -> Iterator[object]:
    """Every value at the path, but no nulls."""
    start, star, rest = path.partition("*")
    found = first(node, start)
    if not star:
        yield from () if found is None else (found,)
    elif isinstance(found, list | dict):
        children = list(found.values()) if isinstance(found, dict) else found
        if "*" in rest:
            for child in children:
                yield from find(child, rest)
        else:
            yield from [value for value in in_each(children, rest) if value is not None]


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
