"""Where in a test set a row lies."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from misheard.model.results import Difference, Score, Span

_CONTEXT = 36


class Context(NamedTuple):
    before: str
    after: str


class Places:
    """The rows' spans point into one text, which has an utterance to a line."""

    def __init__(self, references: Iterable[tuple[str, str]]) -> None:
        """Each utterance's id and text."""
        self._utterances: dict[str, tuple[int, int, str]] = {}
        start = 0
        for position, (name, text) in enumerate(references):
            self._utterances[name] = position, start, text
            start += len(text) + 1

    @classmethod
    def of(cls, score: Score) -> Self:
        return cls((utterance.id, utterance.reference) for utterance in score.utterances or ())

    def __len__(self) -> int:
        return len(self._utterances)

    def span(self, utterance: str) -> Span:
        _, start, text = self._utterances[utterance]
        return start, start + len(text)

    def address(self, row: Difference) -> dict[str, int]:
        """The state that opens the alignment at a row."""
        position, start, _ = self._utterances[row.utterance]
        return {"utterance": position, "focus": row.reference_span[0] - start}

    def context(self, row: Difference) -> Context:
        """A few whole words on each side, from the same utterance."""
        _, offset, text = self._utterances[row.utterance]
        start, end = (edge - offset for edge in row.reference_span)
        return words_around(text, start, end, _CONTEXT)


def words_around(text: str, start: int, end: int, reach: int) -> Context:
    """The whole words within so many characters of a span, on each side."""
    before, after = text[max(0, start - reach) : start], text[end : end + reach]
    if start > reach:
        before = "…" + before[before.find(" ") + 1 :]
    if end + reach < len(text):
        after = (after.rpartition(" ")[0] or after).rstrip(".") + "…"
    return Context(before, after)
