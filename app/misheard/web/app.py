"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from typing import Any, Literal

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.routing import Route

from misheard.render.templates import STATIC
from misheard.version import __version__
from misheard.web import api_routes, page_routes, transcribe_routes
from misheard.web.descriptions import describe_fields
from misheard.web.guard import Guard
from misheard.web.jobs import warm_up
from misheard.web.model_worker import ModelWorker
from misheard.web.refusals import answer_error
from misheard.web.workers import Workers

_DESCRIPTION = (
    "Word error rates, alignments, the errors that change meaning, and whether one system really beats another. "
    "The server keeps nothing that you send."
)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    with closing(Workers()) as app.state.workers:
        warm_up()
        app.state.workers.wait_until_ready()
        yield


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        description = super().openapi()
        describe_fields(description["components"]["schemas"])
        return description


async def _without_last_slash(request: Request) -> RedirectResponse:
    """Starlette's own redirect is built from the Host header, which behind a proxy can name an inner address."""
    page = request.url.path.split("/")[-2]
    return RedirectResponse(f"../{page}?{request.url.query}".removesuffix("?"))


def create_app(model_worker: ModelWorker | None = None) -> FastAPI:
    app = _App(
        title="misheard",
        version=__version__,
        description=_DESCRIPTION,
        # FastAPI's own docs pages load from a CDN.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=_lifespan,
        exception_handlers={HTTPException: answer_error, RequestValidationError: answer_error},
    )
    app.state.model_worker = model_worker
    # FastAPI's handler of last resort raises the error again, and the server would log its message.
    app.add_middleware(ExceptionMiddleware, handlers={Exception: answer_error, HTTPException: answer_error})
    app.add_middleware(Guard)
    app.include_router(api_routes.router)
    app.include_router(transcribe_routes.router)
    app.include_router(page_routes.router)
    for route in page_routes.router.routes:
        if isinstance(route, Route) and "GET" in (route.methods or ()) and route.path != "/":
            app.add_route(f"{route.path}/", _without_last_slash, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/healthz", tags=["Hosting"])
    async def health() -> dict[str, Literal["ok"]]:
        """Say that the server is up."""
        return {"status": "ok"}

    return app
