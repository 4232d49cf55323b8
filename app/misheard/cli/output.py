"""All that a command prints or saves. It arrives whole or the command fails, and it cannot control a terminal."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TextIO

from misheard.model.atomic_write import write_atomically
from misheard.model.errors import MisheardError
from misheard.model.phrasing import printable, quote


def print_lines(lines: Iterable[str]) -> None:
    """Write lines of text to standard output."""
    print_export("\n".join(map(printable, lines)).encode())


def print_export(content: bytes) -> None:
    """Write a file's content to standard output."""
    if sys.stdout is None:
        raise _unwritable("the output", "it is closed")
    with _refusing_failed_writes("the output"), _buffered(sys.stdout) as stream:
        _write(content if content.endswith(b"\n") else content + b"\n", stream)


def say(message: str) -> None:
    """Write a line to standard error. If that fails, the exit code must still be the command's own."""
    with suppress(OSError), _buffered(sys.stderr) as stream:
        stream.write(f"{printable(message)}\n".encode())


def check_output(output: Path, inputs: Iterable[str | Path]) -> None:
    """Refuse an output that has no folder, or is an input under any name. Call it before the work, which is long."""
    name = quote(str(output))
    if not output.parent.is_dir():
        raise _unwritable(name, "make its folder first")
    if output.is_file() and any(file.is_file() and file.samefile(output) for file in _files_in(inputs)):
        raise MisheardError(f"{name} is one of the inputs: write to another file.", "output_is_input", "output")


def save(content: bytes, output: Path) -> None:
    """Write a file. If that fails, the file that was there stays."""
    with _refusing_failed_writes(quote(str(output))):
        if output.is_file() or not output.exists():
            write_atomically(output, content)
        else:  # A pipe or a device cannot be replaced.
            with output.open("wb") as stream:
                _write(content, stream)


def _files_in(paths: Iterable[str | Path]) -> Iterator[Path]:
    for path in map(Path, paths):
        yield from path.rglob("*") if path.is_dir() else [path]


def _buffered(stream: TextIO) -> BinaryIO:
    """A writer of our own. With PYTHONUNBUFFERED set, Python's drops what a full disk did not take, in silence."""
    return open(stream.fileno(), "wb", closefd=False)


def _write(content: bytes, stream: BinaryIO) -> None:
    if stream.isatty():
        lines = content.decode("utf-8-sig").replace("\r\n", "\n").split("\n")
        content = "\n".join(map(printable, lines)).encode()
    stream.write(content)


@contextmanager
def _refusing_failed_writes(name: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:  # As after `| head`, which needs no message.
        raise
    except OSError as error:
        raise _unwritable(name, (error.strerror or "check the path").lower()) from None


def _unwritable(name: str, cause: str) -> MisheardError:
    return MisheardError(f"Cannot write {name}: {cause}.", "unwritable_file", "output")
