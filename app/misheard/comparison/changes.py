"""What a system does better and worse than a baseline."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

import regex

from misheard.comparison.compare import why_too_alike
from misheard.comparison.standings import Standings
from misheard.comparison.units import unit_phrase
from misheard.metrics.batch import line_offsets
from misheard.model.phrasing import shorten
from misheard.model.results import Changes, Difference, GroupChange, Repeat, Span, SystemScore, UtteranceChange

_WORD = regex.compile(r"\w+(?:['’.,]\w+)*")


def changes(baseline: SystemScore, system: SystemScore, standings: Standings) -> Changes:
    """The changes from one score to the other. Both need the sections `differences` and `utterances`."""
    utterances = [
        UtteranceChange(now.id, before.errors, now.errors, now.reference, before.hypothesis, now.hypothesis)
        for before, now in zip(baseline.utterances or (), system.utterances or (), strict=True)
        if before.errors != now.errors
    ]
    utterances.sort(key=lambda change: change.baseline_errors - change.errors)
    worse = sum(change.errors > change.baseline_errors for change in utterances)
    new = _own_errors(system, other=baseline)
    is_worse, summary = _judgement(baseline.name, system.name, standings, system.unit)
    return Changes(
        system=system.name,
        baseline=baseline.name,
        is_worse=is_worse,
        summary=summary,
        better=len(utterances) - worse,
        worse=worse,
        new=new,
        fixed=_own_errors(baseline, other=system),
        words=_newly_wrong_words(baseline, new),
        utterances=utterances,
        groups=sorted(_moved_groups(baseline, system), key=lambda group: -group.added_errors),
    )


def _judgement(baseline: str, system: str, standings: Standings, unit: str) -> tuple[bool, str]:
    """Whether the system is worse, and a sentence that says why."""
    if not {baseline, system} <= standings.rates.keys():
        return False, f"{shorten(system)} and the baseline have no rate to compare."
    pair, lead = standings.between(baseline, system), standings.rates[system] - standings.rates[baseline]
    ours, theirs = standings.described(system), f"the baseline, {standings.described(baseline)}"
    if pair.winner:
        relation = "worse" if pair.winner == baseline else "better"
        by_test = f"by more than chance would explain across {unit_phrase(standings.units)}"
        return pair.winner == baseline, f"{ours} is {relation} than {theirs}, {by_test}."
    if not lead:
        return False, f"{ours} is level with {theirs}."
    title = standings.title if unit == "word" else "mixed error rate"
    compared = f"{ours} has a {'higher' if lead > 0 else 'lower'} {title} than {theirs}"
    # A test that no result could pass would clear a system however bad it is.
    theirs_by_unit, ours_by_unit = standings.by_unit[baseline], standings.by_unit[system]
    if reason := pair.reason or why_too_alike(theirs_by_unit, ours_by_unit, standings.units, len(standings.rates)):
        return lead > 0, f"{compared}. No test can be made: {reason}."
    return False, f"{compared}, but chance could explain that across {unit_phrase(standings.units)}."


def _own_errors(system: SystemScore, other: SystemScore) -> list[Difference]:
    """The errors at places where the other system has fewer, or has no critical one. The worst come first."""
    theirs, rows = _by_utterance(other), []
    for utterance, own in _by_utterance(system).items():
        rivals, passed = theirs.get(utterance, []), 0
        for span, row in own:
            while passed < len(rivals) and rivals[passed][0][1] < span[0]:
                passed += 1
            if _exceeds(row, list(_rows_at(span, rivals, passed))):
                rows.append(row)
    return sorted(rows, key=lambda row: (not row.critical, -row.weight))


def _by_utterance(score: SystemScore) -> dict[str, list[tuple[Span, Difference]]]:
    """Each utterance's rows with their spans within it, since a reference's alternatives shift all that follows."""
    lengths = {utterance.id: len(utterance.reference) for utterance in score.utterances or ()}
    starts = dict(zip(lengths, line_offsets(list(lengths.values())), strict=True))
    rows = defaultdict(list)
    for row in score.differences or ():
        (start, end), offset = row.reference_span, starts[row.utterance]
        rows[row.utterance].append(((start - offset, end - offset), row))
    return rows


def _rows_at(span: Span, rows: Sequence[tuple[Span, Difference]], first: int) -> Iterator[Difference]:
    """The rows from `first` on that overlap or touch a span. Added words have an empty span, which can only touch."""
    for at in range(first, len(rows)):
        other_span, row = rows[at]
        if other_span[0] > span[1]:
            return
        yield row


def _exceeds(row: Difference, others: Sequence[Difference]) -> bool:
    is_newly_critical = row.critical and not any(other.critical for other in others)
    return is_newly_critical or _edits(row) > sum(map(_edits, others))


def _edits(row: Difference) -> int:
    return row.substitutions + row.deletions + row.insertions


def _newly_wrong_words(baseline: SystemScore, new: Iterable[Difference]) -> list[Repeat]:
    already_wrong = {word for row in baseline.differences or () for word in _lost_words(row)}
    heard_as: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for row in new:
        for word in _lost_words(row):
            if word not in already_wrong:
                heard_as[word][row.hypothesis] += 1
    words = [Repeat(word, heard.most_common(1)[0][0], heard.total()) for word, heard in heard_as.items()]
    return sorted(words, key=lambda word: -word.count)


def _lost_words(row: Difference) -> list[str]:
    heard = set(_WORD.findall(row.hypothesis.lower()))
    return [word for word in _WORD.findall(row.reference.lower()) if word not in heard]


def _moved_groups(baseline: SystemScore, system: SystemScore) -> Iterator[GroupChange]:
    for earlier, later in zip(baseline.breakdowns, system.breakdowns, strict=True):
        for before, now in zip(earlier.groups, later.groups, strict=True):
            if before.wer is not None and now.wer is not None and before.errors != now.errors:
                yield GroupChange(later.column, now.name, before.wer, now.wer, now.errors - before.errors)
