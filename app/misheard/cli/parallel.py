"""Scores a large test set on every core, behind a progress bar."""

import os
import signal
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import Thread

from misheard.metrics.job import Runner, in_this_process
from misheard.metrics.tally import Batch, Tally, tally_batch
from misheard.model.collector import collect_seldom
from misheard.model.corpus import Corpus

# Below this many characters, starting processes costs more than it saves.
_WORTH_SHARING = 2_000_000
# Each process holds its own cache of words.
_MOST_PROCESSES = 8


def _prepare() -> None:
    # Ctrl-C is for the main process to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_the_command, daemon=True).start()
    collect_seldom()


def _end_with_the_command() -> None:
    """Once it is killed, as by a CI job's time limit, its workers would wait for batches for ever."""
    from multiprocessing import parent_process

    if command := parent_process():
        command.join()
        os._exit(1)


@contextmanager
def batch_runner(corpus: Corpus) -> Iterator[Runner]:
    if sum(corpus.reference.lengths) * len(corpus.systems) < _WORTH_SHARING:
        yield in_this_process
        return
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing import get_context

    from tqdm import tqdm

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    processes = min(cores, _MOST_PROCESSES)
    # Forked workers would each end up with a copy of the corpus.
    pool = ProcessPoolExecutor(processes, get_context("spawn"), _prepare)
    progress = tqdm(total=len(corpus.ids) * len(corpus.systems), unit=" utterances", leave=False, disable=None, delay=1)

    def finished(future: Future[Tally]) -> Tally:
        tally = future.result()
        # Other normalizers add passes that were not known of at the start.
        if progress.n >= (progress.total or 0):
            progress.total = progress.n + len(corpus.ids)
        progress.update(len(tally.rows) // 4)
        return tally

    def run(batches: Iterable[Batch]) -> Iterator[Tally]:
        # Only a few batches are out at a time, where `pool.map` would copy them all at once.
        pending: deque[Future[Tally]] = deque()
        for batch in batches:
            pending.append(pool.submit(tally_batch, batch))
            if len(pending) > 2 * processes:
                yield finished(pending.popleft())
        yield from map(finished, pending)

    try:
        yield run
    finally:
        progress.close()
        pool.shutdown(cancel_futures=True)
