"""The `misheard` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from misheard.cli import score, serve, transcribe
from misheard.model.errors import MisheardError
from misheard.model.phrasing import printable
from misheard.version import __version__

REFUSED, INTERRUPTED, PIPE_CLOSED = 2, 130, 141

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
    if isinstance(sys.stdout, io.TextIOWrapper):
        # On Windows, a file or a pipe would get a legacy encoding that lacks most characters.
        sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="replace")
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except MisheardError as error:
        print(f"misheard: {printable(error.detail)}", file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes once more on the way out, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # As after `| head`.
            return PIPE_CLOSED
        # Python's own status, 1, would pass for a threshold.
        print(f"misheard: {printable(str(error))}", file=sys.stderr)
        return REFUSED
    return status
