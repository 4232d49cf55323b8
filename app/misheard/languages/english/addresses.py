"""Web and mail addresses, whose punctuation is said: `jo.lee@example.com` is "jo dot lee at example dot com"."""

import re

from misheard.languages.characters import fold
from misheard.languages.english.spellings import spelling
from misheard.languages.word import SOFT, Word, as_list, guesses, literally, make_word, table, word_set

MARKS = table(". = dot; / = slash, forward slash; : = colon; _ = underscore; @ = at; + = plus")

DOMAINS = word_set("com org net edu gov io ai co uk de fr ca au eu info biz dev app tv html pdf txt")

# Not in title case: "It rained.Info came later" only lacks a space.
_ENDINGS = "|".join(sorted({*DOMAINS, *map(str.upper, DOMAINS), "Com", "Org"}))
_ADDRESS = re.compile(rf"(?i:^\W*www\.\w|[a-z]://\w)|\w@[\w-]+\.[A-Za-z]|\w\.(?:{_ENDINGS})(?![\w'])", re.ASCII)
_PIECES = re.compile(r"[^\W\d_]+(?:'s\b)?|\d+|[./:_@+]")
_FROM_FIRST_TO_LAST_WORD = re.compile(r"[^\W_](?:.*[^\W_])?")
_LONGEST = 300


def address(chunk: str) -> list[Word] | None:
    if "." not in chunk or len(chunk) > _LONGEST or not _ADDRESS.search(chunk):
        return None
    bare = _FROM_FIRST_TO_LAST_WORD.search(chunk)
    pieces = list(_PIECES.finditer(chunk, *bare.span())) if bare else []
    words: list[Word] = []
    for piece, following in zip(pieces, [*pieces[1:], None], strict=True):
        gap = chunk[piece.end() : following.start()] if following else chunk[piece.end() :] + " "
        words += _said(make_word(fold(piece[0]), piece[0], *piece.span(), "" if words else chunk[: piece.start()], gap))
    return words


def _said(piece: Word) -> list[Word]:
    if piece in MARKS:
        return [piece.becomes(MARKS[piece][0], "spellings", guesses(*MARKS[piece][1:]))]
    # A name in an address may be said as several words, or spelled out.
    spaced = SOFT.join(piece)
    words = as_list(spelling(piece))
    dashed = [f"{spaced} dash", f"{spaced} hyphen"] * (piece.gap == "-")
    forms = literally([spaced], covers=len(words)), *guesses(*dashed, covers=len(words))
    return [words[0].with_forms("spellings", forms), *words[1:]]
