"""Python's garbage collector, set for a process that does nothing but score."""

import gc


def collect_seldom() -> None:
    """Scoring makes millions of objects and no cycles. Looking for cycles as often as usual costs a fifth of the time.

    What is loaded by now is never looked at again, which also makes the process end sooner.
    """
    gc.freeze()
    gc.set_threshold(200_000)
