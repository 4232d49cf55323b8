"""Finds a user's own phrases, their equivalents or their terms, in normalized text."""

from collections.abc import Iterable, Iterator
from operator import ne

from misheard.alignment.edits import Run, Words
from misheard.languages.word import Normalizer


class PhraseIndex:
    """Phrases, each with a label, ready to be found in any number of texts."""

    def __init__(self, labelled: Iterable[tuple[str, int]], normalizer: Normalizer) -> None:
        self._labels: dict[tuple[str, ...], set[int]] = {}
        self._lengths: dict[str, set[int]] = {}
        for phrase, label in labelled:
            if words := tuple(map(str, normalizer.words(phrase))):
                self._labels.setdefault(words, set()).add(label)
                self._lengths.setdefault(words[0], set()).add(len(words))

    def find(self, words: Words) -> Iterator[tuple[int, int, set[int]]]:
        """Where each phrase starts and ends, with its labels."""
        for start in [at for at, word in enumerate(words) if word in self._lengths]:
            for end in sorted(start + length for length in self._lengths[words[start]]):
                if end <= len(words) and (labels := self._labels.get(tuple(words[start:end]))):
                    yield start, end, labels

    def longest_shared(self, reference: Words, hypothesis: Words) -> int:
        """The length in words of the longest phrase whose label occurs in both texts, or 0."""
        said = list(self.find(reference))
        heard = list(self.find(hypothesis)) if said else []
        shared = {label for *_, labels in said for label in labels} & {
            label for *_, labels in heard for label in labels
        }
        return max((end - start for start, end, labels in said + heard if labels & shared), default=0)

    def equivalents(self, reference: Words, hypothesis: Words) -> Iterator[Run]:
        """Each two phrases, one in each text, that differ and have a label in common."""
        said = list(self.find(reference))
        for hypothesis_start, hypothesis_end, heard_labels in self.find(hypothesis) if said else ():
            for reference_start, reference_end, said_labels in said:
                run = Run(reference_start, reference_end, hypothesis_start, hypothesis_end)
                if said_labels & heard_labels and ne(*run.sides(reference, hypothesis)):
                    yield run
