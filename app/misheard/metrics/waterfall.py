"""What normalization did to the score: group by group, and beside what other settings would give."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, Self, get_args

from misheard.alignment.cells import cells
from misheard.languages.registry import language_for
from misheard.languages.word import Normalizer
from misheard.metrics.batch import Batch
from misheard.metrics.differences import repeats
from misheard.metrics.job import Job
from misheard.metrics.metric import Metric
from misheard.metrics.steps import AlignmentSteps
from misheard.metrics.wer import WordErrors
from misheard.model.errors import MisheardError
from misheard.model.options import NormalizerName, Options
from misheard.model.results import Normalization, Stage, WhatIf
from misheard.normalization import normalizer_for
from misheard.normalization.markers import find_markers
from misheard.normalization.standard import ALL_GROUPS, BASIC_GROUPS, RuleNormalizer
from misheard.normalization.third_party import Verbatim

_SWITCHES = {"fillers": "ignore_fillers", "equivalents": "equivalents", "compounds": "merge_compounds"}
_EXAMPLES = 6


@dataclass
class Waterfall(Metric):
    """It measures nothing itself: its result comes from counting the job again under other settings."""

    sections = ("normalization",)

    @classmethod
    def measure(cls, batch: Batch) -> Self:
        return cls()

    def result(self, job: Job) -> dict[str, Any]:
        job = job.with_options(include=())
        examples = _examples(job)
        stages: list[Stage] = []
        for group, stage in _stages(job):
            counts = stage.measure_one(WordErrors).total
            previous = stages[-1].wer if stages else None
            change = None if previous is None or counts.wer is None else counts.wer - previous
            shown = repeats(examples[group], _EXAMPLES)
            stages.append(Stage(group, counts.wer, counts.errors, counts.reference_words, change, shown))
        return {"normalization": Normalization(stages, list(_alternatives(job, stages[-1].wer)))}


def _stages(job: Job) -> Iterator[tuple[str, Job]]:
    """Each group of rules, and the job with those up to it. The last is the job itself, so the steps add up."""
    options = job.options
    plain = job.with_options(ignore_fillers=False, equivalents=(), merge_compounds=False)
    for group, name, stand_in in _ladder(options.normalizer):
        named = plain.with_options(normalizer=name)
        yield group, named.with_stand_in(stand_in) if stand_in else named
    for group, option in _SWITCHES.items():
        if value := getattr(options, option):
            plain = plain.with_options(**{option: value})
            yield group, plain


def _ladder(name: object) -> Iterator[tuple[str, object, Callable[[str], Normalizer] | None]]:
    """Each group, with what gives a normalizer that has it and those before it. None stands for the named one."""
    yield "raw", "none", None
    if name == "none":
        return
    yield "case", "none", lambda _: Verbatim(str.casefold if name in ("standard", "basic") else str.lower)
    if name != "jiwer":
        yield "punctuation", "basic", None
    if name == "standard":
        for last in range(len(BASIC_GROUPS), len(ALL_GROUPS) - 1):
            yield ALL_GROUPS[last], name, partial(_with_groups, last + 1)
        yield ALL_GROUPS[-1], name, None
    elif name != "basic":
        yield "normalizer", name, None


def _with_groups(count: int, language: str) -> Normalizer:
    return RuleNormalizer(language_for(language), ALL_GROUPS[:count])


def _examples(job: Job) -> defaultdict[str, Counter[tuple[str, str]]]:
    """By group: the pairs of spellings that it made equal."""
    examples: defaultdict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    # The first batch is hours of speech, which is examples enough.
    batch = next(job.batches())
    reference, hypothesis = ("\n".join(side.texts) for side in (batch.reference, batch.hypothesis))
    for cell in cells(AlignmentSteps.measure(batch).steps):
        if cell.is_hit:
            spans = (reference, cell.reference_span), (hypothesis, cell.hypothesis_span)
            said, heard = (text[start:end] for text, (start, end) in spans)
            marks = [text[end : end + 1].strip() for text, (_, end) in spans]
            if rule := cell.rule:
                examples[rule][said, heard] += 1
            elif marks[0] != marks[1] and not any(map(str.isalnum, marks)):
                examples["punctuation"][said + marks[0], heard + marks[1]] += 1
    examples["markers"].update((marker[0], "") for marker in find_markers(reference))
    examples["markers"].update(("", marker[0]) for marker in find_markers(hypothesis))
    if job.options.ignore_fillers:
        examples["fillers"].update((filler, "") for filler in _fillers(reference, job.options))
        examples["fillers"].update(("", filler) for filler in _fillers(hypothesis, job.options))
    return examples


def _fillers(text: str, options: Options) -> list[str]:
    kept = set(normalizer_for(options).located(text)[1])
    _, spans = normalizer_for(options.replace(ignore_fillers=False)).located(text)
    return [text[start:end] for start, end in spans if (start, end) not in kept]


def _alternatives(job: Job, wer: float | None) -> Iterator[WhatIf]:
    options = job.options
    changes: list[tuple[str, str | bool]] = [("normalizer", name) for name in get_args(NormalizerName)]
    changes += [(switch, not getattr(options, switch)) for switch in ("ignore_fillers", "merge_compounds")]
    for option, value in changes:
        yield WhatIf(option, value, wer if getattr(options, option) == value else wer_with(job, **{option: value}))


def wer_with(job: Job, **changes: object) -> float | None:
    """The WER with some options changed. None where that normalizer cannot take the text."""
    try:
        return job.with_options(include=(), **changes).measure_one(WordErrors).total.wer
    except MisheardError:
        return None
