"""Cuts a chunk, a stretch of text between spaces, into words, and applies the rules that need no context."""

import re
from collections.abc import Sequence

import regex

from misheard.languages.characters import INVISIBLE, drop_optional_marks, fold, plain_characters
from misheard.languages.language import Language
from misheard.languages.word import Group, Rewrite, Word, literally, make_word

# Hebrew writes a double quote inside its abbreviations.
_INNER = r"""(?:'|(?<=\p{Hebrew})"(?=\p{Hebrew}))"""
# A dash is a minus before a number, unless it joins that number to something. 1e-5 has one too.
_SIGN = r"(?:(?<![\p{L}\p{M}\p{N}%\-–.,])|(?<=\d[eE]))[-–](?=\p{Sc}?\.?[\d¼-¾⅐-⅞])"
_LEADING_POINT = r"(?<![\p{L}\p{M}\p{N}.])\.(?=\d)"
# These mean yes and no, so they must not fall apart into fillers.
_GRUNT = r"(?i:uh-huh|uh-uh|uh-oh|nuh-uh|mm-mm|m+-hm+|um-hum)(?!\p{L})"

_SOLID = r"[\p{L}\p{N}\p{Sc}%&+=°@]"
_SOLID_TAIL = rf"(?:{_SOLID}|\p{{M}}|{INVISIBLE})"
# Punctuation goes, but not from inside a number or a contraction. Symbols stay on their word.
_WHOLE_WORDS = regex.compile(
    rf"{_GRUNT}|(?:{_SIGN})?(?:{_LEADING_POINT})?(?:{_SOLID}|\p{{M}}){_SOLID_TAIL}*+"
    rf"(?:(?:{_INNER}|(?<=\d)[.,:/](?=\d)){_SOLID}{_SOLID_TAIL}*+)*+"
)

_POWER = "⁻?[⁰¹²³⁴-⁹]{1,4}"
_LETTERS = rf"[\p{{L}}\p{{M}}\p{{Nl}}](?:[\p{{L}}\p{{M}}]|{INVISIBLE})*+"
# For the number rules, digits and symbols stand apart from letters.
_PIECES = regex.compile(
    rf"""{_GRUNT}
    | [A-Za-z](?:\.[A-Za-z](?![\p{{L}}\p{{M}}]))++(?:\.?'s\b)?      # U.S., a.m.
    | (?:US|AU?|CA?|HK|NZ|S|R)\$
    | {_LETTERS}(?:{_INNER}{_LETTERS})*+
    | \d{{4}}-\d\d-\d\d(?!\d) | (?<!\d-)\d\d?-\d\d?-\d{{4}}(?![\d-])  # a date
    | \d{{1,5}}(?:-\d{{2,5}}){{2,5}}(?![.,]?\d)                        # a number in three groups or more
    | \d{{1,3}}(?:'\d{{3}}){{1,6}}(?!\d) | \d{{1,9}}·\d++                # 1'250'000, 3·5
    | (?:{_LEADING_POINT})?\d++(?:[.,:/]\d++)*+(?i:(?:st|nd|rd|th|'?s|ˢᵗ|ⁿᵈ|ʳᵈ|ᵗʰ|(?<=/\d\d?)(?:nd|rd|th)s)(?!\p{{L}}))?
    | {_POWER} | \+/- | (?<!\p{{L}}{{2}})[!<>]= | {_SIGN} | [\p{{Sc}}\p{{No}}%‰&@+°℃℉×÷±§≤≥≠≈√∞№]
    | (?<!=)=(?!==) | [\#*](?=\d) | (?<=^[CF])\# | (?<=\w)\^(?=[\d-]) | (?<![<>\-=/])[<>](?=\.?\d) | ^[<>]$
    """,
    regex.VERBOSE,
)

_LONGEST_WORD = 200
# A number or a contraction.
_is_one_piece = re.compile(r"\d+(?:[.,]\d+)*|[A-Za-z]+'[A-Za-z]+").fullmatch


