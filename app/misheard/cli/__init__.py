"""The `misheard` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from misheard.cli.failures import report_failure
from misheard.model.collector import gc_paused
from misheard.version import __version__

# Each is a module of this package, with `add_arguments` and `run`.
COMMANDS = {
    "serve": "Serve the pages and the HTTP API.",
    "score": "Score transcripts against their reference.",
    "transcribe": "Run a Whisper model on recordings, and write a manifest to score.",
}


def main(words: Sequence[str] | None = None) -> int:
    # Python has no standard error where that was closed, as by `2>&-`.
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: PTH123, SIM115
    try:
        arguments = _parse(sys.argv[1:] if words is None else words)
        status: int = arguments.run(arguments)
    except SystemExit:
        raise
    except BaseException as error:  # Ctrl-C, and a panic in a Rust library, are not `Exception`s.
        return report_failure(error)
    return status


def _parse(words: Sequence[str]) -> argparse.Namespace:
    """Return the arguments. Only the command that they name is imported, since that is most of a short run."""
    parser = argparse.ArgumentParser(prog="misheard", description="Word error rates, and the errors that matter.")
    parser.add_argument("--version", action="version", version=f"misheard {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in words[:1]:
            with gc_paused():
                module = import_module(f"misheard.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(words)
