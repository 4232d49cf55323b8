"""References and systems that line up, and the ways to rearrange them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, chain
from typing import NamedTuple, TypeVar

from misheard.model.cells import cells_of
from misheard.model.corpus import Corpus, Reading, Side
from misheard.model.errors import ColumnsError, Notice
from misheard.model.options import Options
from misheard.model.phrasing import name_some, quote
from misheard.model.transcript import Segment
from misheard.readers.headers import same_header
from misheard.readers.transcript import Transcript, join
from misheard.readers.utterances import Utterances, listed

T = TypeVar("T")


class Paired(NamedTuple):
    """Each system has a text for each of the reference's, in the same order. Only the reference's ids count."""

    reference: Utterances
    systems: Sequence[Utterances]


def ids_of(utterances: Utterances) -> Sequence[str]:
    """Their own ids, or 1, 2, 3."""
    return cells_of(map(str, range(1, len(utterances.texts) + 1))) if utterances.ids is None else utterances.ids


def silence(count: int) -> Utterances:
    return Utterances(None, [""] * count)


def select(utterances: Utterances, positions: Sequence[int | None]) -> Utterances:
    """The utterances at these positions, with an empty one for each None."""

    def cells(column: Sequence[str]) -> Sequence[str]:
        return cells_of("" if position is None else column[position] for position in positions)

    def moved(by_position: Mapping[int, T]) -> dict[int, T]:
        pairs = enumerate(positions) if by_position else ()
        return {new: by_position[old] for new, old in pairs if old is not None and old in by_position}

    return replace(
        utterances,
        ids=None if utterances.ids is None else cells(utterances.ids),
        texts=cells(utterances.texts),
        timings=moved(utterances.timings),
        segments=moved(utterances.segments),
        columns={name: cells(column) for name, column in utterances.columns.items()},
    )


def as_document(content: Transcript | Utterances, name: str) -> Utterances:
    """One utterance that holds all the content."""
    if isinstance(content, Transcript):
        return listed([name], [content])
    if len(content.texts) == 1:
        return replace(content, ids=[name])
    whole = listed([name], [join(map(content.transcript, range(len(content.texts))))])
    return replace(content, ids=whole.ids, texts=whole.texts, timings=whole.timings, segments={}, columns={})


def concatenate(parts: Sequence[Utterances]) -> Utterances:
    if len(parts) == 1:
        return parts[0]
    starts = list(zip(accumulate((len(part.texts) for part in parts), initial=0), parts, strict=False))
    names = dict.fromkeys(name for part in parts for name in part.columns)
    has_ids = all(part.ids is not None for part in parts)
    return Utterances(
        ids=list(chain.from_iterable(map(ids_of, parts))) if has_ids else None,
        texts=cells_of(text for part in parts for text in part.texts),
        timings={start + at: timings for start, part in starts for at, timings in part.timings.items()},
        segments={start + at: segments for start, part in starts for at, segments in part.segments.items()},
        columns={
            name: [cell for part in parts for cell in part.columns.get(name, [""] * len(part.texts))] for name in names
        },
        has_alternatives=any(part.has_alternatives for part in parts),
        audio_seconds=sum(part.audio_seconds for part in parts),
        compute_seconds=sum(part.compute_seconds for part in parts),
    )


def join_files(files: Sequence[tuple[str, Paired]]) -> Paired:
    """One test set from several files' own, by name. Ids that clash take their file's name in front."""
    if len(files) == 1:
        return files[0][1]
    reference = concatenate([part.reference for _, part in files])
    names = [name for name, part in files for _ in part.reference.texts]
    ids = [name for _, part in files for name in ids_of(part.reference)]
    if len(set(ids)) < len(ids):
        ids = [f"{file}/{name}" for file, name in zip(names, ids, strict=True)]
    columns = dict(reference.columns)
    if ids != names:
        columns["source file" if "file" in columns else "file"] = names
    systems = [concatenate(parts) for parts in zip(*(part.systems for _, part in files), strict=True)]
    return Paired(replace(reference, ids=ids, columns=columns), systems)


def to_corpus(
    paired: Paired, names: Sequence[str], options: Options, readings: Sequence[Reading], notices: Sequence[Notice]
) -> Corpus:
    reference, systems = paired
    return Corpus(
        ids=ids_of(reference),
        reference=_side("reference", reference),
        systems=[_side(name, system) for name, system in zip(names, systems, strict=True)],
        columns=_with_group(_labels(paired), options.group_column),
        has_alternatives=reference.has_alternatives,
        readings=readings,
        notices=list(dict.fromkeys(notices)),
    )


def _side(name: str, utterances: Utterances) -> Side:
    texts, timings = utterances.texts, utterances.timings
    segments = {
        at: [Segment(texts[at][own.offset], own.start, own.end, offset=own.offset) for own in timings[at]]
        for at in timings
    }
    return Side(name, texts, timings, utterances.audio_seconds, utterances.compute_seconds, segments)


def _labels(paired: Paired) -> dict[str, Sequence[str]]:
    """The reference's columns, and those of the systems' that do not depend on the system."""
    labels = dict(paired.reference.columns)
    for name in dict.fromkeys(name for system in paired.systems for name in system.columns if name not in labels):
        first, *others = (system.columns[name] for system in paired.systems if name in system.columns)
        rows = [set(cells) - {""} for cells in zip(first, *others, strict=True)] if others else []
        if all(len(values) < 2 for values in rows):
            labels[name] = [min(values, default="") for values in rows] if others else first
    return labels


def _with_group(columns: dict[str, Sequence[str]], group: str | None) -> dict[str, Sequence[str]]:
    if group is None or group in columns:
        return columns
    if found := next((name for name in columns if same_header(name, group)), None):
        return {group if name == found else name: cells for name, cells in columns.items()}
    cure = f"choose among {name_some(columns, 20)}" if columns else "send a table that has it, or leave it unset"
    detail = f"There is no column {quote(group)} to group by: {cure}."
    raise ColumnsError(detail, "unknown_column", "group_column", tuple(columns))
