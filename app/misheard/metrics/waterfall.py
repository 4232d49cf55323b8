"""What normalization did to the score: group by group, and beside what other settings would give."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple, Self, get_args

from misheard.alignment.cells import cells
from misheard.alignment.located import AlignedTexts
from misheard.languages.registry import language_for
from misheard.languages.word import Group, Normalizer
from misheard.metrics.batch import Batch
from misheard.metrics.differences import repeats
from misheard.metrics.job import Job
from misheard.metrics.metric import Metric
from misheard.metrics.total import TotalErrors
from misheard.metrics.wer import WordErrors
from misheard.model.counts import ratio
from misheard.model.errors import MisheardError
from misheard.model.options import NormalizerName, Options
from misheard.model.results import Normalization, Stage, WhatIf
from misheard.normalization import normalizer_for
from misheard.normalization.fillers import find_fillers
from misheard.normalization.markers import find_markers
from misheard.normalization.standard import ALL_GROUPS, BASIC_GROUPS, RuleNormalizer
from misheard.normalization.third_party import Verbatim

_SWITCHES = {"fillers": "ignore_fillers", "equivalents": "equivalents", "compounds": "merge_compounds"}
_EXAMPLES = 6
_PARTIAL_GROUPS = ALL_GROUPS[len(BASIC_GROUPS) : -1]

# An option, and the value that it is given.
_Change = tuple[str, str | bool]


class _Setting(NamedTuple):
    options: Options
    stand_in: Normalizer | None = None
    """Takes the place of the normalizer that the options name."""


@dataclass
class Waterfall(Metric):
    """The totals at each stage, by the name of its group, and under each change of an option."""

    sections = ("normalization",)

    errors: Counter[str | _Change] = field(default_factory=Counter)
    reference_words: Counter[str | _Change] = field(default_factory=Counter)
    failures: Counter[_Change] = field(default_factory=Counter)
    """How many batches the normalizer could not take."""
    examples: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    """A group, and two spellings that it made equal."""

    @classmethod
    def measure(cls, batch: Batch) -> Self:
        waterfall, options = cls(examples=Counter(_examples(batch))), batch.options
        own = WordErrors.measure(batch).total
        counted = [(_Setting(options), TotalErrors(own.errors, own.reference_words))]

        def count(key: str | _Change, setting: _Setting) -> None:
            total = next((total for earlier, total in counted if earlier == setting), None)
            if total is None:
                total = TotalErrors.measure(replace(batch, options=setting.options, stand_in=setting.stand_in))
                counted.append((setting, total))
            waterfall.errors[key], waterfall.reference_words[key] = total.errors, total.reference_words

        for group, setting in _stages(options):
            count(group, setting)
        for option, value in _changes(options):
            try:
                count((option, value), _Setting(options.replace(**{option: value})))
            except MisheardError:
                waterfall.failures[option, value] = 1
        return waterfall

    def result(self, job: Job) -> dict[str, Any]:
        stages: list[Stage] = []
        for group, _ in _stages(job.options):
            wer, previous = self._wer(group), stages[-1].wer if stages else None
            change = None if previous is None or wer is None else wer - previous
            pairs = Counter({(said, heard): n for (rule, said, heard), n in self.examples.items() if rule == group})
            counts = self.errors[group], self.reference_words[group]
            stages.append(Stage(group, wer, *counts, change, repeats(pairs, _EXAMPLES)))
        others = [WhatIf(*each, None if each in self.failures else self._wer(each)) for each in _changes(job.options)]
        return {"normalization": Normalization(stages, others)}

    def _wer(self, key: str | _Change) -> float | None:
        return ratio(self.errors[key], self.reference_words[key])


def _stages(options: Options) -> Iterator[tuple[str, _Setting]]:
    """Each group of rules, and the setting with those up to it. The last is the options, so the steps add up."""
    plain = options.replace(ignore_fillers=False, equivalents=(), merge_compounds=False)
    for group, name, stand_in in _ladder(options):
        yield group, _Setting(plain.replace(normalizer=name), stand_in)
    for group, option in _SWITCHES.items():
        if value := getattr(options, option):
            plain = plain.replace(**{option: value})
            yield group, _Setting(plain)


def _ladder(options: Options) -> Iterator[tuple[str, object, Normalizer | None]]:
    """Each group, with the name of a normalizer that has it and those before it, or else one to stand in."""
    name = options.normalizer
    yield "raw", "none", None
    if name == "none":
        return
    yield "case", "none", Verbatim(str.casefold if name in ("standard", "basic") else str.lower)
    if name != "jiwer":
        yield "punctuation", "basic", None
    if name == "standard":
        for group in _PARTIAL_GROUPS:
            yield group, name, _standard_up_to(group, options.base_language)
        yield ALL_GROUPS[-1], name, None
    elif name != "basic":
        yield "normalizer", name, None


# Each holds a bounded cache of words, and those of one language are kept.
@lru_cache(len(_PARTIAL_GROUPS))
def _standard_up_to(last: Group, language: str) -> Normalizer:
    return RuleNormalizer(language_for(language), ALL_GROUPS[: ALL_GROUPS.index(last) + 1])


def _changes(options: Options) -> list[_Change]:
    normalizers: list[_Change] = [("normalizer", name) for name in get_args(NormalizerName)]
    return normalizers + [(switch, not getattr(options, switch)) for switch in ("ignore_fillers", "merge_compounds")]


def _examples(batch: Batch) -> Iterator[tuple[str, str, str]]:
    """Each place where a group made two spellings equal: the group, and those."""
    for pair in batch.located:
        yield from _respelled_hits(pair)
    for text in batch.reference.texts:
        yield from ((group, written, "") for group, written in _left_out(text, batch.options))
    for text in batch.hypothesis.texts:
        yield from ((group, "", written) for group, written in _left_out(text, batch.options))


def _respelled_hits(pair: AlignedTexts) -> Iterator[tuple[str, str, str]]:
    reference, hypothesis = pair.reference, pair.hypothesis
    for cell in cells(pair.steps()):
        steps, said, heard = cell
        said_mark, heard_mark = reference.mark_after(said), hypothesis.mark_after(heard)
        if (said_mark == heard_mark and len(steps) == 1 and not steps[0].rule) or not cell.is_hit:
            continue
        if rule := cell.rule:
            yield rule, reference.written(said), hypothesis.written(heard)
        elif said_mark != heard_mark and not (said_mark.isalnum() or heard_mark.isalnum()):
            yield "punctuation", reference.written(said) + said_mark, hypothesis.written(heard) + heard_mark


def _left_out(text: str, options: Options) -> Iterator[tuple[str, str]]:
    """Each marker and each filler that is not counted, after the name of its group."""
    yield from (("markers", marker[0]) for marker in find_markers(text))
    if options.ignore_fillers:
        words, spans = normalizer_for(options.replace(ignore_fillers=False)).located(text)
        for at in find_fillers(words, language_for(options.base_language).fillers):
            yield "fillers", text[slice(*spans[at])]


def wer_with(job: Job, **changes: object) -> float | None:
    """The WER with some options changed. None where that normalizer cannot take the text."""
    try:
        return job.with_options(include=(), **changes).measure_one(TotalErrors).wer
    except MisheardError:
        return None
