"""The JSON API. Bodies are checked where they are scored, which for a large one is in a worker."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from misheard.model.errors import MisheardError
from misheard.model.phrasing import quote
from misheard.model.requests import CalculateRequest, CompareRequest, EvaluateRequest
from misheard.model.results import Calculation, Report, Score
from misheard.render.exports import EXPORTS, ExportName
from misheard.web import jobs
from misheard.web.openapi import AS_A_FILE, REFUSALS, files_body, json_body
from misheard.web.uploads import read_form
from misheard.web.workers import workers_of

router = APIRouter(prefix="/api", tags=["Scoring"], responses=REFUSALS)

Export = Annotated[ExportName, Query(description="The report as a file: HTML, Markdown, a CSV, or the text alignment.")]


@router.post("/calculate", response_model=Calculation, openapi_extra=json_body(CalculateRequest))
async def calculate(request: Request) -> Response:
    """Work out the rates from four counts."""
    _check_query(request)
    body = await request.body()
    return _reply(await workers_of(request).run(request, len(body), jobs.calculate_json, body))


@router.post("/compare", response_model=Score, openapi_extra=json_body(CompareRequest))
async def compare(request: Request) -> Response:
    """Score one transcript against its reference."""
    _check_query(request)
    body = await request.body()
    return _reply(await workers_of(request).run_in_lanes(request, len(body), jobs.compare_json, body))


@router.post("/evaluate", response_model=Report, responses=AS_A_FILE, openapi_extra=json_body(EvaluateRequest))
async def evaluate(request: Request, export: Export = "json") -> Response:
    """Score one or more systems on a test set, and say whether one beats another."""
    _check_query(request, "export")
    body = await request.body()
    report = await workers_of(request).run_in_lanes(request, len(body), jobs.evaluate_json, body, export)
    return _reply(report, export)


@router.post("/evaluate/files", response_model=Report, responses=AS_A_FILE, openapi_extra=files_body())
async def evaluate_files(request: Request, export: Export = "json") -> Response:
    """The same, from files: text, Word, subtitles, vendors' JSON, tables, or a zip of them."""
    _check_query(request, "export")
    fields, files, size = await read_form(request)
    report = await workers_of(request).run_in_lanes(request, size, jobs.evaluate_form, fields, files, export)
    return _reply(report, export)


def download(content: bytes, export: str) -> Response:
    chosen = EXPORTS[export]
    headers = {"Content-Disposition": f'attachment; filename="{chosen.file_name}"'}
    return Response(content, media_type=chosen.media_type, headers=headers)


def _check_query(request: Request, *known: str) -> None:
    """An option in the address would be ignored, and the figure would not be the one that was asked for."""
    for name in request.query_params:
        if name not in known:
            detail = f"This address takes no parameter {quote(name)}: send options in the body."
            raise MisheardError(detail, "unknown_field", name[:60])


def _reply(content: bytes, export: str = "json") -> Response:
    return Response(content, media_type="application/json") if export == "json" else download(content, export)
