"""Several systems under one reference. Where their errors overlap, each is shown for the whole stretch."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, pairwise

import regex

from misheard.model.results import Difference, Score, Span
from misheard.normalization.markers import blanked, find_markers
from misheard.render.marks import Heard, Mark, Site, TurnStart, speaker_marks, uncounted

# A loss of more characters than this, as from a transcript cut short, would swallow the other systems' errors.
_LONG = 100
_WORDS = regex.compile(r"[^\s\p{P}](?:.*[^\s\p{P}])?", regex.DOTALL)


def stacked(scores: Sequence[Score], within: Span) -> list[Mark]:
    reference = scores[0].reference_text or ""
    whole = [(system, row) for system, score in enumerate(scores) for row in _rows_within(score, within)]
    edges = sorted({edge for _, row in whole for edge in row.reference_span})
    speakers = speaker_marks(scores, within)
    turn_starts = [mark.start for mark in speakers if isinstance(mark, TurnStart)]
    rows = [(system, part) for system, row in whole for part in _parts(row, edges, turn_starts, reference)]
    groups: list[tuple[Site, dict[int, list[Difference]]]] = []
    for system, row in sorted(rows, key=lambda entry: entry[1].reference_span):
        start, end = row.reference_span
        if not groups or not (start < groups[-1][0].end or start == end == groups[-1][0].end):
            groups.append((Site(start, end), {}))
        site, by_system = groups[-1]
        site.end = max(site.end, end)
        site.rows.append(row)
        by_system.setdefault(system, []).append(row)
    for site, by_system in groups:
        versions: dict[str, Heard] = {}
        for system, own in sorted(by_system.items()):
            text = _as_heard(reference, site, own)
            alike = versions.get(text.casefold(), Heard(text, (), site.critical))
            versions[text.casefold()] = Heard(
                alike.text,
                [*alike.systems, system] if len(scores) > 1 else (),
                alike.is_outranked and not any(row.critical for row in own),
            )
        site.add_column(reference, (site.start, site.end), list(versions.values()))
    return [*speakers, *(site for site, _ in groups)]


def _rows_within(score: Score, within: Span) -> Sequence[Difference]:
    rows = score.differences or []
    low, high = (
        bisect_left(rows, place, key=lambda row: row.reference_span[0]) for place in (within[0], within[1] + 1)
    )
    return rows[low:high]


def _parts(row: Difference, edges: Sequence[int], turn_starts: Sequence[int], reference: str) -> Iterator[Difference]:
    """A row, cut where a turn starts. A long loss is also cut wherever another row begins or ends."""
    start, end = row.reference_span
    cuts = _between(turn_starts, start, end)
    is_long_loss = end - start > _LONG and row.deletions > row.substitutions
    if is_long_loss:
        cuts = sorted([*cuts, *_between(edges, start, end)])
    pieces = pairwise([start, *cuts, end]) if cuts else ()
    parts = [found.span() for piece in pieces if (found := _WORDS.search(reference, *piece))]
    if len(parts) < 2:
        yield row
        return
    parts[0] = start, parts[0][1]
    if is_long_loss:
        # The whole's reason names every name and number in it, and thousands of parts would each repeat that.
        row = replace(row, reason="Part of a long passage that was lost.")
    heard = iter(row.hypothesis.split())
    for at, (low, high) in enumerate(parts):
        # Each part takes as many of the heard words as it has words, and the last takes the rest.
        words = islice(heard, len(reference[low:high].split()) if at + 1 < len(parts) else None)
        # The deletions and the weight are shared out by length, so that the strip shows them where they are.
        before, after = ((edge - start) / (parts[-1][1] - start) for edge in (parts[at - 1][1] if at else start, high))
        yield replace(
            uncounted(row) if at else row,
            reference_span=(low, high),
            hypothesis=" ".join(words),
            deletions=int(row.deletions * after) - int(row.deletions * before),
            weight=row.weight * (after - before),
        )


def _between(places: Sequence[int], start: int, end: int) -> Sequence[int]:
    return places[bisect_right(places, start) : bisect_left(places, end)]


def _as_heard(reference: str, site: Site, rows: Sequence[Difference]) -> str:
    """A system's version of a whole site: its own words where it was wrong, and the reference's elsewhere."""
    parts: list[str] = []
    done = site.start
    for row in rows:
        start, end = row.reference_span
        parts += _spoken(reference[done:start]), f" {row.hypothesis} " if start == end else row.hypothesis
        done = max(done, end)
    return " ".join("".join([*parts, _spoken(reference[done : site.end])]).split()).strip(",. ")


def _spoken(text: str) -> str:
    """The text without markers such as `<crosstalk>`, which no system heard."""
    return blanked(text, find_markers(text))
