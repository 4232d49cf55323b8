"""What normalized words remember of how they were written."""

from collections.abc import Sequence

from misheard.languages.word import Word

_SENTENCE_ENDS = frozenset(".?!…:。؟।")


def as_written(words: Sequence[Word]) -> str:
    """The words in their original spelling, with the punctuation between them."""
    parts: list[str] = []
    for at, word in enumerate(words):
        if at and _continues(words[at - 1], word):
            del parts[-2:]
        parts += word.written, word.gap
    return "".join(parts[:-1])


def _continues(previous: Word, word: Word) -> bool:
    """Whether two words come from one written word, as "do" and "not" from "don't"."""
    return word.written is previous.written and word != previous


def ends_a_sentence(word: Word) -> bool:
    return not _SENTENCE_ENDS.isdisjoint(word.gap)


def is_cut_off(word: Word) -> bool:
    """Whether the speaker broke the word off, as in "we- we went"."""
    return word.gap[:1] == "-" and word.gap[-1] == " " and "--" not in word.gap
