"""The stretches of one text that may be a code or a string of digits, written solid or in parts."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from misheard.languages.decimals import is_amount
from misheard.languages.word import SOFT, Word

# Among spelled characters, a word such as the "for" that was heard for a 4 takes the place of one.
STRAY = "?"

_MOST_PARTS = 40
# What a writer may put between the parts. A slash, as in m/s, is said.
_PAUSES = " ,.;-–—…()"
# Alone, these are words in many languages, so they are no sign of spelling.
_VOWELS = frozenset("aeiouy")


class Code(NamedTuple):
    start: int
    parts: Sequence[str]
    """The characters of each word from `start` on."""
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.parts)


def differ_in_a_code(reference: Sequence[Word], hypothesis: Sequence[Word]) -> bool:
    """Whether a word that only one text has is a number, a letter, an acronym or a piece of a code."""
    for word in set(reference).symmetric_difference(hypothesis):
        if (
            word < ":"
            or not word.gap
            or word.start
            or (word not in _VOWELS and (len(word) == 1 or word.written.isupper()))
        ):
            return True
    return False


def likely_parts(words: Sequence[Word], places: range) -> list[int]:
    """The positions of numbers, letters and pieces of a longer written word. A quick sieve, as most words are none."""
    return [
        at
        for at, word in enumerate(words[places.start : places.stop], places.start)
        if word < ":" or len(word) == 1 or word.start or not word.gap or (word.forms and _spoken_digit(word))
    ]


def strings(words: Sequence[Word], places: range) -> list[Code]:
    """Every stretch of two or more numbers, letters or pieces of a code. One among single characters may be stray."""
    likely = likely_parts(words, places)
    if len(likely) < 2:
        return []
    close = {at for one, other in pairwise(likely) if other - one <= 2 for at in (one, other)}
    parts = {at: part for at in close if (part := _part(words, at)) != STRAY}
    if len(parts) < 2:
        return []
    starts = sorted({*parts, *(at - 1 for at in parts if at > places.start)})
    return [string for start in starts for string in _strings_from(words, parts, start, places.stop)]


def _strings_from(words: Sequence[Word], parts: dict[int, str], start: int, stop: int) -> Iterator[Code]:
    own = [parts.get(start, STRAY)]
    text, strays = own[0], int(start not in parts)
    for at in range(start + 1, min(start + _MOST_PARTS, stop)):
        own = [*own, parts.get(at, STRAY)]
        text += own[-1]
        strays += at not in parts
        if strays > 1 or (strays and len(text) > len(own)) or words[at - 1].gap.strip(_PAUSES):
            break
        if len(own) - strays > 1:
            yield Code(start, own, text)
            if "o" in own:
                # Said aloud, it is a zero too.
                with_zeros = ["0" if part == "o" else part for part in own]
                yield Code(start, with_zeros, "".join(with_zeros))


def solids(words: Sequence[Word], places: Iterable[int]) -> list[Code]:
    """Each word of several characters at these positions, and each longest stretch of them that is tied together."""
    chains: list[list[int]] = []
    for at in places:
        if chains and chains[-1][-1] == at - 1 and _is_tied(words, at - 1):
            chains[-1].append(at)
        else:
            chains.append([at])
    found = []
    for chain in chains:
        parts = [_characters(words[at]) for at in chain]
        found += [Code(at, [part], part) for at, part in enumerate(parts, chain[0]) if len(part) > 1 and part.isalnum()]
        if 1 < len(parts) < len(text := "".join(parts)):
            found.append(Code(chain[0], parts, text))
    return found


def is_spelled(words: Sequence[Word], string: Code) -> bool:
    """Whether the parts belong together. Two side by side need a tie or a third: "two, three years" is not 23 years."""
    if len(string.parts) == 2 and _is_tied(words, string.start):
        return True
    if len(string.text) == 2:
        neighbours = [_part(words, at) for at in (string.start - 1, string.end) if 0 <= at < len(words)]
        has_a_third = any(len(part) == 1 and part.isalnum() and part not in _VOWELS for part in neighbours)
        return has_a_third and not _VOWELS.issuperset(string.parts)
    return len(string.parts) > 2 and not _VOWELS.issuperset(string.text.replace(STRAY, ""))


def _characters(word: Word) -> str:
    """A number in digits. Anything else as written, since the rules take the `MR` of a code for "mister"."""
    return word if word[0].isdigit() else _spoken_digit(word) or word.written.lower()


def _spoken_digit(word: Word) -> str:
    """The digit that a word may stand for, such as "oh" or the German "drei", or else nothing."""
    if word.group != "numbers" or not word.written[0].isalpha():
        return ""
    # Roman numerals, the letter o and capitals may be letters of the code.
    if not word.strip("ivxo") or (word.written.isupper() and word != "oh"):
        return ""
    return next((text[0] for text, _, covers in word.forms if covers == 1 and len(text) == 2 and text[0].isdigit()), "")


def _part(words: Sequence[Word], at: int) -> str:
    characters = _characters(words[at])
    is_part = characters.isdigit() or (len(characters) == 1 and characters.isascii() and characters.isalpha())
    return characters if is_part or _is_glued(words, at) or (at and _is_glued(words, at - 1)) else STRAY


def _is_glued(words: Sequence[Word], at: int) -> bool:
    """Whether this word and the next are pieces of one code."""
    word = words[at]
    return not word.gap and at + 1 < len(words) and (word.written + words[at + 1].written).isalnum()


def _is_tied(words: Sequence[Word], at: int) -> bool:
    """Whether this word and the next are pieces of one code, groups of digits, or characters that may run together."""
    word, following = words[at], words[at + 1]
    if word.gap and len(word) > 1 and not word.isdigit():
        return False
    are_groups = min(len(word), len(following)) > 2 and (word.written + following.written).isdigit()
    if are_groups and (word.gap == " " or (word.gap == "-" and not _is_a_range(word, following))):
        return True
    return _is_glued(words, at) or any(form.text[-1] == SOFT for form in word.forms)


def _is_a_range(low: str, high: str) -> bool:
    """Whether two numbers with a hyphen between them are a range, and not one number in two groups.

    A range rises, either between round numbers (250-1250) or by less than half, as years and pages do (1990-1995).
    """
    if "0" in (low[0], high[0]) or not is_amount(low + high):
        return False
    first, last = int(low), int(high)
    are_round = gcd(first, last, 100) >= 10
    return first < last and (are_round or last < 1.5 * first)
