"""Corrections as the page makes them."""

from misheard.model.corpus import Source
from misheard.model.options import Options
from misheard.pairing import pair_sources
from misheard.references.corrections import Correction, correct


def sources(files):
    return [Source(name, text if isinstance(text, bytes) else text.encode()) for name, text in files.items()]


def paired(references, hypotheses, **options):
    return pair_sources(sources(references), sources(hypotheses), Options(**options))


def with_correction(corpus, corrections, old, said, row=0):
    """The corrections, and one more that gives the first `old` in a row these words."""
    current = correct(corpus, corrections)
    start = current.corpus.reference.texts[row].index(old)
    return [*corrections, Correction(corpus.ids[row], current.version(row), start, start + len(old), said)]
