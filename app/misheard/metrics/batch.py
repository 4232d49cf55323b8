"""Some utterances of one system beside their references. Each is aligned once, however many metrics look at it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, starmap
from typing import NamedTuple

from misheard.alignment.aligner import Aligner
from misheard.alignment.edits import Run, Words
from misheard.alignment.located import AlignedTexts, LocatedText
from misheard.languages.word import Normalizer
from misheard.metrics.critical.casing import Casing
from misheard.model.corpus import Side
from misheard.model.limits import limits, past_limit
from misheard.model.options import Options
from misheard.normalization import normalizer_for

# The sections that point into the texts, which takes twice as long as counting.
SECTIONS_WITH_SPANS = frozenset({"alignment", "differences", "formatting", "normalization", "speakers"})


class Alignment(NamedTuple):
    """One utterance's normalized words on both sides, and the runs of edits between them."""

    reference: Words
    hypothesis: Words
    runs: list[Run]


@dataclass(frozen=True)
class Batch:
    """Batches are independent of each other, so they can be measured in any process. Each has one language."""

    ids: Sequence[str]
    reference: Side
    hypothesis: Side
    options: Options
    offsets: tuple[Sequence[int], Sequence[int]] | None = None
    """Where each text starts in its side of the whole test set. None counts from the start of the batch."""
    casing: tuple[Casing, Casing] = ("none", "none")
    """What capitals mean on each side, which one short utterance cannot show."""

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def normalizer(self) -> Normalizer:
        return normalizer_for(self.options)

    @cached_property
    def has_spans(self) -> bool:
        return not SECTIONS_WITH_SPANS.isdisjoint(self.options.sections)

    @cached_property
    def alignments(self) -> list[Alignment]:
        if self.has_spans:
            return [Alignment(pair.reference.words, pair.hypothesis.words, pair.runs) for pair in self.located]
        return list(starmap(Alignment, self._align_each()))

    def words_and_runs(self) -> Iterable[tuple[Words, Words, list[Run]]]:
        """The alignments, which are not kept if no section will look at them again. That saves a tenth."""
        return self.alignments if self.options.sections else self._align_each()

    @cached_property
    def located(self) -> list[AlignedTexts]:
        """The same alignments, with each word's place in its text."""
        align, most = Aligner(self.options), limits().max_words
        sides = self.reference, self.hypothesis
        offsets = self.offsets or [line_offsets(side.lengths) for side in sides]
        references, hypotheses = map(self._located_texts, sides, offsets)
        pairs = []
        for said, heard in zip(references, hypotheses, strict=True):
            check_length(said.words, heard.words, most)
            pairs.append(AlignedTexts.of(said, heard, align))
        return pairs

    @property
    def under_standard(self) -> "Batch":
        """The batch under `standard`, whose words remember how they were written."""
        return self if self.options.normalizer == "standard" else self._standard_copy

    @cached_property
    def _standard_copy(self) -> "Batch":
        return replace(self, options=self.options.replace(normalizer="standard"))

    def _align_each(self) -> Iterator[tuple[Words, Words, list[Run]]]:
        words, align, most = self.normalizer.words_of_each, Aligner(self.options), limits().max_words
        for said, heard in zip(words(self.reference.texts), words(self.hypothesis.texts), strict=True):
            check_length(said, heard, most)
            respelled, runs, _ = align(said, heard)
            yield said, respelled, runs

    def _located_texts(self, side: Side, offsets: Sequence[int]) -> list[LocatedText]:
        return [LocatedText.of(text, self.normalizer, offset) for text, offset in zip(side.texts, offsets, strict=True)]


def line_offsets(lengths: Sequence[int]) -> list[int]:
    """Where each of some texts starts once they are joined, one to a line."""
    return list(accumulate((length + 1 for length in lengths[:-1]), initial=0))


def check_length(said: Words, heard: Words, most: int) -> None:
    if len(said) > most or len(heard) > most:
        raise past_limit("max_words", "reference" if len(said) > most else "hypothesis")
