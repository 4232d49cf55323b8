"""Reads a form into memory, within the limits."""

import sys
from typing import NamedTuple

from fastapi import Request
from starlette.exceptions import HTTPException
from starlette.formparsers import MultiPartParser

from misheard.corpus import Source
from misheard.limits import limits, past_limit

# Starlette would spill uploads to disk, and the server stores nothing.
MultiPartParser.spool_max_size = sys.maxsize

_MOST_FIELDS = 20_000
# An archive can unpack to a thousand times its size.
_ARCHIVE_WEIGHT = 1_000


class Upload(NamedTuple):
    fields: list[tuple[str, str]]
    files: dict[str, list[Source]]
    size: int
    """A guess at the work, in bytes of text."""


async def read_form(request: Request) -> Upload:
    fields: list[tuple[str, str]] = []
    files: dict[str, list[Source]] = {}
    size = 0
    try:
        form = await request.form(max_files=limits().max_files, max_fields=_MOST_FIELDS, max_part_size=sys.maxsize)
    except HTTPException as error:
        if "Too many files" in error.detail:
            raise past_limit("max_files") from None
        raise
    for name, value in form.multi_items():
        if isinstance(value, str):
            # A browser sends each line break as CRLF.
            fields.append((name, value.replace("\r\n", "\n")))
            size += len(value)
        elif (content := await value.read()) or value.filename:
            files.setdefault(name, []).append(Source(value.filename or name, content))
            size += len(content) * (_ARCHIVE_WEIGHT if content.startswith((b"PK", b"\x1f\x8b", b"\xd0\xcf")) else 1)
    await form.close()
    return Upload(fields, files, size)
