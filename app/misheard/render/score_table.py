"""The systems' figures as rows of text, for a terminal, a pull request or a notebook."""

from collections.abc import Sequence

from misheard.model.phrasing import abridge_all, percent
from misheard.model.results import SystemScore
from misheard.render import labels
from misheard.render.systems import main_rate, other_rates


def score_table(systems: Sequence[SystemScore]) -> list[list[str]]:
    """A header, then a row for each system. A column appears where any system has something for it."""
    names = abridge_all([system.name for system in systems], 40)
    rows = [{"System": name} | _cells(system) for name, system in zip(names, systems, strict=True)]
    header = [title for title in rows[0] if any(row[title] for row in rows)]
    return [header, *([row[title] for title in header] for row in rows)]


def _cells(system: SystemScore) -> dict[str, str]:
    def rate(value: float | None) -> str:
        return "" if value is None else percent(value, 2)

    others = other_rates(system)
    main = main_rate(system)
    has_words = main.field == "wer"
    counts = {"S": system.substitutions, "D": system.deletions, "I": system.insertions, "N": system.reference_words}
    return {
        labels.RATES[system.unit]: percent(system.wer, 2) if has_words else "",
        "95% interval": "–".join(map(rate, system.interval or ())),
        **{title: f"{count:,}" if has_words else "" for title, count in counts.items()},
        "CER": rate(system.cer),
        **{title: rate(others.get(name)) for name, (title, _) in labels.OTHER_RATES.items()},
        "DER's 95% interval": "" if has_words else "–".join(map(rate, main.interval or ())),
        "Critical": f"{system.critical_count:,}" if system.critical and has_words else "",
        "RTFx": f"{system.rtfx:,.1f}" if system.rtfx else "",
    }
