"""What a speaker can be called."""

import re
from collections.abc import Iterable
from importlib.resources import files

NUMBERED = (
    r"(?i:speaker|spkr?|sprecher(?:in)?|locuteur|intervenant|hablante|orador|falante|spreker|说话人|話者|화자)"
    r"[ _#:-]{0,2}(?:S?\d{1,3}|(?<=[ _])[A-Z?])"
)
_IS_NUMBERED = re.compile(rf"{NUMBERED}|(?i:unknown|unidentified) [Ss]peaker")
_ROLE = re.compile(
    r"(?i)(?:the )?(?:agent|caller|customer|client|operator|interviewe[re]|respondent|moderator|host|guest|narrator"
    r"|doctor|patient|clinician|teacher|student|user|assistant|participant|facilitator|court|witness|channel|ch|q|a"
    r"|(?:person|voice|male|female)(?=[ _]?\d))"
    r"(?:[ _]?\d{1,3})?"
)
_WORD = re.compile(r"[^\W_][^:;!?=+*<>()\[\]\"“”。，！？]{0,24}|[&/]")
TITLE = r"(?:Mr|Ms|Mrs|Dr|M|Mme|Sr|Sra|Hon|Senator|Representative|Secretary|Chair\w*|Judge|Justice|The)\.?"
# `(Sales)`, `| Acme` or `@acme.com` after a name.
_AFFILIATION = re.compile(r" ?\(.*\)$| (?:[|/–—-]|--) .*|@\S+$")
_LETTER = re.compile(r"[^\W\d]")
_TELEPHONE = re.compile(r"\+\d[\d *()-]{6,20}\d")
_PARTICLES = frozenset(
    {"de", "del", "der", "den", "di", "da", "dos", "van", "von", "la", "le", "al", "bin", "of", "for"}
)
# "The Minister of State for Transport (Dana Reyes)" has a name in its brackets.
_MOST_WORDS, _MOST_WORDS_OF_AN_OFFICE = 5, 12
_EVERYDAY = frozenset(re.sub("#.*", "", files(__package__).joinpath("everyday.txt").read_text("utf-8")).split())


def is_numbered(name: str) -> bool:
    """Whether it is like `Speaker 1`, `SPEAKER_00` or `spk_0`."""
    return _IS_NUMBERED.fullmatch(name) is not None


def is_role(name: str) -> bool:
    """Whether it is like `Agent`, `THE COURT`, `Guest 2` or `Speaker 1`."""
    return _ROLE.fullmatch(name) is not None or is_numbered(name)


def is_everyday(name: str) -> bool:
    """Whether it starts with a word that is far more often speech than a name."""
    return name.partition(" ")[0].lower().rstrip(",.") in _EVERYDAY


def is_name(text: str) -> bool:
    """Whether it is a role, a telephone number, one word, or a few words in capitals."""
    if is_role(text) or _TELEPHONE.fullmatch(text):
        return True
    words = _AFFILIATION.sub("", text).split()
    most_words = _MOST_WORDS_OF_AN_OFFICE if text.endswith(")") else _MOST_WORDS
    if (
        not 0 < len(words) <= most_words
        or not text[0].isalpha()
        or is_everyday(text)
        or re.search(r"\b(19|20)\d\d\b", text)
    ):
        return False
    is_capitalized = all(not word[0].islower() or word in _PARTICLES for word in words)
    return all(map(_WORD.fullmatch, words)) and (is_capitalized or len(words) == 1)


def count_people(names: Iterable[str]) -> int:
    """How many people the names are: `Dana` and `Dana (Sales)` are one."""
    words = (_AFFILIATION.sub("", name).split() for name in names)
    return len({frozenset(filter(_LETTER.match, own)) for own in words})


def bare(label: str) -> str:
    """The name in a label, without the brackets and marks around it."""
    name = label.strip(" \t:|/,-–—•·*@【】")
    return name.strip("[]<>()" if name[:1] == "(" else "[]<>").strip() if name[:1] in "[(<" else name
