"""Cuts a long window, such as a list of prices, into pieces that are small enough to search in full.

The written and the spoken list may have no word in common, so their alignment says nothing of where a loop or a gap
lies. A draft does: each stretch that could be a match gets one name on both sides, and the drafts are aligned.
That is done by character, since a code with a slip has no name but most of its characters still agree.
"""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from math import isqrt

from rapidfuzz.distance import Levenshtein

from misheard.alignment.edits import Run, Words, as_characters, cut_evenly
from misheard.alignment.phrase_index import PhraseIndex
from misheard.languages.word import SOFT, Form, Word

# The words of one side times those of the other.
_LARGEST_AREA = 400
_LONGEST_PROSE = 300
_MOST_STARTS = 24
_MOST_WORDS_IN_A_NAME = 20
# Aligning more names than this by their characters would be slow.
_MOST_NAMES_IN_FULL = 10_000
# So many in a row seldom agree by chance.
_SURE_NAMES, _SURE_CHARACTERS = 4, 16

# A position in each text.
Place = tuple[int, int]


def small_pieces(reference: Words, hypothesis: Words, window: Run, equivalents: PhraseIndex | None) -> Iterator[Run]:
    """The parts of a window in which both texts have words and differ, in order."""
    waiting = [window]
    while waiting:
        piece = waiting.pop()
        said, heard = piece.sides(reference, hypothesis)
        area = len(said) * len(heard)
        if not area or said == heard:
            continue
        if area <= _LARGEST_AREA or _is_prose(said, heard, equivalents):
            yield piece
        elif cuts := _cuts(said, heard, equivalents):
            corners = pairwise([(0, 0), *cuts, (len(said), len(heard))])
            parts = [Run.between(*pair).shifted(piece.reference_start, piece.hypothesis_start) for pair in corners]
            waiting += reversed(parts)
        else:
            yield from cut_evenly(piece, 1 + isqrt(area // _LARGEST_AREA))


def _is_prose(reference: Words, hypothesis: Words, equivalents: PhraseIndex | None) -> bool:
    """Whether so few words could start a match that even a fairly long window is quick to search."""
    if len(reference) + len(hypothesis) > _LONGEST_PROSE:
        return False
    words = [*reference, *hypothesis]
    starts = [word for word in words if isinstance(word, Word) and (word.forms or word.rules or not word.gap)]
    return len(starts) + len(list(equivalents.find(words) if equivalents else ())) <= _MOST_STARTS


def _cuts(reference: Words, hypothesis: Words, equivalents: PhraseIndex | None) -> list[Place]:
    """The places where the drafts agree best and both may be cut."""
    names = _names(reference, hypothesis, equivalents)
    (said, said_starts), (heard, heard_starts) = _draft(reference, names), _draft(hypothesis, names)
    sure = _SURE_CHARACTERS
    if len(said) + len(heard) > _MOST_NAMES_IN_FULL:
        # Each name is cut down to one character, and the parts get their own look.
        said, heard = map(list, as_characters(said, heard))
        sure = _SURE_NAMES
    said_at, heard_at = _breaks(reference, said, said_starts), _breaks(hypothesis, heard, heard_starts)
    edits = Levenshtein.editops("".join(said), "".join(heard), score_hint=_LARGEST_AREA)
    inside: dict[Place, int] = {}
    at_ends: dict[Place, int] = {}
    for said_start, heard_start, size in edits.as_matching_blocks()[:-1]:
        for step in range(size + 1):
            if said_start + step in said_at and heard_start + step in heard_at:
                place = said_at[said_start + step], heard_at[heard_start + step]
                (inside if 1 < step < size - 1 else at_ends)[place] = size
    for corner in (0, 0), (len(reference), len(hypothesis)):
        at_ends.pop(corner, None)
    # A match may reach into the name beside it, and one character may agree by chance, so cut well inside.
    agreeing = inside or at_ends
    enough = min(sure, max(agreeing.values(), default=0) / 2)
    return [place for place, size in agreeing.items() if size >= enough]


def _breaks(words: Words, draft: list[str], starts: list[int]) -> dict[int, int]:
    """For each offset in a draft that lies between two names, its position among the words. None is inside a code."""
    places = zip(accumulate(map(len, draft), initial=0), starts, strict=True)
    return {offset: at for offset, at in places if getattr(words[at - 1], "gap", " ")}


def _names(reference: Words, hypothesis: Words, equivalents: PhraseIndex | None) -> dict[str, str]:
    """The name for each way of writing something in these texts, all without spaces: "halfpast3" is "3:30"."""
    names: dict[str, str] = {}
    for words in (reference, hypothesis):
        for start, end, labels in equivalents.find(words) if equivalents else ():
            names["".join(words[start:end])] = f"group {min(labels)}"
        for at, word in enumerate(words):
            for form in _forms(word):
                name = "".join(words[at : at + form.covers])
                if (text := _solid(form)) != name:
                    names.setdefault(text, name)
    return {text: text for text in (*_codes(reference), *_codes(hypothesis), *names.values())} | names


def _codes(words: Words) -> Iterator[str]:
    """Each word, and each piece of a code such as `FF8HA` together with those before it."""
    code = ""
    for word in words:
        yield word
        yield (code := code + word)
        if not isinstance(word, Word) or word.gap or len(code) > _MOST_WORDS_IN_A_NAME:
            code = ""


def _draft(words: Words, names: dict[str, str]) -> tuple[list[str], list[int]]:
    """The text in names, each for as many words as it can be, and the position where each starts."""
    as_said = [next((_solid(form) for form in _forms(word) if not form.guess), word) for word in words]
    longest = max(map(len, names))
    draft, starts = [], [0]
    while (start := starts[-1]) < len(words):
        name, end, written, said = "", start, "", ""
        for at in range(start, min(start + _MOST_WORDS_IN_A_NAME, len(words))):
            written, said = written + words[at], said + as_said[at]
            if at > start and len(written) > longest:
                break
            if found := names.get(written) or names.get(said):
                name, end = found, at + 1
        draft.append(name)
        starts.append(end)
    return draft, starts


def _forms(word: str) -> tuple[Form, ...]:
    return word.forms if isinstance(word, Word) else ()


def _solid(form: Form) -> str:
    return form.text.replace(" ", "").replace(SOFT, "")
