"""OpenAI's two normalizers, with exactly their output, called only on the stretches of text that need them."""

import re
from copy import copy
from itertools import chain, compress, count, pairwise
from operator import not_

from whisper_normalizer.basic import BasicTextNormalizer
from whisper_normalizer.english import EnglishTextNormalizer

from misheard.languages.cache import WordCache
from misheard.model.errors import MisheardError

_ADDED_BY_THE_PACKAGE = ("cause", "dunno", "kinda", "sorta")

_ORDINARY = re.compile(r"[a-z]+[,.?!]?")
# Stands for an ordinary word on either side of a stretch, since some rules act differently at the ends of a text.
_NEIGHBOUR = "zzqz"
# Words that only the number rules' own patterns mention.
_IN_NUMBER_PATTERNS = ("a", "half", "st", "nd", "rd", "th", "s")
# Whisper takes "'s been" for "has been" only across exactly one space, which splitting would hide.
_PERFECT_ACROSS_A_GAP = re.compile(r"'[sd](?=(?:[^\S ]| \s)\s*(?:been|gone|done|got))")


def _without_brackets(text: str) -> str:
    """The text after Whisper's first two steps, which can reach across any number of words, in linear time.

    Its patterns search to the end of the text from each bracket that is never closed. Later steps turn such a bracket
    into a space like any other symbol, so another symbol can take its place.
    """
    text = text.lower()
    if "[" in text or "<" in text:
        end = max(text.rfind("]"), text.rfind(">")) + 1
        text = re.sub(r"[<\[][^>\]]*[>\]]", "", text[:end]) + re.sub(r"[<\[]", "#", text[end:])
    if "(" in text:
        end = text.rfind(")") + 1
        text = re.sub(r"\(([^)]+?)\)", "", text[:end]) + text[end:].replace("(", "#")
    return text


class WhisperBasic:
    def __init__(self) -> None:
        normalize = BasicTextNormalizer()
        self._words_of: WordCache[list[str]] = WordCache(
            lambda chunk: [chunk.rstrip(",.?!")] if _ORDINARY.fullmatch(chunk) else normalize(chunk).split()
        )

    def __call__(self, text: str) -> list[str]:
        return list(chain.from_iterable(map(self._words_of.__getitem__, _without_brackets(text).split())))


class WhisperEnglish:
    def __init__(self) -> None:
        self._normalize = normalize = EnglishTextNormalizer()
        for word in _ADDED_BY_THE_PACKAGE:
            del normalize.replacers[rf"\b{word}\b"]
        # Its fifty replacements take half of its time, and most stretches have nothing for them.
        self._without_replacements = copy(normalize)
        self._without_replacements.replacers = {}
        replaced = "|".join(pattern.replace(r"\b", "") for pattern in normalize.replacers if "'" not in pattern)
        self._needs_replacements = re.compile(rf"'|\b(?:{replaced})\b").search
        self._fillers = frozenset(re.findall("[a-z]{2,}", normalize.ignore_patterns))
        in_patterns = re.findall("[a-z]+", " ".join(normalize.replacers).replace(r"\b", " "))
        self._special = {*normalize.standardize_numbers.words, *self._fillers, *in_patterns, *_IN_NUMBER_PATTERNS}
        self._ordinary = WordCache(self._respell_ordinary)
        self._stretches = WordCache(self._whole)

    def __call__(self, text: str) -> list[str]:
        chunks = _PERFECT_ACROSS_A_GAP.sub(r"\g<0> #", _without_brackets(text)).split()
        ordinary = list(map(self._ordinary.__getitem__, chunks))
        if " '" in text:
            # Whisper joins it to the word before, which therefore belongs to its stretch.
            for at in range(1, len(chunks)):
                if chunks[at][0] == "'":
                    ordinary[at - 1] = ""
        words: list[str] = []
        done = 0
        for start, end in _runs_of_empty(ordinary):
            opens, closes = start > 0, end < len(chunks)
            stretch = self._stretches[
                " ".join([_NEIGHBOUR] * opens + self._thinned(chunks[start:end]) + [_NEIGHBOUR] * closes)
            ]
            if (opens and stretch[0] != _NEIGHBOUR) or (closes and stretch[-1] != _NEIGHBOUR):
                # A rule reached the neighbour, as the pending sign in "minus point" does.
                return self._whole(" ".join(self._thinned(chunks)))
            words += ordinary[done:start]
            words += stretch[opens : len(stretch) - closes]
            done = end
        return words + ordinary[done:]

    def _respell_ordinary(self, chunk: str) -> str:
        """The output for a word that no rule but spelling touches. Empty for any other."""
        word = chunk.rstrip(",.?!")
        if word in self._special or not _ORDINARY.fullmatch(chunk):
            return ""
        return str(self._normalize.standardize_spellings(word))

    def _thinned(self, chunks: list[str]) -> list[str]:
        """The chunks with one filler for many in a row. Whisper leaves a space for each, and is quadratic in those."""
        if self._fillers.isdisjoint(chunks):
            return chunks
        neighbours = pairwise(["", *chunks])
        return [chunk for previous, chunk in neighbours if chunk not in self._fillers or previous not in self._fillers]

    def _whole(self, text: str) -> list[str]:
        normalize = self._normalize if self._needs_replacements(text) else self._without_replacements
        try:
            return str(normalize(text)).split()
        except (AssertionError, ValueError):
            detail = "Whisper's normalizer fails on a number in this text, as it does past 4,300 digits: use standard."
            raise MisheardError(detail, "normalizer_failed", "normalizer") from None


def _runs_of_empty(words: list[str]) -> list[list[int]]:
    runs: list[list[int]] = []
    for at in compress(count(), map(not_, words)):
        if runs and runs[-1][1] == at:
            runs[-1][1] += 1
        else:
            runs.append([at, at + 1])
    return runs
