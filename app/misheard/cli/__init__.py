"""The `misheard` command."""

import argparse
import os
import sys
from collections.abc import Sequence

from misheard.cli import score, serve, transcribe
from misheard.cli.failures import report_failure
from misheard.version import __version__

COMMANDS = {
    "serve": (serve, "Serve the pages and the HTTP API."),
    "score": (score, "Score transcripts against their reference."),
    "transcribe": (transcribe, "Run a Whisper model on recordings, and write a manifest to score."),
}


def main(words: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="misheard", description="Word error rates, and the errors that matter.")
    parser.add_argument("--version", action="version", version=f"misheard {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (module, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    arguments = parser.parse_args(words)
    # Python has no standard error where that was closed, as by `2>&-`.
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: PTH123, SIM115
    try:
        status: int = arguments.run(arguments)
    except SystemExit:
        raise
    except BaseException as error:  # Ctrl-C, and a panic in a Rust library, are not `Exception`s.
        return report_failure(error)
    return status
