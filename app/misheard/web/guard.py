"""What every request passes through: the limits on bodies, and the headers that keep pages to themselves."""

import asyncio

import anyio
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from misheard.model.errors import UnavailableError
from misheard.model.limits import enforce, limits
from misheard.web.lanes import LIGHT
from misheard.web.pool import busy
from misheard.web.refusals import answer_error

_HEADERS = {
    # blob: is the recording that the user picks, and data: the icons of the API's docs.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "media-src blob:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_SECONDS_TO_LINGER = 10


class Guard:
    """Refuses a body when a route comes to read it, so that the refusal takes that route's shape."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._bytes_held = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        announced = int(Headers(scope=scope).get("content-length", 0))
        received = held = 0
        has_body, has_answered = False, False
        pace = _Pace()

        async def guarded_receive() -> Message:
            nonlocal received, held, has_body
            if has_body:
                return await receive()
            enforce("max_request_bytes", announced)
            message = await pace.receive(receive)
            has_body = not message.get("more_body")
            received += len(message.get("body", b""))
            enforce("max_request_bytes", received)
            # Only bytes that have come take up room, so announcing a body cannot fill the queue.
            if received > LIGHT.max_bytes:
                others = self._bytes_held - held
                if others and others + received > limits().max_queue_bytes:
                    raise busy()
                self._bytes_held, held = others + received, received
            return message

        async def send_with_headers(message: Message) -> None:
            nonlocal has_answered, held
            if message["type"] == "http.response.start":
                has_answered = True
                self._bytes_held, held = self._bytes_held - held, 0
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store" if scope["method"] == "POST" else "no-cache")
            elif not has_body and scope["method"] == "POST" and not message.get("more_body"):
                await send({**message, "more_body": True})
                await _discard_body(receive)
                message = {"type": "http.response.body"}
            await send(message)

        try:
            await self._app(scope, guarded_receive, send_with_headers)
        except asyncio.CancelledError:
            # The server is stopping and can wait no longer. uvicorn would answer 500.
            if not has_answered:
                stopping = UnavailableError("The server is stopping: try again in a few seconds.", "stopping")
                await (await answer_error(Request(scope), stopping))(scope, receive, send_with_headers)
        finally:
            self._bytes_held -= held


async def _discard_body(receive: Receive) -> None:
    """nginx and urllib read no reply until they have sent all. Closing before that would lose them the refusal."""
    with anyio.move_on_after(_SECONDS_TO_LINGER):
        while (await receive()).get("more_body"):
            pass


class _Pace:
    """Gives up an upload that stalls or trickles, which would keep its room in the queue for ever.

    It has `max_seconds` in hand. Waiting spends them and bytes earn them back, but never more than it began with.
    """

    def __init__(self) -> None:
        self._seconds_left: float = limits().max_seconds

    async def receive(self, receive: Receive) -> Message:
        deadline = anyio.current_time() + self._seconds_left
        with anyio.CancelScope(deadline=deadline):
            message = await receive()
            earned = len(message.get("body", b"")) / limits().min_upload_bytes_per_second
            self._seconds_left = min(deadline - anyio.current_time() + earned, limits().max_seconds)
            return message
        raise HTTPException(408, headers={"Connection": "close"})
