"""Scores a batch of utterances. Batches are independent and their tallies add, so they can run anywhere."""

from array import array
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from operator import add
from typing import NamedTuple

from misheard.alignment.aligner import Aligner
from misheard.alignment.edits import Run, Words, character_errors, count_edits
from misheard.alignment.located import Text, TextPair
from misheard.languages.characters import close_up
from misheard.languages.word import Normalizer
from misheard.metrics.critical.findings import Finding
from misheard.metrics.critical.judge import Judge, Sightings
from misheard.metrics.critical.names import Casing
from misheard.metrics.differences import edit_pairs, tabulate
from misheard.metrics.formatting import FormattingTally
from misheard.model.corpus import Timing
from misheard.model.counts import Counts, Rate
from misheard.model.limits import limits, past_limit
from misheard.model.options import Options
from misheard.model.results import CriticalError, CriticalKind, Difference, Step
from misheard.normalization import normalizer_for

NEED_SPANS = frozenset({"alignment", "differences", "formatting"})


class Texts(NamedTuple):
    """One side of a batch."""

    texts: Sequence[str]
    casing: Casing = "none"
    offset: int = 0
    timings: Mapping[int, Sequence[Timing]] = {}


class Batch(NamedTuple):
    ids: Sequence[str]
    reference: Texts
    hypothesis: Texts
    options: Options


@dataclass(slots=True)
class Tally:
    rows: "array[int]" = field(default_factory=lambda: array("q"))
    """The four `Counts` of each utterance, one after another."""
    critical_rows: "array[int]" = field(default_factory=lambda: array("q"))
    character_errors: int = 0
    characters: int = 0
    critical: Counter[CriticalKind] = field(default_factory=Counter)
    terms: Sightings = field(default_factory=Counter)
    names: Sightings = field(default_factory=Counter)
    edits: Counter[tuple[str, str]] = field(default_factory=Counter)
    steps: list[Step] = field(default_factory=list)
    differences: list[Difference] = field(default_factory=list)
    critical_errors: list[CriticalError] = field(default_factory=list)
    formatting: FormattingTally = field(default_factory=FormattingTally)
    last_runs: list[Run] = field(default_factory=list)
    """Kept for a corpus of one utterance, to say where in it the errors lie."""

    def absorb(self, other: "Tally") -> None:
        for part in fields(self):
            total = getattr(self, part.name)
            total += getattr(other, part.name)
            setattr(self, part.name, total)

    @property
    def counts(self) -> Counts:
        return Counts(*(sum(self.rows[column::4]) for column in range(4)))

    @property
    def rate(self) -> Rate:
        rows = self.rows
        return Rate(list(map(add, map(add, rows[0::4], rows[1::4]), rows[2::4])), rows[3::4])

    def counts_at(self, at: int) -> Counts:
        return Counts(*self.rows[4 * at : 4 * at + 4])


def tally_batch(batch: Batch, normalizer: Normalizer | None = None) -> Tally:
    """`normalizer` stands in for the one that the options name."""
    scorer = _Scorer(batch, normalizer or normalizer_for(batch.options))
    if NEED_SPANS.isdisjoint(scorer.sections):
        for reference, hypothesis in zip(batch.reference.texts, batch.hypothesis.texts, strict=True):
            scorer.count(reference, hypothesis)
    else:
        offsets = batch.reference.offset, batch.hypothesis.offset
        for at, (reference, hypothesis) in enumerate(zip(batch.reference.texts, batch.hypothesis.texts, strict=True)):
            scorer.explain(at, reference, hypothesis, offsets)
            offsets = offsets[0] + len(reference) + 1, offsets[1] + len(hypothesis) + 1
    if len(batch.ids) > 1:
        scorer.tally.last_runs = []
    return scorer.tally


