"""The error table: one row for each run of edits, with the findings that touch it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple, cast

from misheard.alignment.edits import Run, count_edits, make_run
from misheard.alignment.located import AlignedTexts, LocatedText
from misheard.metrics.critical.findings import Finding, rows_touched
from misheard.model.phrasing import quote
from misheard.model.results import CriticalError, CriticalKind, Difference, Interval, Kind, Span
from misheard.model.transcript import Segment

# A cue this short is played whole. In a longer one, the place is estimated, and played with a margin.
_SHORT_CUE_SECONDS = 6.0
_MARGIN_SECONDS = 2.0


class _Flag(NamedTuple):
    kind: Kind
    reason: str
    weight: float = 0.0


class ErrorTable:
    """One utterance's rows. Findings and weights refer to `standard`, the same two texts under that normalizer."""

    def __init__(self, pair: AlignedTexts, standard: AlignedTexts, utterance: str) -> None:
        self._pair, self._standard, self._utterance = pair, standard, utterance
        self._edited = [] if pair is standard else [_spans(pair, run) for run in pair.runs]
        self._critical: dict[int, list[_Flag]] = {}
        self._harmless: dict[int, list[_Flag]] = {}

    def add_critical(self, finding: Finding, weight: float) -> CriticalError:
        """Flag the rows that a finding touches, and return it as an error."""
        standard, rows = self._standard, self._rows_of(finding.run)
        said, heard = _spans(standard, finding.run)
        # One text may have a single number where the other has several, and a part beside a whole would mislead.
        left, right = (
            _spans(standard, _whole_words(standard, finding.run)) if finding.kind == "number" else (said, heard)
        )
        reason = finding.template.format(
            said=quote(standard.reference.written(left)), heard=quote(standard.hypothesis.written(right))
        )
        for row in rows:
            self._critical.setdefault(row, []).append(_Flag(finding.kind, reason, weight))
        kind = cast("CriticalKind", finding.kind)
        return CriticalError(kind, reason, said, heard, self._utterance, bool(rows), round(weight, 2))

    def add_harmless(self, finding: Finding) -> None:
        for row in self._rows_of(finding.run):
            self._harmless.setdefault(row, []).append(_Flag(finding.kind, finding.template))

    def rows(self, weights: Sequence[float], timings: Sequence[Sequence[Segment]]) -> Iterator[Difference]:
        """`weights` has one for each run under `standard`, and `timings` has each side's segments."""
        pair = self._pair
        reference, hypothesis, is_timed = pair.reference, pair.hypothesis, any(timings)
        for row, weight in enumerate(weights if pair is self._standard else self._shared_out(weights)):
            run = pair.runs[row]
            said, heard = _spans(pair, _whole_words(pair, run))
            kinds, reason = _described(self._critical.get(row) or self._harmless.get(row))
            yield Difference(
                reference.written(said),
                hypothesis.written(heard),
                said,
                heard,
                *count_edits([run]),
                kinds,
                row in self._critical,
                reason,
                self._utterance,
                _time((reference, hypothesis), (said, heard), timings) if is_timed else None,
                round(weight, 2),
            )

    def _shared_out(self, weights: Sequence[float]) -> list[float]:
        """The weight of each row of another normalizer. One that is no error under `standard` weighs nothing."""
        shares = [0.0] * len(self._edited)
        for run, weight in zip(self._standard.runs, weights, strict=True):
            rows = self._rows_of(run)
            for row in rows:
                shares[row] += weight / len(rows)
        return shares

    def _rows_of(self, run: Run) -> list[int]:
        """The rows that share a word with a run, or a character where the two come from different normalizers."""
        if self._pair is self._standard:
            return rows_touched(self._pair.runs, run)
        rows: set[int] = set()
        for side, span in enumerate(_spans(self._standard, run)):
            low = bisect_left(self._edited, span[0], key=lambda spans: spans[side][1])
            high = bisect_right(self._edited, span[1], key=lambda spans: spans[side][0])
            rows.update(row for row in range(low, high) if _overlap(self._edited[row][side], span))
        return sorted(rows)


def _described(flags: list[_Flag] | None) -> tuple[tuple[Kind, ...], str | None]:
    """A row's kinds, and its reasons with the heaviest first."""
    if not flags:
        return (), None
    if len(flags) == 1:
        return (flags[0].kind,), flags[0].reason
    reasons = dict.fromkeys(flag.reason for flag in sorted(flags, key=lambda flag: -flag.weight))
    return tuple(dict.fromkeys(flag.kind for flag in flags)), " ".join(reasons)


def _spans(pair: AlignedTexts, run: Run) -> tuple[Span, Span]:
    return (
        pair.reference.span(run.reference_start, run.reference_end),
        pair.hypothesis.span(run.hypothesis_start, run.hypothesis_end),
    )


def _overlap(one: Span, other: Span) -> bool:
    return max(one[0], other[0]) < min(one[1], other[1])


def _whole_words(pair: AlignedTexts, run: Run) -> Run:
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
    return make_run((said_start, said_end, heard_start, heard_end))


def _time(texts: Sequence[LocatedText], spans: Sequence[Span], timings: Sequence[Sequence[Segment]]) -> Interval:
    """The seconds that a row covers, from whichever side has the finer times."""
    text, span, times = max(zip(texts, spans, timings, strict=True), key=lambda side: len(side[2]))
    start, end = (place - text.offset for place in span)
    earliest = seconds_at(times, start, len(text.text))[0]
    # A deletion lies between two timed words, and runs to the start of the next.
    latest = seconds_at(times, end - 1 if end > start else min(len(text.text), end + 2), len(text.text))[1]
    return round(earliest, 2), round(max(earliest, latest), 2)


def seconds_at(times: Sequence[Segment], place: int, length: int) -> Interval:
    """Return when a place in a text of this length was spoken."""
    at = max(0, bisect_right(times, place, key=attrgetter("offset")) - 1)
    offset, (start, end) = times[at].offset, times[at].times
    if end - start <= _SHORT_CUE_SECONDS:
        return start, end
    size = (times[at + 1].offset if at + 1 < len(times) else length) - offset
    estimate = start + (end - start) * max(0, place - offset) / max(1, size)
    return max(start, estimate - _MARGIN_SECONDS), min(end, estimate + _MARGIN_SECONDS)
