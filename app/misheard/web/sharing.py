"""The worker's side of using a second core: every other task goes to the server, for a worker that has none."""

import pickle
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest

from misheard.metrics.metric import Metric
from misheard.metrics.tasks import Task
from misheard.model.worker_process import pipe_to_parent, result_of
from misheard.web.confinement import confined, uncapped


@dataclass(frozen=True)
class Errand:
    """A worker's request for help. The server answers with the outcome of the work, or with None if it is busy."""

    work: Callable[[], bytes]


def with_a_helper(tasks: Iterable[Task]) -> Iterator[list[Metric]]:
    """Yield each task's measurements. Outside a worker, or while the server is busy, they are all made here."""
    server, waiting = pipe_to_parent(), iter(tasks)
    for own, other in zip_longest(waiting, waiting if server else ()):
        if not (server and other):
            yield own()
            continue
        # Pickled here, so that the server only passes bytes along.
        errand = Errand(partial(confined, partial(_done, pickle.dumps(other))))
        with uncapped():
            server.send(errand)
        try:
            measured = own()
        finally:
            # Left unread, the answer would be taken for the next request.
            with uncapped():
                answer = server.recv()
        yield measured
        yield other() if answer is None else pickle.loads(result_of(answer))


def _done(task: bytes) -> bytes:
    return pickle.dumps(pickle.loads(task)())
