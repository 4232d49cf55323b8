"""Finds known phrases in speech, wherever its spaces fall."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from misheard.languages.word import UNBROKEN, Word

Value = TypeVar("Value")

# Gives the letters of a phrase as they are looked up: with no case, spaces, punctuation or optional marks.
Key = Callable[[str], str]

_PAUSE = "|"


class Vocabulary(Generic[Value]):
    def __init__(self, entries: Iterable[tuple[str, Value]] = ()) -> None:
        # Every start of a phrase is a key too, so that a search can stop at the first letter that leads nowhere.
        self._values: dict[str, tuple[Value, ...]] = {}
        for key, value in entries:
            self.add(key, value)

    def add(self, key: str, value: Value) -> None:
        if key and value not in (known := self._values.get(key, ())):
            self._values[key] = (*known, value)
            while (key := key[:-1]) and key not in self._values:
                self._values[key] = ()

    def get(self, key: str) -> tuple[Value, ...]:
        return self._values.get(key, ())

    def items(self) -> list[tuple[str, Value]]:
        return [(key, value) for key, values in self._values.items() for value in values]

    def at(self, text: str, start: int) -> list[tuple[int, Value]]:
        """Return the end and the value of each phrase that starts at an offset, shortest first."""
        found = []
        for end in range(start + 1, len(text) + 1):
            values = self._values.get(text[start:end])
            if values is None:
                break
            for value in values:
                found.append((end, value))
        return found

    def has_start(self, word: str) -> bool:
        """Whether a phrase is this word, or starts with it."""
        return word in self._values

    def may_start(self, word: str) -> bool:
        """Whether a phrase starts with this word, or the word with a phrase."""
        return word in self._values or bool(self.at(word, 0))


class Speech:
    """A stretch of words as one string of their keys, with a bar at each pause."""

    def __init__(self, words: Sequence[Word], key: Key) -> None:
        self.words = words
        self.starts: list[int] = []
        self.count_at: dict[int, int] = {}
        """For the offset at which each word ends, how many words lie before it."""
        parts, size = [], 0
        for at, word in enumerate(words):
            pause = _PAUSE if at and _is_a_pause(words[at - 1], word) else ""
            parts.append(part := pause + (key(word) or _PAUSE))
            self.starts.append(size + len(pause))
            size += len(part)
            self.count_at[size] = at + 1
        self.text = "".join(parts)

    def between(self, start: int, end: int) -> str:
        """Return the words between two offsets as they are written, or their key if that would cut a word."""
        first = bisect_left(self.starts, start)
        if self.starts[first : first + 1] != [start] or end not in self.count_at:
            return self.text[start:end]
        return " ".join(self.words[first : self.count_at[end]])

    def rest_of_word(self, offset: int) -> tuple[str, int]:
        """Return the letters from an offset to the end of its word, and how many words end there or sooner."""
        end = offset
        while end not in self.count_at:
            end += 1
        count = self.count_at[end]
        return self.words[count - 1][offset - end :] if end > offset else "", count


def _is_a_pause(word: Word, following: Word) -> bool:
    is_a_range = word.gap == "-" and word[0].isdigit() and following[0].isdigit()
    return word.gap.lstrip("'") not in UNBROKEN or bool(following.lead) or is_a_range
