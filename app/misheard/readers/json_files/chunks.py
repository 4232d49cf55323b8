"""The Open ASR Leaderboard's chunked manifests, in which each chunk of a recording repeats the whole reference."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from misheard.readers.clock import number
from misheard.readers.json_files.paths import first, label
from misheard.readers.json_files.syntax import Records

_PARENT, _INDEX = "parent_id", "chunk_index"
_SUMMED = ("duration", "time")


def is_chunk(record: Mapping[str, Any]) -> bool:
    return record.keys() >= {_PARENT, _INDEX, "pred_text"}


def join_chunks(records: Records) -> Records:
    """A record for each recording, with the line of its first chunk."""
    recordings = defaultdict(list)
    for line, record in records:
        recordings[label(first(record, _PARENT)) or line].append((line, record))
    for parent, chunks in recordings.items():
        line, record = chunks[0]
        yield line, _joined(parent, [chunk for _, chunk in chunks]) if isinstance(parent, str) else record


def _joined(parent: str, chunks: list[dict[str, Any]]) -> dict[str, Any]:
    chunks.sort(key=lambda chunk: number(chunk.get(_INDEX)) or 0)
    record = {key: value for key, value in chunks[0].items() if key not in (_PARENT, _INDEX)}
    record["audio_filepath"] = parent
    record["pred_text"] = " ".join(label(chunk.get("pred_text")) for chunk in chunks)
    references = [text for chunk in chunks if (text := label(chunk.get("text")))]
    if references:  # Where they differ, each chunk has its own part.
        record["text"] = references[0] if len(set(references)) == 1 else " ".join(references)
    for key in record.keys() & _SUMMED:
        amounts = [amount for chunk in chunks if (amount := number(chunk.get(key))) is not None]
        record[key] = sum(amounts) if len(amounts) == len(chunks) else None
    return record
