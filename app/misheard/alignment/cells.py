"""Steps grouped by written word, since `$5` or `don't` is one word to a reader and two to the count."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from misheard.model.results import Span, Step


class Cell(NamedTuple):
    steps: Sequence[Step]
    reference_span: Span
    hypothesis_span: Span

    @property
    def is_hit(self) -> bool:
        return all(step.op == "hit" for step in self.steps)

    @property
    def rule(self) -> str | None:
        return next((step.rule for step in self.steps if step.rule), None)


def cells(steps: Iterable[Step]) -> Iterator[Cell]:
    group: list[Step] = []
    start = end = first = last = 0
    for step in steps:
        (said_start, said_end), (heard_start, heard_end) = step.reference_span, step.hypothesis_span
        if group and (said_start < end or heard_start < last):
            group.append(step)
            # An empty span marks a place, and gives way to the first real one.
            start, first = (start if start < end else said_start), (first if first < last else heard_start)
            end, last = max(end, said_end), max(last, heard_end)
            continue
        if group:
            yield Cell(group, (start, end), (first, last))
        group, start, end, first, last = [step], said_start, said_end, heard_start, heard_end
    if group:
        yield Cell(group, (start, end), (first, last))
