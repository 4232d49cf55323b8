"""The flags that make `misheard score` fail a CI job."""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from misheard.model.errors import MisheardError
from misheard.model.phrasing import percent, plural
from misheard.model.results import Report, SystemScore
from misheard.render.systems import main_rate


def add_arguments(parser: argparse.ArgumentParser) -> None:
    gate = parser.add_argument_group("exit with 1", "Missing utterances fail any of these. The baseline is exempt.")
    gate.add_argument("--fail-if-worse", action="store_true", help="if a system is worse than --baseline")
    gate.add_argument("--max-wer", type=_rate, metavar="RATE", help="above this WER, as 0.12 or 12%%")
    gate.add_argument("--max-critical", type=int, metavar="N", help="above this many critical errors")


@dataclass(frozen=True)
class Gate:
    baseline: str | None
    fail_if_worse: bool
    max_wer: float | None
    max_critical: int | None

    @classmethod
    def of(cls, arguments: argparse.Namespace, baseline: str | None) -> Self:
        if arguments.fail_if_worse and not baseline:
            detail = "--fail-if-worse needs a system to compare with: name it with --baseline."
            raise MisheardError(detail, "missing_field", "baseline")
        return cls(baseline, arguments.fail_if_worse, arguments.max_wer, arguments.max_critical)

    def failures(self, report: Report) -> Iterator[str]:
        """A sentence for each reason to fail."""
        if self.fail_if_worse or self.max_wer is not None or self.max_critical is not None:
            # A run that stopped early can pass any threshold, and a baseline that did makes any run look better.
            yield from (notice.message for notice in report.notices if notice.code.startswith("missing_"))
        if self.fail_if_worse:
            yield from (changes.summary for changes in report.changes or () if changes.is_worse)
        for system in report.systems:
            if system.name != self.baseline:
                yield from self._unmeasured(system)
                yield from self._past_thresholds(system)

    def _unmeasured(self, system: SystemScore) -> Iterator[str]:
        """A sentence for each flag that has no figure to check, and so could never fail."""
        rate = main_rate(system)
        if self.fail_if_worse and rate.value is None:
            yield f"{system.name} has no rate to hold against the baseline's, as there are no words to score."
        if self.max_wer is not None and system.wer is None:
            yield f"{system.name} has no WER to hold against --max-wer, as there are no words to score."
        if self.max_critical is not None and rate.field == "der":
            yield f"{system.name} has no words to hold against --max-critical, as it is scored by its times alone."

    def _past_thresholds(self, system: SystemScore) -> Iterator[str]:
        if self.max_wer is not None and round(system.wer or 0, 12) > round(self.max_wer, 12):
            yield f"{system.name} has a WER of {percent(system.wer, 2)}, above the {percent(self.max_wer, 2)} allowed."
        critical = system.critical_count or 0
        if self.max_critical is not None and critical > self.max_critical:
            yield f"{system.name} has {plural(critical, 'critical error')}, above the {self.max_critical:,} allowed."


def _rate(text: str) -> float:
    try:
        rate = float(text.removesuffix("%"))
    except ValueError:
        rate = -1
    # Read as a fraction, 12 would be 1,200%, and every run would pass.
    if not rate >= 0 or (rate > 1 and not text.endswith("%")):
        raise argparse.ArgumentTypeError("give a fraction up to 1, such as 0.12, or a percentage, such as 12%")
    return rate / 100 if text.endswith("%") else rate
