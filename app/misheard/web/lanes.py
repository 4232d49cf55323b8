"""Work of each size has a lane, so that a pasted sentence never waits behind a test set.

A request starts in the lane that its bytes suggest. Bytes can mislead, since one short reference may face twenty
systems. So a job that has read its corpus asks its lane to admit it, and if it is too large starts again in the next.
"""

import io
import zipfile
from dataclasses import dataclass
from math import inf

from misheard.metrics.row_languages import languages_of
from misheard.model.corpus import Corpus, Source
from misheard.model.options import Options

# What even an empty utterance costs, and how many times as long a report takes with its normalization.
_CHARACTERS_TO_AN_UTTERANCE, _NORMALIZATION_WEIGHT = 20, 4
# Most of what a Word file or a workbook unpacks to is markup, which is quick to read.
_UNPACKED_BYTES_TO_A_BYTE = 10
_ZIP, _GZIP, _OLD_EXCEL = b"PK", b"\x1f\x8b", b"\xd0\xcf"


class TooLargeForLaneError(Exception):
    """The job should start again in the next lane."""


@dataclass(frozen=True, slots=True)
class Lane:
    max_bytes: float
    max_characters: float
    """To be scored, over all the systems."""
    takes_any_language: bool = True
    """The tables of a language other than English take up to a second to build, however short the text."""

    def admit(self, corpus: Corpus, options: Options, view: str = "") -> None:
        """Raise `TooLargeForLaneError` if scoring the corpus, or that view of it, is more than the lane is for."""
        reference = sum(corpus.reference.lengths) + _CHARACTERS_TO_AN_UTTERANCE * len(corpus.ids)
        characters = sum(reference + sum(system.lengths) for system in corpus.systems)
        if "normalization" in (*options.sections, view):
            characters *= _NORMALIZATION_WEIGHT
        if characters > self.max_characters:
            raise TooLargeForLaneError
        if not self.takes_any_language and set(languages_of(corpus, options)) != {"en"}:
            raise TooLargeForLaneError


LIGHT = Lane(4_000, 5_000, takes_any_language=False)
"""Runs in the server's own process, since the work takes about as long as handing it over would."""
SHORT = Lane(LIGHT.max_bytes, 50_000)
"""A few sentences in another language, or with their normalization."""
MEDIUM = Lane(400_000, 1_000_000)
"""A few hours of speech, or one call with its normalization."""
HEAVY = Lane(inf, inf)


def lanes_for(size: int) -> list[Lane]:
    """Return the lanes that take a request of so many bytes, the lightest first."""
    return [lane for lane in (LIGHT, SHORT, MEDIUM, HEAVY) if size <= lane.max_bytes]


def size_of(file: Source) -> int:
    """Return the bytes that a file counts for. An archive is never light, since it can lie about its size."""
    size = len(file.name) + len(file.content)
    if isinstance(file.content, str) or not file.content.startswith((_ZIP, _GZIP, _OLD_EXCEL)):
        return size
    # Even listing a large archive would hold up the server.
    unpacked = _declared_size(file.content) if size <= MEDIUM.max_bytes else 0
    return int(LIGHT.max_bytes) + max(size, unpacked // _UNPACKED_BYTES_TO_A_BYTE)


def _declared_size(archive: bytes) -> int:
    if archive.startswith(_GZIP):
        return int.from_bytes(archive[-4:], "little")
    try:
        return sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(archive)).infolist())
    except Exception:  # Damage takes many forms, and it is for the reader to name it.
        return 0
