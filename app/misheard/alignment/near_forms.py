"""Finds a form that the other text has with one wrong number, so that "half past four" for `3:30` is one error."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from misheard.alignment.edits import Run
from misheard.alignment.respelling import Respelling
from misheard.languages.word import SOFT, Form, Word, merge


def near_forms(reference: Sequence[Word], hypothesis: Sequence[Word], window: Run) -> Iterator[Respelling]:
    """Each such stretch of the window, with the hypothesis in as many words as the reference has."""
    for said, heard, _ in _slips(reference, window.reference, hypothesis, window.hypothesis):
        run = Run(said.start, said.stop, heard.start, heard.stop)
        phrase = " ".join(["-".join(hypothesis[heard.start : heard.stop]), *reference[said.start + 1 : said.stop]])
        yield Respelling(run, merge(hypothesis, heard.start, heard.stop, phrase, "numbers")[2], "numbers", 1)
    for heard, said, phrase in _slips(hypothesis, window.hypothesis, reference, window.reference):
        run = Run(said.start, said.stop, heard.start, heard.stop)
        yield Respelling(run, merge(hypothesis, heard.start, heard.stop, phrase, "numbers")[2], "numbers", 1)


def _slips(
    words: Sequence[Word], places: range, others: Sequence[Word], other_places: range
) -> Iterator[tuple[range, range, str]]:
    """The words that a form covers, the other text's words that nearly say it, and the form."""
    for at in places:
        if not ((word := words[at]).forms and word[0].isdigit()):
            continue
        for phrase, covers in _phrases(word.forms):
            for start in other_places[: 1 - len(phrase)] if at + covers <= places.stop else ():
                # With one slip, the first word or the second is right.
                is_close = others[start] == phrase[0] or others[start + 1] == phrase[1]
                if is_close and _has_one_wrong_number(phrase, others[start : start + len(phrase)]):
                    yield range(at, at + covers), range(start, start + len(phrase)), " ".join(phrase)


@lru_cache(4096)
def _phrases(forms: tuple[Form, ...]) -> list[tuple[list[str], int]]:
    """The words of each form that has several, and how many words it covers."""
    return [(phrase, form.covers) for form in forms if SOFT not in form.text and len(phrase := form.text.split()) > 1]


def _has_one_wrong_number(phrase: Sequence[str], words: Sequence[str]) -> bool:
    wrong = [(right, word) for right, word in zip(phrase, words, strict=True) if right != word]
    return len(wrong) == 1 and all(word[0].isdigit() for word in wrong[0])
