"""Finds stretches that are written differently but have a form in common, such as `3:30` and `half past three`."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from misheard.alignment.edits import Run, joined
from misheard.languages.word import SOFT, Form, Word

_BOUNDARIES = (" ", SOFT)
_SENTENCE_ENDS = (". ", "? ", "! ")
# A telephone number takes a step for each digit. No honest match takes more than this.
_MOST_STEPS = 60


class _Starts(NamedTuple):
    """The first word of each of a word's forms."""

    firsts: set[str]
    soft: tuple[str, ...]
    """Those that may run on into the next."""
    listed: str
    certain: set[tuple[str, bool]]
    """Those of the forms that are no guess, and whether each may run on."""


def with_forms(reference: list[Word], hypothesis: list[Word], runs: Iterable[Run], margin: int) -> list[Run]:
    """The runs, joined where their margins overlap, that have a letter, a number or a word with a form within those."""
    found = []
    for run in joined(runs, 2 * margin):
        reference_start, reference_end, hypothesis_start, hypothesis_end = run
        before = margin if reference_start > margin else reference_start
        said = reference[reference_start - before : reference_end + margin]
        for word in said + hypothesis[hypothesis_start - before : hypothesis_end + margin]:
            if word.forms or word < ":" or (word.rules and len(word) == 1):
                found.append(run)
                break
    return found


def shared_forms(reference: Sequence[Word], hypothesis: Sequence[Word]) -> Iterator[Run]:
    """Each two stretches, one in each text, that differ and have a form in common."""
    said, heard = _with_starts(reference), _with_starts(hypothesis)
    if not (said or heard):
        return
    openings = {*_openings(reference, said, hypothesis, heard)}
    for hypothesis_start, reference_start in _openings(hypothesis, heard, reference, said):
        openings.add((reference_start, hypothesis_start))
    for start in openings:
        for end, is_a_guess in _common_ends(reference, hypothesis, *start):
            run = Run.between(start, end)
            one, other = run.sides(reference, hypothesis)
            if one != other and not (is_a_guess and (_has_a_break(one) or _has_a_break(other))):
                yield run


def _has_a_break(words: Sequence[Word]) -> bool:
    """Whether a number opens a new sentence, and so is no part of a price or a time: "five dollars. Fifty cents".

    A stop after digits may be a decimal point: recognizers write `$2. 37 cents`.
    """
    return any(
        word.gap in _SENTENCE_ENDS and not word.written[-1].isdigit() and following.group == "numbers"
        for word, following in pairwise(words)
    )


def _openings(
    words: Sequence[Word], own: dict[int, _Starts], others: Sequence[Word], theirs: dict[int, _Starts]
) -> list[tuple[int, int]]:
    """Each word that has forms, with each word of the other text that could start the same way."""
    found = []
    for at, (firsts, soft, listed, _) in own.items():
        for other, rival in enumerate(others):
            if rival in firsts or (soft and rival.startswith(soft)):
                found.append((at, other))
            elif rival.forms and (rival != words[at] or rival.forms != words[at].forms):
                for first, is_soft in theirs[other].certain:
                    if first in firsts or first.startswith(soft) or (is_soft and " " + first in listed):
                        found.append((at, other))
    return found


def _with_starts(words: Sequence[Word]) -> dict[int, _Starts]:
    return {at: _starts(word.forms) for at, word in enumerate(words) if word.forms}


@lru_cache(4096)
def _starts(forms: tuple[Form, ...]) -> _Starts:
    firsts, soft, certain = set(), set(), set()
    for text, is_guess, _ in forms:
        first, is_soft, _ = text.partition(" ")[0].partition(SOFT)
        firsts.add(first)
        if is_soft:
            soft.add(first)
        if not is_guess:
            certain.add((first, bool(is_soft)))
    return _Starts(firsts, tuple(soft), " " + " ".join(firsts), certain)


def _common_ends(
    reference: Sequence[Word], hypothesis: Sequence[Word], reference_start: int, hypothesis_start: int
) -> set[tuple[tuple[int, int], bool]]:
    """Every place where both texts end a word together when their forms are read in step, and whether by a guess."""
    ends = set()
    # For each side: its next word, what is spelled out but not yet matched, and whether it has used a guess.
    paths = [(reference_start, "", False, hypothesis_start, "", False)]
    for _ in range(_MOST_STEPS):
        if not paths:
            break
        reference_at, said, said_guess, hypothesis_at, heard, heard_guess = paths.pop()
        rights = _next_forms(hypothesis, hypothesis_at, heard)
        # Two guesses never match.
        certain = [] if heard_guess else [right for right in rights if not right[1]]
        for left, left_guess, left_covers in _next_forms(reference, reference_at, said):
            left_guess |= said_guess
            for right, right_guess, right_covers in certain if left_guess else rights:
                if left[0] != right[0] and left[0] != SOFT and right[0] != SOFT:
                    continue
                rests, right_guess = _cancel(left, right), right_guess or heard_guess
                reference_end, hypothesis_end = reference_at + left_covers, hypothesis_at + right_covers
                if rests == ("", ""):
                    if reference_end <= len(reference) and hypothesis_end <= len(hypothesis):
                        ends.add(((reference_end, hypothesis_end), left_guess or right_guess))
                elif rests:
                    paths.append((reference_end, rests[0], left_guess, hypothesis_end, rests[1], right_guess))
    return ends


def _next_forms(words: Sequence[Word], at: int, pending: str) -> tuple[tuple[str, bool, int], ...]:
    """What a text may go on with: the rest of a form, or else its next word and that word's forms."""
    if pending:
        return ((pending, False, 0),)
    if at >= len(words):
        return ()
    own, forms = words[at] + " ", words[at].forms
    # A word that is among its own guesses is no more than that: the "pounds" of £5 is not that of 5 lbs.
    return forms if (own, True, 1) in forms else ((own, False, 1), *forms)


def _cancel(left: str, right: str) -> tuple[str, str] | None:
    """What is left of two forms once their common start is gone, or None where they part ways."""
    if SOFT not in left and SOFT not in right:
        if left.startswith(right):
            return left[len(right) :], ""
        return ("", right[len(left) :]) if right.startswith(left) else None
    x = y = 0
    while x < len(left) and y < len(right):
        if left[x] == right[y] or (left[x] in _BOUNDARIES and right[y] in _BOUNDARIES):
            x, y = x + 1, y + 1
        elif left[x] == SOFT:
            x += 1
        elif right[y] == SOFT:
            y += 1
        else:
            return None
    return left[x:], right[y:]
