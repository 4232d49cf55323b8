"""An utterance that got better or worse, with its errors marked under the baseline and now."""

from collections.abc import Sequence
from typing import NamedTuple

from misheard.model.results import Changes, Report, UtteranceChange
from misheard.render.places import Places
from misheard.render.prose import Prose, passage

# In characters. A longer one is a recording, which is read in the alignment.
_LONGEST_SHOWN = 700


class ChangedUtterance(NamedTuple):
    change: UtteranceChange
    position: int
    before: Prose | None
    now: Prose | None


def side_by_side(report: Report, changes: Changes, rows: Sequence[UtteranceChange]) -> list[ChangedUtterance]:
    """Some of the utterances that changed, each as both systems heard it."""
    scores = [report.systems[name] for name in (changes.baseline, changes.system)]
    places = [Places.of(score) for score in scores]
    positions = {utterance.id: at for at, utterance in enumerate(scores[0].utterances or ())}

    def marked(row: UtteranceChange, side: int) -> Prose | None:
        return passage([scores[side]], places[side].span(row.id)) if len(row.reference) <= _LONGEST_SHOWN else None

    return [ChangedUtterance(row, positions[row.id], marked(row, 0), marked(row, 1)) for row in rows]
