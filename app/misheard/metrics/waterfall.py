"""What normalization did to the score: group by group, and beside what other settings would give."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from typing import get_args

from misheard.alignment.cells import cells
from misheard.languages.registry import language_for
from misheard.languages.word import Normalizer
from misheard.metrics.differences import repeats
from misheard.metrics.job import Job, Runner
from misheard.metrics.tally import tally_batch
from misheard.model.counts import Counts
from misheard.model.errors import MisheardError
from misheard.model.options import NormalizerName, Options
from misheard.model.results import Normalization, Stage, WhatIf
from misheard.normalization import normalizer_for
from misheard.normalization.markers import find_markers
from misheard.normalization.standard import ALL_GROUPS, BASIC_GROUPS, RuleNormalizer
from misheard.normalization.third_party import Verbatim

_SWITCHES = {"fillers": "ignore_fillers", "equivalents": "equivalents", "compounds": "merge_compounds"}
_EXAMPLES = 6


def normalization(job: Job, final: Counts, run: Runner) -> Normalization:
    job = job.with_options(include=())
    examples = _examples(job)
    stages: list[Stage] = []
    for group, counts in _stages(job, run):
        previous = stages[-1].wer if stages else None
        change = None if previous is None or counts.wer is None else counts.wer - previous
        shown = repeats(examples[group], _EXAMPLES)
        stages.append(Stage(group, counts.wer, counts.errors, counts.reference_words, change, shown))
    return Normalization(stages, list(_alternatives(job, final, run)))


def _stages(job: Job, run: Runner) -> Iterator[tuple[str, Counts]]:
    """The last stage is the job itself, so the steps always add up to the final WER."""
    options = job.options
    plain = job.with_options(ignore_fillers=False, equivalents=(), merge_compounds=False)
    for group, name, normalizer in _ladder(options.normalizer, options.base_language):
        runner = partial(map, partial(tally_batch, normalizer=normalizer)) if normalizer else run
        yield group, plain.with_options(normalizer=name).tally(runner).counts
    for group, option in _SWITCHES.items():
        if value := getattr(options, option):
            plain = plain.with_options(**{option: value})
            yield group, plain.tally(run).counts


def _ladder(name: NormalizerName, language: str) -> Iterator[tuple[str, NormalizerName, Normalizer | None]]:
    """Each group, with a normalizer that has it and those before it. None stands for the named one."""
    yield "raw", "none", None
    if name == "none":
        return
    yield "case", "none", Verbatim(str.casefold if name in ("standard", "basic") else str.lower)
    if name != "jiwer":
        yield "punctuation", "basic", None
    if name == "standard":
        for last in range(len(BASIC_GROUPS), len(ALL_GROUPS) - 1):
            yield ALL_GROUPS[last], name, RuleNormalizer(language_for(language), ALL_GROUPS[: last + 1])
        yield ALL_GROUPS[-1], name, None
    elif name != "basic":
        yield "normalizer", name, None


def _examples(job: Job) -> defaultdict[str, Counter[tuple[str, str]]]:
    """By group: the pairs of spellings that it made equal."""
    examples: defaultdict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    # The first batch is hours of speech, which is examples enough.
    batch = next(job.with_options(include=("alignment",)).batches())
    reference, hypothesis = ("\n".join(side.texts) for side in (batch.reference, batch.hypothesis))
    for cell in cells(tally_batch(batch).steps):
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
    _, spans = normalizer_for(options.but(ignore_fillers=False)).located(text)
    return [text[start:end] for start, end in spans if (start, end) not in kept]


def _alternatives(job: Job, final: Counts, run: Runner) -> Iterator[WhatIf]:
    options = job.options
    changes: list[tuple[str, str | bool]] = [("normalizer", name) for name in get_args(NormalizerName)]
    changes += [(switch, not getattr(options, switch)) for switch in ("ignore_fillers", "merge_compounds")]
    for option, value in changes:
        yield WhatIf(
            option, value, final.wer if getattr(options, option) == value else wer_with(job, run, **{option: value})
        )


def wer_with(job: Job, run: Runner, **changes: object) -> float | None:
    """None where that normalizer cannot take the text."""
    try:
        return job.with_options(include=(), **changes).tally(run).counts.wer
    except MisheardError:
        return None
