"""The pages' routes. A form works by itself, and htmx asks the same route for a fragment."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from misheard.model.errors import MisheardError
from misheard.web.api_routes import download
from misheard.web.pages.calculator import calculator_page
from misheard.web.pages.compare import compare_export, compare_page, reference_file, refused_compare_page
from misheard.web.pages.dictation import dictation_page, dictation_report
from misheard.web.pages.posted import Page, Posted
from misheard.web.refusals import status_of
from misheard.web.uploads import read_form
from misheard.web.workers import workers_of

router = APIRouter(include_in_schema=False)


@router.get("/")
async def compare_form(request: Request, example: str = "") -> Response:
    return _html(compare_page(_posted(request, {"example": example})))


@router.post("/")
async def compare(request: Request) -> Response:
    posted, size = await _read(request)
    drawing = workers_of(request).run_in_lanes(request, size, compare_page, posted)
    return await _answer_form(posted, drawing, refused_compare_page)


@router.post("/export")
async def export(request: Request) -> Response:
    posted, size = await _read(request)
    exported = await workers_of(request).run_in_lanes(request, size, compare_export, posted)
    return download(exported, posted.fields["export"])


@router.post("/reference")
async def reference(request: Request) -> Response:
    posted, size = await _read(request)
    name, content = await workers_of(request).run_in_lanes(request, size, reference_file, posted)
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type="application/octet-stream", headers=headers)


@router.get("/calculator")
async def calculator(request: Request) -> Response:
    return _html(calculator_page(_posted(request, dict(request.query_params))))


@router.get("/dictation")
async def dictation_form(request: Request) -> Response:
    return _html(dictation_page(_posted(request, {})))


@router.post("/dictation")
async def dictation(request: Request) -> Response:
    posted, size = await _read(request)
    drawing = workers_of(request).run(request, size + _script_size(posted), dictation_page, posted)
    return await _answer_form(posted, drawing, dictation_page)


@router.post("/dictation/report")
async def dictation_export(request: Request) -> Response:
    posted, size = await _read(request)
    report = await workers_of(request).run(request, size + _script_size(posted), dictation_report, posted)
    return HTMLResponse(report, headers={"Content-Disposition": 'attachment; filename="misheard-dictation.html"'})


@router.get("/docs")
async def api_docs(request: Request) -> Response:
    return HTMLResponse(_posted(request, {}).render("docs.html"))


async def _answer_form(
    posted: Posted, drawing: Awaitable[Page], draw_refused: Callable[[Posted, MisheardError], Page]
) -> Response:
    try:
        return _html(await drawing)
    except MisheardError as error:
        if posted.live:
            raise
        # Out of time or workers. A plain form must still come back with what was typed.
        return HTMLResponse(draw_refused(posted, error).html, status_of(error))


async def _read(request: Request) -> tuple[Posted, int]:
    fields, files, size = await read_form(request)
    return replace(_posted(request, dict(fields)), files=files), size


def _script_size(posted: Posted) -> int:
    """Return the size of a dictation script once for each take, since each is scored against it."""
    takes = sum(name.startswith("take-") and bool(text) for name, text in posted.fields.items())
    return takes * len(posted.fields.get("script", ""))


def _posted(request: Request, fields: dict[str, str]) -> Posted:
    return Posted(fields, {}, request.scope.get("root_path", ""), live="hx-request" in request.headers)


def _html(page: Page) -> Response:
    headers = {"Vary": "HX-Request"} | ({"HX-Retarget": page.target, "HX-Reswap": page.swap} if page.target else {})
    return HTMLResponse(page.html, page.status, headers)
