"""The user's own terms: drugs, products, jargon."""

import re
from collections.abc import Iterator, Sequence

from misheard.alignment.phrase_index import PhraseIndex
from misheard.languages.lexicon import Lexicon
from misheard.languages.word import Normalizer
from misheard.metrics.critical.aligned_words import AlignedWords, swap
from misheard.metrics.critical.findings import Finding, changed

_IN_PLACE_OF = "The term {heard} was heard in place of {said}."


class Terms:
    def __init__(self, terms: Sequence[str], standard: Normalizer, lexicon: Lexicon) -> None:
        self._terms = terms
        spellings = ((spelling, label) for label, term in enumerate(terms) for spelling in _spellings(term, lexicon))
        self._index = PhraseIndex(spellings, standard)

    def occurrences(self, aligned: AlignedWords) -> Iterator[tuple[str, bool]]:
        """Each term in the reference, and whether it was heard right."""
        for start, end, labels in self._index.find(aligned.reference):
            yield from ((self._terms[label], _is_heard(aligned, range(start, end))) for label in labels)

    def errors(self, aligned: AlignedWords) -> Iterator[Finding]:
        """The terms that were missed, and those that were heard where the reference has none."""
        in_place_of_one: set[int] = set()
        for stretch in self._edited(aligned):
            run = aligned.with_counterpart(stretch)
            in_place_of_one.update(run.hypothesis)
            yield changed("term", run)
        for stretch in self._edited(aligned.swapped):
            if in_place_of_one.isdisjoint(stretch):
                run = swap(aligned.swapped.with_counterpart(stretch))
                yield Finding("term", run, _IN_PLACE_OF) if run.reference else changed("term", run)

    def _edited(self, aligned: AlignedWords) -> Iterator[range]:
        """The reference's terms that were not heard. Of those that overlap, the first and longest."""
        found = [range(start, end) for start, end, _ in self._index.find(aligned.reference)]
        done = 0
        for stretch in sorted(found, key=lambda stretch: (stretch.start, -len(stretch))):
            if stretch.start >= done and not _is_heard(aligned, stretch):
                done = stretch.stop
                yield stretch


def _is_heard(aligned: AlignedWords, term: range) -> bool:
    """Whether the transcript has a term of the reference, if only as its plural or possessive."""
    if aligned.is_intact(term):
        return True
    run, lexicon = aligned.with_counterpart(term), aligned.vocabulary.lexicon
    said, heard = " ".join(aligned.said(run)), " ".join(aligned.heard(run))
    return heard in _spellings(said, lexicon) or (bool(heard) and said in _spellings(heard, lexicon))


def _spellings(term: str, lexicon: Lexicon) -> set[str]:
    """The term, its possessive and its plural."""
    plural = next((ending for pattern, ending in lexicon.plural_endings if re.search(pattern, term)), "")
    return {term, term + lexicon.names.possessive, term + plural}
