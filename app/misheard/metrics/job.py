"""One system's test set, ready to be measured."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Self, TypeVar, cast

from misheard.alignment.alternatives import choose
from misheard.languages.characters import UNSPACED, is_unspaced
from misheard.languages.word import Normalizer
from misheard.metrics.batch import Batch
from misheard.metrics.critical.casing import Casing, casing_of
from misheard.metrics.metric import Metric
from misheard.model.corpus import Corpus, Side
from misheard.model.limits import enforce, limits, past_limit
from misheard.model.options import Options
from misheard.normalization import normalizer_for

AnyMetric = TypeVar("AnyMetric", bound=Metric)
Measure = Callable[[Batch], list[Metric]]
# Does what `map` does. The command line passes one that uses every core and shows progress.
Runner = Callable[[Measure, Iterable[Batch]], Iterable[list[Metric]]]

_BATCH_CHARACTERS = 400_000
# No script needs this many for a word, and one endless word would otherwise slip past the limit.
_CHARACTERS_TO_A_WORD = 16


@dataclass(frozen=True)
class Job:
    ids: Sequence[str]
    reference: Side
    system: Side
    options: Options
    run: Runner = map
    stand_in: Normalizer | None = None
    """Takes the place of the normalizer that the options name."""

    @classmethod
    def of(cls, corpus: Corpus, system: Side, options: Options, run: Runner = map) -> Self:
        """The job of scoring one of a corpus's systems, with the reference's alternatives chosen for it."""
        reference = corpus.reference
        _refuse_overlong(reference, "reference", options)
        _refuse_overlong(system, "hypothesis", options)
        if corpus.has_alternatives:
            normalizer = normalizer_for(options)
            chosen = [choose(*texts, normalizer) for texts in zip(reference.texts, system.texts, strict=True)]
            # Choosing moves the text from under its times.
            reference = replace(reference, texts=chosen, segments={})
        return cls(corpus.ids, reference, system, options, run)

    def with_options(self, **changes: object) -> Self:
        return replace(self, options=self.options.replace(**changes))

    def with_stand_in(self, normalizer: Normalizer) -> Self:
        """The job under a normalizer that no option names. Only this process has it, so no other can help."""
        return replace(self, stand_in=normalizer, run=map)

    @cached_property
    def casing(self) -> tuple[Casing, Casing]:
        """What capitals mean in the reference, and in the system's transcripts."""
        language = self.options.base_language
        return casing_of(self.reference.texts, language), casing_of(self.system.texts, language)

    def measure(self, metrics: Sequence[type[Metric]]) -> list[Metric]:
        """Each metric's measurement of the whole test set."""
        measured = iter(self.run(partial(_measure_batch, metrics), self.batches()))
        totals = next(measured)
        for parts in measured:
            for total, part in zip(totals, parts, strict=True):
                total += part
        return totals

    def measure_one(self, metric: type[AnyMetric]) -> AnyMetric:
        return cast("AnyMetric", self.measure([metric])[0])

    def batches(self) -> Iterator[Batch]:
        casing: tuple[Casing, Casing] = self.casing if self.options.sections else ("none", "none")
        size = max(1, len(self.ids) * _BATCH_CHARACTERS // (1 + sum(self.reference.lengths)))
        said = heard = 0
        for start in range(0, max(1, len(self.ids)), size):
            rows = slice(start, start + size)
            reference, hypothesis = self.reference[rows], self.system[rows]
            yield Batch(self.ids[rows], reference, hypothesis, self.options, (said, heard), casing, self.stand_in)
            said += sum(self.reference.lengths[rows]) + len(reference)
            heard += sum(self.system.lengths[rows]) + len(hypothesis)


def _measure_batch(metrics: Sequence[type[Metric]], batch: Batch) -> list[Metric]:
    return [metric.measure(batch) for metric in metrics]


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
