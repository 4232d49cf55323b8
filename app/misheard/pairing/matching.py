"""One reference against each system's version of it: by id, by line, or as one document."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from misheard.model.cells import cells_of
from misheard.model.corpus import Corpus, Side
from misheard.model.errors import MisheardError, Notice
from misheard.model.options import Pairing
from misheard.model.phrasing import name_some, plural
from misheard.model.transcript import Transcript
from misheard.pairing.joining import as_document, silence
from misheard.pairing.segments import apply_segments, as_recordings
from misheard.readers.content import File, Speech
from misheard.readers.ids import canonical_id
from misheard.readers.origin import Origin
from misheard.readers.text import LINE_BREAK, lines_in


def match(reference: File[Speech], hypotheses: Sequence[File[Speech]], pairing: Pairing) -> Corpus:
    """The test set of one reference, with a system for each of the hypotheses."""
    if pairing == "lines":
        return _by_line(reference, hypotheses)
    if pairing == "ids":
        _check_ids([reference, *hypotheses])

    reference, *hypotheses = as_recordings([reference, *hypotheses])
    expected = reference.content
    origins = [file.origin for file in hypotheses]
    systems = [file.content for file in hypotheses]
    notices: list[Notice] = []
    if isinstance(expected, Side):
        if not expected:
            raise reference.origin.refusal("lists no utterances: add them", "no_input")
        outcomes = [_line_up(reference.origin, expected, file, pairing) for file in hypotheses]
        systems = [system for system, _ in outcomes]
        notices = [notice for _, own in outcomes for notice in own]
        lined_up = [system for system in systems if isinstance(system, Side)]
        if len(lined_up) == len(systems) and (pairing != "document" or expected.are_recordings):
            return apply_segments(Corpus(expected, lined_up, notices), origins, may_split=pairing != "document")

    files = [reference, *hypotheses]
    lists = [file.origin.name for file in files if isinstance(file.content, Side) and len(file.content) > 1]
    if lists and pairing == "auto":
        message = (
            f"The utterances of {name_some(lists)} were joined and scored as one document, since not every side has "
            "ids. If the lines correspond, set pairing to lines."
        )
        notices.append(Notice("joined", message))
    name = reference.origin.stem
    documents = Corpus(as_document(expected, name), [as_document(system, name) for system in systems], notices)
    return apply_segments(documents, origins, may_split=False)


def find_positions(wanted: Sequence[str], present: Sequence[str]) -> list[int | None]:
    """Where each wanted id is among those present. One spelled otherwise is found only if it cannot be another."""
    exact = {name: position for position, name in enumerate(present)}
    positions = list(map(exact.get, wanted))
    missing = positions.count(None)
    if not missing or len(wanted) - missing == len(present):
        return positions
    wanted_keys, present_keys = list(map(canonical_id, wanted)), list(map(canonical_id, present))
    counts = Counter(wanted_keys) + Counter(present_keys)
    taken = set(positions)
    loose = {key: at for at, key in enumerate(present_keys) if counts[key] == 2 and at not in taken}
    return [loose.get(key) if at is None else at for at, key in zip(positions, wanted_keys, strict=True)]


def missing_notices(place: str, names: Collection[str], noun: str) -> list[Notice]:
    message = f"{place} lacks {plural(len(names), noun)}, whose words count as deletions: {name_some(names)}."
    return [Notice(f"missing_{noun}s", message, tuple(names))] if names else []


def extra_notices(place: str, names: Collection[str], noun: str) -> list[Notice]:
    message = f"{place} has {plural(len(names), noun)} with no reference, left out: {name_some(names)}."
    return [Notice(f"extra_{noun}s", message, tuple(names))] if names else []


def _line_up(origin: Origin, expected: Side, file: File[Speech], pairing: Pairing) -> tuple[Speech, list[Notice]]:
    """The file's utterances in the reference's order, or a transcript where they have no order in common."""
    given, count, place = file.content, len(expected), file.origin.place()
    if isinstance(given, Transcript):
        if given.text.strip() or given.segments:
            return given, []
        given = Side([], ids=[])
    if given.ids is not None and given.ids == expected.ids:
        return given, []

    if expected.ids is None or given.ids is None:
        if not given:
            return silence(count), []
        if len(given) == count:
            message = f"{place} was paired with the reference row by row, since only one has ids."
            is_guess = count > 1 and (expected.ids, given.ids) != (None, None)
            return given, [Notice("paired_by_row", message)] if is_guess else []
        if pairing == "document" or expected.are_recordings or given.are_recordings:
            return as_document(given, "")[0], []
        raise _unequal(origin, count, file.origin, len(given), "utterance")

    positions = find_positions(expected.ids, given.ids)
    if given.ids and positions.count(None) == count:
        if count == len(given) == 1 and expected.are_recordings and given.are_recordings:
            return given, []  # Each holds one recording, whatever it is called.
        if pairing == "document":
            return as_document(given, "")[0], []
        problem = (
            f"has no id in common with {origin.place()} ({name_some(given.ids, 1)} against "
            f"{name_some(expected.ids, 1) or 'none'}): use the same ids, or set pairing to lines or document"
        )
        raise file.origin.refusal(problem, "nothing_in_common")
    found = set(positions)
    missing = [name for name, at in zip(expected.ids, positions, strict=True) if at is None]
    extra = [name for at, name in enumerate(given.ids) if at not in found]
    notices = missing_notices(place, missing, "id") + extra_notices(place, extra, "id")
    return replace(given, ids=None).select(positions), notices


def _check_ids(files: Sequence[File[Speech]]) -> None:
    for file in files:
        content = file.content
        if content.text.strip() if isinstance(content, Transcript) else content.ids is None:
            raise file.origin.refusal("has no utterance ids: add them, or set pairing to auto", "no_ids")


def _by_line(reference: File[Speech], hypotheses: Sequence[File[Speech]]) -> Corpus:
    """A test set with a row for each line. Blank lines count, except those at the end that the other side lacks."""
    expected, *systems = sides = [_lines(file.content) for file in (reference, *hypotheses)]
    for file, given in zip(hypotheses, systems, strict=True):
        shorter, longer = sorted((expected.texts, given.texts), key=len)
        if shorter and _count_to_last_word(longer) > len(shorter):
            raise _unequal(reference.origin, len(expected), file.origin, len(given), "line")
    count = max(1, min(len(side) for side in sides), *(_count_to_last_word(side.texts) for side in sides))
    if count > len(expected):
        sides[0] = replace(expected, ids=None)
    expected, *systems = (side.select([at if at < len(side) else None for at in range(count)]) for side in sides)
    return Corpus(expected, systems)


def _lines(content: Speech) -> Side:
    if isinstance(content, Side):
        return content
    if not content.segments:
        return Side(cells_of(line.rstrip("\r\n") for line in lines_in(content.text)))
    breaks = list(LINE_BREAK.finditer(content.text))
    starts, ends = [0, *(found.end() for found in breaks)], [*(found.start() for found in breaks), len(content.text)]
    return Side.of(map(content.excerpt, starts, ends))


def _count_to_last_word(lines: Sequence[str]) -> int:
    return next((count for count in range(len(lines), 0, -1) if lines[count - 1].strip()), 0)


def _unequal(reference: Origin, expected: int, hypothesis: Origin, given: int, noun: str) -> MisheardError:
    problem = (
        f"has {plural(given, noun)} where {reference.place()} has {expected:,}: "
        "keep an empty one for each that is missing, give them ids, or set pairing to document"
    )
    return hypothesis.refusal(problem, "unequal_lines")
