"""Scores a large test set on every core, behind a progress bar."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from multiprocessing.connection import wait

from tqdm import tqdm

from misheard.metrics.metric import Metric
from misheard.metrics.tasks import Runner, Task
from misheard.model.collector import tune_gc
from misheard.model.corpus import Corpus
from misheard.model.errors import MisheardError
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

        def counted(tasks: Iterable[Task]) -> Iterator[Task]:
            for task in tasks:
                # Other normalizers add passes that were not known of at the start.
                if progress.n >= (progress.total or 0):
                    progress.total = progress.n + total
                yield task
                progress.update(len(task.batch))

        yield lambda tasks: _share(counted(tasks), workers)


def _share(tasks: Iterable[Task], workers: Sequence[WorkerProcess]) -> Iterator[list[Metric]]:
    """Yield the tasks' measurements in order. Each task goes to the first worker that is free."""
    unsent = enumerate(tasks)
    busy: dict[WorkerProcess, int] = {}
    finished: dict[int, list[Metric]] = {}
    due = 0
    while True:
        idle = [worker for worker in workers if worker not in busy]
        for worker, (number, task) in zip(idle, unsent, strict=False):
            worker.send(partial(_done, task))
            busy[worker] = number
        while due in finished:
            yield finished.pop(due)
            due += 1
        if not busy:
            return
        ready = wait([worker.pipe for worker in busy])
        try:
            finished |= {busy.pop(worker): worker.receive() for worker in workers if worker.pipe in ready}
        except MisheardError:
            # The caller may go on, and would take these answers for those of its next tasks.
            for worker in busy:
                with suppress(MisheardError):
                    worker.receive()
            raise


def _done(task: Task) -> list[Metric]:
    tune_gc()
    return task()
