"""What the server hands to a worker: bytes in, bytes out, so that parsing and writing large JSON stall nobody."""

import gc
import sys
from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeVar

from misheard.corpus import Source
from misheard.entry import corpus_of, run_calculate, run_compare, run_evaluate
from misheard.exports import EXPORTS, options_for
from misheard.limits import limits, past_limit
from misheard.options import Options
from misheard.pair import pair_sources
from misheard.requests import CalculateRequest, CompareRequest, EvaluateRequest

Value = TypeVar("Value")


def calculate_json(body: bytes) -> bytes:
    return run_calculate(CalculateRequest.checked(body)).to_json()


def compare_json(body: bytes) -> bytes:
    return run_compare(CompareRequest.checked(body)).to_json()


def evaluate_json(body: bytes, export: str) -> bytes:
    request = EvaluateRequest.checked(body)
    return EXPORTS[export].write(run_evaluate(corpus_of(request), options_for(export, request)))


def evaluate_sources(
    references: Sequence[Source], hypotheses: Sequence[Source], options: Options, export: str
) -> bytes:
    return EXPORTS[export].write(
        run_evaluate(pair_sources(references, hypotheses, options), options_for(export, options))
    )


@cache
def prepare() -> None:
    """Once in each worker."""
    compare_json(b'{"reference": "It is 5 km.", "hypothesis": "its five"}')
    # Scoring makes millions of objects and no cycles. Looking for cycles as often as usual costs a fifth of the time.
    gc.freeze()
    gc.set_threshold(200_000)
    if sys.platform == "linux":
        import resource

        ceiling = resource.getrlimit(resource.RLIMIT_DATA)[1]
        most = limits().max_worker_bytes
        resource.setrlimit(resource.RLIMIT_DATA, (most if ceiling < 0 else min(most, ceiling), ceiling))


def within_memory(work: Callable[..., Value], arguments: tuple[object, ...]) -> Value:
    prepare()
    try:
        return work(*arguments)
    except MemoryError:
        pass
    # Out here, what the work held has been freed.
    raise past_limit("max_worker_bytes")
