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
    """The steps in order, with those together that share a written word on either side."""
    group: list[Step] = []
    said = heard = (0, 0)
    for step in steps:
        if group and (step.reference_span[0] < said[1] or step.hypothesis_span[0] < heard[1]):
            group.append(step)
            said, heard = _extended(said, step.reference_span), _extended(heard, step.hypothesis_span)
            continue
        if group:
            yield Cell(group, said, heard)
        group, said, heard = [step], step.reference_span, step.hypothesis_span
    if group:
        yield Cell(group, said, heard)


def _extended(span: Span, later: Span) -> Span:
    """The span from one to a later one. An empty span only marks a place, and gives way to the first real one."""
    start, end = span
    return start if start < end else later[0], max(end, later[1])
