"""Finds a form that the other text has with one wrong number, so that "half past four" for `3:30` is one error."""

from collections.abc import Iterator, Sequence
from itertools import product

from rapidfuzz.distance import Levenshtein, Prefix

from misheard.alignment.edits import Run
from misheard.alignment.respelling import Respelling
from misheard.languages.word import SOFT, Word, merge


def near_forms(reference: Sequence[Word], hypothesis: Sequence[Word], window: Run) -> Iterator[Respelling]:
    """Each such stretch of the window, with the hypothesis in the reference's words but for the slip."""
    for said, heard, phrase in _slips(reference, window.reference, hypothesis, window.hypothesis):
        run = Run(said.start, said.stop, heard.start, heard.stop)
        words, instead = run.sides(reference, hypothesis)
        if wrong := range(1) if words[0][0].isdigit() else _wrong_words(len(words), phrase[0], instead[0]):
            phrase = [*words[: wrong.start], "-".join(instead), *words[wrong.stop :]]
            yield _respelling(hypothesis, run, phrase, len(wrong))
    for heard, said, phrase in _slips(hypothesis, window.hypothesis, reference, window.reference):
        yield _respelling(hypothesis, Run(said.start, said.stop, heard.start, heard.stop), phrase, 1)


def _respelling(hypothesis: Sequence[Word], run: Run, phrase: Sequence[str], errors: int) -> Respelling:
    _, _, words = merge(hypothesis, run.hypothesis_start, run.hypothesis_end, " ".join(phrase), "numbers")
    return Respelling(run, words, "numbers", errors)


def _wrong_words(words: int, said: str, heard: str) -> range:
    """Which words of a spoken number count as wrong: one for each wrong digit, about where the first is said.

    The range is empty if most digits are wrong, since then every word is.
    """
    slips = min(words, Levenshtein.distance(said, heard))
    if 2 * slips > len(said) or slips == words:
        return range(0)
    first = min(words - slips, int(words * (Prefix.similarity(said, heard) + 0.5) / len(said)))
    return range(first, first + slips)


def _slips(
    words: Sequence[Word], places: range, others: Sequence[Word], other_places: range
) -> Iterator[tuple[range, range, Sequence[str]]]:
    """The words that a form covers, the other text's words that nearly say it, and the form."""
    numbers = [at for at in other_places if others[at][0].isdigit()]
    present = set(others[other_places.start : other_places.stop])
    for covered, phrase in _phrases(words, places) if numbers else ():
        if len(set(phrase) - present) <= 1:
            for place, number in product(range(len(phrase)), numbers):
                near = range(number - place, number - place + len(phrase))
                is_a_slip = phrase[place][0].isdigit() and phrase[place] != others[number]
                if is_a_slip and near[0] in other_places and near[-1] in other_places:
                    corrected = [*others[near.start : number], phrase[place], *others[number + 1 : near.stop]]
                    if corrected == phrase:
                        yield covered, near, phrase


def _phrases(words: Sequence[Word], places: range) -> Iterator[tuple[range, list[str]]]:
    """The words that it covers and its own words, for each form of a number that has several of either."""
    for at in places:
        word = words[at]
        for text, _, covers in word.forms if word.group == "numbers" else ():
            phrase, end = text.split(), at + covers
            is_wanted = (covers > 1 or len(phrase) > 1) and end <= places.stop and SOFT not in text
            # A spoken number's form that ends with the next word as it stands has a shorter one beside it.
            if is_wanted and (word[0].isdigit() or phrase[-1] != words[end - 1]):
                yield range(at, end), phrase
