"""Work done once for each distinct word, in bounded memory."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")

# In all the caches together, since a process that meets many languages has hundreds of them.
MOST_ENTRIES = 500_000
LONGEST_KEY = 80
# More than there are languages with rules, so none is built twice. Any other code can be sent, so there is a bound.
LANGUAGES_KEPT = 128

# The cache that holds each entry.
_holders: list["WordCache[Any]"] = []


class WordCache(dict[str, Value], Generic[Value]):
    """Unlike `lru_cache`, a hit is a plain dictionary look-up, and long texts are never kept."""

    def __init__(self, work: Callable[[str], Value]) -> None:
        self._work = work

    def __missing__(self, key: str) -> Value:
        value = self._work(key)
        if len(key) <= LONGEST_KEY:
            if len(_holders) >= MOST_ENTRIES:
                _clear_all()
            _holders.append(self)
            self[key] = value
        return value


def _clear_all() -> None:
    for cache in _holders:
        cache.clear()
    _holders.clear()
