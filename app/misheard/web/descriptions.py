"""The replies' fields are described once, by the docstrings under them in the result classes."""

import ast
import inspect
from collections.abc import Iterable, Iterator
from dataclasses import is_dataclass
from functools import cache
from itertools import pairwise
from typing import Any, get_args, get_type_hints


def describe_fields(schemas: dict[str, Any], replies: Iterable[type]) -> None:
    """Add a description to each field of these OpenAPI schemas that has a docstring, inherited fields too.

    Pydantic's `use_attribute_docstrings` misses those, and would read the source each time that the server starts.
    """
    for result in {found for reply in replies for found in _dataclasses_in(reply)}:
        properties = schemas[result.__name__]["properties"]
        for base in filter(is_dataclass, reversed(result.__mro__)):
            for name, docstring in _field_docstrings(base).items():
                properties.get(name, {})["description"] = docstring


def _dataclasses_in(annotation: Any) -> Iterator[type]:
    inner: Iterable[Any] = get_args(annotation)
    if isinstance(annotation, type) and is_dataclass(annotation):
        yield annotation
        inner = get_type_hints(annotation).values()
    for each in inner:
        yield from _dataclasses_in(each)


@cache
def _field_docstrings(result: type) -> dict[str, str]:
    [definition] = ast.parse(inspect.getsource(result)).body
    docstrings = {}
    for statements in pairwise(ast.iter_child_nodes(definition)):
        match statements:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(docstring))):
                docstrings[name] = inspect.cleandoc(docstring)
    return docstrings
