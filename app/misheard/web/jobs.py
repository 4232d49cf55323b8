"""What the server hands to a worker: bytes in, bytes out, so that parsing and writing large JSON stall nobody."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from pkgutil import walk_packages
from urllib.parse import parse_qsl

from misheard.api import corpus_of, run_calculate, run_compare, run_evaluate
from misheard.model.collector import tune_gc
from misheard.model.corpus import Corpus, Source
from misheard.model.errors import MisheardError
from misheard.model.option_strings import options_from
from misheard.model.options import Options
from misheard.model.phrasing import quote
from misheard.model.requests import CalculateRequest, CompareRequest, EvaluateRequest
from misheard.pairing import pair_sources
from misheard.render.exports import EXPORTS, options_for
from misheard.web.confinement import isolate
from misheard.web.lanes import HEAVY, Lane
from misheard.web.sharing import with_a_helper

SIDES = ("reference", "hypothesis")
MOST_FIELDS = 20_000
_LOADED_EARLY = ("misheard.readers", "misheard.metrics", "misheard.render", "misheard.web.pages")


def prepare() -> None:
    """Make this process a worker."""
    isolate()
    warm_up()
    tune_gc()


def warm_up() -> None:
    """Load what the command line loads only when it is needed, so that no request waits for it."""
    for package in _LOADED_EARLY:
        for module in walk_packages(import_module(package).__path__, f"{package}."):
            import_module(module.name)
    compare_json(b'{"reference": "It is 5 km.", "hypothesis": "its five"}')


def calculate_json(body: bytes) -> bytes:
    return run_calculate(CalculateRequest.checked(body)).to_json()


def compare_json(body: bytes, lane: Lane = HEAVY) -> bytes:
    request = CompareRequest.checked(body)
    corpus = corpus_of(request)
    lane.admit(corpus, request)
    return run_compare(corpus, request, with_a_helper).to_json()


def evaluate_json(body: bytes, export: str, lane: Lane) -> bytes:
    request = EvaluateRequest.checked(body)
    return _export(corpus_of(request), request, export, lane)


def evaluate_form(
    fields: Sequence[tuple[str, str]], files: Mapping[str, Sequence[Source]], export: str, lane: Lane
) -> bytes:
    if stray := next((name for name in files if name not in SIDES), None):
        detail = f"{quote(stray)} takes no file: send files as reference or hypothesis."
        raise MisheardError(detail, "unknown_field", stray[:60])
    references, hypotheses = (
        [*files.get(side, ()), *(Source(side, text) for name, text in fields if name == side and text)]
        for side in SIDES
    )
    if not hypotheses:
        raise MisheardError("No hypothesis file came: send one as multipart/form-data.", "missing_field", "hypothesis")
    options = options_from(field for field in fields if field[0] not in SIDES)
    return _export(pair_sources(references, hypotheses, options), options, export, lane)


def _export(corpus: Corpus, options: Options, export: str, lane: Lane) -> bytes:
    lane.admit(corpus, options)
    return EXPORTS[export].write(run_evaluate(corpus, options_for(export, options), with_a_helper))


def decode_form(body: bytes) -> list[tuple[str, str]]:
    """Return the fields of a form that is not multipart. Its escapes take a second for every few megabytes."""
    try:
        return parse_qsl(body.decode(), keep_blank_values=True, errors="strict", max_num_fields=MOST_FIELDS)
    except ValueError:
        detail = f"The form could not be read: send at most {MOST_FIELDS:,} fields, in UTF-8."
        raise MisheardError(detail, "invalid_body") from None
