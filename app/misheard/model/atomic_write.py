"""Writing a file so that a failure or an interruption leaves the earlier one whole."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory


def write_atomically(path: Path, content: bytes) -> None:
    """Give the file this content in one step, or raise `OSError`. It keeps its mode, and a link to it stays one."""
    target = Path(os.path.realpath(path))
    with TemporaryDirectory(dir=target.parent, prefix=".misheard-") as folder:
        draft = Path(folder, target.name)
        draft.touch()
        if target.exists():
            # Before writing, so that a read-only file is not replaced.
            shutil.copymode(target, draft)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
