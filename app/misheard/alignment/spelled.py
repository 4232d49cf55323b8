"""Finds codes and digit strings that one text writes solid and the other spells out: `FF8HA` and "f f eight h a".

The hypothesis is cut where the reference is, even if a character is wrong. So one slip costs one error, whichever text
is spelled out and however it is punctuated.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from rapidfuzz.distance import Levenshtein

from misheard.alignment.codes import STRAY, Code, is_spelled, likely_parts, solids, strings
from misheard.alignment.edits import Run
from misheard.alignment.respelling import Respelling
from misheard.languages.word import SOFT, Word, make_word

# From this many digits on, the grouping is a matter of style.
_TELEPHONE = 7
# A long string has a stretch of the right shape at every place, so only those nearly opposite a solid are tried.
_MOST_RIVALS = 5


def spelled_out(reference: Sequence[Word], hypothesis: Sequence[Word], window: Run) -> Iterator[Respelling]:
    """Each way to recut the hypothesis within the window."""
    for heard, said in _alike(hypothesis, window.hypothesis, reference, window.reference):
        yield _recut(reference, said, hypothesis, heard)
    for said, heard in _alike(reference, window.reference, hypothesis, window.hypothesis):
        yield _recut(reference, said, hypothesis, heard)


def _alike(
    words: Sequence[Word], places: range, others: Sequence[Word], other_places: range
) -> Iterator[tuple[Code, Code]]:
    """Each string of parts in one text, with each solid of the other that it may stand for."""
    found = strings(words, places)
    if not found:
        return
    spelled = [string for string in found if is_spelled(words, string)]
    short = [string for string in found if len(string.parts) == 2]
    # An ordinary word, such as an acronym in lower case, can only be near letters.
    has_letters = any(sum(map(str.isalpha, string.text)) > 1 for string in spelled)
    for solid in solids(others, other_places if has_letters else likely_parts(others, other_places)):
        word = others[solid.start]
        for string in spelled + short if word.forms and _is_in_parts(word) else spelled:
            if _is_near(string, solid, word):
                yield string, solid
        if not solid.text.isalpha() or word.written.isupper():
            # However wrong, one code for another is one error, as it would be if both were solid.
            opposite = places.start + (solid.start - other_places.start) * len(places) / len(other_places)
            rivals = [string for string in spelled if _has_the_shape_of(words, string, solid)]
            for string in sorted(rivals, key=lambda string: abs(string.start - opposite))[:_MOST_RIVALS]:
                if string.text != solid.text:
                    yield string, solid


def _is_in_parts(word: Word) -> bool:
    """Whether one word is itself several groups, as `555-0142` and "three thirty" are."""
    return any(SOFT in form.text[:-1] and not form.guess for form in word.forms)


def _is_near(string: Code, solid: Code, word: Word) -> bool:
    size = len(solid.text)
    most_slips = size // 3 or 1
    if abs(len(string.text) - size) > most_slips:
        return False
    slips = Levenshtein.distance(string.text, solid.text)
    if not slips:
        is_by_character = len(string.text) == len(string.parts)
        # 12 3 is not 1 23.
        return is_by_character or len(solid.parts) == 1 or size >= _TELEPHONE or not solid.text.isdigit()
    if size < 3 and (STRAY in string.parts or (word.written.islower() and word.gap and solid.text.isalpha())):
        # Any two letters are near "as" or "it".
        return False
    return slips <= most_slips


def _has_the_shape_of(words: Sequence[Word], string: Code, solid: Code) -> bool:
    """Whether a string has as many single characters as the solid. Digits that stand apart may be fewer."""
    if len(string.text) > len(string.parts) or STRAY in string.parts:
        return False
    if len(string.text) == len(solid.text):
        return True
    neighbours = (*words[max(0, string.start - 1) : string.start], *words[string.end : string.end + 1])
    is_apart = not any(word.isdigit() for word in neighbours)
    return is_apart and (string.text + solid.text).isdigit() and len(string.text) <= len(solid.text) + 1


def _recut(reference: Sequence[Word], said: Code, hypothesis: Sequence[Word], heard: Code) -> Respelling:
    """The heard characters, cut at the places that answer to the reference's cuts."""
    run = Run(said.start, said.end, heard.start, heard.end)
    answers_to = {len(said.text): len(heard.text)}
    for step in Levenshtein.opcodes(said.text, heard.text):
        for offset in range(step.src_end - step.src_start):
            answers_to[step.src_start + offset] = min(step.dest_start + offset, step.dest_end)
    cuts = [0, *(answers_to[end] for end in accumulate(map(len, said.parts)))]
    pieces = [heard.text[start:end] for start, end in pairwise(cuts)]
    own, replaced = run.sides(reference, hypothesis)
    stray = replaced[heard.parts.index(STRAY)] if STRAY in heard.parts else ""
    words = [
        word if piece == part else _misheard(piece.replace(STRAY, stray), word, replaced)
        for word, part, piece in zip(own, said.parts, pieces, strict=True)
        if piece
    ]
    return Respelling(run, words, "letters" if said.text.isalpha() else "numbers", Levenshtein.distance(own, words))


def _misheard(text: str, said: Word, heard: Sequence[Word]) -> Word:
    """The word for a piece that differs from the reference's, with the reference's punctuation."""
    written = text.upper() if heard[0].written.isupper() else text
    return make_word(text, written, 0, 0, said.lead, said.gap, "numbers" if text.isdigit() else "letters")
