"""Runs large work in other processes. RapidFuzz holds the GIL, so a thread would stall every other request."""

from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

import anyio
from anyio import to_process
from starlette.requests import ClientDisconnect, Request

from misheard.errors import UnavailableError
from misheard.limits import limits, past_limit
from misheard.work import prepare, within_memory

Value = TypeVar("Value")
Arguments = TypeVarTuple("Arguments")

# Up to this many bytes, the work takes about as long as handing it over would.
SMALL = 4_000
# Up to this many, which is a few hours of speech, it has workers of its own and never waits behind a test set.
MEDIUM = 400_000


class Workers:
    def __init__(self) -> None:
        self._medium, self._large = (anyio.Semaphore(limits().workers) for _ in range(2))
        self._processes = anyio.CapacityLimiter(2 * limits().workers)

    async def warm_up(self) -> None:
        await to_process.run_sync(prepare, limiter=self._processes)

    async def run(
        self, request: Request, size: int, work: Callable[[*Arguments], Value], *arguments: *Arguments
    ) -> Value:
        """The request's body must have been read. Cancelling kills the worker, and the next request gets a new one."""
        if size <= SMALL:
            return work(*arguments)
        outcome: list[Value | Exception] = []
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(_cancel_when_gone, request, tasks.cancel_scope)
            try:
                outcome.append(await self._in_worker(self._medium if size <= MEDIUM else self._large, work, arguments))
            except Exception as error:
                # Raised in here, it would come out wrapped in a group.
                outcome.append(error)
            tasks.cancel_scope.cancel()
        if not outcome:
            raise ClientDisconnect
        if isinstance(outcome[0], Exception):
            raise outcome.pop()  # type: ignore[misc]
        return outcome[0]

    async def _in_worker(
        self, lane: anyio.Semaphore, work: Callable[..., Value], arguments: tuple[object, ...]
    ) -> Value:
        with anyio.move_on_after(limits().max_seconds) as wait:
            await lane.acquire()
        if wait.cancelled_caught:
            raise busy()
        try:
            with anyio.fail_after(limits().max_seconds):
                return await to_process.run_sync(
                    within_memory, work, arguments, cancellable=True, limiter=self._processes
                )
        except TimeoutError:
            raise past_limit("max_seconds") from None
        except anyio.BrokenWorkerProcess:
            detail = "The process that was scoring this stopped: try again, or send less at a time."
            raise UnavailableError(detail, "worker_stopped") from None
        finally:
            lane.release()


def busy() -> UnavailableError:
    return UnavailableError("The server has as much work as it can hold: try again in a few seconds.", "busy")


async def _cancel_when_gone(request: Request, scope: anyio.CancelScope) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    scope.cancel()
