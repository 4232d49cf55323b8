"""What capitals mean in a text."""

from collections.abc import Iterable
from operator import ne
from typing import Literal

from misheard.languages.registry import language_for

# German gives a capital to every noun, so there only acronyms and titles show a name.
Casing = Literal["names", "nouns", "none"]

_SAMPLE_WORDS = 1_500


def casing_of(texts: Iterable[str], language: str) -> Casing:
    """The casing of a side, judged from its start, since one short utterance may show no capital by chance."""
    words: list[str] = []
    for text in texts:
        words += text[: 6 * _SAMPLE_WORDS].split()
        if len(words) > _SAMPLE_WORDS:
            break
    capitals, lower_case = sum(map(ne, words, map(str.lower, words))), sum(map(str.islower, words))
    # A few acronyms in lower-case text are not casing, and neither is A Capital On Every Word.
    if capitals * 300 <= len(words) or (lower_case * 6 < capitals and (capitals > 5 or " ".join(words).isupper())):
        return "none"
    return "nouns" if language_for(language).lexicon.capitalizes_nouns else "names"
