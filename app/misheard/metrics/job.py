"""One system against the reference: cut into batches, and tallied."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from misheard.alignment.alternatives import choose
from misheard.languages.characters import UNSPACED, is_unspaced
from misheard.metrics.critical.names import casing_of
from misheard.metrics.tally import Batch, Tally, Texts, tally_batch
from misheard.model.corpus import Corpus, Side
from misheard.model.effort import spend
from misheard.model.limits import enforce, limits, past_limit
from misheard.model.options import Options
from misheard.normalization import normalizer_for

# Tallies batches, in order. The command line passes one that uses every core and shows progress.
Runner = Callable[[Iterable[Batch]], Iterable[Tally]]

_BATCH_CHARACTERS = 400_000
# No script needs this many for a word, and one endless word would otherwise slip past the limit.
_CHARACTERS_TO_A_WORD = 16
# What even an empty utterance costs, and how many times as long a report takes with its normalization.
_CHARACTERS_TO_AN_UTTERANCE, _NORMALIZATION_WEIGHT = 20, 4


def in_this_process(batches: Iterable[Batch]) -> Iterable[Tally]:
    return map(tally_batch, batches)


@dataclass(frozen=True, slots=True)
class Job:
    ids: Sequence[str]
    reference: Side
    system: Side
    options: Options

    @classmethod
    def of(cls, corpus: Corpus, system: Side, options: Options) -> Self:
        reference = corpus.reference
        _refuse_overlong(reference, "reference", options)
        _refuse_overlong(system, "hypothesis", options)
        characters = sum(reference.lengths) + sum(system.lengths) + _CHARACTERS_TO_AN_UTTERANCE * len(corpus.ids)
        spend(characters * (_NORMALIZATION_WEIGHT if "normalization" in (options.include or ()) else 1))
        if corpus.has_alternatives:
            normalizer = normalizer_for(options)
            chosen = [choose(*texts, normalizer) for texts in zip(reference.texts, system.texts, strict=True)]
            # Choosing moves the text from under its times.
            reference = replace(reference, texts=chosen, timings={})
        return cls(corpus.ids, reference, system, options)

    def with_options(self, **changes: object) -> Self:
        return replace(self, options=self.options.but(**changes))

    def tally(self, run: Runner = in_this_process) -> Tally:
        tallies = iter(run(self.batches()))
        total = next(tallies)
        for tally in tallies:
            total.absorb(tally)
        return total

    def batches(self) -> Iterator[Batch]:
        sides = self.reference, self.system
        language = self.options.base_language
        casings = [casing_of(side.texts, language) if self.options.include else "none" for side in sides]
        offsets = [0, 0]
        size = max(1, len(self.ids) * _BATCH_CHARACTERS // (1 + sum(self.reference.lengths)))
        for start in range(0, max(1, len(self.ids)), size):
            texts = []
            for at, side in enumerate(sides):
                part = side.texts[start : start + size]
                times = (
                    {row: side.timings[start + row] for row in range(len(part)) if start + row in side.timings}
                    if side.timings
                    else {}
                )
                texts.append(Texts(part, casings[at], offsets[at], times))
                offsets[at] += sum(map(len, part)) + len(part)
            yield Batch(self.ids[start : start + size], texts[0], texts[1], self.options)


def _refuse_overlong(side: Side, field: str, options: Options) -> None:
    """Before any work, so that the refusal is quick. The words are counted again once they are normalized."""
    most = limits().max_words
    if max(side.lengths, default=0) > most:
        for text in side.texts:
            if len(text) > most * _CHARACTERS_TO_A_WORD:
                raise past_limit("max_words", field)
            enforce("max_words", len(text.split(maxsplit=most)), field)
            if options.normalizer == "standard" and is_unspaced(text):
                enforce("max_words", UNSPACED.subn("", text, most + 1)[1], field)