class _Scorer:
    def __init__(self, batch: Batch, normalizer: Normalizer) -> None:
        options = batch.options
        self.tally, self.sections = Tally(), frozenset(options.include or ())
        self._batch, self._normalizer, self._align = batch, normalizer, Aligner(normalizer, options)
        self._wants_cer, self._wants_critical = "cer" in self.sections, "critical" in self.sections
        self._most_words = limits().max_words
        self._is_standard = options.normalizer == "standard"
        # `standard` makes a word of each character of an unspaced script, and the spaces between those are not text.
        self._tidy: Callable[[str], str] = close_up if self._is_standard else str
        if not self.sections.isdisjoint(("critical", "differences", "formatting")):
            as_standard = options.but(normalizer="standard")
            self._standard = normalizer_for(as_standard)
            self._align_standard = Aligner(self._standard, as_standard)
            self._judge = Judge(self._standard, options, (batch.reference.casing, batch.hypothesis.casing))

    def count(self, reference: str, hypothesis: str) -> None:
        said, heard = self._normalizer.words(reference), self._normalizer.words(hypothesis)
        self._check_length(said, heard)
        heard, runs, _ = self._align(said, heard)
        self._add_counts(said, heard, runs)
        if self._wants_critical:
            if not self._is_standard:
                said, heard = self._standard.words(reference), self._standard.words(hypothesis)
                self._check_length(said, heard)
                heard, runs, _ = self._align_standard(said, heard)
            self._judged(reference, said, heard, runs, None)

    def explain(self, at: int, reference: str, hypothesis: str, offsets: tuple[int, int]) -> None:
        def located(normalizer: Normalizer, align: Aligner) -> TextPair:
            said, heard = Text.of(reference, normalizer, offsets[0]), Text.of(hypothesis, normalizer, offsets[1])
            self._check_length(said.words, heard.words)
            return TextPair.of(said, heard, align)

        tally, batch, pair = self.tally, self._batch, located(self._normalizer, self._align)
        self._add_counts(pair.reference.words, pair.hypothesis.words, pair.runs)
        if "alignment" in self.sections:
            tally.steps += pair.steps()
        if self.sections.isdisjoint(("critical", "differences", "formatting")):
            return
        judged = pair if self._is_standard else located(self._standard, self._align_standard)
        findings = self._judged(
            reference, judged.reference.words, judged.hypothesis.words, judged.runs, judged.reference
        )
        if "differences" in self.sections:
            timings = batch.reference.timings.get(at, ()), batch.hypothesis.timings.get(at, ())
            rows, errors = tabulate(pair, judged, findings, batch.ids[at], timings)
            tally.differences += rows
            tally.critical_errors += errors
            tally.edits.update(edit_pairs(pair))
        if "formatting" in self.sections:
            tally.formatting.add(judged)

    def _check_length(self, said: Words, heard: Words) -> None:
        if len(said) > self._most_words or len(heard) > self._most_words:
            raise past_limit("max_words", "reference" if len(said) > self._most_words else "hypothesis")

    def _add_counts(self, said: Words, heard: Words, runs: list[Run]) -> None:
        tally = self.tally
        tally.rows.fromlist([*count_edits(runs), len(said)])
        tally.last_runs = runs
        if self._wants_cer:
            errors, characters = character_errors(said, heard, runs, self._tidy)
            tally.character_errors += errors
            tally.characters += characters

    def _judged(self, text: str, said: Words, heard: Words, runs: list[Run], located: Text | None) -> list[Finding]:
        tally, judge = self.tally, self._judge
        findings: list[Finding] = []
        if runs or located or self._batch.options.terms:
            case = judge.case(text, said, heard, runs, located)
            findings = judge.critical(case)
            for finding in findings:
                tally.critical[finding.kind] += 1  # type: ignore[index]
            if self._batch.options.terms:
                tally.terms.update(judge.terms(case))
        tally.critical_rows.append(len(findings))
        if located and "differences" in self.sections:
            tally.names.update(judge.names(case))
            findings += judge.harmless(case)
        return findings
