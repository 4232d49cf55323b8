"""`misheard score`"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from misheard.api import run_evaluate
from misheard.cli import gate, option_flags
from misheard.cli.output import check_output, print_export, print_lines, save, say
from misheard.cli.summary import summary
from misheard.model.collector import tune_gc
from misheard.model.corpus import Corpus, Source, Sources
from misheard.model.errors import MisheardError
from misheard.model.options import EVALUATE_SECTIONS, Options, Section
from misheard.model.results import Report
from misheard.pairing import pair_sources
from misheard.readers.disk import FilesOnDisk
from misheard.render.exports import EXPORTS, options_for

FAILED_THE_GATE = 1

_EXPORT_BY_SUFFIX = {".html": "html", ".json": "json", ".csv": "scores", ".txt": "alignment", ".md": "markdown"}
# Up to this many characters, which is about twenty hours of speech, the summary lists the worst errors and files.
_MOST_TO_DETAIL = 1_200_000
# Below this many characters, starting processes costs more than it saves.
_WORTH_SHARING = 2_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [options] REFERENCE HYPOTHESIS...\n       %(prog)s [options] TABLE..."
    parser.epilog = "Exit codes: 0 scored, 1 failed a gate, 2 refused or failed."
    paths = "files or folders, or tables that hold both sides; - is standard input"
    parser.add_argument("paths", nargs="+", metavar="PATH", help=paths)
    option_flags.add_arguments(parser)
    output = parser.add_argument_group("output")
    shape = output.add_mutually_exclusive_group()
    shape.add_argument(
        "--json", action="store_const", const="json", dest="export", help="the report as the API gives it"
    )
    shape.add_argument("--export", choices=EXPORTS, help="a report in HTML or Markdown, a CSV, or the text alignment")
    output.add_argument("--output", type=Path, metavar="FILE", help="write the export here, and print the summary")
    gate.add_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    tune_gc()
    options = option_flags.options_of(arguments)
    checks = gate.Gate.of(arguments, options.baseline)
    export = arguments.export or (_export_for(arguments.output) if arguments.output else None)
    if arguments.output:
        check_output(arguments.output, arguments.paths)
    corpus = _corpus(arguments.paths, options)
    options = options.replace(include=_sections(corpus, options, checks, is_summary_alone=not export))
    report = _report(corpus, options_for(export or "json", options))
    if export and arguments.output:
        save(EXPORTS[export].write(report), arguments.output)
    elif export:
        print_export(EXPORTS[export].write(report))
    if arguments.output or not export:
        print_lines(summary(report))
    failures = list(checks.failures(report))
    for failure in failures:
        say(f"misheard: {failure}")
    return FAILED_THE_GATE if failures else 0


def _report(corpus: Corpus, options: Options) -> Report:
    if _characters(corpus) < _WORTH_SHARING:
        return run_evaluate(corpus, options)
    from misheard.cli.parallel import parallel_runner  # Slow to load.

    with parallel_runner(corpus) as runner:
        return run_evaluate(corpus, options, runner)


def _characters(corpus: Corpus) -> int:
    return sum(corpus.reference.lengths) * len(corpus.systems)


def _sections(corpus: Corpus, options: Options, checks: gate.Gate, is_summary_alone: bool) -> tuple[Section, ...]:
    sections = EVALUATE_SECTIONS if options.include is None else options.include
    if checks.max_critical is not None:
        sections += ("critical",)
    if is_summary_alone and _characters(corpus) <= _MOST_TO_DETAIL and "critical" in sections:
        sections += ("differences", "utterances")
    return sections


def _corpus(paths: Sequence[str], options: Options) -> Corpus:
    if paths.count("-") > 1:
        raise MisheardError("Standard input can be read only once: give the other side as a file.", "invalid_field")
    references, hypotheses = _sources(paths[:1], "reference"), _sources(paths[1:], "hypothesis")
    return pair_sources(references if hypotheses else [], hypotheses or references, options, by_position=True)


def _sources(paths: Sequence[str], field: str) -> Sources:
    if "-" not in paths:
        return FilesOnDisk(paths, field)
    if sys.stdin is None:
        raise MisheardError("Standard input is closed: give a file in place of “-”.", "unreadable_file", field)
    at, piped = paths.index("-"), Source("stdin", sys.stdin.buffer.read(), is_loose=True)
    return [*FilesOnDisk(paths[:at], field), piped, *FilesOnDisk(paths[at + 1 :], field)]


def _export_for(output: Path) -> str:
    if name := _EXPORT_BY_SUFFIX.get(output.suffix.lower()):
        return name
    raise MisheardError("The output's name does not say what to write: add --export.", "missing_field", "export")
