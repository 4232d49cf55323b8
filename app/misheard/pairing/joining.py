"""Making one test set of several parts."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate

from misheard.model.cells import cells_of
from misheard.model.corpus import Corpus, Side
from misheard.model.errors import ColumnsError, Notice
from misheard.model.labels import one_spelling
from misheard.model.options import Options
from misheard.model.phrasing import name_some, quote
from misheard.model.transcript import Segment, Transcript
from misheard.readers.content import Speech
from misheard.readers.tables.headers import SPEAKER_HEADERS, is_one_of, same_header


def silence(count: int) -> Side:
    return Side([""] * count)


def as_document(speech: Speech, name: str) -> Side:
    """A side of one row that holds all the speech."""
    if isinstance(speech, Transcript):
        return replace(Side.of([speech], [name]), are_recordings=True)
    if len(speech) == 1:
        return replace(speech, ids=[name], are_recordings=True)
    return replace(
        as_document(_with_speakers(speech).joined(), name),
        has_alternatives=speech.has_alternatives,
        audio_seconds=speech.audio_seconds,
        compute_seconds=speech.compute_seconds,
    )


def _with_speakers(side: Side) -> Side:
    """The side with a segment for each row, where a column says whose turn it is."""
    name = next((name for name in side.columns if is_one_of(name, SPEAKER_HEADERS)), None)
    if name is None or side.segments:
        return side
    turns = zip(side.texts, one_spelling(side.columns[name]), strict=True)
    return Side.of(Transcript.of([Segment(text, speaker=speaker)]) for text, speaker in turns)


def concatenate(parts: Sequence[Side]) -> Side:
    """A side with the rows of each part in turn."""
    if len(parts) == 1:
        return parts[0]
    starts = zip(accumulate(map(len, parts), initial=0), parts, strict=False)
    names = dict.fromkeys(name for part in parts for name in part.columns)
    has_ids = all(part.ids is not None for part in parts)
    time_marks = {part.time_marks for part in parts if part.segments or any(part.texts)}
    return Side(
        cells_of(text for part in parts for text in part.texts),
        ids=[name for part in parts for name in part.row_ids] if has_ids else None,
        segments={start + at: segments for start, part in starts for at, segments in part.segments.items()},
        columns={name: [cell for part in parts for cell in part.columns.get(name, [""] * len(part))] for name in names},
        are_recordings=all(part.are_recordings for part in parts),
        time_marks=time_marks.pop() if len(time_marks) == 1 else None,
        has_alternatives=any(part.has_alternatives for part in parts),
        audio_seconds=sum(part.audio_seconds for part in parts),
        compute_seconds=sum(part.compute_seconds for part in parts),
    )


def with_silent_systems(corpus: Corpus, are_present: Sequence[bool]) -> Corpus:
    """The corpus with a silent system in the place of each that is not present."""
    heard, nothing = iter(corpus.systems), silence(len(corpus.reference))
    return replace(corpus, systems=[next(heard) if is_present else nothing for is_present in are_present])


def with_notices(notices: Iterable[Notice], corpus: Corpus) -> Corpus:
    """The corpus with these notices before its own."""
    return replace(corpus, notices=[*notices, *corpus.notices])


def join_files(files: Sequence[tuple[str, Corpus]]) -> Corpus:
    """One test set from several files' own, by name. Ids that clash take their file's name in front."""
    if len(files) == 1:
        return files[0][1]
    reference = concatenate([part.reference for _, part in files])
    names = [name for name, part in files for _ in range(len(part.reference))]
    ids = [name for _, part in files for name in part.ids]
    if len(set(ids)) < len(ids):
        ids = [f"{file}/{name}" for file, name in zip(names, ids, strict=True)]
    columns = dict(reference.columns)
    if ids != names:
        columns["source file" if "file" in columns else "file"] = names
    systems = [concatenate(parts) for parts in zip(*(part.systems for _, part in files), strict=True)]
    notices = [notice for _, part in files for notice in part.notices]
    return Corpus(replace(reference, ids=ids, columns=columns, files=names), systems, notices)


def finish(corpus: Corpus, names: Sequence[str], options: Options) -> Corpus:
    """The corpus as it is scored: its sides are named, and the reference holds all the ids and labels."""
    columns = _with_group(_labels(corpus), options.group_column)
    named = zip(names, corpus.systems, strict=True)
    return Corpus(
        replace(corpus.reference, name="reference", columns=columns),
        [replace(system, name=name, ids=None, columns={}) for name, system in named],
        list(dict.fromkeys(corpus.notices)),
    )


def _labels(corpus: Corpus) -> dict[str, Sequence[str]]:
    """The reference's columns, and those of the systems' that do not depend on the system."""
    labels = dict(corpus.columns)
    for name in dict.fromkeys(name for system in corpus.systems for name in system.columns if name not in labels):
        first, *others = (system.columns[name] for system in corpus.systems if name in system.columns)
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
