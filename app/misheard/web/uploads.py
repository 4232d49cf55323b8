"""Reads a form into memory, within the limits."""

import logging
import sys
from typing import NamedTuple

from fastapi import Request
from python_multipart.multipart import parse_options_header
from starlette.exceptions import HTTPException
from starlette.formparsers import MultiPartException, MultiPartParser

from misheard.model.corpus import Source
from misheard.model.limits import limits, past_limit
from misheard.web.jobs import MOST_FIELDS, decode_form
from misheard.web.lanes import size_of
from misheard.web.workers import workers_of

# Its warnings quote the bytes of a malformed body.
logging.getLogger("python_multipart").setLevel(logging.CRITICAL)


class Upload(NamedTuple):
    fields: list[tuple[str, str]]
    files: dict[str, list[Source]]
    size: int
    """A first guess at the work, in bytes."""


class _WholeFormParser(MultiPartParser):
    # Starlette would spill uploads to disk, and the server stores nothing.
    spool_max_size = sys.maxsize
    # It would also take a form that was cut short, without its last part.
    is_whole = False

    def on_end(self) -> None:
        self.is_whole = True


async def read_form(request: Request) -> Upload:
    media_type, _ = parse_options_header(request.headers.get("content-type"))
    if media_type.lower() == b"multipart/form-data":
        fields, files = await _read_multipart(request)
    elif media_type.lower() == b"application/x-www-form-urlencoded":
        body = await request.body()
        fields, files = await workers_of(request).run(request, len(body), decode_form, body), {}
    else:
        raise HTTPException(415)
    size = sum(len(name) + len(value) for name, value in fields)
    size += sum(size_of(file) for sent in files.values() for file in sent)
    # A browser sends each line break as CRLF.
    return Upload([(name, value.replace("\r\n", "\n")) for name, value in fields], files, size)


async def _read_multipart(request: Request) -> tuple[list[tuple[str, str]], dict[str, list[Source]]]:
    parser = _WholeFormParser(
        request.headers,
        request.stream(),
        max_files=limits().max_files,
        max_fields=MOST_FIELDS,
        max_part_size=sys.maxsize,
    )
    try:
        form = await parser.parse()
    except MultiPartException as error:
        raise (past_limit("max_files") if "Too many files" in error.message else HTTPException(400)) from None
    fields: list[tuple[str, str]] = []
    files: dict[str, list[Source]] = {}
    for name, value in form.multi_items():
        if isinstance(value, str):
            fields.append((name, value))
        elif (content := await value.read()) or value.filename:
            files.setdefault(name, []).append(Source(value.filename or name, content))
    await form.close()
    if not parser.is_whole:
        raise HTTPException(400)
    return fields, files
