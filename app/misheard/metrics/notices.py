"""What a reader of a score should know about how it came about."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Literal

import regex

from misheard.languages.characters import UNSPACED, is_unspaced
from misheard.languages.registry import LANGUAGES
from misheard.metrics.critical.names import casing_of
from misheard.metrics.job import Job
from misheard.metrics.tally import Tally
from misheard.model.counts import Counts
from misheard.model.errors import Notice
from misheard.model.phrasing import name_some, plural, quote
from misheard.normalization.markers import find_markers

_SAMPLE_CHARACTERS = 20_000
_CASED, _CASELESS = regex.compile(r"\p{LC}+"), regex.compile(r"[\p{Lo}\p{M}]+")


def _sample_of(texts: Sequence[str]) -> str:
    return " ".join(text[:_SAMPLE_CHARACTERS] for text in texts[:200])[:_SAMPLE_CHARACTERS]


def _is_mostly_caseless(texts: Sequence[str]) -> bool:
    sample = _sample_of(texts)
    return not sample.isascii() and len(_CASELESS.findall(sample)) > len(_CASED.findall(sample))


def is_mostly_unspaced(texts: Sequence[str]) -> bool:
    sample = _sample_of(texts)
    if not is_unspaced(sample):
        return False
    rest, characters = UNSPACED.subn(" ", sample)
    return characters > sum(any(map(str.isalpha, chunk)) for chunk in rest.split())


def unit_of(job: Job) -> Literal["word", "character"]:
    return "character" if job.options.normalizer == "standard" and is_mostly_unspaced(job.reference.texts) else "word"


def notices_for(job: Job, tally: Tally) -> list[Notice]:
    return [*_about_counts(tally.counts, tally), *_about_normalizing(job), *_about_critical(job, tally)]


def _about_counts(counts: Counts, tally: Tally) -> Iterator[Notice]:
    if not counts.reference_words:
        inserted = f" The transcript has {plural(counts.insertions, 'insertion')}." if counts.insertions else ""
        yield Notice("empty_reference", f"The reference has no words, so there is no rate.{inserted}")
        return
    if not counts.hypothesis_words:
        yield Notice("empty_hypothesis", "The transcript has no words, so every word of the reference is a deletion.")
    if counts.errors > counts.reference_words:
        yield Notice(
            "over_100_percent",
            f"The WER is over 100% because insertions count as errors but add nothing to the reference: "
            f"{plural(counts.errors, 'error')} are set against {plural(counts.reference_words, 'word')}.",
        )
    if empty := tally.rows[3::4].count(0):
        message = f"The reference is empty in {plural(empty, 'utterance')}. Words heard there count as insertions."
        yield Notice("empty_utterances", message)


def _about_normalizing(job: Job) -> Iterator[Notice]:
    options = job.options
    by_character = is_mostly_unspaced(job.reference.texts)
    if options.normalizer != "standard":
        if by_character:
            message = (
                f"This script needs no spaces, and {options.normalizer} takes whatever lies between two as a word."
            )
            yield Notice("unspaced_text", f"{message} The standard normalizer scores it by character.")
        return
    if by_character:
        message = (
            "This script puts no spaces between words, so it is scored by character. Latin words count as one each."
        )
        yield Notice("scored_by_character", message)
    if options.base_language not in LANGUAGES:
        message = (
            f"There are no number or spelling rules for {quote(options.base_language)}, so the neutral ones apply."
        )
        yield Notice("no_language_rules", message)
    found = filter(None, map(find_markers, chain(job.reference.texts, job.system.texts)))
    markers = Counter(marker[0] for marker in chain.from_iterable(found))
    if markers:
        names = name_some([marker for marker, _ in markers.most_common()])
        yield Notice("markers_removed", f"Left out {plural(markers.total(), 'marker')} of non-speech: {names}.")


def _about_critical(job: Job, tally: Tally) -> Iterator[Notice]:
    if "critical" not in (job.options.include or ()):
        return
    if tally.counts.errors and tally.counts.reference_words:
        said, heard = (casing_of(side.texts, job.options.base_language) for side in (job.reference, job.system))
        if said == heard == "none":
            yield Notice(
                "names_unknown", "Names cannot be told without capitals. List them as terms to have them flagged."
            )
        elif _is_mostly_caseless(job.reference.texts):
            message = "This script has no capitals, so names can be told only where they are in Latin letters."
            yield Notice("names_unknown", f"{message} List the others as terms.")
        elif said == "none":
            message = "The reference has no casing, so names are told by the transcript's capitals."
            yield Notice("names_borrowed", message)
        elif said == "nouns":
            message = "German gives every noun a capital, so only acronyms and names after a title can be told."
            yield Notice("names_unknown", f"{message} List the others as terms.")
    if absent := [term for term in job.options.terms if not tally.terms[term, True] + tally.terms[term, False]]:
        yield Notice("terms_absent", f"Not in the reference: {name_some(absent)}.")
    if hidden := [error.reason for error in tally.critical_errors if not error.counted]:
        message = f"The {job.options.normalizer} normalizer hides {plural(len(hidden), 'critical error')} from the WER."
        yield Notice("errors_hidden", f"{message} {' '.join(hidden[:3])}")
