"""How much of the meaning an error costs, from how rare its words are and how much of them changed."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from misheard.alignment.edits import Run
from misheard.languages.cache import LANGUAGES_KEPT, WordCache
from misheard.metrics.critical.aligned_words import AlignedWords, Change
from misheard.metrics.critical.findings import Finding, rows_touched
from misheard.metrics.critical.vocabulary import Vocabulary

# A filler or a stutter.
_DISFLUENCY = 0.3
# "Mm-hmm", "okay", "basically": about as much as the commonest word.
_SMALL_TALK = 1.0
# For a keyword or a name that is wholly lost.
_KEYWORD = 20.0
# For a number, a negation, an opposite or one of the user's terms, however few letters differ.
_GRAVE = 25.0
_LEAST_DISTANCE = 0.05
# The start of a longer run shows well enough how much of it changed, and comparing it all would be slow.
_MOST_LETTERS = 1_000
_ACCENTS = re.compile("[\u0300-\u036f]")


class Weights(NamedTuple):
    runs: list[float]
    errors: list[float]
    """One for each finding."""


class Weigher:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._plain_weight = WordCache(self._plain).__getitem__
        self._full_weight = WordCache(self._full).__getitem__

    def total(self, words: Sequence[str]) -> float:
        """What it would cost to lose all of these words."""
        return sum(map(self._full_weight, words))

    def weigh(self, aligned: AlignedWords, findings: Sequence[Finding]) -> Weights:
        """The weight of each run, and of each of the critical errors found in them."""
        charged: dict[int, list[Finding]] = {}
        rows_of = [_rows_charged(aligned.runs, finding) for finding in findings]
        for finding, rows in zip(findings, rows_of, strict=True):
            for row in rows:
                charged.setdefault(row, []).append(finding)
        runs = [self._weight(aligned, change, charged.get(row, ())) for row, change in enumerate(aligned.changes)]
        errors = []
        for finding, rows in zip(findings, rows_of, strict=True):
            if finding.kind == "dropped" or len(charged[rows[0]]) == 1:
                errors.append(sum(runs[row] for row in rows))
            else:
                # A name in a long dropped passage does not weigh as much as the passage.
                errors.append(self._weight(aligned, aligned.change_in(finding.run), [finding]))
        return Weights(runs, errors)

    def _weight(self, aligned: AlignedWords, change: Change, findings: Sequence[Finding]) -> float:
        run = change.run
        if not aligned.hypothesis:
            return self.total(aligned.said(run))
        words = run.reference_end - run.reference_start + run.hypothesis_end - run.hypothesis_start
        if change.is_disfluency and not findings:
            return _DISFLUENCY * words
        said, heard = [aligned.reference[at] for at in change.said], [aligned.hypothesis[at] for at in change.heard]
        # With no finding, a number has the same value in another style, or is charged for in another run.
        distance = _LEAST_DISTANCE if not findings and self._is_a_number(said + heard) else _distance(said, heard)
        weight = distance * (sum(map(self._plain_weight, said)) + sum(map(self._plain_weight, heard)) / 2)
        weight += _DISFLUENCY * (words - len(said) - len(heard))
        if not findings:
            return weight
        weight += sum(_surcharge(finding, distance) for finding in findings)
        # The keywords of a dropped phrase are not flagged one by one, but they are lost all the same.
        if not run.hypothesis or any(finding.kind == "dropped" for finding in findings):
            return max(weight, self.total(aligned.said(run)) - self.total(aligned.heard(run)))
        return weight

    def _is_a_number(self, words: Sequence[str]) -> bool:
        return all(map(self._vocabulary.is_numeric, words)) and any(word[0].isdigit() for word in words)

    def _plain(self, word: str) -> float:
        """A word's rarity, or less for one that adds nothing however rare it is in writing."""
        vocabulary = self._vocabulary
        if word in vocabulary.fluency.fillers:
            return _DISFLUENCY
        return _SMALL_TALK if word in vocabulary.lexicon.speech.small_words else vocabulary.frequencies.rarity(word)

    def _full(self, word: str) -> float:
        """A word's plain weight, with what a rule would add for its loss."""
        vocabulary = self._vocabulary
        is_a_number = vocabulary.is_numeric(word) and word not in vocabulary.lexicon.units
        if is_a_number or word in vocabulary.lexicon.negators:
            return self._plain(word) + _GRAVE
        return self._plain(word) + _KEYWORD * vocabulary.is_keyword(word)


weigher_for = lru_cache(LANGUAGES_KEPT)(Weigher)


def _rows_charged(runs: Sequence[Run], finding: Finding) -> list[int]:
    """The runs that pay for an error. One thing is paid for once, but a dropped phrase loses words in each."""
    rows = rows_touched(runs, finding.run)
    return rows if finding.kind == "dropped" else rows[:1]


def _distance(said: Sequence[str], heard: Sequence[str]) -> float:
    """The share of the characters that differ, accents aside."""
    if not said or not heard:
        return 1.0
    return max(_LEAST_DISTANCE, Levenshtein.normalized_distance(_letters(said), _letters(heard)))


def _letters(words: Sequence[str]) -> str:
    text = " ".join(words)[:_MOST_LETTERS]
    return text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", text))


def _surcharge(finding: Finding, distance: float) -> float:
    if finding.kind in ("number", "negation", "term") or finding.is_contrast:
        return _GRAVE
    # Squared, since a reader sees through a word that is only misspelled.
    return _KEYWORD * distance**2 if finding.kind in ("keyword", "name") else 0.0
