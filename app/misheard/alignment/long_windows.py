"""Cuts a long window, such as a list of prices, into pieces that are small enough to search in full.

The written and the spoken list may have no word in common, so their alignment says nothing of where a loop or a gap
lies. A draft does: each stretch that could be a match gets one name on both sides, and the names are aligned.
"""

from collections.abc import Iterator
from itertools import pairwise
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
# This many names in a row seldom agree by chance.
_SURE = 4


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


def _cuts(reference: Words, hypothesis: Words, equivalents: PhraseIndex | None) -> list[tuple[int, int]]:
    """The places, as a position in each text, where the drafts agree best."""
    names = _names(reference, hypothesis, equivalents)
    (said, said_starts), (heard, heard_starts) = _draft(reference, names), _draft(hypothesis, names)
    edits = Levenshtein.editops(*as_characters(said, heard), score_hint=_LARGEST_AREA)
    agreements = edits.as_matching_blocks()[:-1]
    enough = min(_SURE, max((each.size for each in agreements), default=0))
    cuts = {
        (said_starts[each.a + step], heard_starts[each.b + step])
        for each in agreements
        if each.size >= enough
        # A match may reach into the name beside it, so cut between two that agree wherever there are two.
        for step in range(1, each.size) or (0, 1)
    }
    return sorted(cuts - {(0, 0), (len(reference), len(hypothesis))})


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
