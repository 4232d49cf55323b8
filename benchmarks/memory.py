"""Memory, as Linux reports it. Elsewhere it reads as 0."""

import mmap
from pathlib import Path


def megabytes(pid):
    """Resident in a process and its workers."""
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except (FileNotFoundError, ProcessLookupError):
        return 0
    return pages * mmap.PAGESIZE / 1e6 + sum(map(megabytes, children))
