"""Python's garbage collector, set for a process that does nothing but score."""

import gc


def tune_gc() -> None:
    """Look for cycles seldom. Scoring makes millions of objects and no cycles, and this saves a sixth on a recording.

    What is loaded by now is never looked at again, which also makes the process end sooner.
    """
    gc.freeze()
    gc.set_threshold(200_000)
