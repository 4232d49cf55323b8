"""Every error in one shape: JSON for the API, and escaped HTML for the pages."""

import logging
import traceback
from dataclasses import dataclass

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from misheard.errors import ColumnsError, LimitError, MisheardError, UnavailableError
from misheard.options import refusal_for
from misheard.present.templates import render

_log = logging.getLogger("uvicorn.error")

_HTTP_ERRORS = {
    404: ("There is nothing at this address: see /docs for the routes.", "not_found"),
    405: ("This address does not take that method: see /docs.", "method_not_allowed"),
}
_RETRY_SECONDS = "5"


@dataclass(frozen=True)
class Refusal:
    """Why the input was not scored. It never echoes the input."""

    detail: str
    code: str
    field: str | None
    columns: list[str] | None = None


def status_of(error: MisheardError) -> int:
    if isinstance(error, UnavailableError):
        return 503
    return 413 if isinstance(error, LimitError) else 422


async def answer_error(request: Request, error: Exception) -> Response:
    refusal, status = _as_refusal(error)
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    if status == 503:
        headers["Retry-After"] = _RETRY_SECONDS
    is_live = "hx-request" in request.headers
    root = request.scope.get("root_path", "")
    if is_live or (
        not request.url.path.removeprefix(root).startswith("/api/") and "html" in request.headers.get("accept", "")
    ):
        html = render("refusal.html" if is_live else "error.html", root=root, refusal=refusal)
        return HTMLResponse(html, status, headers | {"HX-Retarget": "#message"})
    body: dict[str, object] = {"detail": refusal.detail, "code": refusal.code, "field": refusal.field}
    return JSONResponse(
        body | ({"columns": refusal.columns} if isinstance(refusal, ColumnsError) else {}), status, headers
    )


def _as_refusal(error: Exception) -> tuple[MisheardError, int]:
    match error:
        case MisheardError():
            return error, status_of(error)
        case RequestValidationError():
            return refusal_for(error.errors()[0]), 422
        case HTTPException():
            fallback = "The request could not be read: send a well-formed body.", "bad_request"
            return MisheardError(*_HTTP_ERRORS.get(error.status_code, fallback)), error.status_code
        case ClientDisconnect():
            return MisheardError("The client went away.", "client_gone"), 499
    # An exception's message can quote a transcript, so only its type and place are logged.
    _log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
    return MisheardError("misheard failed on this input, which is a bug: please report it.", "internal_error"), 500
