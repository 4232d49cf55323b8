"""`misheard score`"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, get_args, get_origin

from misheard.api import run_evaluate
from misheard.cli.output import check_output, print_export, print_lines, save, say
from misheard.cli.parallel import batch_runner
from misheard.cli.summary import summary
from misheard.model.collector import tune_gc
from misheard.model.corpus import Corpus
from misheard.model.errors import MisheardError
from misheard.model.option_strings import LISTS, options_from
from misheard.model.options import EVALUATE_SECTIONS, Options
from misheard.model.phrasing import percent, plural
from misheard.model.results import Report
from misheard.pairing import pair_sources
from misheard.readers.disk import FilesOnDisk
from misheard.render.exports import EXPORTS, options_for

PAST_A_THRESHOLD = 1

_HOW_TO_LIST = {
    "equivalents": " As 'Steven = Stephen'; repeat the flag for more.",
    "terms": " Separated by commas or lines.",
    "include": " Separated by commas. Default: cer,critical.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [options] REFERENCE HYPOTHESIS...\n       %(prog)s [options] TABLE..."
    parser.epilog = "Exit codes: 0 scored, 1 past --max-wer or --max-critical, 2 refused or failed."
    parser.add_argument("paths", nargs="+", metavar="PATH", help="files or folders; or tables that hold both sides")
    for name, option in Options.model_fields.items():
        flag, description = f"--{name.replace('_', '-')}", (option.description or "") + _HOW_TO_LIST.get(name, "")
        if option.annotation is bool:
            parser.add_argument(flag, action="append_const", const="true", help=description)
        else:
            choices = (
                None if name in LISTS or get_origin(option.annotation) is not Literal else get_args(option.annotation)
            )
            parser.add_argument(flag, action="append", choices=choices, help=description)
    output = parser.add_argument_group("output")
    shape = output.add_mutually_exclusive_group()
    shape.add_argument(
        "--json", action="store_const", const="json", dest="export", help="the report as the API gives it"
    )
    shape.add_argument("--export", choices=EXPORTS, help="an HTML report, a CSV, or the plain-text alignment")
    output.add_argument("--output", type=Path, metavar="FILE", help="write the export here, and print the summary")
    output.add_argument("--max-wer", type=_rate, metavar="RATE", help="exit with 1 above this WER, as 0.12 or 12%%")
    output.add_argument("--max-critical", type=int, metavar="N", help="exit with 1 above this many critical errors")


def run(arguments: argparse.Namespace) -> int:
    tune_gc()
    options = options_from((name, text) for name in Options.model_fields for text in getattr(arguments, name) or ())
    export = arguments.export or (_export_for(arguments.output) if arguments.output else None)
    if arguments.output:
        check_output(arguments.output, arguments.paths)
    corpus = _corpus(arguments.paths, options)
    sections = [*(EVALUATE_SECTIONS if options.include is None else options.include)]
    sections += ["critical"] * (arguments.max_critical is not None)
    # For a single transcript the summary lists its critical errors.
    sections += ["differences"] * (not export and len(corpus.ids) == 1 and "critical" in sections)
    with batch_runner(corpus) as runner:
        report = run_evaluate(corpus, options_for(export or "json", options.replace(include=tuple(sections))), runner)
    if export and arguments.output:
        save(EXPORTS[export].write(report), arguments.output)
    elif export:
        print_export(EXPORTS[export].write(report))
    if arguments.output or not export:
        print_lines(summary(report))
    failures = list(_failures(report, arguments.max_wer, arguments.max_critical))
    for failure in failures:
        say(f"misheard: {failure}")
    return PAST_A_THRESHOLD if failures else 0


def _rate(text: str) -> float:
    try:
        rate = float(text.removesuffix("%"))
    except ValueError:
        rate = -1
    # Read as a fraction, 12 would be 1,200%, and every run would pass.
    if not rate >= 0 or (rate > 1 and not text.endswith("%")):
        raise argparse.ArgumentTypeError("give a fraction up to 1, such as 0.12, or a percentage, such as 12%")
    return rate / 100 if text.endswith("%") else rate


def _corpus(paths: list[str], options: Options) -> Corpus:
    references, hypotheses = FilesOnDisk(paths[0], "reference"), FilesOnDisk(paths[1:], "hypothesis")
    return pair_sources(references if hypotheses else [], hypotheses or references, options, by_position=True)


def _export_for(output: Path) -> str:
    if name := {".html": "html", ".json": "json", ".csv": "scores", ".txt": "alignment"}.get(output.suffix.lower()):
        return name
    raise MisheardError("The output's name does not say what to write: add --export.", "missing_field", "export")


def _failures(report: Report, max_wer: float | None, max_critical: int | None) -> Iterator[str]:
    for system in report.systems:
        if max_wer is not None and system.wer is None:
            yield f"{system.name} has no WER to hold against --max-wer, as the reference is empty."
        elif max_wer is not None and round(system.wer or 0, 12) > round(max_wer, 12):
            yield f"{system.name} has a WER of {percent(system.wer, 2)}, above the {percent(max_wer, 2)} allowed."
        critical = sum((system.critical or {}).values())
        if max_critical is not None and critical > max_critical:
            yield f"{system.name} has {plural(critical, 'critical error')}, above the {max_critical:,} allowed."
