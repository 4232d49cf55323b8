"""Whether another setting would put another system first."""

from collections.abc import Iterator, Sequence

from misheard.metrics.job import Job
from misheard.metrics.tasks import Runner, measure_one
from misheard.metrics.total import TotalErrors
from misheard.model.errors import MisheardError, Notice, UnavailableError
from misheard.model.options import Options
from misheard.model.phrasing import percent, shorten
from misheard.model.results import SystemScore

# Each setting scores everything again, so past this many characters this is done only on request.
_MOST_CHARACTERS = 8_000_000
# A normalizer that adds this much has failed on the text, as `none` does on capitals, and its order means nothing.
_UNFIT = 0.5
_SWITCHES = {"ignore_fillers": "fillers such as “um”", "merge_compounds": "spacing, as in “white paper”"}


def second_opinions(jobs: Sequence[Job], best: SystemScore, run: Runner) -> Iterator[Notice]:
    """A notice for the normalizers under which the best system is not first, and one for each such switch."""
    options = jobs[0].options
    is_small = sum(sum(job.system.lengths) for job in jobs) <= _MOST_CHARACTERS
    is_wanted = "normalization" in options.sections or ("critical" in options.sections and is_small)
    if len(jobs) < 2 or not is_wanted or best.wer is None or best.unit != "word":
        return
    others = _others(options)
    if leads := [f"Under {name}, {lead}." for name in others if (lead := _lead(jobs, best, run, normalizer=name))]:
        yield Notice("normalizer_changes_winner", " ".join(["The order depends on the normalizer.", *leads]))
    for switch, subject in _SWITCHES.items():
        value = not getattr(options, switch)
        if lead := _lead(jobs, best, run, **{switch: value}):
            message = f"The order depends on {subject}. With {switch} {'on' if value else 'off'}, {lead}."
            yield Notice("setting_changes_winner", message)


def _others(options: Options) -> list[str]:
    names = "standard", "none", "whisper" if options.language == "en" else "whisper-basic"
    return [name for name in names if name != options.normalizer]


def _lead(jobs: Sequence[Job], best: SystemScore, run: Runner, **changes: object) -> str | None:
    """Which other system comes first with some options changed, in words. None if the best still does."""
    try:
        totals = measure_one([job.with_options(include=(), **changes) for job in jobs], TotalErrors, run)
    except UnavailableError:
        raise
    except MisheardError:
        # That normalizer cannot take the text.
        return None
    rates = {job.system.name: total.wer for job, total in zip(jobs, totals, strict=True) if total.wer is not None}
    leader = min(rates, key=rates.__getitem__, default=best.name)
    if best.name not in rates or rates[leader] >= min(rates[best.name], (best.wer or 0) + _UNFIT):
        return None
    margin = f"{percent(rates[leader], 2)} against {percent(rates[best.name], 2)} for {shorten(best.name)}"
    return f"{shorten(leader)} comes first ({margin})"
