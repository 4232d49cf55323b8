"""Several systems under one reference. Where their errors overlap, each is shown for the whole stretch."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import regex

from misheard.model.results import Difference, Score, Span
from misheard.render.marks import Heard, Mark, Site

# A loss of more characters than this, as from a transcript cut short, would swallow the other systems' errors.
_LONG = 100
_WORDS = regex.compile(r"[^\s\p{P}](?:.*[^\s\p{P}])?", regex.DOTALL)


def stacked(scores: Sequence[Score], within: Span) -> list[Mark]:
    reference = scores[0].reference_text or ""
    whole = [(system, row) for system, score in enumerate(scores) for row in _rows_within(score, within)]
    edges = sorted({edge for _, row in whole for edge in row.reference_span})
    rows = [(system, part) for system, row in whole for part in _parts(row, edges, reference)]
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
    return [site for site, _ in groups]


def _rows_within(score: Score, within: Span) -> Sequence[Difference]:
    rows = score.differences or []
    low, high = (
        bisect_left(rows, place, key=lambda row: row.reference_span[0]) for place in (within[0], within[1] + 1)
    )
    return rows[low:high]


def _parts(row: Difference, edges: Sequence[int], reference: str) -> Iterator[Difference]:
    """A long loss, cut wherever another begins or ends. The first part has all that was heard."""
    start, end = row.reference_span
    is_long_loss = end - start > _LONG and row.deletions > row.substitutions
    cuts = edges[bisect_left(edges, start) : bisect_right(edges, end)] if is_long_loss else ()
    parts = [words.span() for part in pairwise(cuts) if (words := _WORDS.search(reference, *part))]
    if len(parts) < 2:
        yield row
        return
    # The deletions are shared out by length, so that the strip shows them where they are.
    so_far = [row.deletions * (edge - start) // (parts[-1][1] - start) for _, edge in parts]
    # The whole's reason names every name and number in it, and thousands of parts would each repeat that.
    row = replace(row, reason="Part of a long passage that was lost.")
    yield replace(row, reference_span=(start, parts[0][1]), deletions=so_far[0])
    for part, (before, after) in zip(parts[1:], pairwise(so_far), strict=True):
        yield replace(row, reference_span=part, hypothesis="", substitutions=0, deletions=after - before, insertions=0)


def _as_heard(reference: str, site: Site, rows: Sequence[Difference]) -> str:
    parts: list[str] = []
    done = site.start
    for row in rows:
        start, end = row.reference_span
        parts += reference[done:start], f" {row.hypothesis} " if start == end else row.hypothesis
        done = max(done, end)
    return " ".join("".join([*parts, reference[done : site.end]]).split()).strip(",. ")
