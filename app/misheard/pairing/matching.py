"""One reference against each system's version of it: by id, by line, or as one document."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from misheard.model.cells import cells_of
from misheard.model.errors import MisheardError, Notice
from misheard.model.options import Pairing
from misheard.model.phrasing import name_some, plural
from misheard.pairing.paired import Paired, as_document, select, silence
from misheard.pairing.segments import apply_segments
from misheard.readers.files import File
from misheard.readers.ids import loosely
from misheard.readers.origin import Origin
from misheard.readers.text import LINE_BREAK, lines_in
from misheard.readers.transcript import Transcript, excerpt
from misheard.readers.utterances import Utterances, listed

Speech = Transcript | Utterances


def match(
    reference: File[Speech], hypotheses: Sequence[File[Speech]], pairing: Pairing, notices: list[Notice]
) -> Paired:
    if pairing == "lines":
        return _by_line(reference, hypotheses)
    if pairing == "ids":
        _check_ids([reference, *hypotheses])

    expected = reference.content
    if isinstance(expected, Utterances) and not expected.texts:
        raise reference.origin.refusal("lists no utterances: add them", "no_input")
    origins = [file.origin for file in hypotheses]
    if isinstance(expected, Transcript):
        systems = [file.content for file in hypotheses]
    else:
        systems = [_line_up(reference.origin, expected, file, pairing, notices) for file in hypotheses]
        lined_up = [system for system in systems if isinstance(system, Utterances)]
        if len(lined_up) == len(systems):
            paired = apply_segments(Paired(expected, lined_up), origins, pairing != "document", notices)
            if pairing != "document" or expected.segments:
                return paired

    files = [reference, *hypotheses]
    lists = [file.origin.name for file in files if isinstance(file.content, Utterances) and file.content.texts[1:]]
    if lists and pairing == "auto":
        message = (
            f"The utterances of {name_some(lists)} were joined and scored as one document, since not every side has "
            "ids. If the lines correspond, set pairing to lines."
        )
        notices.append(Notice("joined", message))
    name = reference.origin.stem
    documents = Paired(as_document(expected, name), [as_document(system, name) for system in systems])
    return apply_segments(documents, origins, False, notices)


def find_positions(wanted: Sequence[str], present: Sequence[str]) -> list[int | None]:
    """Where each wanted id is among those present. One spelled otherwise is found only if it cannot be another."""
    exact = {name: position for position, name in enumerate(present)}
    positions = list(map(exact.get, wanted))
    missing = positions.count(None)
    if not missing or len(wanted) - missing == len(present):
        return positions
    wanted_keys, present_keys = list(map(loosely, wanted)), list(map(loosely, present))
    counts = Counter(wanted_keys) + Counter(present_keys)
    taken = set(positions)
    loose = {key: at for at, key in enumerate(present_keys) if counts[key] == 2 and at not in taken}
    for key in set(loose) - set(wanted_keys):
        del loose[key]
    return [loose.get(key) if at is None else at for at, key in zip(positions, wanted_keys, strict=True)]


def note_missing(place: str, names: Collection[str], noun: str, notices: list[Notice]) -> None:
    if names:
        message = f"{place} lacks {plural(len(names), noun)}, whose words count as deletions: {name_some(names)}."
        notices.append(Notice(f"missing_{noun}s", message))


def note_extra(place: str, names: Collection[str], noun: str, notices: list[Notice]) -> None:
    if names:
        message = f"{place} has {plural(len(names), noun)} with no reference, left out: {name_some(names)}."
        notices.append(Notice(f"extra_{noun}s", message))


def _line_up(
    origin: Origin, expected: Utterances, file: File[Speech], pairing: Pairing, notices: list[Notice]
) -> Speech:
    """The file's utterances in the reference's order, or a transcript where they have no order in common."""
    given, count = file.content, len(expected.texts)
    if isinstance(given, Transcript):
        if given.text.strip():
            return given
        given = Utterances([], [])
    if given.ids is not None and given.ids == expected.ids:
        return given

    if expected.ids is None or given.ids is None:
        if not given.texts:
            return silence(count)
        if len(given.texts) == count:
            if count > 1 and (expected.ids, given.ids) != (None, None):
                message = f"{file.origin.place()} was paired with the reference row by row, since only one has ids."
                notices.append(Notice("paired_by_row", message))
            return given
        if pairing == "document" or expected.segments or given.segments:
            return as_document(given, "").transcript(0)
        raise _unequal(origin, count, file.origin, len(given.texts), "utterance")

    positions = find_positions(expected.ids, given.ids)
    if given.ids and positions.count(None) == count:
        if count == len(given.ids) == 1 and expected.segments and given.segments:
            return given  # Each holds one recording, whatever it is called.
        if pairing == "document":
            return as_document(given, "").transcript(0)
        problem = (
            f"has no id in common with {origin.place()} ({name_some(given.ids, 1)} against "
            f"{name_some(expected.ids, 1) or 'none'}): use the same ids, or set pairing to lines or document"
        )
        raise file.origin.refusal(problem, "nothing_in_common")
    found, place = set(positions), file.origin.place()
    note_missing(place, [name for name, at in zip(expected.ids, positions, strict=True) if at is None], "id", notices)
    note_extra(place, [name for at, name in enumerate(given.ids) if at not in found], "id", notices)
    return select(replace(given, ids=None), positions)


def _check_ids(files: Sequence[File[Speech]]) -> None:
    for file in files:
        content = file.content
        if content.text.strip() if isinstance(content, Transcript) else content.ids is None:
            raise file.origin.refusal("has no utterance ids: add them, or set pairing to auto", "no_ids")


def _by_line(reference: File[Speech], hypotheses: Sequence[File[Speech]]) -> Paired:
    """A blank line keeps its place. Those at the very end that the other side lacks are only an editor's."""
    expected, *systems = sides = [_lines(file.content) for file in (reference, *hypotheses)]
    for file, given in zip(hypotheses, systems, strict=True):
        shorter, longer = sorted((expected.texts, given.texts), key=len)
        if shorter and _count_to_last_word(longer) > len(shorter):
            raise _unequal(reference.origin, len(expected.texts), file.origin, len(given.texts), "line")
    count = max(1, min(len(side.texts) for side in sides), *(_count_to_last_word(side.texts) for side in sides))
    if count > len(expected.texts):
        sides[0] = replace(expected, ids=None)
    expected, *systems = (select(side, [at if at < len(side.texts) else None for at in range(count)]) for side in sides)
    return Paired(expected, systems)


def _lines(content: Speech) -> Utterances:
    if isinstance(content, Utterances):
        return content
    if not content.timings:
        return Utterances(None, cells_of(line.rstrip("\r\n") for line in lines_in(content.text)))
    breaks = list(LINE_BREAK.finditer(content.text))
    starts, ends = [0, *(found.end() for found in breaks)], [*(found.start() for found in breaks), len(content.text)]
    return listed(None, [excerpt(content, start, end) for start, end in zip(starts, ends, strict=True)])


def _count_to_last_word(lines: Sequence[str]) -> int:
    return next((count for count in range(len(lines), 0, -1) if lines[count - 1].strip()), 0)


def _unequal(reference: Origin, expected: int, hypothesis: Origin, given: int, noun: str) -> MisheardError:
    problem = (
        f"has {plural(given, noun)} where {reference.place()} has {expected:,}: "
        "keep an empty one for each that is missing, give them ids, or set pairing to document"
    )
    return hypothesis.refusal(problem, "unequal_lines")
