"""What the rules for critical errors know about a language. Words are as `standard` normalizes them.

Everything is optional: a rule whose list is empty does not apply.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

WordSet = frozenset[str]
Phrase = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class NameUsage:
    """Which capitals are names."""

    never: WordSet = frozenset()
    """Have a capital without being names: weekdays, job titles."""
    never_alone: WordSet = frozenset()
    """Names only as part of one, as in "General Motors". The commonest words need not be listed."""
    despite_looks: WordSet = frozenset()
    """Often a person, although spelled like a small word or a month: Will, Jan."""
    sentence_openers: WordSet = frozenset()
    """Not part of a name that follows them at the start of a sentence: "Ask Priya"."""
    opener_endings: tuple[str, ...] = ()
    particles: frozenset[Phrase] = frozenset()
    """Lower-case words inside a name, alone ("van") or with the word that must come first ("bank of")."""
    before_a_letter: WordSet = frozenset()
    """Make a lone letter a name: "vitamin D"."""
    not_initials: WordSet = frozenset()
    """Written like initials, but their dot can end a sentence."""
    possessive: str = ""


@dataclass(frozen=True, slots=True)
class NumberUsage:
    """How amounts are said, and when a number word counts nothing."""

    words: Mapping[str, list[str]] = field(default_factory=dict)
    """Number words that the normalizer leaves as words, with their value and perhaps a unit: twice is 2, time."""
    multipliers: Mapping[str, int] = field(default_factory=dict)
    ordinal_letters: str = ""
    minus: WordSet = frozenset("-")
    per: WordSet = frozenset()
    rates: WordSet = frozenset()
    """Units that have their "per" in them: daily."""
    not_after_a_rate: WordSet = frozenset()
    """Show that "$5 a year" is no rate: ago."""
    vague_units: WordSet = frozenset()
    """Give way to a unit that follows: degrees."""
    half_days: Mapping[str, int] = field(default_factory=dict)
    """The hour at which each starts: pm is 12."""
    in_a_range: WordSet = frozenset()
    in_a_number: WordSet = frozenset()
    in_a_date: WordSet = frozenset()
    counts_only_before: Mapping[str, WordSet] = field(default_factory=dict)
    """For a word that counts something only before certain others, those others: "once a day", not "once we start"."""
    articles: WordSet = frozenset()
    """Say the same as "one"."""
    determiners: WordSet = frozenset()
    before_pronoun_one: WordSet = frozenset()
    after_pronoun_one: WordSet = frozenset()


@dataclass(frozen=True, slots=True)
class NegationUsage:
    """When a negating word reverses nothing."""

    interjections: WordSet = frozenset()
    """Can stand by themselves, as in "yeah, no, I think so"."""
    agreement: WordSet = frozenset()
    homophones: Mapping[str, str] = field(default_factory=dict)
    aside: Phrase = ()
    """Said in passing, with the negating word third."""
    false_opposites: WordSet = frozenset()
    """Only look like a negating affix on a word."""


@dataclass(frozen=True, slots=True)
class SpeechUsage:
    """What is said without adding anything."""

    small_words: WordSet = frozenset()
    """Carry no content, although they are not among the commonest words."""
    filler_phrases: frozenset[Phrase] = frozenset()
    before_a_literal_phrase: WordSet = frozenset()
    """After these, a filler phrase means what it says: "do you know"."""
    speakers: WordSet = frozenset()
    """Pronouns that mark an aside: "that I mentioned"."""


@dataclass(frozen=True, eq=False)
class Lexicon:
    negators: WordSet = frozenset()
    negating_parts: tuple[str, ...] = ()
    """Negate inside a word, or span several characters of a script without spaces."""
    negating_affixes: tuple[tuple[str, str], ...] = ()
    """A pattern and its replacement, which turn a word into its opposite: `("^un", "")`."""
    contrasts: str = ""
    """Sets of words that exclude each other, as `rose rise | fell fall; monday | tuesday`."""
    months: Mapping[str, int] = field(default_factory=dict)
    units: Mapping[str, str] = field(default_factory=dict)
    """One name for each unit, by its symbol, its singular and its plural."""
    currencies: WordSet = frozenset()
    titles: WordSet = frozenset()
    """Come before a name."""
    abbreviations: WordSet = frozenset()
    """Their dot is spelling, and no full stop."""
    capitalizes_nouns: bool = False
    inflections: tuple[tuple[str, str], ...] = (("(?<=.{3}).$", ""), ("(?<=.{4})..$", ""), ("(?<=.{6})...$", ""))
    """A pattern and its replacement, which give a word's base form. By default, a longer word has a longer ending."""
    plural_endings: tuple[tuple[str, str], ...] = ()
    """A pattern for a term, and what its plural adds. The first that is found applies."""

    # Finer points, which make for fewer false flags in conversation.
    names: NameUsage = NameUsage()
    numbers: NumberUsage = NumberUsage()
    negations: NegationUsage = NegationUsage()
    speech: SpeechUsage = SpeechUsage()
