"""What normalization did to the score: group by group, and beside what other settings would give."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, get_args

from misheard.alignment.aligner import Aligner
from misheard.alignment.edits import count_edits
from misheard.languages.registry import language_for
from misheard.metrics.batch import Batch
from misheard.metrics.commonest import repeats
from misheard.metrics.job import Job
from misheard.metrics.made_equal import Example, made_equal
from misheard.metrics.metric import Metric
from misheard.metrics.stages import STAGES, stage_totals
from misheard.metrics.total import TotalErrors
from misheard.model.counts import ratio
from misheard.model.errors import MisheardError
from misheard.model.function_normalizer import FunctionNormalizer
from misheard.model.options import NormalizerName, Options
from misheard.model.results import Normalization, Stage, WhatIf
from misheard.normalization import as_written_in
from misheard.normalization.fillers import without_fillers

_SWITCHES = {"fillers": "ignore_fillers", "equivalents": "equivalents", "compounds": "merge_compounds"}
_EXAMPLES = 6

# An option, and the value that it is given.
_Change = tuple[str, str | bool]


@dataclass
class Waterfall(Metric):
    """The totals at each stage, by the name of its group, and under each change of an option."""

    sections = ("normalization",)

    errors: Counter[str | _Change] = field(default_factory=Counter)
    reference_words: Counter[str | _Change] = field(default_factory=Counter)
    failures: Counter[str | _Change] = field(default_factory=Counter)
    """How many batches the normalizer could not take."""
    examples: Counter[Example] = field(default_factory=Counter)

    @classmethod
    def measure(cls, batch: Batch) -> "Waterfall":
        """All that can be told from the batch's own words."""
        waterfall, options = Waterfall(examples=Counter(made_equal(batch))), batch.options
        plain = batch if options == _without_switches(options) else replace(batch, options=_without_switches(options))
        total_under = cache(lambda setting: _total(batch if setting == options else plain, setting))
        for key, setting in _settings(options):
            if setting.normalizer == options.normalizer:
                waterfall._add(key, total_under(setting))
        if options.normalizer == "standard":
            as_written = as_written_in(options.base_language)
            for pair in plain.located:
                for group, total in stage_totals(pair, as_written):
                    waterfall._add(group, total)
        return waterfall

    def _add(self, key: str | _Change, total: TotalErrors) -> None:
        self.errors[key] += total.errors
        self.reference_words[key] += total.reference_words

    def result(self, job: Job) -> dict[str, Any]:
        stages: list[Stage] = []
        for group, _ in _stages(job.options):
            wer, previous = self._wer(group), stages[-1].wer if stages else None
            change = None if previous is None or wer is None else wer - previous
            pairs = Counter({(said, heard): n for (rule, said, heard), n in self.examples.items() if rule == group})
            counts = self.errors[group], self.reference_words[group]
            stages.append(Stage(group, wer, *counts, change, repeats(pairs, _EXAMPLES)))
        others = [WhatIf(*each, self._wer(each)) for each in _changes(job.options)]
        return {"normalization": Normalization(stages, others)}

    def _wer(self, key: str | _Change) -> float | None:
        return None if key in self.failures else ratio(self.errors[key], self.reference_words[key])


class OtherNormalizers(Waterfall):
    """The rest of a waterfall, which starts again from the texts and so can be measured in another process."""

    is_slow = True

    @classmethod
    def measure(cls, batch: Batch) -> Waterfall:
        waterfall = Waterfall()
        total_under = cache(lambda setting: TotalErrors.measure(replace(batch, options=setting)))
        for key, setting in _settings(batch.options):
            if setting.normalizer != batch.options.normalizer:
                try:
                    waterfall._add(key, total_under(setting))
                except MisheardError:
                    waterfall.failures[key] = 1
        return waterfall


def _settings(options: Options) -> Iterator[tuple[str | _Change, Options]]:
    """Each stage and each change that has options of its own, with those."""
    yield from ((group, setting) for group, setting in _stages(options) if setting)
    yield from (((option, value), options.replace(**{option: value})) for option, value in _changes(options))


def _without_switches(options: Options) -> Options:
    return options.replace(ignore_fillers=False, equivalents=(), merge_compounds=False)


def _stages(options: Options) -> Iterator[tuple[str, Options | None]]:
    """Each group of rules, with the options that apply those up to it. No options stop at one of `STAGES`."""
    name, setting = options.normalizer, _without_switches(options)
    yield "raw", setting.replace(normalizer="none")
    if name != "none":
        lower = str.casefold if name in ("standard", "basic") else str.lower
        yield "case", setting.replace(normalizer=FunctionNormalizer.of(lower))
    if name not in ("none", "jiwer"):
        yield "punctuation", setting.replace(normalizer="basic")
    if name == "standard":
        yield from ((group, None) for group in STAGES)
    elif name not in ("none", "basic"):
        yield "normalizer", setting
    for group, option in _SWITCHES.items():
        if value := getattr(options, option):
            setting = setting.replace(**{option: value})
            yield group, setting


def _changes(options: Options) -> list[_Change]:
    normalizers: list[_Change] = [("normalizer", name) for name in get_args(NormalizerName)]
    return normalizers + [(switch, not getattr(options, switch)) for switch in ("ignore_fillers", "merge_compounds")]


def _total(batch: Batch, setting: Options) -> TotalErrors:
    """The totals under a setting with the batch's own normalizer, from its alignments or its words."""
    if setting == batch.options:
        errors = sum(sum(count_edits(pair.runs)) for pair in batch.located)
        return TotalErrors(errors, sum(len(pair.reference.words) for pair in batch.located))
    texts = [(pair.reference.words, pair.heard) for pair in batch.located]
    if setting.ignore_fillers:
        fillers = language_for(setting.base_language).fillers
        texts = [(without_fillers(said, fillers), without_fillers(heard, fillers)) for said, heard in texts]
    return TotalErrors.of(texts, Aligner(setting))
