"""The error table: one row for each run of edits, with the findings that touch it."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from misheard.alignment.edits import Run, count_edits
from misheard.alignment.located import Text, TextPair
from misheard.alignment.lookalikes import pair_up
from misheard.metrics.critical.findings import CRITICAL_KINDS, Finding, overlap, rows_touched
from misheard.model.phrasing import quote
from misheard.model.results import Commonest, CriticalError, Difference, Interval, Kind, Repeat, Span
from misheard.model.transcript import Segment

# A cue this short is played whole. In a longer one, the place is estimated, and played with a margin.
_SHORT_CUE_SECONDS = 6.0
_MARGIN_SECONDS = 2.0


class _Flag(NamedTuple):
    kind: Kind
    reason: str


def tabulate(
    pair: TextPair,
    standard: TextPair,
    findings: Sequence[Finding],
    weights: Sequence[float],
    utterance: str,
    timings: Sequence[Sequence[Segment]],
) -> tuple[list[Difference], list[CriticalError]]:
    """The rows and the critical errors.

    `findings` and `weights` refer to the runs of `standard`, the same two texts under that normalizer.
    `timings` has each side's.
    """
    edited = [] if pair is standard else [_spans(pair, run) for run in pair.runs]
    touching: list[list[_Flag]] = [[] for _ in pair.runs]
    errors = []
    for finding in findings:
        spans = _spans(standard, finding.run)
        rows = rows_touched(pair.runs, finding.run) if pair is standard else _rows_under(edited, spans)
        said, heard = standard.reference.written(spans[0]), standard.hypothesis.written(spans[1])
        reason = finding.template.format(said=quote(said), heard=quote(heard))
        for row in rows:
            touching[row].append(_Flag(finding.kind, reason))
        if finding.kind in CRITICAL_KINDS:
            errors.append(CriticalError(finding.kind, reason, *spans, utterance, bool(rows), round(finding.weight, 2)))
    if pair is not standard:
        weights = _shared_out(weights, standard, edited)
    rows_with = zip(pair.runs, touching, weights, strict=True)
    return [_row(pair, run, flags, weight, utterance, timings) for run, flags, weight in rows_with], errors


def _shared_out(weights: Sequence[float], standard: TextPair, edited: Sequence[tuple[Span, Span]]) -> list[float]:
    """The weight of each row of another normalizer. One that is no error under `standard` weighs nothing."""
    shares = [0.0] * len(edited)
    for run, weight in zip(standard.runs, weights, strict=True):
        rows = _rows_under(edited, _spans(standard, run))
        for row in rows:
            shares[row] += weight / len(rows)
    return shares


def _spans(pair: TextPair, run: Run) -> tuple[Span, Span]:
    return (
        pair.reference.span(run.reference_start, run.reference_end),
        pair.hypothesis.span(run.hypothesis_start, run.hypothesis_end),
    )


def _rows_under(edited: Sequence[tuple[Span, Span]], spans: tuple[Span, Span]) -> list[int]:
    """The rows that share a character with a finding, where the two come from different normalizers."""
    rows: set[int] = set()
    for side, span in enumerate(spans):
        low = bisect_left(edited, span[0], key=lambda row: row[side][1])
        high = bisect_right(edited, span[1], key=lambda row: row[side][0])
        rows.update(row for row in range(low, high) if overlap(range(*edited[row][side]), range(*span)))
    return sorted(rows)


def _row(
    pair: TextPair, run: Run, flags: list[_Flag], weight: float, utterance: str, timings: Sequence[Sequence[Segment]]
) -> Difference:
    said, heard = _spans(pair, _whole_words(pair, run))
    critical = flags and [flag for flag in flags if flag.kind in CRITICAL_KINDS]
    shown = critical or flags
    return Difference(
        pair.reference.written(said),
        pair.hypothesis.written(heard),
        said,
        heard,
        *count_edits([run]),
        tuple(dict.fromkeys([flag.kind for flag in shown])) if shown else (),
        bool(critical),
        " ".join(dict.fromkeys([flag.reason for flag in shown])) if shown else None,
        utterance,
        _time((pair.reference, pair.hypothesis), (said, heard), timings) if any(timings) else None,
        round(weight, 2),
    )


def _whole_words(pair: TextPair, run: Run) -> Run:
    """The run with the hits that share a written word with it: "can" for "can't", not nothing for "can't"."""
    said_start, said_end, heard_start, heard_end = run
    reference, hypothesis = pair.reference, pair.hypothesis
    while said_start and heard_start and (reference.inside_a_word(said_start) or hypothesis.inside_a_word(heard_start)):
        if reference.words[said_start - 1] != hypothesis.words[heard_start - 1]:
            break
        said_start, heard_start = said_start - 1, heard_start - 1
    while reference.inside_a_word(said_end) or hypothesis.inside_a_word(heard_end):
        if reference.words[said_end : said_end + 1] != hypothesis.words[heard_end : heard_end + 1]:
            break
        said_end, heard_end = said_end + 1, heard_end + 1
    return Run(said_start, said_end, heard_start, heard_end)


def _time(texts: Sequence[Text], spans: Sequence[Span], timings: Sequence[Sequence[Segment]]) -> Interval:
    """The seconds that a row covers, from whichever side has the finer times."""
    text, span, times = max(zip(texts, spans, timings, strict=True), key=lambda side: len(side[2]))
    start, end = (place - text.offset for place in span)
    earliest = _seconds(times, start, len(text.text))[0]
    # A deletion lies between two timed words, and runs to the start of the next.
    latest = _seconds(times, end - 1 if end > start else min(len(text.text), end + 2), len(text.text))[1]
    return round(earliest, 2), round(max(earliest, latest), 2)


def _seconds(times: Sequence[Segment], place: int, length: int) -> Interval:
    at = max(0, bisect_right(times, place, key=attrgetter("offset")) - 1)
    offset, (start, end) = times[at].offset, times[at].times
    if end - start <= _SHORT_CUE_SECONDS:
        return start, end
    size = (times[at + 1].offset if at + 1 < len(times) else length) - offset
    estimate = start + (end - start) * max(0, place - offset) / max(1, size)
    return max(start, estimate - _MARGIN_SECONDS), min(end, estimate + _MARGIN_SECONDS)


def edit_pairs(pair: TextPair) -> Iterable[tuple[str, str]]:
    """Each edit's two words, with an empty string for the absent one."""
    for run in pair.runs:
        said = pair.reference.words[run.reference_start : run.reference_end]
        heard = pair.hypothesis.words[run.hypothesis_start : run.hypothesis_end]
        for left, right in pair_up(said, heard):
            yield "" if left is None else str(said[left]), "" if right is None else str(heard[right])


def repeats(pairs: Counter[tuple[str, str]], most: int = 10) -> list[Repeat]:
    return [Repeat(said, heard, count) for (said, heard), count in pairs.most_common(most)]


def commonest(edits: Counter[tuple[str, str]]) -> Commonest:
    def of_shape(*shape: bool) -> list[Repeat]:
        return repeats(Counter({pair: count for pair, count in edits.items() if tuple(map(bool, pair)) == shape}))

    return Commonest(of_shape(True, True), of_shape(True, False), of_shape(False, True))
