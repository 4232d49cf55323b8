"""The output file: one run holds it at a time, and an interruption at any moment costs no finished row."""

import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from misheard.model.errors import MisheardError
from misheard.model.phrasing import quote
from misheard.transcription.recordings import Row
from misheard.transcription.rows import encode

if sys.platform != "win32":
    import fcntl


class Output:
    def __init__(self, path: Path, locks: ExitStack) -> None:
        self._path, self._locks = path, locks

    def read(self) -> bytes:
        return self._path.read_bytes()

    def append(self, row: Row) -> None:
        with self._path.open("ab") as file:
            file.write(encode(row))

    def replace(self, rows: Iterable[Row]) -> None:
        """Hold these rows alone. The file changes in one step, or not at all."""
        content = b"".join(map(encode, rows))
        if content == self.read():
            return
        with TemporaryDirectory(dir=self._path.parent, prefix=".misheard-") as folder:
            draft = Path(folder, self._path.name)
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            shutil.copymode(self._path, draft)
            # A lock belongs to the file and not to its name, so the successor needs its own.
            self._locks.enter_context(_locked(draft))
            draft.replace(self._path)


@contextmanager
def claim_output(path: Path) -> Iterator[Output]:
    """Hold the file for this run. A new one is not left behind if nothing is written to it."""
    try:
        is_new = not path.exists()
        if not (is_new or path.is_file()):
            raise MisheardError(f"“{path}” is not a file: give --output a file's name.", "bad_output", "output")
        file = path.resolve()
        file.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as locks:
            locks.enter_context(_locked(file))
            try:
                yield Output(file, locks)
            finally:
                if is_new and not file.stat().st_size:
                    file.unlink()
    except OSError as error:
        detail = f"Cannot write “{path}” ({error.strerror}): mend that and run again, or choose another --output."
        raise MisheardError(detail, "bad_output", "output") from None


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Create the file if need be, and keep other runs out. The system lets go if this one is killed."""
    if sys.platform == "win32":
        # There an open file cannot be replaced, and a lock would keep out this run's own writes.
        path.touch()
        yield
        return
    with path.open("ab") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            detail = f"Another run is writing {quote(path.name)}: wait for it, or choose another --output."
            raise MisheardError(detail, "output_in_use", "output") from None
        except OSError:
            pass  # Some clusters' file systems have no locks, and that is no reason to refuse a run.
        yield
