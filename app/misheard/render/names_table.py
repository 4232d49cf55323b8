"""Which system got which name or term."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from misheard.model.results import Recall, Score


class NameRow(NamedTuple):
    text: str
    is_term: bool
    recalls: Sequence[Recall | None]

    @property
    def occurrences(self) -> int:
        return max(recall.occurrences for recall in self.recalls if recall)

    @property
    def misses(self) -> int:
        return sum(recall.occurrences - recall.correct for recall in self.recalls if recall)


def names_by_system(scores: Sequence[Score]) -> list[NameRow]:
    """The user's terms first, then the names, each with the most missed first. Of equals, the lowest recall."""
    rows = []
    for part in ("terms", "names"):
        recalls = [{recall.text: recall for recall in score[part] or ()} for score in scores]
        texts = dict.fromkeys(text for own in recalls for text in own)
        rows += [NameRow(text, part == "terms", [own.get(text) for own in recalls]) for text in texts]
    return sorted(rows, key=lambda row: (not row.is_term, -row.misses, row.occurrences or inf))
