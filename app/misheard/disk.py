"""The files and folders that a user names, as sources. Nothing else in the scoring touches the disk."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from misheard.corpus import Source
from misheard.errors import MisheardError
from misheard.limits import enforce
from misheard.phrasing import quote
from misheard.read.origin import RECORDING_EXTENSIONS

Paths = str | PathLike[str] | Iterable[str | PathLike[str]]

# Recordings often lie beside their transcripts. Their first bytes are enough for a reader to know them.
_ENOUGH_TO_KNOW = 4096


def load_sources(paths: Paths, field: str) -> list[Source]:
    named = [Path(paths)] if isinstance(paths, str | PathLike) else [Path(path) for path in paths]
    try:
        files = [file for path in named for file in _files_in(path, field)]
        enforce("max_files", len(files), field)
        return [Source(name, _read(file)) for name, file in files]
    except OSError as error:
        detail = f"Cannot read {quote(str(error.filename))}: {(error.strerror or 'check the path').lower()}."
        raise MisheardError(detail, "unreadable_file", field) from None


def _files_in(path: Path, field: str) -> list[tuple[str, Path]]:
    """Each file, under the name that it would have if its folder were dropped on the page."""
    if not path.is_dir():
        return [(path.as_posix(), path)]
    folder = path.resolve().name
    files = [
        (f"{folder}/{file.relative_to(path).as_posix()}", file) for file in sorted(path.rglob("*")) if file.is_file()
    ]
    if not files:
        raise MisheardError(f"The folder {quote(str(path))} has no files: check the path.", "empty_folder", field)
    return files


def _read(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(_ENOUGH_TO_KNOW if file.suffix[1:].lower() in RECORDING_EXTENSIONS else -1)
