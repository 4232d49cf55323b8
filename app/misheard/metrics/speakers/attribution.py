"""Whose words went to whom in one recording: cpWER, WDER, and each speaker's own errors."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from typing import Self

import numpy as np

from misheard.alignment.located import AlignedTexts, LocatedText
from misheard.alignment.lookalikes import line_up
from misheard.alignment.matching import (
    Integers,
    as_string,
    best_matching,
    encode,
    match_streams,
    numbered,
    positions_by_stream,
)
from misheard.metrics.speakers.overlaps import Overlaps
from misheard.model.results.speakers import Miscredit
from misheard.model.transcript import Transcript
from misheard.model.turns import text_turns


@dataclass(frozen=True)
class _Words:
    """One side's words as numbers, and each one's speaker."""

    codes: Integers
    names: list[str]
    speakers: Integers

    @classmethod
    def of(cls, transcript: Transcript, text: LocatedText, codes: Integers) -> Self:
        turns = text_turns(transcript)
        names, speakers = numbered([turn.speaker for turn in turns])
        starts = np.fromiter(map(itemgetter(0), text.spans), np.intp) - text.offset
        return cls(codes, names, speakers[np.searchsorted([turn.start for turn in turns], starts, "right") - 1])

    @property
    def streams(self) -> list[str]:
        return [as_string(self.codes[own]) for own in positions_by_stream(self.speakers, len(self.names))]


class Attribution:
    """Each speaker's share of the words and errors. A hit in the WER's alignment is a hit here too."""

    def __init__(self, reference: Transcript, hypothesis: Transcript, pair: AlignedTexts) -> None:
        said, heard = encode(pair.reference.words, pair.hypothesis.words)
        self._spans = pair.reference.spans
        self._said = _Words.of(reference, pair.reference, said)
        self._heard = _Words.of(hypothesis, pair.hypothesis, heard)
        self._paired, self._partners = _pairs(pair, self._said.speakers.tolist(), self._heard.speakers.tolist())
        self._speakers, self._labels = self._said.speakers[self._paired], self._heard.speakers[self._partners]

    @property
    def cp_errors(self) -> int:
        return match_streams(self._said.streams, self._heard.streams)[1]

    @cached_property
    def overlaps(self) -> Overlaps:
        """The hits and substitutions that each speaker shares with each label."""
        amounts = np.zeros((len(self._said.names), len(self._heard.names)))
        np.add.at(amounts, (self._speakers, self._labels), 1)
        return Overlaps(self._said.names, self._heard.names, amounts, best_matching(amounts))

    @cached_property
    def reference_words(self) -> dict[str, int]:
        """Each speaker's words in the reference."""
        return self._by_speaker(self._said.speakers)

    @cached_property
    def heard_words(self) -> dict[str, int]:
        """Each speaker's hits and substitutions."""
        return self._by_speaker(self._speakers)

    @cached_property
    def miscredited_words(self) -> dict[str, int]:
        return self._by_speaker(self._speakers[self._is_miscredited])

    @cached_property
    def errors(self) -> dict[str, int]:
        """Each speaker's errors. An insertion counts against its label's speaker, or else whoever was speaking."""
        said, heard = self._said, self._heard
        missed = np.delete(said.speakers, self._paired[said.codes[self._paired] == heard.codes[self._partners]])
        inserted = np.delete(np.arange(len(heard.codes)), self._partners)
        speaking = np.r_[0, self._speakers][np.searchsorted(self._partners, inserted)]
        owners = self._owners[heard.speakers[inserted]]
        return self._by_speaker(np.r_[missed, np.where(owners < 0, speaking, owners)])

    @property
    def miscredits(self) -> list[Miscredit]:
        """Each run of one speaker's heard words that went to one wrong label."""
        credits = zip(self._speakers.tolist(), self._labels.tolist(), strict=True)
        names, found = self._said.names, []
        for (speaker, label), run in groupby(zip(credits, self._paired.tolist(), strict=True), itemgetter(0)):
            if (owner := self._owners[label]) != speaker:
                spans = [self._spans[at] for _, at in run]
                credited_to = names[owner] if owner >= 0 else None
                found.append(
                    Miscredit((spans[0][0], spans[-1][1]), names[speaker], self._heard.names[label], credited_to)
                )
        return found

    @cached_property
    def _owners(self) -> Integers:
        """The speaker that each label stands for, or -1."""
        owners = {label: speaker for speaker, label in self.overlaps.matching.items()}
        return np.array([owners.get(label, -1) for label in range(len(self._heard.names))])

    @property
    def _is_miscredited(self) -> Integers:
        return np.flatnonzero(self._owners[self._labels] != self._speakers)

    def _by_speaker(self, speakers: Integers) -> dict[str, int]:
        names = self._said.names
        return dict(zip(names, np.bincount(speakers, minlength=len(names)).tolist(), strict=True))


def _pairs(pair: AlignedTexts, speakers: list[int], labels: list[int]) -> tuple[Integers, Integers]:
    """The positions on each side of the hits and substitutions."""
    said, heard = pair.reference.words, pair.hypothesis.words
    deleted: list[int] = []
    inserted: list[int] = []
    for said_start, said_end, heard_start, heard_end in pair.runs:
        # Which words are paired matters only where the speaker changes. There it is as the alignment shows it.
        if len(set(speakers[said_start:said_end])) > 1 or len(set(labels[heard_start:heard_end])) > 1:
            partners = line_up(said[said_start:said_end], heard[heard_start:heard_end])
            deleted += [said_start + left for left, right in partners if left is not None and right is None]
            inserted += [heard_start + right for left, right in partners if left is None and right is not None]
        elif surplus := (said_end - said_start) - (heard_end - heard_start):
            deleted += range(said_end - surplus, said_end)
            inserted += range(heard_end + surplus, heard_end)
    return np.delete(np.arange(len(said)), deleted), np.delete(np.arange(len(heard)), inserted)
