"""Chooses among sclite's alternatives, `{ lift / elevator / @ }` and `(optional)`, as `sclite -D` scores them.

An option that leaves an optional word out keeps it in its parentheses, since the word still counts in the reference.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, islice, product
from math import prod
from typing import NamedTuple

from rapidfuzz.distance import Indel, Levenshtein

from misheard.alignment.edits import Run, Words, cut_evenly, find_runs, windows
from misheard.languages.word import Normalizer
from misheard.model.corpus import Side
from misheard.model.transcript import Transcript

_MARGIN = 3
_LARGEST_WINDOW = 150
_MOST_COMBINATIONS = 256
_MOST_NESTING = 8
_OPTIONAL = re.compile(r"(?<!\S)\(([^()]{1,200})\)(?!\S)")
_NULL = re.compile(r"(?<!\S)@(?!\S)")
_MARK = re.compile(rf"[{{}}]|{_OPTIONAL.pattern}")

_Edit = tuple[int, int, str]
"""A start, an end, and the text to put between them."""


class _Option(NamedTuple):
    words: Words
    omitted: int = 0
    """How many optional words it leaves out."""


def resolve(reference: Side, system: Side, normalizers: Iterable[Normalizer]) -> tuple[Side, Side]:
    """Both sides in plain words, with each row's alternatives chosen under its own normalizer."""
    if not reference.has_alternatives and not system.has_alternatives:
        return reference, system
    expected, given = [], []
    for said, heard, normalizer in zip(reference, system, normalizers, strict=True):
        if system.has_alternatives:
            # The reference is first read against all the options in a row, so that one that both offer is found.
            offered = _MARK.sub(r" \1 ", heard.text).replace(" / ", " ")
            likely = _best_reading(said, offered, normalizer) if reference.has_alternatives else said
            heard = _without_optional(_best_reading(heard, _OPTIONAL.sub(r"\1", likely.text), normalizer))
        if reference.has_alternatives:
            said, heard = _credit_optional(_best_reading(said, heard.text, normalizer), heard, normalizer)
        expected.append(said)
        given.append(heard)
    return _with_rows(reference, expected), _with_rows(system, given)


def _with_rows(side: Side, rows: Sequence[Transcript]) -> Side:
    return replace(side.with_rows(dict(enumerate(rows))), has_alternatives=False)


def _best_reading(transcript: Transcript, other: str, normalizer: Normalizer) -> Transcript:
    """The reading with the fewest errors against the other text, and then, as in sclite, the fewest substitutions."""
    if not any(mark in transcript.text for mark in "{(@"):
        return transcript
    written = _split(transcript.text)
    chosen = _chosen([_options(part) for part in written], normalizer.words(other), normalizer)
    parts = zip(accumulate(map(len, written), initial=0), written, chosen, strict=False)
    return _edited(transcript, [(start, start + len(old), new) for start, old, new in parts if new != old])


def _without_optional(transcript: Transcript) -> Transcript:
    return _edited(transcript, [(*found.span(), "") for found in _OPTIONAL.finditer(transcript.text)])


def _credit_optional(said: Transcript, heard: Transcript, normalizer: Normalizer) -> tuple[Transcript, Transcript]:
    """Both with each optional word that was not heard written out in its place, so that it counts as right."""
    omitted = list(_OPTIONAL.finditer(said.text))
    if not omitted:
        return said, heard
    said_words, said_spans = normalizer.located(_OPTIONAL.sub(lambda found: " " * len(found[0]), said.text))
    heard_words, heard_spans = normalizer.located(heard.text)
    runs = find_runs(said_words, heard_words)
    insertions = []
    for found in omitted:
        position = _opposite(runs, bisect_left(said_spans, found.start(), key=lambda span: span[0]))
        if position < len(heard_spans):
            offset = heard_spans[position][0]
            insertions.append((offset, offset, f"{found[1]} "))
        else:
            insertions.append((len(heard.text), len(heard.text), f" {found[1]}"))
    return _edited(said, [(*found.span(), found[1]) for found in omitted]), _edited(heard, insertions)


def _opposite(runs: Sequence[Run], position: int) -> int:
    """The position in the hypothesis that lies opposite one in the reference."""
    earlier = bisect_left(runs, position, key=lambda run: run.reference_start)
    if not earlier:
        return position
    run = runs[earlier - 1]
    if position < run.reference_end:
        return min(run.hypothesis_start + position - run.reference_start, run.hypothesis_end)
    return run.hypothesis_end + position - run.reference_end


