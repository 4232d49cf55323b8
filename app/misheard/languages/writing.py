"""Writing that does not change the speech: variant letters, optional marks, spacing and bare capitals."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any

import regex

from misheard.languages.cache import WordCache
from misheard.languages.characters import drop_optional_marks, fold, plain_characters
from misheard.languages.table import WritingTable, listed
from misheard.languages.windows import Found, Stretch, WindowRule, each_side, may_be_respaced
from misheard.languages.word import Word, guesses, literally, running_on

_NOT_SAID = regex.compile(r"[[\s\p{P}]--[%‰&]]", regex.V1)
_ACCENTS = regex.compile("[\u0300-\u0302\u0308\u0342]")
# Starts the form of a word in capitals. No text has a capital after normalizing.
_BARE = "BARE"
_MOST_VARIANTS = 16


class Writing:
    def __init__(self, table: WritingTable) -> None:
        self._table = table
        self._same, self._optional, self._spacing = map(_compiled, (table.same, table.optional, table.spacing))
        if letters := dict(map(str.split, listed(table.letters))):
            self._same.insert(0, (regex.compile("|".join(letters)).sub, lambda found: letters[found[0]]))
        self._keys = WordCache(self._key)
        self._keeps_marks = frozenset(listed(table.marks_matter))
        self._simplified = _simplified() if table.simplifies else {}

    def plain(self, text: str) -> str:
        """Return a word from a table as `standard` would spell it."""
        return self.spelled(fold(plain_characters(text), self._table.dotless_i))

    def spelled(self, folded: str) -> str:
        """Return a word that is already in lower case as `standard` would spell it."""
        return self._respelled(drop_optional_marks(folded))

    def key(self, text: str) -> str:
        """Return the letters by which a phrase is looked up: with no spaces, punctuation or optional marks."""
        return "".join(map(self._keys.__getitem__, text.replace("\xad", " ").split()))

    def _key(self, word: str) -> str:
        text = self.plain(word).translate(self._simplified)
        for substitute, replacement in self._optional:
            text = substitute(replacement, text)
        return _NOT_SAID.sub("", without_accents(text) if self._table.bare_capitals else text)

    def letters(self, word: Word) -> Word:
        """A word rule for variant letters. A spelling with fewer marks is a guess, so two marked words stay apart."""
        plain = self._respelled(word)
        variants = dict.fromkeys([plain, plain.translate(self._simplified)])
        if plain not in self._keeps_marks:
            for substitute, replacement in self._optional:
                variants |= dict.fromkeys(substitute(replacement, each) for each in list(variants)[:_MOST_VARIANTS])
        del variants[plain]
        if plain == word and not variants:
            return word
        return word.becomes(plain, "script", word.forms + guesses(*variants))

    def spacing(self, word: Word) -> Word:
        """A word rule for where a space may be written or left out."""
        for substitute, replacement in self._spacing:
            if (spaced := substitute(replacement, word)) != word:
                word = word.with_forms("spellings", (literally([spaced]),))
        return word

    def _respelled(self, text: str) -> str:
        for substitute, replacement in self._same:
            text = substitute(replacement, text)
        # Most Traditional characters have a Simplified one to themselves. The rest keep it as a guess.
        return text if text in self._keeps_marks else text.translate(self._simplified)


def _compiled(pairs: Iterable[tuple[str, str]]) -> list[tuple[Callable[..., str], Any]]:
    return [(regex.compile(pattern).sub, replacement) for pattern, replacement in pairs]


def _run_on(own: Stretch, other: Stretch) -> Found:
    """Let each word run on into the next, where the other text has the same letters with other spaces."""
    pairs = set(pairwise("".join(other.words)))
    for at, word in enumerate(own.words[:-1], own.start):
        if word.isalpha() and (word[-1], own.text[at + 1][0]) in pairs:
            yield at, [running_on(word)]


def _differ_in_accents(said: Sequence[Word], heard: Sequence[Word]) -> bool:
    if not (said and heard) or "".join([word.written for word in (*said, *heard)]).islower():
        return False
    return not set(map(without_accents, said)).isdisjoint(map(without_accents, heard))


def _bare_capitals(own: Stretch, _: Stretch) -> Found:
    """Let `ΔΡΟΜΟΣ` be `δρόμος`, although accents matter in lower case. One capital alone may just start a sentence."""
    is_in_capitals = all(word.written == word.written.upper() for word in own.words)
    for at, word in enumerate(own.words, own.start):
        if word.written.isupper() and (len(word) > 1 or is_in_capitals):
            yield at, [literally([_BARE + word])]
        if (bare := without_accents(word)) != word:
            yield at, guesses(_BARE + bare)


def _bare_initials(own: Stretch, _: Stretch) -> Found:
    """Let `Etat` be `état`."""
    for at, word in enumerate(own.words, own.start):
        if word.written.istitle():
            yield at, [literally([word[0].upper() + word[1:]])]
        if (bare := without_accents(word[0])) != word[0]:
            yield at, guesses(bare.upper() + word[1:])


def _has_letters(said: Sequence[Word], heard: Sequence[Word]) -> bool:
    return len(said) != len(heard) and any(len(word) == 1 and word.isascii() for word in (*said, *heard))


def _spelled_letters(own: Stretch, other: Stretch) -> Found:
    """Let "g p t" be the other text's `GPT`. Without the capitals, "y a" could be "ya"."""
    capitals = {word for word in other.words if word.written.isupper() and len(word) > 1}
    for at, word in enumerate(own.words, own.start):
        if len(word) == 1 and word.isascii() and word.isalpha() and any(word in each for each in capitals):
            yield at, [running_on(word)]


SPELLED_LETTERS = WindowRule("letters", _has_letters, each_side(_spelled_letters))
FREE_SPACING = WindowRule("spellings", may_be_respaced, each_side(_run_on))
BARE_CAPITALS = WindowRule("script", _differ_in_accents, each_side(_bare_capitals))
BARE_INITIALS = WindowRule("script", _differ_in_accents, each_side(_bare_initials))


def without_accents(text: str) -> str:
    """Return a text without acute, grave, circumflex or diaeresis."""
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", text)))


def _simplified() -> dict[int, str]:
    """The Simplified character for each Traditional one, from OpenCC."""
    from opencc import OpenCC

    characters = [chr(point) for point in range(0x3400, 0xA000)]
    # The line breaks keep OpenCC from reading phrases.
    converted = OpenCC("tw2s").convert("\n".join(characters)).split("\n")
    changes = {old: new for old, new in zip(characters, converted, strict=True) if new != old}
    # 么 is itself Simplified, although Taiwan has it for another character.
    simplified = set(changes.values())
    return {ord(old): new for old, new in changes.items() if old not in simplified}
