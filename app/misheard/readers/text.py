"""From bytes to text. A large table is decoded a line at a time, so that it is never in memory twice."""

import io
import re
from collections.abc import Collection, Iterator
from functools import cached_property

from misheard.model.transcript import Transcript
from misheard.readers.content import File
from misheard.readers.origin import Origin
from misheard.readers.unsupported import not_text

# Not `str.splitlines`, which also splits at a form feed and at U+2028.
LINE_BREAK = re.compile(r"\r\n|\r|\n")
# Its JSON is UTF-8, but lists tokens that are half a character each, which would pass for a legacy encoding.
_WHISPER_CPP = re.compile(rb'\{\s*"systeminfo":.{0,5000}?"tokens":', re.DOTALL)
# In what was copied from a console. whisper.cpp shows its confidence so.
_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}[mK]")
_HEAD_CHARACTERS = 4096
_HEAD_LINES = 20
_PIECE_CHARACTERS = 1 << 20


class TextFile:
    def __init__(self, origin: Origin, content: bytes | str, kind: str = "", headings: Collection[str] = ()) -> None:
        """For the text of a document: `kind` is what the user calls it, and `headings` the lines it marks as such."""
        self.origin, self.kind, self.headings, self._content = origin, kind, headings, content
        self._encoding = _encoding_of(origin, content) if isinstance(content, bytes) else None

    @property
    def legacy_encoding(self) -> str:
        """Its name, where the text depends on it. In a few words, one legacy encoding can pass for another."""
        is_unicode = self._encoding is None or self._encoding.lower().startswith("utf")
        return "" if is_unicode or self._content.isascii() else self._encoding or ""

    @cached_property
    def text(self) -> str:
        return self.start(self.size)

    @property
    def size(self) -> int:
        """In bytes or, for pasted text, in characters."""
        return len(self._content)

    def start(self, size: int) -> str:
        """The text in this much of the file."""
        part = self._content[:size]
        return _uncoloured(part if isinstance(part, str) else self._decoded(part).read())

    @cached_property
    def head(self) -> str:
        """Enough of the start to tell the format, from the first character that shows. One can take four bytes."""
        return self.start(4 * _HEAD_CHARACTERS)[:_HEAD_CHARACTERS].lstrip("\ufeff \t\r\n")

    @cached_property
    def first_lines(self) -> list[str]:
        """The head's first lines that are not blank. The last may be cut short."""
        lines = self.head.replace("\r", "\n").split("\n")
        return [line for line in map(str.strip, lines) if line][:_HEAD_LINES]

    def raw_lines(self) -> Iterator[str]:
        """Each line with its line break. Files that were joined each start with a byte-order mark."""
        content = self._content
        lines = lines_in(content) if isinstance(content, str) else self._decoded(content)
        return ((_uncoloured(line) if "\x1b" in line else line).lstrip("\ufeff") for line in lines)

    def lines(self) -> list[str]:
        return [line.rstrip("\r\n") for line in self.raw_lines()]

    def numbered_lines(self, comment: str | tuple[str, ...] = ()) -> Iterator[tuple[int, str]]:
        """The lines that are neither blank nor comments, trimmed, with their numbers."""
        for number, line in enumerate(map(str.strip, self.raw_lines()), 1):
            if line and not line.startswith(comment):
                yield number, line

    def as_plain(self) -> File[Transcript]:
        """The text, with every word kept. Pasted text needs no summary."""
        summary = self.kind
        if isinstance(self._content, bytes):
            summary = f"Plain text, taken to be {self.legacy_encoding}" if self.legacy_encoding else "Plain text"
        return File(self.origin, Transcript(self.text), summary, is_plain=True)

    def _decoded(self, data: bytes) -> io.TextIOWrapper:
        return io.TextIOWrapper(io.BytesIO(data), self._encoding, errors="replace", newline="")


def lines_in(text: str) -> Iterator[str]:
    """Each line with its line break. A piece at a time, as a StringIO takes four bytes for each character."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + _PIECE_CHARACTERS) + 1 or len(text)
        yield from io.StringIO(text[start:end], newline="")
        start = end


def _uncoloured(text: str) -> str:
    return _COLOUR.sub("", text) if "\x1b" in text else text


def _encoding_of(origin: Origin, data: bytes) -> str:
    if _WHISPER_CPP.match(data):
        return "utf-8"
    import chardet  # Slow to load, and pasted text does not need it.

    data = data.replace(b"\x1b[", b"[")  # Colour codes would pass for binary data.
    era = chardet.EncodingEra.MODERN_WEB
    found = chardet.detect(data, prefer_superset=True, encoding_era=era, max_bytes=len(data) or 1)
    if found["encoding"] is None:
        raise not_text(origin, found["mime_type"] or "")
    return found["encoding"]
