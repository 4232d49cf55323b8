"""What every request passes through: the limits on bodies, and the headers that keep pages to themselves."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from misheard.limits import enforce, limits
from misheard.web.workers import SMALL, busy

_HEADERS = {
    # blob: is the recording that the user picks, and data: the icons of the API's docs.
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "media-src blob:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


class Guard:
    """Refuses a body when a route comes to read it, so that the refusal takes that route's shape."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._requests = self._bytes = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        length = Headers(scope=scope).get("content-length", "")
        announced = int(length) if length.isdecimal() and len(length) < 30 else 0
        received = held = 0

        async def guarded_receive() -> Message:
            nonlocal received, held
            enforce("max_request_bytes", announced)
            message = await receive()
            received += len(message.get("body", b""))
            enforce("max_request_bytes", received)
            # Only bytes that have come take up room, so announcing a body cannot fill the queue.
            if received > max(SMALL, held):
                self._take_room(received - held, is_new=not held)
                held = received
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store" if scope["method"] == "POST" else "no-cache")
            await send(message)

        try:
            await self._app(scope, guarded_receive, send_with_headers)
        finally:
            self._requests -= bool(held)
            self._bytes -= held

    def _take_room(self, size: int, is_new: bool) -> None:
        is_alone = self._requests + is_new == 1
        if self._requests + is_new > limits().max_queue or (
            self._bytes + size > limits().max_queue_bytes and not is_alone
        ):
            raise busy()
        self._requests += is_new
        self._bytes += size
