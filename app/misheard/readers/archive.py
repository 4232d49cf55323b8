"""Zip and gzip, within the limits on files and unpacked bytes. Word and Excel files are zips too."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from misheard.model.limits import enforce, limits
from misheard.readers.origin import LOCKED, Origin

ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
GZIP_START = b"\x1f\x8b\x08"

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800


@dataclass(slots=True)
class Allowance:
    """What one request has used so far, over all its archives."""

    files: int = 0
    unpacked_bytes: int = 0

    def count_files(self, origin: Origin, count: int) -> None:
        self.files += count
        enforce("max_files", self.files, origin.field)

    def count_bytes(self, origin: Origin, count: int) -> None:
        self.unpacked_bytes += count
        enforce("max_unpacked_bytes", self.unpacked_bytes, origin.field)


class Archive:
    def __init__(self, origin: Origin, data: bytes, allowance: Allowance) -> None:
        self.origin, self.allowance = origin, allowance
        with _refusing_damage(origin):
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        self.members = [(_name_of(entry), entry) for entry in self._zip.infolist() if not entry.filename.endswith("/")]
        self.by_name = dict(self.members)

    def unpack(self, entry: zipfile.ZipInfo) -> bytes:
        if entry.flag_bits & _ENCRYPTED:
            raise self.origin.refusal(LOCKED, "bad_archive")
        # The other methods unpack a block whole, however large it turns out to be.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self.origin.refusal("is packed by an unusual method: zip it again with Deflate", "bad_archive")
        # No more is unpacked than the entry declares, so a false size gains nothing.
        self.allowance.count_bytes(self.origin, entry.file_size)
        with _refusing_damage(self.origin), self._zip.open(entry) as member:
            return member.read(entry.file_size + 1)


def gunzip(origin: Origin, data: bytes, allowance: Allowance) -> bytes:
    with _refusing_damage(origin), gzip.open(io.BytesIO(data)) as stream:
        unpacked = stream.read(limits().max_unpacked_bytes - allowance.unpacked_bytes + 1)
    allowance.count_bytes(origin, len(unpacked))
    return unpacked


def _name_of(entry: zipfile.ZipInfo) -> str:
    if entry.flag_bits & _UTF8_NAME:
        return entry.filename
    try:  # macOS writes UTF-8 without saying so.
        return entry.filename.encode("cp437").decode()
    except UnicodeError:
        return entry.filename


@contextmanager
def _refusing_damage(origin: Origin) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, NotImplementedError):
        raise origin.refusal("is damaged or cut short: save it again", "bad_archive") from None
