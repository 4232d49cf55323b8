"""Chooses among a reference's alternatives, sclite's `{ lift / elevator / @ }` and `(optional)`, for one hypothesis."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, chain, islice, pairwise, product
from math import prod

from rapidfuzz.distance import Levenshtein

from misheard.alignment.edits import Words, cut_evenly, find_runs, windows
from misheard.languages.word import Normalizer
from misheard.model.transcript import Transcript

_MARGIN = 3
_LARGEST_WINDOW = 150
_MOST_COMBINATIONS = 256
_MOST_NESTING = 8


def choose(reference: str, hypothesis: str, normalizer: Normalizer) -> str:
    return best_reading(Transcript(reference), hypothesis, normalizer).text


def best_reading(reference: Transcript, hypothesis: str, normalizer: Normalizer) -> Transcript:
    """The reading of the reference with the fewest errors. In a tie, the shortest, which never flatters the rate."""
    if "{" not in reference.text and "(" not in reference.text:
        return reference
    written = _split(reference.text)
    chosen = _chosen([_options(part) for part in written], normalizer.words(hypothesis), normalizer)
    starts = list(accumulate(map(len, written), initial=0))
    new_starts = list(accumulate((len(part) + 1 for part in chosen), initial=0))

    def moved(offset: int) -> int:
        at = bisect_right(starts, offset, hi=len(written)) - 1
        return new_starts[at] + (offset - starts[at] if chosen[at] == written[at] else 0)

    text = " ".join(chosen)
    cuts = [0, *(moved(segment.offset) for segment in reference.segments), len(text)]
    opening, *texts = (" ".join(text[start:end].split()) for start, end in pairwise(cuts))
    pieces = [Transcript(opening)]
    pieces += [
        Transcript.of([segment._replace(text=own)]) for segment, own in zip(reference.segments, texts, strict=True)
    ]
    speech = Transcript.join((piece for piece in pieces if piece.text), " ")
    return Transcript.join([speech, *(piece for piece in pieces if not piece.text)], "")


def _chosen(parts: Sequence[Sequence[str]], heard: Words, normalizer: Normalizer) -> list[str]:
    """For each part, the best of its options."""
    words = [[normalizer.words(option) for option in options] for options in parts]
    chosen = [0] * len(parts)
    # Aligning the first options once shows which stretch of the hypothesis lies opposite each choice.
    said = [word for options in words for word in options[0]]
    ends = list(accumulate(len(options[0]) for options in words))
    for start, end, first, last in chain.from_iterable(
        cut_evenly(window, 1 + max(len(window.reference), len(window.hypothesis)) // _LARGEST_WINDOW)
        for window in windows(find_runs(said, heard), _MARGIN, len(said))
    ):
        low, high = max(0, bisect_right(ends, start - 1)), min(len(parts), bisect_right(ends, end) + 1)
        local: list[Sequence[Words]] = []
        for at in range(low, high):
            begins = ends[at] - len(words[at][0])
            inside = start <= begins and ends[at] <= end
            local.append(words[at] if inside else [said[max(start, begins) : min(end, ends[at])]])
        for at, option in enumerate(_best(local, heard[first:last]), low):
            chosen[at] = option or chosen[at]
    return [options[option] for options, option in zip(parts, chosen, strict=True)]


def _split(reference: str) -> list[str]:
    """Plain stretches and outermost choices, in order."""
    parts, depth, start = [], 0, 0
    for found in re.finditer(r"[{}]|(?<!\S)\([^()]{1,200}\)(?!\S)", reference):
        if not depth:
            parts.append(reference[start : found.start()])
            start = found.start()
        depth = max(0, depth + {"{": 1, "}": -1}.get(found[0], 0))
        if not depth:
            parts.append(reference[start : found.end()])
            start = found.end()
    return [*parts, reference[start:]]


def _options(part: str, depth: int = 0) -> list[str]:
    if part[:1] + part[-1:] == "()" and "(" not in part[1:]:
        return [part[1:-1], ""]
    if part[:1] + part[-1:] != "{}" or depth > _MOST_NESTING:
        return [part]
    # Each option is a sequence of pieces, any of which may be a choice again.
    options: list[list[list[str]]] = [[]]
    for piece in _split(part[1:-1]):
        if piece[:1] in ("{", "("):
            options[-1].append(_options(piece, depth + 1))
        else:
            head, *rest = piece.split("/")
            options[-1].append([head])
            options += [[[text]] for text in rest]
    spelled = (" ".join(pieces) for option in options for pieces in islice(product(*option), _MOST_COMBINATIONS))
    return [" ".join(word for word in text.split() if word != "@") for text in islice(spelled, _MOST_COMBINATIONS)]


def _best(parts: Sequence[Sequence[Words]], heard: Words) -> list[int]:
    def cost(chosen: Sequence[int]) -> tuple[int, int]:
        said = [word for options, option in zip(parts, chosen, strict=True) for word in options[option]]
        return Levenshtein.distance(said, heard), len(said)

    # Neighbouring choices are tried together, as many at a time as is quick.
    chosen, start = [0] * len(parts), 0
    while start < len(parts):
        end = start + 1
        while end < len(parts) and prod(map(len, parts[start : end + 1])) <= _MOST_COMBINATIONS // (
            1 + len(parts) // 20
        ):
            end += 1
        trials = product(*(range(len(options)) for options in parts[start:end]))
        chosen = min(([*chosen[:start], *trial, *chosen[end:]] for trial in trials), key=cost)
        start = end
    return chosen
