"""Work done once for each distinct word, in bounded memory."""

from collections.abc import Callable
from typing import Generic, TypeVar

Value = TypeVar("Value")

MOST_ENTRIES = 60_000
LONGEST_KEY = 80
# A server may meet every language in turn, so each cache of languages keeps only those that were met last.
LANGUAGES_KEPT = 24


class WordCache(dict[str, Value], Generic[Value]):
    """Unlike `lru_cache`, a hit is a plain dictionary look-up, and long texts are never kept."""

    def __init__(self, work: Callable[[str], Value]) -> None:
        self._work = work

    def __missing__(self, key: str) -> Value:
        value = self._work(key)
        if len(key) <= LONGEST_KEY:
            if len(self) >= MOST_ENTRIES:
                self.clear()
            self[key] = value
        return value
