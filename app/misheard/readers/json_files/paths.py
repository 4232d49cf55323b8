"""Paths into JSON of any shape.

A path is keys between dots. `*` is every item, a number is one item, and `a|b` is the first of the two that is there.
A key matches in camelCase, PascalCase and snake_case, since SDKs differ from the REST APIs in that.
"""

import re
from collections.abc import Iterator
from functools import cache
from math import isfinite

Step = int | tuple[str, ...]
"""A position in a list, or every spelling of a key."""

_MANY_NODES = 8


def first(node: object, path: str) -> object:
    """The first value at the path, or None."""
    if "*" in path:
        return next(find(node, path), None)
    for step in _steps(path):
        if (node := _child(node, step)) is None:
            break
    return node


def in_each(nodes: list[object], path: str) -> list[object]:
    """For each node, the value at a path that has no `*`, or None."""
    for step in _steps(path):
        if isinstance(step, int) or len(nodes) < _MANY_NODES:
            nodes = [_child(node, step) for node in nodes]
            continue
        # Many nodes share a few keys, so only the spellings among those are tried.
        parents = [node if isinstance(node, dict) else {} for node in nodes]
        present = set().union(*parents)
        keys = [key for key in step if key in present]
        nodes = [parent.get(keys[0]) for parent in parents] if keys else [None] * len(parents)
        for key in keys[1:]:
            nodes = [parent.get(key) if node is None else node for node, parent in zip(nodes, parents, strict=True)]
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


def label(value: object) -> str:
    """A name or a text, which JSON may give as a number. Anything else is empty."""
    if isinstance(value, float) and isfinite(value):  # pandas writes 7 as 7.0.
        return repr(value).removesuffix(".0")
    return str(value).strip() if isinstance(value, str | int) else ""


def _child(node: object, step: Step) -> object:
    if isinstance(step, int):
        return node[step] if isinstance(node, list) and step < len(node) else None
    if isinstance(node, dict):
        for key in step:
            if (value := node.get(key)) is not None:
                return value
    return None


@cache
def _steps(path: str) -> list[Step]:
    return [int(step) if step.isdecimal() else _spellings(step) for step in path.split(".") if step]


def _spellings(step: str) -> tuple[str, ...]:
    spellings = []
    for key in step.split("|"):
        words = re.findall(r"[A-Za-z][a-z]*|\d+", key)
        pascal = "".join(map(str.title, words))
        spellings += [key, "_".join(words).lower(), pascal[0].lower() + pascal[1:], pascal, pascal.lower()]
    return tuple(dict.fromkeys(spellings))
