"""Two texts, aligned, with every word's place in its text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, count, repeat
from operator import ne
from typing import Self

from misheard.alignment.aligner import Aligner, rule_behind
from misheard.alignment.edits import Run, Words
from misheard.alignment.lookalikes import pair_up
from misheard.alignment.respelling import Respelling, replacements
from misheard.languages.word import Normalizer, Word
from misheard.model.results import Operation, Span, Step
from misheard.normalization.standard import splice_spans

_HITS: Iterator[Operation] = repeat("hit")


@dataclass(frozen=True)
class Text:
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
        """Of some words. For none, the empty span at their place."""
        if start < end:
            return self.spans[start][0], self.spans[end - 1][1]
        place = self.spans[start - 1][1] if start else self.offset
        # Between the two words of "it's", the place is where both start.
        if 0 < start < len(self.spans):
            place = min(place, self.spans[start][0])
        return place, place

    def written(self, span: Span) -> str:
        return self.text[span[0] - self.offset : span[1] - self.offset]

    @cached_property
    def written_words(self) -> list[str]:
        text, offset = self.text, self.offset
        return [text[start - offset : end - offset] for start, end in self.spans]

    def inside_a_word(self, at: int) -> bool:
        """Whether the words before and at this position come from one written word."""
        return 0 < at < len(self.spans) and self.spans[at][0] < self.spans[at - 1][1]


@dataclass(frozen=True, slots=True)
class TextPair:
    reference: Text
    hypothesis: Text
    runs: list[Run]
    respellings: Sequence[Respelling]

    @classmethod
    def of(cls, reference: Text, hypothesis: Text, align: Aligner) -> Self:
        words, runs, respellings = align(reference.words, hypothesis.words)
        spans = splice_spans(hypothesis.spans, replacements(respellings))
        return cls(reference, Text(hypothesis.text, words, spans, hypothesis.offset), runs, respellings)

    def steps(self) -> list[Step]:
        respelled = {at: respelling.rule for respelling in self.respellings for at in respelling.run.reference}
        steps: list[Step] = []
        said = heard = 0
        said_total, heard_total = len(self.reference.words), len(self.hypothesis.words)
        ending = Run(said_total, said_total, heard_total, heard_total)
        for run in (*self.runs, ending):
            steps += self._hits(said, run[0], heard, respelled)
            steps += self._edits(run)
            said, heard = run[1], run[3]
        return steps

    def _hits(self, start: int, end: int, first: int, respelled: dict[int, str]) -> list[Step]:
        reference, hypothesis, last = self.reference, self.hypothesis, first + end - start
        words, said, heard = reference.words[start:end], reference.spans[start:end], hypothesis.spans[first:last]
        steps = list(map(Step, _HITS, words, words, said, heard))
        left, right = reference.written_words[start:end], hypothesis.written_words[first:last]
        for at in compress(count(), map(ne, left, right)) if left != right else ():
            steps[at].rule = respelled.get(start + at) or _rule(
                words[at], hypothesis.words[first + at], left[at], right[at]
            )
        return steps

    def _edits(self, run: Run) -> Iterator[Step]:
        start, end, first, last = run
        reference, hypothesis = self.reference, self.hypothesis
        for said, heard in pair_up(reference.words[start:end], hypothesis.words[first:last]):
            op: Operation = "insertion" if said is None else "deletion" if heard is None else "substitution"
            has_said, has_heard = said is not None, heard is not None
            yield Step(
                op,
                reference.words[start] if has_said else None,
                hypothesis.words[first] if has_heard else None,
                reference.span(start, start + has_said),
                hypothesis.span(first, first + has_heard),
            )
            start, first = start + has_said, first + has_heard


def _rule(said: str, heard: str, left: str, right: str) -> str:
    if left.casefold() == right.casefold():
        return "case"
    if not isinstance(said, Word):
        return "normalizer"
    if (rule := rule_behind((said, heard))) in ("letters", "script"):
        return rule
    if "".join(filter(str.isalnum, left)).casefold() == "".join(filter(str.isalnum, right)).casefold():
        return "punctuation"
    return rule or "script"
