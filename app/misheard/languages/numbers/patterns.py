"""Matches patterns of words and slots, such as `viertel nach {hour}`, against speech."""

import re
from collections.abc import Callable, Iterable, Mapping

from misheard.languages.numbers.vocabulary import Key, Vocabulary
from misheard.languages.table import written_out

# The ways to write what fills a slot, the plainest first.
Writings = tuple[str, ...]
# Where something that was read ends, and the ways to write it.
Reading = tuple[int, Writings]
# Reads a slot, given by its name, at an offset.
SlotReader = Callable[[str, int], list[Reading]]
# Writes what a pattern means, from what fills each of its slots.
Writer = Callable[[Mapping[str, Writings]], Iterable[str]]

SLOT = re.compile(r"\{(\w+)\}")


class Patterns:
    """A tree, in which patterns that start alike share the work of matching that start."""

    def __init__(self) -> None:
        self.after_words: Vocabulary[Patterns] = Vocabulary()
        self._after_slots: dict[str, Patterns] = {}
        self._writers: list[Writer] = []

    def add(self, pattern: str, writer: Writer, key: Key) -> None:
        for choice in written_out(pattern):
            node = self
            # Words and slots take turns.
            for at, part in enumerate(SLOT.split(choice)):
                if at % 2:
                    node = node._after_slots.setdefault(part, Patterns())
                elif words := key(part):
                    if not node.after_words.get(words):
                        node.after_words.add(words, Patterns())
                    [node] = node.after_words.get(words)
            if writer not in node._writers:
                node._writers.append(writer)

    def at(self, text: str, start: int, read: SlotReader) -> list[Reading]:
        """Return each match from an offset on."""
        found: list[Reading] = []
        self._match(text, start, read, {}, found)
        return found

    def _match(
        self, text: str, start: int, read: SlotReader, filled: Mapping[str, Writings], found: list[Reading]
    ) -> None:
        """Add to `found` each way to finish a pattern from here, given the slots that are filled so far."""
        for writer in self._writers:
            if writings := tuple(writer(filled)):
                found.append((start, writings))
        for end, node in self.after_words.at(text, start):
            node._match(text, end, read, filled, found)
        for slot, node in self._after_slots.items():
            for end, writings in read(slot, start):
                node._match(text, end, read, {**filled, slot: writings}, found)
