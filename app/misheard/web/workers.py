"""Runs each piece of scoring in its lane: in the server itself, or in a worker."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar, TypeVarTuple

from starlette.requests import Request

from misheard.model.limits import limits, past_limit
from misheard.web.confinement import confined
from misheard.web.jobs import prepare
from misheard.web.lanes import HEAVY, LIGHT, MEDIUM, SHORT, Lane, TooLargeForLaneError, lanes_for
from misheard.web.pool import Pool, queue_for

Value = TypeVar("Value")
Arguments = TypeVarTuple("Arguments")

# A live page drops its request at each keystroke. Letting short work end is cheaper than starting a new worker.
_SECONDS_OF_GRACE = 1


class Workers:
    def __init__(self) -> None:
        # One worker keeps up with short texts, and then only one holds the tables of all their languages.
        self._turns = {SHORT: queue_for(1), MEDIUM: queue_for(limits().workers), HEAVY: queue_for(limits().workers)}
        # The other lanes share their workers, and so the words that those have met. One stands by while one is busy.
        self._short, self._long = Pool(prepare, _SECONDS_OF_GRACE), Pool(prepare, _SECONDS_OF_GRACE, ready=2)

    def wait_until_ready(self) -> None:
        self._short.wait_until_ready()
        self._long.wait_until_ready()

    def close(self) -> None:
        self._short.close()
        self._long.close()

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
        pool = self._short if lane is SHORT else self._long
        try:
            return await pool.run(request, self._turns[lane], partial(confined, work))
        except TimeoutError:
            raise past_limit("max_seconds") from None


def workers_of(request: Request) -> Workers:
    workers: Workers = request.app.state.workers
    return workers
