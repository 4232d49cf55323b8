"""One score as a report, which is what the exports are made from."""

from dataclasses import fields, replace
from typing import Any

from misheard.model.counts import Counts
from misheard.model.phrasing import percent
from misheard.model.results import Report, Score, Systems, SystemScore, Units, UtteranceScore, figures
from misheard.render.systems import main_rate

_UNITS = Units("recording", 1, "one for each transcript", independent=True, alternatives=[])


def report_of(score: Score) -> Report:
    """A report whose only system has this score."""
    system = score if isinstance(score, SystemScore) else _as_system(score)
    count = len(system.utterances or ()) or 1
    units = _UNITS if count == 1 else Units("utterance", count, "the whole report has the statistics", False, [])
    return Report(
        verdict=f"The error rate of {system.name} is {percent(main_rate(system).value, 2)}.",
        signature=system.signature,
        notices=system.notices,
        readings=system.readings,
        utterance_count=count,
        units=units,
        comparisons=[],
        other_comparisons={},
        changes=None,
        check_reference=None,
        systems=Systems([system]),
    )


def _as_system(score: Score) -> SystemScore:
    values: dict[str, Any] = {field.name: None for field in fields(SystemScore)} | {
        field.name: score[field.name] for field in fields(Score)
    }
    said, heard = score.texts
    counts = Counts(score.substitutions, score.deletions, score.insertions, score.reference_words)
    whole = UtteranceScore(
        **figures(counts),
        id="1",
        reference=said,
        hypothesis=heard,
        critical=score.critical_count,
        labels={},
        word_pairs=None,
    )
    values |= {
        "name": "hypothesis",
        "intervals": {},
        "breakdowns": [],
        "reference_text": said,
        "hypothesis_text": heard,
    }
    if score.utterances is None:
        values["utterances"] = [whole]
        values["differences"] = score.differences and [replace(row, utterance=whole.id) for row in score.differences]
    return SystemScore(**values)
