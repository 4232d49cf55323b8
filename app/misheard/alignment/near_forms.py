"""Finds a form that the other text has with one wrong number, so that "half past four" for `3:30` is one error."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from rapidfuzz.distance import Levenshtein, Prefix

from misheard.alignment.edits import Run
from misheard.alignment.respelling import Respelling
from misheard.languages.word import SOFT, Form, Word, merge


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
    for at in places if numbers else ():
        word = words[at]
        for phrase, covers, place in _phrases(word.forms) if word.forms and word.group == "numbers" else ():
            # A spoken number's form that ends with the next word as it stands has a shorter one beside it.
            if at + covers > places.stop or (not word[0].isdigit() and phrase[-1] == words[at + covers - 1]):
                continue
            for number in numbers:
                near = range(number - place, number - place + len(phrase))
                if (
                    near[0] in other_places
                    and near[-1] in other_places
                    and _differs_only_at(place, phrase, others, near)
                ):
                    yield range(at, at + covers), near, phrase


def _differs_only_at(place: int, phrase: Sequence[str], words: Sequence[str], stretch: range) -> bool:
    return all((words[at] == word) != (at == stretch[place]) for at, word in zip(stretch, phrase, strict=True))


@lru_cache(4096)
def _phrases(forms: tuple[Form, ...]) -> list[tuple[list[str], int, int]]:
    """For each number in a form that has or covers several words: those words, how many it covers, and its place."""
    phrases = [(form.text.split(), form.covers) for form in forms if SOFT not in form.text]
    return [
        (phrase, covers, place)
        for phrase, covers in phrases
        for place, word in enumerate(phrase)
        if word[0].isdigit() and max(len(phrase), covers) > 1
    ]
