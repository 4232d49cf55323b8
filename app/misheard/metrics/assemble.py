"""From a tally to the fields of a `Score`."""

from collections.abc import Iterable
from typing import Any

from misheard.metrics.critical.findings import CRITICAL_KINDS
from misheard.metrics.critical.judge import Sightings
from misheard.metrics.critical.names import casing_of
from misheard.metrics.differences import commonest
from misheard.metrics.job import Job, Runner
from misheard.metrics.notices import notices_for, unit_of
from misheard.metrics.tally import Tally
from misheard.metrics.waterfall import normalization
from misheard.model.counts import ratio
from misheard.model.results import Recall, UtteranceScore, figures


def score_fields(job: Job, tally: Tally, run: Runner) -> dict[str, Any]:
    options, counts = job.options, tally.counts
    sections = set(options.include or ())
    has_rows, has_spans = "differences" in sections, bool(sections & {"alignment", "differences"})
    is_judged = "critical" in sections
    return figures(counts) | {
        "cer": ratio(tally.character_errors, tally.characters),
        "unit": unit_of(job),
        "critical": {kind: tally.critical[kind] for kind in CRITICAL_KINDS} if is_judged else None,
        "signature": options.signature,
        "notices": notices_for(job, tally),
        "readings": [],
        "terms": _recalls(options.terms, tally.terms) if is_judged else None,
        "names": _recalls(dict.fromkeys(name for name, _ in tally.names), tally.names) if has_rows else None,
        "critical_errors": sorted(tally.critical_errors, key=lambda error: error.reference_span) if has_rows else None,
        "commonest": commonest(tally.edits) if has_rows else None,
        "differences": tally.differences if has_rows else None,
        "alignment": tally.steps if "alignment" in sections else None,
        "normalization": normalization(job, counts, run) if "normalization" in sections else None,
        "formatting": (
            tally.formatting.result(casing_of(job.reference.texts, options.base_language))
            if "formatting" in sections
            else None
        ),
        "utterances": _utterances(job, tally, is_judged) if "utterances" in sections else None,
        "reference_text": "\n".join(job.reference.texts) if has_spans else None,
        "hypothesis_text": "\n".join(job.system.texts) if has_spans else None,
    }


def _recalls(texts: Iterable[str], sightings: Sightings) -> list[Recall]:
    found = ((text, sightings[text, True], sightings[text, False]) for text in texts)
    return [Recall(text, right + wrong, right, ratio(right, right + wrong)) for text, right, wrong in found]


def _utterances(job: Job, tally: Tally, is_judged: bool) -> list[UtteranceScore]:
    return [
        UtteranceScore(
            **figures(tally.counts_at(at)),
            id=name,
            reference=job.reference.texts[at],
            hypothesis=job.system.texts[at],
            critical=tally.critical_rows[at] if is_judged else None,
        )
        for at, name in enumerate(job.ids)
    ]
