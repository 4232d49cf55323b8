"""A process that does the work that it is sent, one piece at a time.

Each has a pipe of its own, so either end sees at once when the other is killed. The standard library's pools share
one pipe and its lock among their workers, and can then wait for ever.
"""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection
from typing import Any

from misheard.model.errors import UnavailableError

_pipe: Connection | None = None


class WorkerStoppedError(UnavailableError):
    """The process ended before it had answered."""


class WorkerProcess:
    def __init__(self) -> None:
        # Otherwise a `random.py` in the current folder would stand in for Python's while the worker starts.
        os.environ["PYTHONSAFEPATH"] = "1"
        # A forked worker would end up with a copy of all that this process holds.
        context = get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs,), daemon=True)
        with _ignoring_ctrl_c():
            self._process.start()
        theirs.close()

    def send(self, message: object) -> None:
        """Send a function to call, or the answer to what the worker has asked in the middle of one."""
        with _refusing_if_killed():
            self.pipe.send(message)

    def receive(self) -> Any:
        """Return the result of the work that was sent, or raise its error. This waits until the work is done."""
        return result_of(self._outcome())

    def reply_to(self, message: object) -> object:
        """Return what the worker sends next, which may be an error. If this raises, the process is of no more use."""
        self.send(message)
        return self._outcome()

    def is_alive(self) -> bool:
        return self._process.is_alive()

    def close(self) -> None:
        self._process.kill()
        self._process.join()

    def _outcome(self) -> object:
        with _refusing_if_killed():
            return self.pipe.recv()


def result_of(outcome: object) -> Any:
    """Return what the work returned, or raise what it raised."""
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """A process that is started in this block ignores Ctrl-C from its first moment, and leaves it to its parent."""
    if threading.current_thread() is not threading.main_thread():  # No other thread may set a handler.
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


@contextmanager
def _refusing_if_killed() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        detail = "A worker process was killed, perhaps for lack of memory: try again, or give it less at a time."
        raise WorkerStoppedError(detail, "worker_stopped") from None


def pipe_to_parent() -> Connection | None:
    """Return the pipe that this process gets its work through, or None if it is no worker."""
    return _pipe


def _work(pipe: Connection) -> None:
    global _pipe
    _pipe = pipe
    # The pipe closes if the other process is killed, as by a CI job's time limit.
    with suppress(EOFError, ConnectionError):
        while True:
            try:
                pipe.send(pipe.recv()())
            except Exception as error:
                pipe.send(error)
