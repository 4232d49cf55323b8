"""The user's own terms: drugs, products, jargon."""

from collections.abc import Iterator, Sequence

from misheard.alignment.phrase_index import PhraseIndex
from misheard.languages.word import Normalizer
from misheard.metrics.critical.findings import Case, Finding
from misheard.metrics.critical.fluency import is_intact

# Shorter terms have no plural, so that "new" does not find "news".
_SHORTEST_WITH_A_PLURAL = 4


class Terms:
    def __init__(self, terms: Sequence[str], standard: Normalizer) -> None:
        self._terms = terms
        spellings = ((spelling, label) for label, term in enumerate(terms) for spelling in _spellings(term))
        self._index = PhraseIndex(spellings, standard)

    def sightings(self, case: Case) -> Iterator[tuple[str, bool]]:
        """Each term in the reference, and whether it was heard right."""
        for start, end, labels in self._index.find(case.reference):
            yield from ((self._terms[label], is_intact(case, start, end)) for label in labels)

    def errors(self, case: Case) -> Iterator[Finding]:
        """A term that was missed, or one that was heard where the reference has none."""
        in_place_of_one: set[int] = set()
        for start, end in self._edited(case, in_hypothesis=False):
            finding = case.misheard("term", start, end)
            in_place_of_one.update(range(*finding.run[2:]))
            yield finding
        for start, end in self._edited(case, in_hypothesis=True):
            if in_place_of_one.isdisjoint(range(start, end)):
                yield case.misheard("term", start, end, in_hypothesis=True)

    def _edited(self, case: Case, in_hypothesis: bool) -> Iterator[tuple[int, int]]:
        """Of terms that overlap, the first and longest."""
        found = self._index.find(case.hypothesis if in_hypothesis else case.reference)
        done = 0
        for start, end, _ in sorted(found, key=lambda term: (term[0], -term[1])):
            if start >= done and not is_intact(case, start, end, in_hypothesis):
                done = end
                yield start, end


def _spellings(term: str) -> list[str]:
    if len(term) < _SHORTEST_WITH_A_PLURAL or not term[-1].isalpha() or not term[-1].isascii():
        return [term, f"{term}'s"]
    return [term, f"{term}'s", f"{term}es" if term.endswith(("s", "x", "ch", "sh")) else f"{term}s"]
