"""The worker's side: a job runs under caps on memory and time, and leaves no transcript in a log or a core file."""

import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pkgutil import walk_packages
from typing import TypeVar

from misheard.model.collector import tune_gc
from misheard.model.errors import MisheardError
from misheard.model.limits import is_out_of_memory, limits, past_limit
from misheard.web.jobs import compare_json
from misheard.web.lanes import TooLargeForLaneError

if sys.platform == "linux":
    import resource

Value = TypeVar("Value")

# The server enforces the deadline. This much later, a worker whose server was killed ends itself.
_SECONDS_TO_OUTLIVE = 5
_LOADED_EARLY = ("misheard.readers", "misheard.metrics", "misheard.render", "misheard.web.pages")


class WorkerError(Exception):
    """A bug in a worker, as `describe` gives it. Pickling would drop the place and keep the message."""


def describe(error: BaseException) -> str:
    """Return an error's type and place, for the log. An exception's message can quote a transcript."""
    if isinstance(error, WorkerError):
        return str(error)
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}"


def prepare() -> None:
    """Make this process a worker."""
    isolate()
    warm_up()
    tune_gc()


def warm_up() -> None:
    """Load what the command line loads only when it is needed, so that no request waits for it."""
    for package in _LOADED_EARLY:
        for module in walk_packages(import_module(package).__path__, f"{package}."):
            import_module(module.name)
    compare_json(b'{"reference": "It is 5 km.", "hypothesis": "its five"}')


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
def _capped() -> Iterator[None]:
    """For the work alone: running out of memory halfway through a message would put the pipe out of step."""
    if sys.platform != "linux":
        yield
        return
    usual, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
    most = limits().max_worker_bytes
    resource.setrlimit(resource.RLIMIT_DATA, (most if usual < 0 else min(most, usual), ceiling))
    signal.alarm(limits().max_seconds + _SECONDS_TO_OUTLIVE)
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, (usual, ceiling))
        signal.alarm(0)
