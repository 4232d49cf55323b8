"""Scores a large test set on every core, behind a progress bar."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from multiprocessing.connection import wait

from tqdm import tqdm

from misheard.metrics.batch import Batch
from misheard.metrics.job import Measure, Runner
from misheard.metrics.metric import Metric
from misheard.model.collector import tune_gc
from misheard.model.corpus import Corpus
from misheard.model.limits import CORES
from misheard.model.worker_process import WorkerProcess

# Each process holds its own cache of words.
_MOST_PROCESSES = 8


@contextmanager
def parallel_runner(corpus: Corpus) -> Iterator[Runner]:
    """Yield a runner that shares the corpus's batches among workers, which end with the block."""
    total = len(corpus.ids) * len(corpus.systems)
    with ExitStack() as stack:
        workers = [stack.enter_context(closing(WorkerProcess())) for _ in range(min(CORES, _MOST_PROCESSES))]
        progress = stack.enter_context(tqdm(total=total, unit=" utterances", leave=False, disable=None, delay=1))

        def counted(batches: Iterable[Batch]) -> Iterator[Batch]:
            for batch in batches:
                # Other normalizers add passes that were not known of at the start.
                if progress.n >= (progress.total or 0):
                    progress.total = progress.n + len(corpus.ids)
                yield batch
                progress.update(len(batch.ids))

        yield lambda measure, batches: _share(measure, counted(batches), workers)


def _share(measure: Measure, batches: Iterable[Batch], workers: Sequence[WorkerProcess]) -> Iterator[list[Metric]]:
    """Yield the batches' measurements in order. Each batch goes to the first worker that is free."""
    unsent = enumerate(batches)
    busy: dict[WorkerProcess, int] = {}
    finished: dict[int, list[Metric]] = {}
    due = 0
    while True:
        idle = [worker for worker in workers if worker not in busy]
        for worker, (number, batch) in zip(idle, unsent, strict=False):
            worker.send(partial(_measured, measure, batch))
            busy[worker] = number
        while due in finished:
            yield finished.pop(due)
            due += 1
        if not busy:
            return
        ready = wait([worker.pipe for worker in busy])
        finished |= {busy.pop(worker): worker.receive() for worker in workers if worker.pipe in ready}


def _measured(measure: Measure, batch: Batch) -> list[Metric]:
    tune_gc()
    return measure(batch)
