"""Two texts, aligned, with every word's place in its text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, count, repeat
from operator import ne
from typing import Self

from misheard.alignment.aligner import Aligner, rule_behind
from misheard.alignment.edits import Run, Words, make_run
from misheard.alignment.lookalikes import LineUp, line_up
from misheard.alignment.respelling import Respelling, replacements
from misheard.languages.word import Normalizer, Word
from misheard.model.results import Operation, Span, Step
from misheard.normalization.standard import splice_spans

_HITS: Iterator[Operation] = repeat("hit")


@dataclass(frozen=True)
class LocatedText:
    """A text, its normalized words and their spans. `offset` is where it starts among its side's utterances."""

    text: str
    words: Words
    spans: Sequence[Span]
    offset: int = 0

    @classmethod
    def of(cls, text: str, normalizer: Normalizer, offset: int = 0) -> Self:
        words, spans = normalizer.located(text)
        return cls(text, words, [(start + offset, end + offset) for start, end in spans] if offset else spans, offset)

    def span(self, start: int, end: int) -> Span:
        """The span of some words. For none, the empty span at their place."""
        if start < end:
            return self.spans[start][0], self.spans[end - 1][1]
        place = self.spans[start - 1][1] if start else self.offset
        # Between the two words of "it's", the place is where both start.
        if 0 < start < len(self.spans):
            place = min(place, self.spans[start][0])
        return place, place

    def written(self, span: Span) -> str:
        return self.text[span[0] - self.offset : span[1] - self.offset]

    def mark_after(self, span: Span) -> str:
        """The character that follows a span, unless it is a space."""
        end = span[1] - self.offset
        return self.text[end : end + 1].strip()

    @cached_property
    def written_words(self) -> list[str]:
        text, offset = self.text, self.offset
        return [text[start - offset : end - offset] for start, end in self.spans]

    def inside_a_word(self, at: int) -> bool:
        """Whether the words before and at this position come from one written word."""
        return 0 < at < len(self.spans) and self.spans[at][0] < self.spans[at - 1][1]


@dataclass(frozen=True)
class AlignedTexts:
    reference: LocatedText
    hypothesis: LocatedText
    runs: list[Run]
    respellings: Sequence[Respelling]
    heard: Words
    """The hypothesis's words before they were respelled."""

    @classmethod
    def of(cls, reference: LocatedText, hypothesis: LocatedText, align: Aligner) -> Self:
        words, runs, respellings = align(reference.words, hypothesis.words)
        spans = splice_spans(hypothesis.spans, replacements(respellings))
        respelled = LocatedText(hypothesis.text, words, spans, hypothesis.offset)
        return cls(reference, respelled, runs, respellings, hypothesis.words)

    def stretches(self) -> Iterator[tuple[Run, Run]]:
        """Each run of hits, with the run of edits after it. The first hits and the last edits may be empty."""
        end = len(self.reference.words), len(self.hypothesis.words)
        reference_at = hypothesis_at = 0
        for run in (*self.runs, Run.between(end, end)):
            yield make_run((reference_at, run.reference_start, hypothesis_at, run.hypothesis_start)), run
            reference_at, hypothesis_at = run.reference_end, run.hypothesis_end

    @cached_property
    def lined_up(self) -> list[LineUp]:
        """For each run, which of its words face each other."""
        return [line_up(*run.sides(self.reference.words, self.hypothesis.words)) for run in self.runs]

    def steps(self) -> list[Step]:
        """One step for each hit and each edit, in order."""
        steps: list[Step] = []
        for (hits, edits), facing in zip(self.stretches(), [*self.lined_up, []], strict=True):
            steps += self._hits(hits)
            steps += self._edits(edits, facing)
        return steps

    def rule_at(self, reference_at: int, hypothesis_at: int, left: str, right: str) -> str:
        """The group of rules that made a hit of two words, which are written differently, as `left` and `right`."""
        if rule := self._respelled.get(reference_at):
            return rule
        if left.casefold() == right.casefold():
            return "case"
        said, heard = self.reference.words[reference_at], self.hypothesis.words[hypothesis_at]
        if not isinstance(said, Word):
            return "normalizer"
        if (rule := rule_behind((said, heard))) in ("letters", "script"):
            return rule
        if "".join(filter(str.isalnum, left)).casefold() == "".join(filter(str.isalnum, right)).casefold():
            return "punctuation"
        return rule or "script"

    @cached_property
    def _respelled(self) -> dict[int, str]:
        return {at: respelling.rule for respelling in self.respellings for at in respelling.run.reference}

    def _hits(self, hits: Run) -> list[Step]:
        reference, hypothesis = self.reference, self.hypothesis
        reference_at, reference_end, hypothesis_at, hypothesis_end = hits
        said, heard = slice(reference_at, reference_end), slice(hypothesis_at, hypothesis_end)
        words = reference.words[said]
        steps = list(map(Step, _HITS, words, words, reference.spans[said], hypothesis.spans[heard]))
        left, right = reference.written_words[said], hypothesis.written_words[heard]
        for at in compress(count(), map(ne, left, right)) if left != right else ():
            steps[at].rule = self.rule_at(reference_at + at, hypothesis_at + at, left[at], right[at])
        return steps

    def _edits(self, run: Run, facing: LineUp) -> Iterator[Step]:
        reference, hypothesis = self.reference, self.hypothesis
        reference_at, _, hypothesis_at, _ = run
        for said, heard in facing:
            if said is None:
                place = reference.span(reference_at, reference_at)
                yield Step("insertion", None, hypothesis.words[hypothesis_at], place, hypothesis.spans[hypothesis_at])
            elif heard is None:
                place = hypothesis.span(hypothesis_at, hypothesis_at)
                yield Step("deletion", reference.words[reference_at], None, reference.spans[reference_at], place)
            else:
                words = reference.words[reference_at], hypothesis.words[hypothesis_at]
                yield Step("substitution", *words, reference.spans[reference_at], hypothesis.spans[hypothesis_at])
            reference_at += said is not None
            hypothesis_at += heard is not None
