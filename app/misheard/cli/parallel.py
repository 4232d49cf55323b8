"""Scores a large test set on every core, behind a progress bar.

Each worker has a pipe of its own, so either end sees at once when the other is killed. The standard library's pools
share one pipe and its lock among the workers, and can then wait for ever.
"""

from __future__ import annotations

import os
import signal
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING

from misheard.metrics.batch import Batch
from misheard.metrics.job import Measure, Runner
from misheard.metrics.metric import Metric
from misheard.model.collector import tune_gc
from misheard.model.corpus import Corpus
from misheard.model.errors import UnavailableError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

# Below this many characters, starting processes costs more than it saves.
_WORTH_SHARING = 2_000_000
# Each process holds its own cache of words.
_MOST_PROCESSES = 8


@contextmanager
def batch_runner(corpus: Corpus) -> Iterator[Runner]:
    """Yield a runner that suits the size of the corpus. Its workers end with the block."""
    if sum(corpus.reference.lengths) * len(corpus.systems) < _WORTH_SHARING:
        yield map
        return
    from tqdm import tqdm

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    total = len(corpus.ids) * len(corpus.systems)
    with ExitStack() as stack:
        workers = [stack.enter_context(_worker()) for _ in range(min(cores, _MOST_PROCESSES))]
        progress = stack.enter_context(tqdm(total=total, unit=" utterances", leave=False, disable=None, delay=1))

        def counted(batches: Iterable[Batch]) -> Iterator[Batch]:
            for batch in batches:
                # Other normalizers add passes that were not known of at the start.
                if progress.n >= (progress.total or 0):
                    progress.total = progress.n + len(corpus.ids)
                yield batch
                progress.update(len(batch.ids))

        yield lambda measure, batches: _share(measure, counted(batches), workers)


def _share(measure: Measure, batches: Iterable[Batch], workers: Sequence[Connection]) -> Iterator[list[Metric]]:
    """Yield the batches' measurements in order. Each batch goes to the first worker that is free."""
    from multiprocessing.connection import wait

    unsent = enumerate(batches)
    busy: dict[Connection, int] = {}
    finished: dict[int, list[Metric]] = {}
    due = 0
    while True:
        with _refusing_if_killed():
            idle = [worker for worker in workers if worker not in busy]
            for worker, (number, batch) in zip(idle, unsent, strict=False):
                worker.send((measure, batch))
                busy[worker] = number
        while due in finished:
            yield finished.pop(due)
            due += 1
        if not busy:
            return
        ready = wait(list(busy))
        finished |= {busy.pop(worker): _receive(worker) for worker in workers if worker in ready}


def _receive(worker: Connection) -> list[Metric]:
    with _refusing_if_killed():
        outcome: list[Metric] | Exception = worker.recv()
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


@contextmanager
def _refusing_if_killed() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        detail = "A scoring process was killed, perhaps for lack of memory: try again, or score less at a time."
        raise UnavailableError(detail, "worker_stopped") from None


@contextmanager
def _worker() -> Iterator[Connection]:
    """Start a process, and yield the pipe to it."""
    from multiprocessing import get_context

    # Forked workers would each end up with a copy of the corpus.
    context = get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_work, args=(theirs,), daemon=True)
    # Ctrl-C is for the command to handle. A worker inherits this, and so ignores it even while it starts.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        process.start()
    finally:
        signal.signal(signal.SIGINT, handler)
    theirs.close()
    with ours:
        try:
            yield ours
        finally:
            process.kill()


def _work(command: Connection) -> None:
    tune_gc()
    # The pipe closes if the command is killed, as by a CI job's time limit.
    with suppress(EOFError, ConnectionError):
        while True:
            try:
                measure, batch = command.recv()
                command.send(measure(batch))
            except Exception as error:
                command.send(error)
