"""The files and folders that a user names, as sources. Nothing else in the scoring touches the disk."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from misheard.model.corpus import Source
from misheard.model.errors import MisheardError
from misheard.model.phrasing import quote
from misheard.readers.origin import RECORDING_EXTENSIONS

Paths = str | PathLike[str] | Iterable[str | PathLike[str]]

# Recordings often lie beside their transcripts. Their first bytes are enough for a reader to know them.
_ENOUGH_TO_KNOW = 4096


class FilesOnDisk:
    def __init__(self, paths: Paths, field: str) -> None:
        named = [Path(paths)] if isinstance(paths, str | PathLike) else [Path(path) for path in paths]
        self._field, self._loose = field, set(named)
        with self._refusing_the_unreadable():
            self._files = [file for path in named for file in _files_in(path, field)]

    def __len__(self) -> int:
        return len(self._files)

    def __iter__(self) -> Iterator[Source]:
        with self._refusing_the_unreadable():
            yield from (Source(name, _read(file), is_loose=file in self._loose) for name, file in self._files)

    @contextmanager
    def _refusing_the_unreadable(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            detail = f"Cannot read {quote(str(error.filename))}: {(error.strerror or 'check the path').lower()}."
            raise MisheardError(detail, "unreadable_file", self._field) from None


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
