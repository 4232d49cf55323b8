"""The message and exit code of a command that could not finish. Python's own code, 1, would mean "past a threshold"."""

import signal
import traceback

from misheard.cli.output import say
from misheard.model.errors import MisheardError
from misheard.model.limits import is_out_of_memory

FAILED, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


def report_failure(error: BaseException) -> int:
    """Return the exit code for what stopped a command, having said what it was."""
    if isinstance(error, KeyboardInterrupt):
        # Another Ctrl-C ends the process at once, whatever Python is still tidying up.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        return INTERRUPTED
    if isinstance(error, BrokenPipeError):
        return PIPE_CLOSED
    if is_out_of_memory(error):
        # Frees what the work held.
        traceback.clear_frames(error.__traceback__)
        say("misheard: There is not enough memory: close other programs, or give it less at a time.")
    elif isinstance(error, OSError):
        say(f"misheard: {error}")
    elif isinstance(error, MisheardError):
        from misheard.render.form_names import as_on_the_command_line  # Loads pydantic, which --help does without.

        say(f"misheard: {as_on_the_command_line(error.detail)}")
    else:
        for line in "".join(traceback.format_exception(error)).splitlines():
            say(line)
        say("misheard: This is a bug: please report it, with the lines above.")
    return FAILED