def _edited(transcript: Transcript, edits: Sequence[_Edit]) -> Transcript:
    """The transcript after edits that are in order, with each segment still over its own words."""
    starts, ends = [start for start, _, _ in edits], [0, *(end for _, end, _ in edits)]
    kept = (transcript.text[begin:start] + new for begin, (start, _, new) in zip(ends, edits, strict=False))
    text = "".join(kept) + transcript.text[ends[-1] :]
    shifts = list(accumulate((len(new) - (end - start) for start, end, new in edits), initial=0))

    def moved(offset: int) -> int:
        before = bisect_left(starts, offset)
        return max(offset, ends[before]) + shifts[before]

    segments = [
        own._replace(text=text[moved(own.offset) : moved(own.end_offset)], offset=moved(own.offset))
        for own in transcript.segments
    ]
    return Transcript(text, segments)


def _chosen(parts: Sequence[Sequence[str]], heard: Words, normalizer: Normalizer) -> list[str]:
    """For each part, the best of its options."""
    choices = [[_measured(option, normalizer) for option in options] for options in parts]
    chosen = [0] * len(parts)
    # Aligning the first options once shows which stretch of the hypothesis lies opposite each choice.
    said = [word for options in choices for word in options[0].words]
    ends = list(accumulate(len(options[0].words) for options in choices))
    for window in _small_windows(said, heard):
        start, end = window.reference_start, window.reference_end
        low, high = max(0, bisect_right(ends, start - 1)), min(len(parts), bisect_right(ends, end) + 1)
        local: list[Sequence[_Option]] = []
        for at in range(low, high):
            begins = ends[at] - len(choices[at][0].words)
            inside = start <= begins and ends[at] <= end
            local.append(choices[at] if inside else [_Option(said[max(start, begins) : min(end, ends[at])])])
        for at, option in enumerate(_best(local, window.sides(said, heard)[1]), low):
            chosen[at] = option or chosen[at]
    return [options[option] for options, option in zip(parts, chosen, strict=True)]


def _small_windows(said: Words, heard: Words) -> Iterator[Run]:
    """The places where two texts differ, with a margin, in pieces that are small enough to try every choice in."""
    for window in windows(find_runs(said, heard), _MARGIN, len(said)):
        yield from cut_evenly(window, 1 + max(len(window.reference), len(window.hypothesis)) // _LARGEST_WINDOW)


def _measured(option: str, normalizer: Normalizer) -> _Option:
    words = normalizer.words(_OPTIONAL.sub("", option))
    return _Option(words, sum(len(normalizer.words(omitted)) for omitted in _OPTIONAL.findall(option)))


def _split(reference: str) -> list[str]:
    """Plain stretches and outermost choices, in order."""
    parts, depth, start = [], 0, 0
    for found in _MARK.finditer(reference):
        if not depth:
            parts.append(reference[start : found.start()])
            start = found.start()
        depth = max(0, depth + {"{": 1, "}": -1}.get(found[0], 0))
        if not depth:
            parts.append(reference[start : found.end()])
            start = found.end()
    return [*parts, reference[start:]]


def _options(part: str, depth: int = 0) -> list[str]:
    """Each text that a part may be read as."""
    if optional := _OPTIONAL.fullmatch(part):
        return [optional[1], part]
    if part[:1] + part[-1:] != "{}" or depth > _MOST_NESTING:
        return [_NULL.sub("", part)]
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
    return [" ".join(_NULL.sub("", text).split()) for text in islice(spelled, _MOST_COMBINATIONS)]


def _best(parts: Sequence[Sequence[_Option]], heard: Words) -> list[int]:
    """The position of an option in each part, which together leave the fewest errors."""

    def cost(chosen: Sequence[int]) -> tuple[int, int]:
        reading = [options[option] for options, option in zip(parts, chosen, strict=True)]
        said = [word for option in reading for word in option.words]
        omitted = sum(option.omitted for option in reading)
        return Levenshtein.distance(said, heard), Indel.distance(said, heard) + omitted

    # Neighbouring choices are tried together, as many at a time as is quick.
    most = _MOST_COMBINATIONS // (1 + len(parts) // 20)
    chosen, start = [0] * len(parts), 0
    while start < len(parts):
        end = start + 1
        while end < len(parts) and prod(map(len, parts[start : end + 1])) <= most:
            end += 1
        trials = product(*(range(len(options)) for options in parts[start:end]))
        chosen = min(([*chosen[:start], *trial, *chosen[end:]] for trial in trials), key=cost)
        start = end
    return chosen
