"""A normalized word, and what rules do with words."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple, Protocol

from misheard.model.results import Span

Group = Literal["case", "punctuation", "script", "markers", "numbers", "contractions", "spellings", "letters"]

# In a form, a space is a word boundary, and this is a boundary that the other text may or may not have.
SOFT = "·"


class Normalizer(Protocol):
    @property
    def groups(self) -> frozenset[Group]:
        """Which of misheard's own groups of rules it applies."""

    def words(self, text: str) -> Sequence[str]: ...

    def located(self, text: str) -> tuple[Sequence[str], Sequence[Span]]:
        """The same words, and for each its span in the text."""


class Form(NamedTuple):
    """Another way to write the speech that a word, or `covers` words from it on, stands for."""

    text: str
    """Normalized words, each followed by a space or by `SOFT`."""
    guess: bool
    """One way of saying what is written. Two guesses never match: `3:30` and `$3.30` both sound like `3 30`."""
    covers: int = 1


@lru_cache(4096)
def guesses(*texts: str, covers: int = 1) -> tuple[Form, ...]:
    return tuple([Form(f"{text} ", True, covers) for text in texts])


def literally(words: Iterable[str], between: str = " ", covers: int = 1) -> Form:
    return Form(between.join(words) + " ", False, covers)


def running_on(text: str) -> Form:
    """The form of a word that may be written solid with the next one."""
    return Form(text + SOFT, False)


class Word(str):
    """A string that remembers where it came from.

    Words are shared through a cache, so they are changed only while being made. After that, use `becomes`.
    """

    __slots__ = ("end", "forms", "gap", "group", "lead", "rules", "start", "written")

    written: str
    start: int
    end: int
    """Where `written` lies within its chunk, which is a stretch of text between spaces."""
    lead: str
    """The punctuation that opens the chunk, on its first word."""
    gap: str
    """What lies before the next word: nothing in `Q4`, a hyphen, a space, or a comma and a space."""
    group: Group
    """The last group of rules that changed the word or gave it a form."""
    forms: tuple[Form, ...]
    rules: "tuple[Rule, ...]"
    """The rules to try, in order, wherever the word stands."""

    def becomes(self, text: str, group: Group, forms: tuple[Form, ...] = ()) -> "Word":
        return make_word(text, self.written, self.start, self.end, self.lead, self.gap, group, forms)

    def expands(self, phrase: str, group: Group) -> "list[Word]":
        words = [self.becomes(text, group) for text in phrase.split()]
        for word, following in pairwise(words):
            word.gap, following.lead = " ", ""
        return words

    def allow(self, group: Group, forms: tuple[Form, ...]) -> None:
        self.group, self.forms = group, self.forms + forms


def make_word(
    text: str,
    written: str,
    start: int,
    end: int,
    lead: str,
    gap: str,
    group: Group = "punctuation",
    forms: tuple[Form, ...] = (),
) -> Word:
    word = Word(text)
    word.written, word.start, word.end, word.lead, word.gap = written, start, end, lead, gap
    word.group, word.forms, word.rules = group, forms, ()
    return word


# A start, an end, and the words to put in the place of those between. A plain tuple, as there are very many.
Rewrite = tuple[int, int, Sequence[Word]]

# Looks at one word. It returns replacements, or None after perhaps giving the word forms and rules.
WordRule = Callable[[Word], list[Word] | None]

# Looks at a chunk before it is cut up. It returns the chunk's words, or None to leave it to the other rules.
ChunkRule = Callable[[str], list[Word] | None]

# Looks at two neighbours within a chunk, and may give them more forms.
LinkRule = Callable[[Word, Word], None]

# Looks at the word at a position among its neighbours. It returns nothing where it does not apply.
Rule = Callable[[Sequence[Word], int], Sequence[Rewrite]]

NOTHING = make_word("", "", 0, 0, "", "")

# The gaps that do not end a phrase.
UNBROKEN = (" ", "-", "")


def after(words: Sequence[Word], at: int) -> Word:
    """The next word, or `NOTHING` where the text ends or punctuation comes between."""
    if words[at].gap in UNBROKEN and at + 1 < len(words) and not (following := words[at + 1]).lead:
        return following
    return NOTHING


def before(words: Sequence[Word], at: int) -> Word:
    """The previous word, or `NOTHING` where the text starts or punctuation comes between."""
    if at and words[at - 1].gap in UNBROKEN and not words[at].lead:
        return words[at - 1]
    return NOTHING


def merge(
    words: Sequence[Word], start: int, end: int, phrase: str, group: Group, forms: tuple[Form, ...] = ()
) -> Rewrite:
    """Replace a stretch of words by a phrase, whose first word gets the forms."""
    first, last = words[start], words[end - 1]
    written = last.written
    if end - start > 1:
        written = "".join([word.written + word.gap for word in words[start : end - 1]]) + written
    whole = make_word(phrase, written, 0, 0, first.lead, last.gap, group, forms)
    if " " not in phrase:
        return start, end, (whole,)
    merged = whole.expands(phrase, group)
    merged[0].forms = forms
    return start, end, merged


def widen(words: Sequence[Word], at: int, group: Group, forms: tuple[Form, ...]) -> Rewrite:
    """Keep a word, with more forms."""
    word = words[at]
    return at, at + 1, [word.becomes(word, group, word.forms + forms)]


def table(rows: str) -> dict[str, list[str]]:
    """Read `key key = value, value` rows, one to a line or between semicolons."""
    entries = (row.partition(" = ") for row in rows.replace(";", "\n").splitlines() if row.strip())
    return {key: [value.strip() for value in values.split(",")] for keys, _, values in entries for key in keys.split()}


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