class Lexer:
    def __init__(self, language: Language, groups: frozenset[Group]) -> None:
        self._pattern = _PIECES if "numbers" in groups else _WHOLE_WORDS
        self._turkish, self._is_ordinary = language.dotless_i, language.is_ordinary
        self._drops_marks = "script" in groups
        self._chunk_rules = [rule for group, rule in language.chunk_rules if group in groups]
        self._word_rules = [rule for group, rule in language.word_rules if group in groups]
        self._link_rules = [rule for group, rule in language.link_rules if group in groups]
        self._punctuation_rules = (
            *(rule for group, rule in language.punctuation_rules if group in groups),
            _pause,
            _drop,
        )

    def words(self, chunk: str) -> Word | tuple[Word, ...]:
        """The words of a chunk. One that starts it alone and has no rules comes bare, which is quicker to take."""
        bare = chunk.rstrip(",.?!;:…")
        words: Sequence[Word]
        if bare.isascii() and ((is_letters := bare.isalpha()) or _is_one_piece(bare)):
            # Nine chunks in ten are one word or number, and the pattern would give the same.
            text, end = fold(bare, turkish=True) if self._turkish else bare.lower(), len(bare)
            word = make_word(text, bare, 0, end, "", chunk[end:] + " ")
            words = [word] if is_letters and self._is_ordinary(text) else self._respell(word)
        else:
            words = self.in_full(chunk)
        return words[0] if len(words) == 1 and not (words[0].rules or words[0].start) else tuple(words)

    def in_full(self, chunk: str) -> tuple[Word, ...]:
        """The words of any chunk, without the short cut for a plain word or number."""
        plain = plain_characters(chunk)
        for rule in self._chunk_rules:
            if whole := rule(plain):
                return tuple(whole)
        pieces = self._cut(plain)
        if not pieces:
            # An empty word keeps its neighbours apart until the rules have run.
            return (make_word("", chunk, 0, len(chunk), "", " ", rules=self._punctuation_rules),)
        words: list[Word] = []
        for piece in pieces:
            words += [piece] if _is_bare(piece) and self._is_ordinary(piece) else self._respell(piece)
        for at in range(len(words) - 1):
            for link in self._link_rules:
                words[at], words[at + 1] = link(words[at], words[at + 1])
        return tuple(words)

    def _cut(self, chunk: str) -> list[Word]:
        """The words that the pattern finds, each with the punctuation around it."""
        is_plain = chunk.isascii() and not self._turkish
        # Folding may leave nothing of a piece that is only marks.
        spans = [
            found.span() for found in self._pattern.finditer(chunk) if is_plain or self._plainer(self._fold(found[0]))
        ]
        words: list[Word] = []
        for at, (start, end) in enumerate(spans, 1):
            written, lead = chunk[start:end], "" if words else chunk[:start]
            gap = chunk[end : spans[at][0]] if at < len(spans) else chunk[end:] + " "
            word = make_word(written.lower() if is_plain else self._fold(written), written, start, end, lead, gap)
            words.append(word if is_plain else self._without_optional_marks(word))
        return words

    def _fold(self, written: str) -> str:
        # Folding would make 102 of 10², and "no" of №.
        is_a_sign = written[0] in "⁻⁰¹²³⁴⁵⁶⁷⁸⁹№" and self._pattern is _PIECES
        return written if is_a_sign else fold(written, self._turkish)

    def _plainer(self, text: str) -> str:
        return drop_optional_marks(text) if self._drops_marks and not text.isascii() else text

    def _without_optional_marks(self, word: Word) -> Word:
        plainer = self._plainer(word)
        if self._drops_marks and "\u200c" in word.written:
            # Persian's half space stands for a space as often as for none.
            halves = [self._plainer(fold(half)) for half in word.written.split("\u200c")]
            return word.becomes(plainer, "script", (literally(halves),))
        return word if plainer == word else word.becomes(plainer, "script")

    def _respell(self, piece: Word) -> list[Word]:
        if len(piece) <= _LONGEST_WORD:
            for rule in self._word_rules:
                if isinstance(found := rule(piece), list):
                    return found
                piece = found
        return [piece]


def _is_bare(word: Word) -> bool:
    """Whether a word is plain letters, with no mark that a rule may read: `#tag`, `goin'`, or the dash of `HIV-`."""
    has_a_mark = (
        word.lead or "'" in word.gap or (word.gap[:1] == "-" and word.gap[-1] == " " and not word.written.islower())
    )
    return not has_a_mark and word.isascii() and word.isalpha()


def _pause(words: Sequence[Word], at: int) -> Sequence[Rewrite]:
    """Punctuation that stands alone still ends the word before it."""
    if not at or not words[at - 1]:
        return ()
    previous = words[at - 1]
    paused = previous.with_gap(f"{previous.gap}{words[at].written} ")
    return (at - 1, at, [paused]), *_drop(words, at)


def _drop(_: Sequence[Word], at: int) -> Sequence[Rewrite]:
    return ((at, at + 1, ()),)
