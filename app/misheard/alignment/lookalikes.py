"""Within a run of edits, puts words that look alike opposite each other. That never changes the counts."""

from rapidfuzz.distance import Indel

from misheard.alignment.edits import Words

# Past this, a run is too garbled for any choice to mean much.
_MOST_CHOICES = 4_000

LineUp = list[tuple[int | None, int | None]]


def line_up(reference: Words, hypothesis: Words) -> LineUp:
    """The positions of the words that face each other, with None opposite a deleted or inserted word."""
    if len(reference) == len(hypothesis):
        return [(at, at) for at in range(len(reference))]
    if len(reference) < len(hypothesis):
        return [(said, heard) for heard, said in line_up(hypothesis, reference)]
    partners = _partners(reference, hypothesis)
    return [(at, partners.get(at)) for at in range(len(reference))]


def _partners(longer: Words, shorter: Words) -> dict[int, int]:
    """For each word of the longer side that is not skipped, the position of its partner in the shorter."""
    spare = len(longer) - len(shorter)
    if not shorter or (spare + 1) * len(shorter) > _MOST_CHOICES:
        return {at: at for at in range(len(shorter))}
    # best[k][skipped]: the most likeness with k words placed and at most that many skipped.
    best = [[0.0] * (spare + 1)]
    for at, word in enumerate(shorter):
        row: list[float] = []
        for skipped in range(spare + 1):
            row.append(max(best[-1][skipped] + _likeness(longer[at + skipped], word), row[-1] if row else 0.0))
        best.append(row)
    partners, skipped = {}, spare
    for at in reversed(range(len(shorter))):
        while skipped and best[at + 1][skipped - 1] >= best[at + 1][skipped]:
            skipped -= 1
        partners[at + skipped] = at
    return partners


def _likeness(left: str, right: str) -> float:
    both_numbers = left[0].isdigit() and right[0].isdigit()
    return both_numbers + Indel.normalized_similarity(left[:40], right[:40])
