"""Web and mail addresses, whose punctuation is said: `jo.lee@example.com` is "jo dot lee at example dot com"."""

import re
from collections.abc import Mapping, Sequence

from misheard.languages.characters import fold
from misheard.languages.word import SOFT, Word, WordRule, as_list, guesses, literally, make_word, word_set

_DOMAINS = word_set("com org net edu gov io ai co uk de fr nl ch pl br ru ca au eu info biz dev app tv html pdf txt")

# Not in title case: "It rained.Info came later" only lacks a space.
_ENDINGS = "|".join(sorted({*_DOMAINS, *map(str.upper, _DOMAINS), "Com", "Org"}))
_ADDRESS = re.compile(rf"(?i:^\W*www\.\w|[a-z]://\w)|\w@[\w-]+\.[A-Za-z]|\w\.(?:{_ENDINGS})(?![\w'])", re.ASCII)
_FROM_FIRST_TO_LAST_WORD = re.compile(r"[^\W_](?:.*[^\W_])?")
_LONGEST = 300


class Addresses:
    """`marks` has what is said for each mark. Each becomes a word, except the hyphen, which may go unsaid."""

    def __init__(self, marks: Mapping[str, Sequence[str]], respell: WordRule) -> None:
        self._marks, self._respell = marks, respell
        said = [re.escape(mark) for mark in marks if mark != "-"]
        self._pieces = re.compile("|".join([r"[^\W\d_]+(?:'s\b)?|\d+", *said]))

    def words(self, chunk: str) -> list[Word] | None:
        if "." not in chunk or len(chunk) > _LONGEST or not _ADDRESS.search(chunk):
            return None
        bare = _FROM_FIRST_TO_LAST_WORD.search(chunk)
        pieces = list(self._pieces.finditer(chunk, *bare.span())) if bare else []
        words: list[Word] = []
        for piece, following in zip(pieces, [*pieces[1:], None], strict=True):
            lead = "" if words else chunk[: piece.start()]
            gap = chunk[piece.end() : following.start()] if following else chunk[piece.end() :] + " "
            words += self._said(make_word(fold(piece[0]), piece[0], *piece.span(), lead, gap))
        return words

    def _said(self, piece: Word) -> list[Word]:
        if piece in self._marks:
            usual, *others = self._marks[piece]
            return [piece.becomes(usual, "spellings", guesses(*others))]
        # A name in an address may be said as several words, or spelled out.
        words = as_list(self._respell(piece))
        spaced = SOFT.join(piece)
        dashed = [f"{spaced} {dash}" for dash in self._marks.get("-", ()) if piece.gap == "-"]
        forms = literally([spaced], covers=len(words)), *guesses(*dashed, covers=len(words))
        return [words[0].with_forms("spellings", forms), *words[1:]]
