"""How much work a request turns out to hold. Its bytes cannot tell: one short reference may face twenty systems."""

from collections.abc import Callable
from contextvars import ContextVar
from math import inf
from typing import TypeVar

Value = TypeVar("Value")

_characters_left: ContextVar[float] = ContextVar("characters_left", default=inf)


class OutgrownError(Exception):
    """The work is more than was allowed for, and should start again where there is room for it."""


def spend(characters: int) -> None:
    """Call it before work that is worth the scoring of this many characters."""
    if (left := _characters_left.get() - characters) < 0:
        raise OutgrownError
    _characters_left.set(left)


def within(characters: float, work: Callable[..., Value], *arguments: object) -> Value:
    token = _characters_left.set(characters)
    try:
        return work(*arguments)
    finally:
        _characters_left.reset(token)
