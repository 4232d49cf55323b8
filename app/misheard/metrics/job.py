"""One system's test set, ready to be measured."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from operator import itemgetter
from typing import Self, TypeVar

from misheard.alignment.alternatives import resolve
from misheard.languages.characters import UNSPACED, is_unspaced
from misheard.languages.registry import libraries_for
from misheard.metrics.batch import SECTIONS_WITH_SPANS, Batch, line_offsets
from misheard.metrics.critical.casing import Casing, casing_of
from misheard.metrics.speakers.sides import can_score_speakers, comparable, with_crosstalk_ordered
from misheard.model.cells import select_cells
from misheard.model.corpus import Corpus, Side
from misheard.model.limits import enforce, limits, past_limit
from misheard.model.options import Options
from misheard.normalization import normalizer_for

Value = TypeVar("Value")

_BATCH_CHARACTERS = 400_000
_FEWEST_SHARED_CHARACTERS = 10_000
_SAMPLE_ROWS = 2_000
# No script needs this many for a word, and one endless word would otherwise slip past the limit.
_CHARACTERS_TO_A_WORD = 16
_VISIBLE_ASCII = bytes(range(33, 127))


@dataclass(frozen=True)
class Job:
    """One system's utterances, grouped by language, the commonest first, so that each one's tables are loaded once."""

    ids: Sequence[str]
    reference: Side
    system: Side
    options: Options
    """With the commonest language."""
    languages: Mapping[str, range]
    """The utterances of each language."""
    given_positions: Sequence[int] | None = None
    """Where each utterance stood before they were grouped, if that moved any."""

    @classmethod
    def of(cls, corpus: Corpus, system: Side, options: Options, languages: Sequence[str]) -> Self:
        """The job of scoring one of a corpus's systems. `languages` has each utterance's."""
        ids, reference = corpus.ids, corpus.reference
        _refuse_overlong(reference, "reference", options)
        _refuse_overlong(system, "hypothesis", options)
        ranges, positions = _ranges_when_grouped(languages), None
        if len(ranges) > 1:
            positions = sorted(range(len(languages)), key=lambda at: ranges[languages[at]].start)
            ids, reference, system = select_cells(ids, positions), reference.select(positions), system.select(positions)
        if "speakers" in options.sections and not can_score_speakers(reference, system):
            options = options.replace(include=tuple(options.sections - {"speakers"}))
        reference, system = comparable(reference, system)
        system = with_crosstalk_ordered(reference, system, options, ranges)
        job = cls(ids, reference, system, options.replace(language=next(iter(ranges))), ranges, positions)
        return job._with_alternatives_chosen()

    def with_options(self, **changes: object) -> Self:
        return replace(self, options=self.options.replace(**changes))

    def in_given_order(self, values: Sequence[Value]) -> Sequence[Value]:
        """A value for each utterance, put back in the order of the corpus."""
        if self.given_positions is None:
            return values
        return [value for _, value in sorted(zip(self.given_positions, values, strict=True), key=itemgetter(0))]

    def sample(self, side: Side, language: str) -> Sequence[str]:
        """The first texts of a side in one language, which are enough to show how it is written."""
        rows = self.languages[language][:_SAMPLE_ROWS]
        return side.texts[rows.start : rows.stop]

    @property
    def casing(self) -> tuple[Casing, Casing]:
        """What capitals mean in the reference, and in the system's transcripts."""
        return self._casings[self.options.language]

    @cached_property
    def offsets(self) -> tuple[Sequence[int], Sequence[int]]:
        """Where each text starts once its side's are joined, an utterance to a line and in the order of the corpus."""
        return self._offsets_in(self.reference), self._offsets_in(self.system)

    @property
    def signature(self) -> str:
        uses_rules = self.options.normalizer == "standard"
        libraries = [name for code in self.languages for name in libraries_for(code)] if uses_rules else []
        return self.options.signature_for(sorted(self.languages), libraries)

    @property
    def is_worth_sharing(self) -> bool:
        """Whether it takes so long that a second process would gain more than handing the texts over costs."""
        return sum(self.reference.lengths) >= _FEWEST_SHARED_CHARACTERS

    @cached_property
    def batch_rows(self) -> list[tuple[str, slice]]:
        """The language and the utterances of each batch. They come in pairs of one size, to suit two cores."""
        count = 2 * ceil(sum(self.reference.lengths) / (2 * _BATCH_CHARACTERS)) if self.is_worth_sharing else 1
        size = ceil(len(self.ids) / count)
        return [
            (language, slice(start, min(start + size, own.stop)))
            for language, own in self.languages.items()
            for start in own[::size]
        ]

    def batches(self) -> Iterator[Batch]:
        has_spans = not SECTIONS_WITH_SPANS.isdisjoint(self.options.sections)
        needs_casing = self.options.sections & {"critical", "differences"}
        for language, rows in self.batch_rows:
            options = self.options.replace(language=language)
            casing: tuple[Casing, Casing] = self._casings[language] if needs_casing else ("none", "none")
            offsets = (self.offsets[0][rows], self.offsets[1][rows]) if has_spans else None
            yield Batch(self.ids[rows], self.reference[rows], self.system[rows], options, offsets, casing)

    @cached_property
    def _casings(self) -> dict[str, tuple[Casing, Casing]]:
        return {
            code: (casing_of(self.sample(self.reference, code), code), casing_of(self.sample(self.system, code), code))
            for code in self.languages
        }

    def _offsets_in(self, side: Side) -> Sequence[int]:
        offsets = line_offsets(self.in_given_order(side.lengths))
        return offsets if self.given_positions is None else [offsets[at] for at in self.given_positions]

    def _with_alternatives_chosen(self) -> Self:
        normalizers = (
            normalizer_for(self.options.replace(language=code)) for code, rows in self.languages.items() for _ in rows
        )
        reference, system = resolve(self.reference, self.system, normalizers)
        return replace(self, reference=reference, system=system)


def _ranges_when_grouped(languages: Sequence[str]) -> dict[str, range]:
    """Where each language's utterances lie once they are grouped, the commonest language first."""
    ranges, start = {}, 0
    for language, count in Counter(languages).most_common():
        ranges[language] = range(start, start + count)
        start += count
    return ranges


def _refuse_overlong(side: Side, field: str, options: Options) -> None:
    """Refuse a text with too many words, before any work. They are counted again once they are normalized."""
    most = limits().max_words
    if max(side.lengths, default=0) > most:
        for text in side.texts:
            if len(text) > most * _CHARACTERS_TO_A_WORD:
                raise past_limit("max_words", field)
            # Every space and every unspaced letter is among these, and they are counted ten times as fast as words.
            if len(text.encode(errors="ignore").translate(None, _VISIBLE_ASCII)) < most:
                continue
            enforce("max_words", len(text.split(maxsplit=most)), field)
            if options.normalizer == "standard" and is_unspaced(text):
                enforce("max_words", UNSPACED.subn("", text, most + 1)[1], field)
