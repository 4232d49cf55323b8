"""The JSON API. Bodies are checked where they are scored, which for a large one is in a worker."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from misheard import work
from misheard.corpus import Source
from misheard.errors import MisheardError
from misheard.exports import EXPORTS, ExportName
from misheard.fields import LISTS, options_from
from misheard.options import Input, Options
from misheard.phrasing import quote
from misheard.requests import CalculateRequest, CompareRequest, EvaluateRequest
from misheard.results import Calculation, Report, Score
from misheard.web.refusals import Refusal
from misheard.web.uploads import read_form
from misheard.web.workers import Workers

router = APIRouter(
    prefix="/api",
    tags=["Scoring"],
    responses={
        400: {"model": Refusal, "description": "The body could not be read."},
        413: {"model": Refusal, "description": "The input is past a limit."},
        422: {"model": Refusal, "description": "The input cannot be scored."},
        503: {"model": Refusal, "description": "The server is busy. Retry-After says for how long."},
    },
)

Export = Annotated[ExportName, Query(description="The report as a file: HTML, a CSV, or the plain-text alignment.")]

_AS_A_FILE: dict[int | str, dict[str, Any]] = {200: {"content": {"text/html": {}, "text/csv": {}, "text/plain": {}}}}
_SIDES = ("reference", "hypothesis")


def _json_body(model: type[Input]) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": model.model_json_schema()}}}}


def _files_body() -> dict[str, Any]:
    schema = Options.model_json_schema()
    file = {"type": "string", "format": "binary", "contentMediaType": "application/octet-stream"}
    sides = {
        "reference": "Leave it out where each hypothesis is a table that holds both sides.",
        "hypothesis": "A system is named after its file, or after its folder where file names have one.",
    }
    options = {
        name: option.get("anyOf", [option])[0] | {"description": option["description"]}
        for name, option in schema["properties"].items()
    }
    for name in LISTS:
        how = "A group to a line, as `Steven = Stephen`" if name == "equivalents" else "Separated by commas or lines"
        options[name] = {
            "type": "string",
            "default": "",
            "description": f"{options[name]['description']} {how}, or JSON.",
        }
    del options["include"]["default"]
    files = {side: {"type": "array", "items": file, "description": description} for side, description in sides.items()}
    schema |= {"title": "EvaluateFilesRequest", "properties": files | options, "required": ["hypothesis"]}
    return {"requestBody": {"required": True, "content": {"multipart/form-data": {"schema": schema}}}}


def workers_of(request: Request) -> Workers:
    workers: Workers = request.app.state.workers
    return workers


def download(content: bytes, export: str) -> Response:
    _, file_name, media_type, _ = EXPORTS[export]
    return Response(
        content, media_type=media_type, headers={"Content-Disposition": f'attachment; filename="{file_name}"'}
    )


def _report(content: bytes, export: str) -> Response:
    return Response(content, media_type="application/json") if export == "json" else download(content, export)


@router.post("/calculate", response_model=Calculation, openapi_extra=_json_body(CalculateRequest))
async def calculate(request: Request) -> Response:
    """Work out the rates from four counts."""
    body = await request.body()
    return Response(
        await workers_of(request).run(request, len(body), work.calculate_json, body), media_type="application/json"
    )


@router.post("/compare", response_model=Score, openapi_extra=_json_body(CompareRequest))
async def compare(request: Request) -> Response:
    """Score one transcript against its reference."""
    body = await request.body()
    return Response(
        await workers_of(request).run(request, len(body), work.compare_json, body), media_type="application/json"
    )


@router.post("/evaluate", response_model=Report, responses=_AS_A_FILE, openapi_extra=_json_body(EvaluateRequest))
async def evaluate(request: Request, export: Export = "json") -> Response:
    """Score one or more systems on a test set, and say whether one beats another."""
    body = await request.body()
    return _report(await workers_of(request).run(request, len(body), work.evaluate_json, body, export), export)


@router.post("/evaluate/files", response_model=Report, responses=_AS_A_FILE, openapi_extra=_files_body())
async def evaluate_files(request: Request, export: Export = "json") -> Response:
    """The same, from files: text, Word, subtitles, vendors' JSON, tables, or a zip of them."""
    fields, files, size = await read_form(request)
    if stray := next((name for name in files if name not in _SIDES), None):
        raise MisheardError(
            f"{quote(stray)} takes no file: send files as reference or hypothesis.", "unknown_field", stray[:60]
        )
    references, hypotheses = (
        [*files.get(side, ()), *(Source(side, text) for name, text in fields if name == side and text)]
        for side in _SIDES
    )
    if not hypotheses:
        raise MisheardError("No hypothesis file came: send one as multipart/form-data.", "missing_field", "hypothesis")
    options = options_from(field for field in fields if field[0] not in _SIDES)
    return _report(
        await workers_of(request).run(request, size, work.evaluate_sources, references, hypotheses, options, export),
        export,
    )
