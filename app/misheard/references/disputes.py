"""The places where some system has other words than the reference."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from misheard.metrics.batch import line_offsets
from misheard.model.results import Interval, Score
from misheard.references.corrections import Corrected
from misheard.render.marks import Site
from misheard.render.stacked import stacked


class Dispute(NamedTuple):
    row: int
    start: int
    end: int
    """In the text of that row."""
    versions: Sequence[str]
    """What each system has there. One that agrees has the reference's own words."""
    weight: float
    time: Interval | None


def disputes(lengths: Sequence[int], scores: Sequence[Score]) -> Iterator[Dispute]:
    """Yield the disputes in the order of the text. `lengths` has each utterance's, and `scores` the differences."""
    offsets = line_offsets(lengths)
    for site in stacked(scores, (0, offsets[-1] + lengths[-1])):
        if isinstance(site, Site):
            # Added words are shown after a full stop, but belong before it.
            first = min(own.reference_span[0] for own in site.rows)
            row = bisect_right(offsets, first) - 1
            [(said, heard, _)] = site.columns
            # A lone system is not named.
            others = {system: own.text for own in heard for system in own.systems or [0]}
            versions = [others.get(system, said) for system in range(len(scores))]
            start, weight = first - offsets[row], max(own.weight for own in site.rows)
            yield Dispute(row, start, start + len(said), versions, weight, site.time)


def unsettled(corrected: Corrected, scores: Sequence[Score]) -> list[Dispute]:
    """Return the disputes that the user has yet to decide, the heaviest first."""
    found = disputes(corrected.corpus.reference.lengths, scores)
    remaining = (each for each in found if not corrected.is_settled(each.row, each.start, each.end))
    return sorted(remaining, key=lambda each: -each.weight)
