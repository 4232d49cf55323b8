"""Rules that are too slow for every word, and so are asked only around the places where two texts differ."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from misheard.languages.word import Form, Group, Word

_MOST_COMPARED = 20


class Stretch(NamedTuple):
    """A window's part of one text."""

    text: Sequence[Word]
    start: int
    end: int

    @property
    def words(self) -> Sequence[Word]:
        return self.text[self.start : self.end]


# Positions in a text, each with further forms for its word.
Found = Iterable[tuple[int, Sequence[Form]]]


class WindowRule(NamedTuple):
    group: Group
    may_apply: Callable[[Sequence[Word], Sequence[Word]], bool]
    """A quick look at the words of each text that have no partner."""
    forms: Callable[[Stretch, Stretch], tuple[Found, Found]]


def each_side(forms: Callable[[Stretch, Stretch], Found]) -> Callable[[Stretch, Stretch], tuple[Found, Found]]:
    """Return a rule's `forms`, from a function that finds those of the first stretch that it is given."""
    return lambda said, heard: (forms(said, heard), forms(heard, said))


def may_be_respaced(said: Sequence[str], heard: Sequence[str]) -> bool:
    """Whether a word of one text starts a word of the other."""
    for one in said[:_MOST_COMPARED]:
        for other in heard[:_MOST_COMPARED]:
            if one.startswith(other) or other.startswith(one):
                return True
    return min(len(said), len(heard)) > _MOST_COMPARED
