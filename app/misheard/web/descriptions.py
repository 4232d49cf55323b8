"""The replies' fields are described once, by the docstrings under them in the result classes."""

import ast
import inspect
from collections.abc import Iterator
from dataclasses import is_dataclass
from functools import cache
from itertools import pairwise
from typing import Any

from misheard.model.corpus import Reading
from misheard.model.errors import Notice
from misheard.model.results import Result


def describe_fields(schemas: dict[str, Any]) -> None:
    """Add a description to each field of these OpenAPI schemas that has a docstring, inherited fields too.

    Pydantic's `use_attribute_docstrings` misses those, and would read the source each time that the server starts.
    """
    for result in (Notice, Reading, *_subclasses(Result)):
        properties = schemas.get(result.__name__, {}).get("properties", {})
        for base in filter(is_dataclass, reversed(result.__mro__)):
            for name, docstring in _field_docstrings(base).items():
                properties.get(name, {})["description"] = docstring


def _subclasses(base: type) -> Iterator[type]:
    subclass: type
    for subclass in base.__subclasses__():
        yield subclass
        yield from _subclasses(subclass)


@cache
def _field_docstrings(result: type) -> dict[str, str]:
    [definition] = ast.parse(inspect.getsource(result)).body
    docstrings = {}
    for statements in pairwise(ast.iter_child_nodes(definition)):
        match statements:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(docstring))):
                docstrings[name] = inspect.cleandoc(docstring)
    return docstrings
