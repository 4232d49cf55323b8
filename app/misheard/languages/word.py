"""A normalized word, and what rules do with words."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, NoReturn, Protocol

from misheard.model.results import Span

Group = Literal["case", "punctuation", "script", "markers", "numbers", "contractions", "spellings", "letters"]

# In a form, a space is a word boundary, and this is a boundary that the other text may or may not have.
SOFT = "·"


class Normalizer(Protocol):
    def words(self, text: str) -> Sequence[str]:
        """The normalized words of a text."""

    def words_of_each(self, texts: Iterable[str]) -> Iterable[Sequence[str]]:
        """The same for many texts."""
        return map(self.words, texts)

    def count_words(self, texts: Iterable[str]) -> int:
        """How many words the texts have in all."""
        return sum(map(len, self.words_of_each(texts)))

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
    """A form for each way in which the word may have been said."""
    return tuple([Form(f"{text} ", True, covers) for text in texts])


def literally(words: Iterable[str], between: str = " ", covers: int = 1) -> Form:
    """A form that is no guess: the word was written or said just so."""
    return Form(between.join(words) + " ", False, covers)


def running_on(text: str) -> Form:
    """The form of a word that may be written solid with the next one."""
    return Form(text + SOFT, False)


class _Fields(str):
    """What a word holds. It can be written to, so only `make_word` ever has one."""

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


class Word(_Fields):
    """A string that remembers where it came from. Texts share their words through a cache, so none can be changed."""

    __slots__ = ()

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"A word cannot be changed: make a new one with the {name} that you want.")

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        """A copy, or a result sent to another process, has the plain string."""
        return str, (str(self),)

    def becomes(self, text: str, group: Group, forms: tuple[Form, ...] = (), rules: "tuple[Rule, ...]" = ()) -> "Word":
        """Another word in this one's place."""
        return make_word(text, self.written, self.start, self.end, self.lead, self.gap, group, forms, rules)

    def expands(self, phrase: str, group: Group) -> "list[Word]":
        """The words of a phrase in this one's place."""
        texts = phrase.split()
        leads, gaps = [self.lead] + [""] * (len(texts) - 1), [" "] * (len(texts) - 1) + [self.gap]
        return [
            make_word(text, self.written, self.start, self.end, lead, gap, group)
            for text, lead, gap in zip(texts, leads, gaps, strict=True)
        ]

    def with_forms(self, group: Group, forms: tuple[Form, ...]) -> "Word":
        """This word with more forms, which that group of rules gave it."""
        return self.becomes(self, group, self.forms + forms, self.rules)

    def with_rules(self, *rules: "Rule") -> "Word":
        """This word with more rules."""
        return self.becomes(self, self.group, self.forms, self.rules + rules)

    def with_gap(self, gap: str) -> "Word":
        """This word with other punctuation after it."""
        return make_word(self, self.written, self.start, self.end, self.lead, gap, self.group, self.forms, self.rules)


def make_word(
    text: str,
    written: str,
    start: int,
    end: int,
    lead: str,
    gap: str,
    group: Group = "punctuation",
    forms: tuple[Form, ...] = (),
    rules: "tuple[Rule, ...]" = (),
) -> Word:
    """A new word."""
    word = _Fields(text)
    word.written, word.start, word.end, word.lead, word.gap = written, start, end, lead, gap
    word.group, word.forms, word.rules = group, forms, rules
    # Filling the fields and then freezing them is several times as quick as `object.__setattr__` for each.
    word.__class__ = Word
    return word  # type: ignore[return-value]


# A start, an end, and the words to put in the place of those between. A plain tuple, as there are very many.
Rewrite = tuple[int, int, Sequence[Word]]

# Looks at one word. It returns the word for the next rule, perhaps with forms and rules, or else a final list of words.
WordRule = Callable[[Word], Word | list[Word]]

# Looks at a chunk before it is cut up. It returns the chunk's words, or None to leave it to the other rules.
ChunkRule = Callable[[str], list[Word] | None]

# Looks at two neighbours within a chunk, and returns them, perhaps with more forms.
LinkRule = Callable[[Word, Word], tuple[Word, Word]]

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
    """The rewrite of a stretch of words as a phrase, whose first word gets the forms."""
    first, last = words[start], words[end - 1]
    written = last.written
    if end - start > 1:
        written = "".join([word.written + word.gap for word in words[start : end - 1]]) + written
    whole = make_word(phrase, written, 0, 0, first.lead, last.gap, group, forms)
    if " " not in phrase:
        return start, end, (whole,)
    head, *rest = whole.expands(phrase, group)
    return start, end, (head.with_forms(group, forms) if forms else head, *rest)


def add_forms(words: Sequence[Word], at: int, group: Group, forms: tuple[Form, ...]) -> Rewrite:
    """The rewrite that keeps a word, with more forms."""
    return at, at + 1, (words[at].with_forms(group, forms),)


def as_list(found: Word | list[Word]) -> list[Word]:
    """What a word rule returned, as a list."""
    return found if isinstance(found, list) else [found]


def table(rows: str) -> dict[str, list[str]]:
    """The values for each key, from `key key = value, value` rows, one to a line or between semicolons."""
    entries = (row.partition(" = ") for row in rows.replace(";", "\n").splitlines() if row.strip())
    return {key: [value.strip() for value in values.split(",")] for keys, _, values in entries for key in keys.split()}


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
