"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.exceptions import ExceptionMiddleware

from misheard.render.templates import STATIC
from misheard.version import __version__
from misheard.web import api_routes, page_routes
from misheard.web.guard import Guard
from misheard.web.refusals import answer_error
from misheard.web.workers import Workers

_DESCRIPTION = (
    "Word error rates, alignments, the errors that change meaning, and whether one system really beats another. "
    "The server keeps nothing that you send."
)


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.workers = Workers()
    await app.state.workers.warm_up()
    yield
    await app.state.workers.wind_down()


def create_app() -> FastAPI:
    app = FastAPI(
        title="misheard",
        version=__version__,
        description=_DESCRIPTION,
        # FastAPI's own docs pages load from a CDN.
        docs_url=None,
        redoc_url=None,
        # The redirect would be built from the Host header, which behind a proxy can name an inner address.
        redirect_slashes=False,
        lifespan=_lifespan,
        exception_handlers={HTTPException: answer_error, RequestValidationError: answer_error},
    )
    # FastAPI's handler of last resort raises the error again, and the server would log its message.
    app.add_middleware(ExceptionMiddleware, handlers={Exception: answer_error, HTTPException: answer_error})
    app.add_middleware(Guard)
    app.include_router(api_routes.router)
    app.include_router(page_routes.router)
    app.mount("/static", StaticFiles(directory=STATIC))

    @app.get("/healthz", tags=["Hosting"])
    async def health() -> dict[str, Literal["ok"]]:
        """Say that the server is up."""
        return {"status": "ok"}

    return app
