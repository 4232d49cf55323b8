"""What a reader of a score should know about how its texts were normalized."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Literal

import regex

from misheard.languages.characters import UNSPACED, is_unspaced, without_ascii
from misheard.languages.codes import language_name, supported_codes
from misheard.metrics.job import Job
from misheard.model.errors import Notice
from misheard.model.phrasing import name_some, plural
from misheard.normalization.markers import find_markers

_SAMPLE_CHARACTERS = 20_000
_CASED, _CASELESS = regex.compile(r"\p{LC}+"), regex.compile(r"[\p{Lo}\p{M}]+")


def _sample_of(texts: Sequence[str]) -> str:
    return " ".join(text[:_SAMPLE_CHARACTERS] for text in texts[:200])[:_SAMPLE_CHARACTERS]


def is_mostly_caseless(texts: Sequence[str]) -> bool:
    sample = _sample_of(texts)
    if not _CASELESS.search(without_ascii(sample)):
        return False
    return len(_CASELESS.findall(sample)) > len(_CASED.findall(sample))


def is_mostly_unspaced(texts: Sequence[str]) -> bool:
    sample = _sample_of(texts)
    if not is_unspaced(sample):
        return False
    rest, characters = UNSPACED.subn(" ", sample)
    return characters > sum(any(map(str.isalpha, chunk)) for chunk in rest.split())


def unit_in(job: Job, language: str) -> Literal["word", "character"]:
    """What is counted in the utterances of one language."""
    by_character = job.options.normalizer == "standard" and is_mostly_unspaced(job.sample(job.reference, language))
    return "character" if by_character else "word"


def normalizer_notices(job: Job) -> Iterator[Notice]:
    name = job.options.normalizer
    by_character = any(is_mostly_unspaced(job.sample(job.reference, language)) for language in job.languages)
    if name != "standard":
        if by_character:
            message = f"This script needs no spaces, and {name} takes whatever lies between two as a word."
            yield Notice("unspaced_text", f"{message} The standard normalizer scores it by character.")
        return
    if by_character:
        message = (
            "Text without spaces between its words is scored by character, and each Latin word or number in it counts "
            "as one. That is called the mixed error rate."
        )
        yield Notice("scored_by_character", message)
    if lacking := [language_name(code) for code in job.languages if code != "en" and code not in supported_codes()]:
        message = f"There are no number or spelling rules for {name_some(lacking)}, so the neutral ones apply."
        yield Notice("no_language_rules", message)
    found = filter(None, map(find_markers, chain(job.reference.texts, job.system.texts)))
    markers = Counter(marker[0] for marker in chain.from_iterable(found))
    if markers:
        names = name_some([marker for marker, _ in markers.most_common()])
        yield Notice("markers_removed", f"Left out {plural(markers.total(), 'marker')} of non-speech: {names}.")
