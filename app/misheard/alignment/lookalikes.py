"""Within a run of edits, pairs the words that look alike. That never changes the counts."""

from rapidfuzz.distance import Indel

from misheard.alignment.edits import Words

# Past this, a run is too garbled for any pairing to mean much.
_MOST_CHOICES = 4_000

Pair = tuple[int | None, int | None]


def pair_up(reference: Words, hypothesis: Words) -> list[Pair]:
    """Positions in each text, with None opposite a deleted or inserted word."""
    if len(reference) == len(hypothesis):
        return [(at, at) for at in range(len(reference))]
    if len(reference) < len(hypothesis):
        return [(said, heard) for heard, said in pair_up(hypothesis, reference)]
    partners = _partners(reference, hypothesis)
    return [(at, partners.get(at)) for at in range(len(reference))]


def _partners(longer: Words, shorter: Words) -> dict[int, int]:
    """Every word of the shorter side gets a partner, so the only choice is which words of the longer to skip."""
    spare = len(longer) - len(shorter)
    if not shorter or (spare + 1) * len(shorter) > _MOST_CHOICES:
        return {at: at for at in range(len(shorter))}
    # best[k][skipped]: the most likeness with k words paired and at most that many skipped.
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
