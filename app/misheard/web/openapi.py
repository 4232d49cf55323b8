"""What FastAPI cannot tell about the API from its routes, which take their bodies as bytes."""

from typing import Any

from misheard.model.option_strings import LISTS
from misheard.model.options import Input, Options
from misheard.render.exports import EXPORTS
from misheard.web.refusals import Refusal

Responses = dict[int | str, dict[str, Any]]

REFUSALS: Responses = {
    400: {"model": Refusal, "description": "The body could not be read."},
    408: {"model": Refusal, "description": "The body stopped coming, or came too slowly."},
    413: {"model": Refusal, "description": "The input is past a limit."},
    415: {"model": Refusal, "description": "The body is not of the type that the route takes."},
    422: {"model": Refusal, "description": "The input cannot be scored."},
    503: {
        "model": Refusal,
        "description": "The server cannot take the work now.",
        "headers": {"Retry-After": {"description": "Seconds to wait.", "schema": {"type": "integer"}}},
    },
}
AS_A_FILE: Responses = {200: {"content": {export.media_type.partition(";")[0]: {} for export in EXPORTS.values()}}}
_SIDES = {
    "reference": "Leave it out where each hypothesis is a table that holds both sides.",
    "hypothesis": "A system is named after its file, or after its folder where file names have one.",
}


def json_body(model: type[Input]) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": {"application/json": {"schema": model.model_json_schema()}}}}


def files_body() -> dict[str, Any]:
    """Return the form for files. Each field has an example, or Swagger UI would fill in the word "string"."""
    schema = Options.model_json_schema()
    options = {name: _form_field(name, option) for name, option in schema["properties"].items()}
    file = {"type": "string", "format": "binary", "contentMediaType": "application/octet-stream"}
    files = {
        side: {"type": "array", "items": file, "description": description, "examples": [[""]]}
        for side, description in _SIDES.items()
    }
    schema |= {"title": "EvaluateFilesRequest", "properties": files | options, "required": ["hypothesis"]}
    return {"requestBody": {"required": True, "content": {"multipart/form-data": {"schema": schema}}}}


def _form_field(name: str, option: dict[str, Any]) -> dict[str, Any]:
    """Return an option's schema as a form takes it: never null, and with a list as text."""
    field: dict[str, Any] = option.get("anyOf", [option])[0] | {"description": option["description"]}
    if name in LISTS:
        how = "A group to a line, as `Steven = Stephen`" if name == "equivalents" else "Separated by commas or lines"
        field = {"type": "string", "description": f"{option['description']} {how}, or JSON."}
    return field if "default" in field else field | {"examples": [""]}
