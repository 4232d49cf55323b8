"""Runs large work in other processes. RapidFuzz holds the GIL, so a thread would stall every other request."""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar, TypeVarTuple

import anyio
from anyio import to_process
from starlette.requests import ClientDisconnect, Request

from misheard.model.errors import UnavailableError
from misheard.model.limits import limits, past_limit
from misheard.web.confinement import confined, prepare
from misheard.web.lanes import HEAVY, LIGHT, MEDIUM, Lane, TooLargeForLaneError, lanes_for

Value = TypeVar("Value")
Arguments = TypeVarTuple("Arguments")

# A live page drops its request at each keystroke. Letting short work end is cheaper than starting a new worker.
_SECONDS_OF_GRACE = 1
# One to stand by while the other is busy. The rest start when they are needed.
_STARTED_AT_ONCE = 2

_log = logging.getLogger("uvicorn.error")


class Workers:
    def __init__(self) -> None:
        # A worker is started by `python -m`, which would let a `random.py` in the current folder stand in for Python's.
        os.environ["PYTHONSAFEPATH"] = "1"
        self._turns = {lane: anyio.Semaphore(limits().workers, fast_acquire=True) for lane in (MEDIUM, HEAVY)}
        self._processes = anyio.CapacityLimiter(2 * limits().workers)

    async def warm_up(self) -> None:
        async with anyio.create_task_group() as tasks:
            for _ in range(_STARTED_AT_ONCE):
                tasks.start_soon(lambda: to_process.run_sync(prepare, limiter=self._processes))

    async def wind_down(self) -> None:
        """Wait until the workers of cancelled requests are dead. An idle one ends when its input closes."""
        while self._processes.borrowed_tokens:
            await anyio.sleep(0.01)

    async def run(
        self, request: Request, size: int, work: Callable[[*Arguments], Value], *arguments: *Arguments
    ) -> Value:
        """Return the result of work that is in proportion to its `size` in bytes. The body must have been read."""
        return await self._run_in(lanes_for(size)[0], request, partial(work, *arguments))

    async def run_in_lanes(
        self, request: Request, size: int, work: Callable[[*Arguments, Lane], Value], *arguments: *Arguments
    ) -> Value:
        """As `run`, for work whose size is known only once it is read. It gets its lane as a last argument."""
        *lighter, heaviest = lanes_for(size)
        for lane in lighter:
            with suppress(TooLargeForLaneError):
                return await self._run_in(lane, request, partial(work, *arguments, lane))
        return await self._run_in(heaviest, request, partial(work, *arguments, heaviest))

    async def _run_in(self, lane: Lane, request: Request, work: Callable[[], Value]) -> Value:
        if lane is LIGHT:
            return work()
        return await self._in_turn(request, self._turns[lane], partial(confined, work))

    async def _in_turn(self, request: Request, turns: anyio.Semaphore, work: Callable[[], Value]) -> Value:
        """If the client leaves, its worker is killed, and the next request gets a new one."""
        waiting, working = anyio.CancelScope(), anyio.CancelScope()
        try:
            async with anyio.create_task_group() as watch:
                watch.start_soon(_cancel_when_gone, request, waiting, working)
                try:
                    with waiting:
                        await take_turn(turns)
                    if not waiting.cancelled_caught:
                        with working:
                            return await self._in_worker(turns, work)
                finally:
                    watch.cancel_scope.cancel()
        except ExceptionGroup as group:
            raise group.exceptions[0] from None
        raise ClientDisconnect

    async def _in_worker(self, turns: anyio.Semaphore, work: Callable[[], Value]) -> Value:
        try:
            with anyio.fail_after(limits().max_seconds):
                return await to_process.run_sync(work, cancellable=True, limiter=self._processes)
        except TimeoutError:
            raise past_limit("max_seconds") from None
        except anyio.BrokenWorkerProcess:
            _log.warning("A worker stopped in the middle of its work: it was killed, or ran out of memory.")
            detail = "The process that was scoring this stopped: try again, or send less at a time."
            raise UnavailableError(detail, "worker_stopped") from None
        finally:
            turns.release()


def workers_of(request: Request) -> Workers:
    workers: Workers = request.app.state.workers
    return workers


def busy() -> UnavailableError:
    return UnavailableError("The server has as much work as it can hold: try again in a few seconds.", "busy")


async def take_turn(turns: anyio.Semaphore) -> None:
    """Acquire a turn, or refuse if the queue is full or the wait is too long."""
    if turns.statistics().tasks_waiting < limits().max_queue:
        with anyio.move_on_after(limits().max_seconds):
            return await turns.acquire()
    raise busy()


async def _cancel_when_gone(request: Request, waiting: anyio.CancelScope, working: anyio.CancelScope) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    waiting.cancel()
    working.deadline = anyio.current_time() + _SECONDS_OF_GRACE
