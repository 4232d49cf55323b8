"""Python's garbage collector, set for a process that does nothing but score."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


def tune_gc() -> None:
    """Look for cycles seldom. Scoring makes millions of objects and no cycles, and this saves a sixth on a recording.

    What is loaded by now is never looked at again, which also makes the process end sooner.
    """
    gc.freeze()
    gc.set_threshold(200_000)


@contextmanager
def gc_paused() -> Iterator[None]:
    """Do not look for cycles in this block, or later in what it loaded. Importing makes many objects and no garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
