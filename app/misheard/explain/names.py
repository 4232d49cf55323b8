"""Names: a capital within a sentence, an acronym, or a word that this document capitalizes elsewhere."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from operator import ne
from typing import Literal

from misheard.explain.findings import Case, Finding, is_cut_off, phrase_error
from misheard.normalize.english.abbreviations import MONTHS, SHORT_MONTHS
from misheard.normalize.word import Word, word_set

# What capitals mean in a text. German gives one to every noun, so there only acronyms and titles show a name.
Casing = Literal["names", "nouns", "none"]

TITLES = word_set("mister missus ms miss dr doctor prof professor st saint sir mt herr herrn frau")

NOT_NAMES = (
    word_set("""
        i okay am pm oh monday tuesday wednesday thursday friday saturday sunday q h fy
        president vice chief executive officer chairman chairwoman chair director manager secretary treasurer counsel
        senior head analyst operator ceo cfo coo cto cio cmo vp svp evp
        euro dollar
    """)
    | (TITLES - {"st", "saint", "mt"})
    | {*MONTHS, *SHORT_MONTHS}
) - {"jan"}

# These are names only inside one (Bank of America, General Motors), and often get a stray capital.
NEVER_ALONE = word_set("""
    a about after all also an and any are as at be because before but by can correct could did do does for from go
    good got great had has have he hello her here hey hi his hmm how if in is it its just let like maybe my no not now
    of on or our please right she so sorry sure thank thanks that the their then there these they this those to uh um
    was we well were what when where which who why with would yeah yes you your
    financial operating general relations investor investors
""")

_GERMAN = word_set("der die das und ist nicht ein eine den dem ich wir sie mit auf für zu von")
_SENTENCE_ENDS = frozenset(".?!…:。؟।")
_OPENING = frozenset("\"“«„¿¡(['")
_SAMPLE = 1_500


def casing_of(texts: Iterable[str], language: str) -> Casing:
    """Judged from the start of a side's text, since one short utterance may show no capital by chance."""
    words: list[str] = []
    for text in texts:
        words += text[: 6 * _SAMPLE].split()
        if len(words) > _SAMPLE:
            break
    capitals = sum(map(ne, words, map(str.lower, words)))
    lower_case = sum(map(str.islower, words))
    # A few acronyms in lower-case text are not casing, and neither is A Capital On Every Word.
    if capitals * 300 <= len(words) or (lower_case * 6 < capitals and (capitals > 5 or " ".join(words).isupper())):
        return "none"
    looks_german = len(words) >= 20 and sum(map(_GERMAN.__contains__, words)) * 10 > len(words)
    return "nouns" if language in ("de", "lb") or looks_german else "names"


class Names:
    """The names among one text's words."""

    def __init__(self, words: Sequence[Word], casing: Casing) -> None:
        self._words, self._casing = words, casing

    def around(self, at: int) -> tuple[int, int] | None:
        """The whole name that the word at this position is part of."""
        words = self._words
        if not self._is_name(at):
            return None
        start, end = at, at + 1
        while start and at - start < 8 and self._runs_on(start - 1) and self._is_name(start - 1):
            start -= 1
        while end < len(words) and end - at < 8 and self._runs_on(end - 1) and self._is_name(end):
            end += 1
        # "Um" in "thanks Markus Um" opens the next sentence.
        while end > start and _is_common(words[end - 1]):
            end -= 1
        return (start, end) if at < end else None

    def all(self) -> Iterator[tuple[int, int]]:
        done = 0
        for at in self._capitalized:
            if at >= done and (name := self.around(at)):
                yield max(done, name[0]), name[1]
                done = name[1]

    def _is_name(self, at: int) -> bool:
        word = self._words[at]
        if word == "and" and word.written == "&":
            return 0 < at < len(self._words) - 1 and all(
                self._words[at + side].written[0].isupper() for side in (-1, 1)
            )
        stem = word.removesuffix("'s")
        if (
            word.written.islower()
            or not word[0].isalpha()
            or stem.removesuffix("s") in NOT_NAMES
            or stem in NOT_NAMES
            or is_cut_off(word)
        ):
            return False
        # Words that a rule wrote out are no names: "I'm", "Gonna", "$5M", "II".
        if word.written.lower() == word.written or (word.group in ("contractions", "numbers") and _is_rewritten(word)):
            return False
        if _is_acronym(word) or any(map(str.isupper, word.written[1:])):
            return True
        if len(word) == 1 and word.gap[:1] not in ("", "-", "."):
            return False
        if at and self._words[at - 1] in TITLES and self._words[at - 1].gap in (" ", ". "):
            return True
        if self._casing == "nouns":
            return False
        if not self._opens_a_sentence(at):
            return True
        return stem not in NEVER_ALONE and self._votes[stem] > 0

    def _runs_on(self, at: int) -> bool:
        word = self._words[at]
        is_initial = word.gap == ". " and (len(word) == 1 or word in TITLES)
        return (word.gap in (" ", "-", "") or is_initial) and not word.endswith("'s") and not self._words[at + 1].lead

    def _opens_a_sentence(self, at: int) -> bool:
        if not at or not _OPENING.isdisjoint(self._words[at].lead):
            return True
        previous = self._words[at - 1]
        is_initial = len(previous) == 1 and previous.written.isupper() and previous != "i" and previous.gap == ". "
        return not _SENTENCE_ENDS.isdisjoint(previous.gap) and not is_initial

    @cached_property
    def _votes(self) -> Counter[str]:
        """For each word: the times that it has a capital within a sentence, less the times that it has none."""
        words = self._words
        votes = Counter(words[at].removesuffix("'s") for at in self._capitalized if not self._opens_a_sentence(at))
        votes.subtract(word for word in filter(votes.__contains__, words) if word.written[0].islower())
        return votes

    @cached_property
    def _capitalized(self) -> list[int]:
        return [at for at, word in enumerate(self._words) if word.written != word and not word.written.islower()]


def _is_rewritten(word: Word) -> bool:
    return word != word.written.casefold() or not word.strip("ivx")


def _is_common(word: Word) -> bool:
    return word in NEVER_ALONE and not _is_acronym(word)


def _is_acronym(word: Word) -> bool:
    letters = word.written.removesuffix("s").removesuffix("'")
    return len(letters) > 1 and letters.isupper()


def name_errors(case: Case, reference_casing: Casing, hypothesis_casing: Casing) -> Iterator[Finding]:
    """One finding for each name, however many runs of edits it is spread over."""
    borrowed = reference_casing == "none"
    words = case.hypothesis if borrowed else case.reference
    names = Names(words, hypothesis_casing if borrowed else reference_casing)
    done = 0
    for run in case.runs if (hypothesis_casing if borrowed else reference_casing) != "none" else ():
        if run[0] == run[1]:
            continue
        for at in range(*(run[2:] if borrowed else run[:2])):
            if at >= done and not words[at].written.islower() and (name := names.around(at)):
                done = name[1]
                yield phrase_error(case, "name", *name, in_hypothesis=borrowed)
