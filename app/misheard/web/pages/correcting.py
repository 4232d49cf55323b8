"""What the page's script needs to correct the reference: the places that can be changed, and when each is spoken."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

from misheard.metrics.differences import seconds_at
from misheard.model.corpus import Side
from misheard.model.results import Interval, Score, Span
from misheard.references.corrections import Corrected
from misheard.references.disputes import disputes
from misheard.render.prose import Prose
from misheard.web.pages.view import Context

# A paragraph has a time for every so many characters.
_STEP = 30
# An utterance this short that has no times is played from the start of its recording.
_CLIP_CHARACTERS, _CLIP = 400, (0.0, 60.0)


def editable(
    corrected: Corrected, row: int, span: Span, times: Sequence[Interval | None], versions: Sequence[str] = ()
) -> Context:
    """Return a place in an utterance as the script takes it. `versions` has what each system heard there."""
    text = corrected.corpus.reference.texts[row]
    said = " ".join(text[slice(*span)].split())
    heard = [" ".join(version.split()) for version in versions]
    return {
        "target": {
            "utterance": corrected.corpus.ids[row],
            "version": corrected.version(row),
            "start": span[0],
            "end": span[1],
        },
        "text": said,
        "times": list(filter(None, times)) or [_CLIP] * (len(text) <= _CLIP_CHARACTERS),
        "choices": [{"said": each, "votes": heard.count(each)} for each in dict.fromkeys([said, *heard]) if heard],
    }


def can_correct(corrected: Corrected, row: int, score: Score) -> bool:
    """Return whether a score's spans point into the reference itself, and not a choice among its alternatives."""
    return score.reference_text == corrected.corpus.reference.texts[row]


def places_in(
    shown: Prose, corrected: Corrected, row: int, scores: Sequence[Score], systems: Sequence[Side]
) -> Context:
    """Return a place for each paragraph and each marked error in an utterance. `scores` are those of `systems`."""
    reference = corrected.corpus.reference
    time_at = _clock(reference, row, scores, systems)
    edges = accumulate((sum(len(piece.text) for piece in each.pieces) for each in shown.paragraphs), initial=0)
    paragraphs = [
        editable(corrected, row, (start, end), [*map(time_at, range(start, end, _STEP)), time_at(max(start, end - 1))])
        for start, end in pairwise(edges)
    ]
    errors = {
        site.anchor: editable(corrected, row, (each.start, each.end), [each.time], each.versions)
        for site, each in zip(shown.sites, disputes([reference.lengths[row]], scores), strict=False)
    }
    return {"paragraphs": paragraphs, "errors": errors}


def _clock(
    reference: Side, row: int, scores: Sequence[Score], systems: Sequence[Side]
) -> Callable[[int], Interval | None]:
    """Return a function from an offset in the reference to its time: the reference's own, or else a system's."""
    for side, rows in [(reference, None), *zip(systems, (score.differences for score in scores), strict=True)]:
        if segments := side[row].timed_segments:
            # The two texts run side by side from the end of each difference.
            ends = [(0, 0), *((own.reference_span[1], own.hypothesis_span[1]) for own in rows or ())]
            length = side.lengths[row]
            break
    else:
        return lambda offset: None

    def time_at(offset: int) -> Interval:
        said, heard = ends[bisect_right(ends, offset, key=lambda pair: pair[0]) - 1]
        start, end = seconds_at(segments, min(length, heard + offset - said), length)
        return round(start, 2), round(end, 2)

    return time_at
