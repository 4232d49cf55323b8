"""Adds the forms that a language works out only where the texts differ, such as the digits of a spoken number."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import cast

from misheard.alignment.edits import Run, Words, windows
from misheard.languages.windows import Stretch, WindowRule
from misheard.languages.word import Word

# The hits on each side of an error that a form may cover: `€ 2 Millionen` shares two words with `2 Millionen Euro`.
WINDOW_MARGIN = 2


def with_window_forms(
    reference: Words, hypothesis: Words, runs: Sequence[Run], rules: Sequence[WindowRule]
) -> tuple[Words, Words] | None:
    """Return both texts with the forms that the rules find around the runs of edits, or None if they find none."""
    said, heard = cast("list[Word]", reference), cast("list[Word]", hypothesis)
    wanted = []
    for run in runs:
        lost, gained = run.sides(said, heard)
        for rule in rules:
            if rule.may_apply(lost, gained):
                wanted.append((run.reference_start, rule))
    if not wanted:
        return None
    around = windows(runs, WINDOW_MARGIN, len(said))
    starts = [window.reference_start for window in around]
    texts, has_found = (list(said), list(heard)), False
    for place, rule in dict.fromkeys((bisect_right(starts, start) - 1, rule) for start, rule in wanted):
        said_start, said_end, heard_start, heard_end = around[place]
        stretches = Stretch(said, said_start, said_end), Stretch(heard, heard_start, heard_end)
        for words, found in zip(texts, rule.forms(*stretches), strict=True):
            for at, forms in found:
                words[at], has_found = words[at].with_forms(rule.group, tuple(forms)), True
    return texts if has_found else None
