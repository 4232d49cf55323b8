"""Every error in one shape: JSON for the API, and escaped HTML for the pages."""

import logging
from dataclasses import dataclass
from typing import Annotated

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from pydantic import Field
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from misheard.model.errors import ColumnsError, LimitError, MisheardError, UnavailableError
from misheard.model.options import refusal_for
from misheard.render.templates import render
from misheard.web.confinement import describe

_log = logging.getLogger("uvicorn.error")

_HTTP_ERRORS = {
    404: ("There is nothing at this address: see /docs for the routes.", "not_found"),
    405: ("This address does not take that method: see /docs.", "method_not_allowed"),
    408: ("The upload stopped, or came too slowly: send it again, or send less.", "body_stalled"),
    415: ("This address takes a form: send it as multipart/form-data.", "unsupported_media_type"),
}
_RETRY_SECONDS = "5"


@dataclass(frozen=True)
class Refusal:
    """Why the input was not scored. It may name a field, a file, a column or an id, and never quotes a transcript."""

    detail: Annotated[
        str, Field(description="The cause and the cure.", examples=["The field “reference” is missing: add it."])
    ]
    code: Annotated[str, Field(description="For programs to tell refusals apart.", examples=["missing_field"])]
    field: Annotated[str | None, Field(description="The field at fault, if one is.", examples=["reference"])]
    columns: Annotated[list[str] | None, Field(description="What a table has, where its columns are unclear.")] = None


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
        not request.scope["path"].removeprefix(root).startswith("/api/") and "html" in request.headers.get("accept", "")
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
    _log.error("%s", describe(error))
    return MisheardError("misheard failed on this input, which is a bug: please report it.", "internal_error"), 500
