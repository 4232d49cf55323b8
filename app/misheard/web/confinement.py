"""The worker's side: a job runs under caps on memory and time, and leaves no transcript in a log or a core file."""

import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from misheard.model.errors import MisheardError
from misheard.model.limits import is_out_of_memory, limits, past_limit
from misheard.web.lanes import TooLargeForLaneError

if sys.platform == "linux":
    import resource

    _GIVEN_MEMORY_LIMITS = resource.getrlimit(resource.RLIMIT_DATA)

Value = TypeVar("Value")

# The server enforces the deadline. This much later, a worker whose server was killed ends itself.
_SECONDS_TO_OUTLIVE = 5


class WorkerError(Exception):
    """A bug in a worker, as `describe` gives it. Pickling would drop the place and keep the message."""


def describe(error: BaseException) -> str:
    """Return an error's type and place, for the log. An exception's message can quote a transcript."""
    if isinstance(error, WorkerError):
        return str(error)
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}"


def isolate() -> None:
    """Leave this process's ending to the server, and keep what it holds out of logs and core files."""
    # Ctrl-C, and systemd's stop, reach every process. It is for the server to say when work ends.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    # A panic in a Rust library prints the text that it failed on.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def confined(work: Callable[[], Value]) -> Value:
    """Return the result of the work, done under the caps. Only errors that quote no transcript get out."""
    try:
        with _capped():
            return work()
    except (MisheardError, TooLargeForLaneError):
        raise
    except BaseException as error:  # A panic is not an `Exception`.
        if not is_out_of_memory(error):
            raise WorkerError(describe(error)) from None
    # Out here, what the work held has been freed.
    raise past_limit("max_worker_bytes")


@contextmanager
def uncapped() -> Iterator[None]:
    """For a message in the middle of the work: running out of memory halfway would put the pipe out of step."""
    _cap_memory(is_on=False)
    try:
        yield
    finally:
        _cap_memory(is_on=True)


@contextmanager
def _capped() -> Iterator[None]:
    if sys.platform != "linux":
        yield
        return
    _cap_memory(is_on=True)
    signal.alarm(limits().max_seconds + _SECONDS_TO_OUTLIVE)
    try:
        yield
    finally:
        _cap_memory(is_on=False)
        signal.alarm(0)


def _cap_memory(is_on: bool) -> None:
    if sys.platform == "linux":
        (usual, ceiling), most = _GIVEN_MEMORY_LIMITS, limits().max_worker_bytes
        cap = most if usual < 0 else min(most, usual)
        resource.setrlimit(resource.RLIMIT_DATA, (cap if is_on else usual, ceiling))
