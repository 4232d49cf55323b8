"""The user's own terms: drugs, products, jargon."""

import re
from collections.abc import Iterator, Sequence

from misheard.alignment.phrase_index import PhraseIndex
from misheard.languages.lexicon import Lexicon
from misheard.languages.word import Normalizer
from misheard.metrics.critical.aligned_words import AlignedWords, swap
from misheard.metrics.critical.findings import Finding, changed


class Terms:
    def __init__(self, terms: Sequence[str], standard: Normalizer, lexicon: Lexicon) -> None:
        self._terms = terms
        spellings = ((spelling, label) for label, term in enumerate(terms) for spelling in _spellings(term, lexicon))
        self._index = PhraseIndex(spellings, standard)

    def occurrences(self, aligned: AlignedWords) -> Iterator[tuple[str, bool]]:
        """Each term in the reference, and whether it was heard right."""
        for start, end, labels in self._index.find(aligned.reference):
            yield from ((self._terms[label], aligned.is_intact(range(start, end))) for label in labels)

    def errors(self, aligned: AlignedWords) -> Iterator[Finding]:
        """The terms that were missed, and those that were heard where the reference has none."""
        in_place_of_one: set[int] = set()
        for stretch in self._edited(aligned):
            run = aligned.with_counterpart(stretch)
            in_place_of_one.update(run.hypothesis)
            yield changed("term", run)
        for stretch in self._edited(aligned.swapped):
            if in_place_of_one.isdisjoint(stretch):
                yield changed("term", swap(aligned.swapped.with_counterpart(stretch)))

    def _edited(self, aligned: AlignedWords) -> Iterator[range]:
        """The reference's terms that are not intact. Of those that overlap, the first and longest."""
        found = [range(start, end) for start, end, _ in self._index.find(aligned.reference)]
        done = 0
        for stretch in sorted(found, key=lambda stretch: (stretch.start, -len(stretch))):
            if stretch.start >= done and not aligned.is_intact(stretch):
                done = stretch.stop
                yield stretch


def _spellings(term: str, lexicon: Lexicon) -> set[str]:
    """The term, its possessive and its plural."""
    plural = next((ending for pattern, ending in lexicon.plural_endings if re.search(pattern, term)), "")
    return {term, term + lexicon.names.possessive, term + plural}
