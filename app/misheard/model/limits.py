"""Every limit, in one table. `MISHEARD_` and a limit's name in capitals sets it."""

import os
from dataclasses import dataclass, fields
from functools import cache

from misheard.model.errors import LimitError, MisheardError

MIB = 1024 * 1024
# Those that this process may use.
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(frozen=True, slots=True)
class Limits:
    max_words: int = 250_000
    max_files: int = 20_000
    max_systems: int = 20
    max_terms: int = 5_000
    max_unpacked_bytes: int = 256 * MIB
    # The rest apply to the server alone.
    max_request_bytes: int = 64 * MIB
    max_seconds: int = 60
    min_upload_bytes_per_second: int = 16 * 1024
    max_queue: int = 64
    max_queue_bytes: int = 256 * MIB
    max_worker_bytes: int = 2048 * MIB
    workers: int = max(2, min(8, CORES))


# For each limit that input can pass: what it counts, and the way round it.
_REFUSALS = {
    "max_words": ("words in one transcript", "split it into recordings or utterances"),
    "max_files": ("files", "put the utterances in one table"),
    "max_systems": ("systems", "compare fewer at a time"),
    "max_terms": ("terms or equivalents", "shorten the list"),
    "max_unpacked_bytes": ("unpacked bytes", "unpack it and send the transcripts alone"),
    "max_request_bytes": ("bytes in one request", "use `misheard score` on the command line"),
    "max_worker_bytes": ("bytes of memory", "ask for fewer sections, use `misheard score` on the command line"),
    "max_seconds": ("seconds of work", "ask for fewer sections, use `misheard score` on the command line"),
}


def variable(name: str) -> str:
    return f"MISHEARD_{name.upper()}"


@cache
def limits() -> Limits:
    """The limits in force in this process."""
    settings = {}
    for limit in fields(Limits):
        if value := os.environ.get(variable(limit.name), "").strip():
            if not value.isdecimal() or not int(value):
                raise MisheardError(f"{variable(limit.name)} must be a whole number above 0.", "bad_setting")
            settings[limit.name] = int(value)
    return Limits(**settings)


def past_limit(name: str, field: str | None = None) -> LimitError:
    counted, way_round = _REFUSALS[name]
    detail = f"This is past the limit of {getattr(limits(), name):,} {counted}: {way_round}, or raise {variable(name)}."
    return LimitError(detail, name, field)


def enforce(name: str, amount: int, field: str | None = None) -> None:
    if amount > getattr(limits(), name):
        raise past_limit(name, field)


def is_out_of_memory(error: BaseException) -> bool:
    # orjson reports a lack of memory as the cause of a `SystemError`.
    return isinstance(error.__cause__ or error, MemoryError)
