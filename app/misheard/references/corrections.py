"""The user's corrections, which the browser keeps as a list and sends with every request.

Each names the version of the text that it was made on, and applies to no other. So when the reference is replaced or
edited, its corrections are set aside and never land on other words.
"""

import hashlib
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from pydantic import TypeAdapter, ValidationError

from misheard.model.corpus import Corpus, Side
from misheard.model.errors import MisheardError
from misheard.model.text_edits import Edit, spliced
from misheard.references.edits import edited, moved, word_edits


@dataclass(frozen=True, slots=True)
class Correction:
    """What was said in a span of one utterance. If the span has those words already, this confirms them."""

    utterance: str
    version: str
    start: int
    end: int
    said: str


_CORRECTIONS = TypeAdapter(list[Correction])


@dataclass(slots=True)
class _Revision:
    """One utterance, as the corrections so far have left it."""

    version: str
    text: str
    rounds: list[list[Edit]] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    ends: list[int] = field(default_factory=list)
    """Of the spans that the user has settled. Each list is in order by itself."""

    def accepts(self, correction: Correction) -> bool:
        return correction.version == self.version and 0 <= correction.start <= correction.end <= len(self.text)

    def apply(self, correction: Correction) -> bool:
        """Make the correction, and return whether it changed a word."""
        edits = word_edits(self.text, correction.start, correction.end, correction.said)
        self.rounds.append(edits)
        self.version = _digest(self.version, correction.start, correction.end, correction.said)
        self.text = spliced(self.text, edits)
        self.starts = moved(sorted([*self.starts, correction.start]), edits)
        # Words that are added at the span's very end belong to it.
        growth = sum(len(edit.text) - (edit.end - edit.start) for edit in edits)
        own_end = max([correction.end, *(edit.end for edit in edits)]) + growth
        self.ends = sorted([*moved(self.ends, edits), own_end])
        return bool(edits)


@dataclass(frozen=True, slots=True)
class Corrected:
    """A test set with the corrections made."""

    corpus: Corpus
    count: int = 0
    """How many corrections changed a word."""
    last: Sequence[int] = ()
    """The positions of the last that did, and of the confirmations after it, which build on it."""
    set_aside: Sequence[int] = ()
    """The positions of the corrections that were made on another text."""
    _revisions: Mapping[int, _Revision] = field(default_factory=dict)

    def version(self, row: int) -> str:
        """Return the version that the next correction to an utterance must name."""
        revision = self._revisions.get(row) or _unrevised(self.corpus.reference, row)
        return revision.version

    def is_settled(self, row: int, start: int, end: int) -> bool:
        """Return whether the user has corrected or confirmed any part of a span."""
        revision = self._revisions.get(row)
        return revision is not None and bisect_right(revision.starts, end) > bisect_left(revision.ends, start)


def read_corrections(text: str) -> list[Correction]:
    """Return the corrections in a JSON list. An empty text has none."""
    try:
        return _CORRECTIONS.validate_json(text or "[]")
    except ValidationError:
        raise MisheardError("The corrections cannot be read: press Start again.", "invalid_field") from None


def correct(corpus: Corpus, corrections: Sequence[Correction]) -> Corrected:
    """Return the test set with each correction made, in order, to the text that it was meant for."""
    if not corrections:
        return Corrected(corpus)
    reference, named = corpus.reference, {correction.utterance for correction in corrections}
    rows = {name: row for row, name in enumerate(corpus.ids) if name in named}
    revisions = {row: _unrevised(reference, row) for row in rows.values()}
    count, last, set_aside = 0, [], []
    for position, correction in enumerate(corrections):
        revision = revisions.get(rows.get(correction.utterance, -1))
        if revision is None or not revision.accepts(correction):
            set_aside.append(position)
        elif revision.apply(correction):
            count, last = count + 1, [position]
        else:
            last.append(position)
    changed = {row: edited(reference[row], revision.rounds) for row, revision in revisions.items()}
    return Corrected(replace(corpus, reference=reference.with_rows(changed)), count, last, set_aside, revisions)


def _unrevised(reference: Side, row: int) -> _Revision:
    return _Revision(_digest(reference.texts[row]), reference.texts[row])


def _digest(*values: object) -> str:
    return hashlib.blake2b(repr(values).encode(), digest_size=8).hexdigest()
