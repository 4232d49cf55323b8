"""Opposites and other small sets whose members rule each other out: left and right, Tuesday and Thursday."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import product
from typing import NamedTuple

from misheard.languages.cache import WordCache
from misheard.languages.lexicon import Lexicon

# Two sets that every lexicon has anyway.
_MONTHS, _UNITS = -1, -2
# A shorter symbol, such as "m" or "am", is more often something else.
_SHORTEST_UNIT = 3


class Membership(NamedTuple):
    set_number: int
    member: int | str


class Contrasts:
    def __init__(self, lexicon: Lexicon, base_forms: Callable[[str], Iterable[str]]) -> None:
        self._months, self._units, self._base_forms = lexicon.months, lexicon.units, base_forms
        self._listed: defaultdict[str, list[Membership]] = defaultdict(list)
        for set_number, members in enumerate(lexicon.contrasts.replace(";", "\n").splitlines()):
            for member, words in enumerate(members.split("|")):
                for word in words.split():
                    self._listed[word].append(Membership(set_number, member))
        self._memberships_of = WordCache(self._memberships).__getitem__

    def contradict(self, one: str, other: str) -> bool:
        """Whether two words are different members of one set."""
        if not self._memberships_of(one):
            return False
        pairs = product(self._memberships_of(one), self._memberships_of(other))
        return any(left.set_number == right.set_number for left, right in pairs) and not self.agree(one, other)

    def agree(self, one: str, other: str) -> bool:
        """Whether two words are one member of a set, as "mum" and "mom" are."""
        own = self._memberships_of(one)
        return bool(own) and any(membership in own for membership in self._memberships_of(other))

    def _memberships(self, word: str) -> tuple[Membership, ...]:
        """What a word is in each set that has it, or else a base form of it."""
        forms = (word,) if word in self._listed else self._base_forms(word)
        memberships = [membership for form in forms for membership in self._listed.get(form, ())]
        if word in self._months:
            memberships.append(Membership(_MONTHS, self._months[word]))
        if word in self._units and len(word) >= _SHORTEST_UNIT:
            memberships.append(Membership(_UNITS, self._units[word]))
        return tuple(memberships)
