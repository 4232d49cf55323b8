"""Worker processes, taken in turns. RapidFuzz holds the GIL, so work in a thread would stall every other request."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from typing import TypeVar

import anyio
from starlette.requests import ClientDisconnect, Request

from misheard.model.errors import UnavailableError
from misheard.model.limits import CORES, limits
from misheard.model.worker_process import WorkerProcess, WorkerStoppedError, result_of
from misheard.web.sharing import Errand

Value = TypeVar("Value")

# After this long with no work, the workers that were started on demand end and give their memory back.
_QUIET_SECONDS = 300

_log = logging.getLogger("uvicorn.error")


class Pool:
    def __init__(self, prepare: Callable[[], None], seconds_of_grace: float, ready: int = 1) -> None:
        """Start `ready` workers. More are started when they are needed, and each first calls `prepare`.

        A worker whose client has left is killed, unless it finishes within `seconds_of_grace`.
        """
        self._prepare, self._seconds_of_grace, self._ready = prepare, seconds_of_grace, ready
        self._threads = anyio.CapacityLimiter(inf)
        self._quiet: asyncio.TimerHandle | None = None
        self._busy = 0
        self._idle = [WorkerProcess() for _ in range(ready)]
        for worker in self._idle:
            worker.send(prepare)

    def wait_until_ready(self) -> None:
        """Wait for the first workers to be prepared, and raise the error of any that could not be."""
        for worker in self._idle:
            worker.receive()

    async def run(self, request: Request, turns: anyio.Semaphore, work: Callable[[], Value]) -> Value:
        """Return the result of the work, or raise `TimeoutError` after `max_seconds`. The body must have been read."""
        with _while_connected(request, 0):
            await _take_turn(turns)
        try:
            with _while_connected(request, self._seconds_of_grace):
                result: Value = result_of(await self._in_worker(work, turns))
            return result
        except WorkerStoppedError:
            _log.warning("A worker stopped in the middle of its work: it was killed, or ran out of memory.")
            raise
        finally:
            turns.release()

    def close(self, keep: int = 0) -> None:
        """End the idle workers. A busy one ends when its request is cancelled."""
        while len(self._idle) > keep:
            self._idle.pop(0).close()

    async def _in_worker(self, work: Callable[[], object], turns: anyio.Semaphore) -> object:
        self._idle = [worker for worker in self._idle if worker.is_alive()]
        is_new = not self._idle
        # The one that was used last has the warmest caches.
        worker = WorkerProcess() if is_new else self._idle.pop()
        self._busy += 1
        try:
            if is_new:
                result_of(await self._ask(worker, self._prepare))
            with anyio.fail_after(limits().max_seconds):
                outcome = await self._ask(worker, work)
                while isinstance(outcome, Errand):
                    outcome = await self._ask(worker, await self._help_with(outcome, turns))
        except BaseException:
            # Its late answer would go to the next request.
            worker.close()
            raise
        finally:
            self._busy -= 1
        self._put_back(worker)
        return outcome

    async def _help_with(self, errand: Errand, turns: anyio.Semaphore) -> object:
        """Return the errand's outcome in another worker, or None if that would take a core or a turn from a request."""
        # Starting a worker takes longer than most errands, so one is started only to replace one that stood by.
        has_a_worker = self._idle or self._busy < self._ready
        if self._busy >= CORES or not (turns.value and has_a_worker):
            return None
        async with turns:
            return await self._in_worker(errand.work, turns)

    async def _ask(self, worker: WorkerProcess, message: object) -> object:
        return await anyio.to_thread.run_sync(worker.reply_to, message, abandon_on_cancel=True, limiter=self._threads)

    def _put_back(self, worker: WorkerProcess) -> None:
        self._idle.append(worker)
        if self._quiet:
            self._quiet.cancel()
        self._quiet = asyncio.get_running_loop().call_later(_QUIET_SECONDS, self.close, self._ready)


def queue_for(workers: int) -> anyio.Semaphore:
    """Return the turns of a queue whose work may take up so many workers at once."""
    return anyio.Semaphore(workers, fast_acquire=True)


async def _take_turn(turns: anyio.Semaphore) -> None:
    if turns.statistics().tasks_waiting < limits().max_queue:
        with anyio.move_on_after(limits().max_seconds):
            return await turns.acquire()
    raise busy()


def busy() -> UnavailableError:
    return UnavailableError("The server has as much work as it can hold: try again in a few seconds.", "busy")


@contextmanager
def _while_connected(request: Request, seconds_of_grace: float) -> Iterator[None]:
    """Cancel the block so many seconds after the client has left, and raise `ClientDisconnect`."""

    async def watch(scope: anyio.CancelScope) -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        scope.deadline = anyio.current_time() + seconds_of_grace

    with anyio.CancelScope() as scope:
        watching = asyncio.create_task(watch(scope))
        try:
            yield
        finally:
            watching.cancel()
    if scope.cancelled_caught:
        raise ClientDisconnect
