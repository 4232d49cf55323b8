"""What a speaker can be called."""

import re

NUMBERED = (
    r"(?i:speaker|spkr?|sprecher(?:in)?|locuteur|intervenant|hablante|orador|falante|spreker|说话人|話者|화자)"
    r"[ _#:-]{0,2}(?:S?\d{1,3}|(?<=[ _])[A-Z?])"
)
_IS_NUMBERED = re.compile(rf"{NUMBERED}|(?i:unknown|unidentified) [Ss]peaker")
_ROLE = re.compile(
    r"(?i)(?:the )?(?:agent|caller|customer|client|operator|interviewe[re]|respondent|moderator|host|guest|narrator"
    r"|doctor|patient|clinician|teacher|student|user|assistant|participant|facilitator|court|witness|channel|ch|q|a)"
    r"(?:[ _]?\d{1,3})?"
)
_WORD = re.compile(r"[^\W_][\w.,'’&#-]{0,24}|[&/]")
# `(Sales)`, `| Acme` or `@acme.com` after a name.
_AFFILIATION = re.compile(r" ?\(.*\)$| [|/–-] .*|@\S+$")
_TELEPHONE = re.compile(r"\+\d[\d *()-]{6,20}\d")
_PARTICLES = "de del der den di da dos van von la le al bin of and"
FIELDS = "title date time duration length location subject topic attendees participants speakers file filename language"
# What people say before a colon or in a line of one word, and the sounds that captions put in brackets.
_NOT_NAMES = f"""{FIELDS} remember note notes warning caution important reminder tip hint example update question answer
    problem solution result results reason summary conclusion fact step rule item point option part chapter section
    lesson day week number first second third next then finally also again now so yes no okay ok one two three listen
    look please attention pro pros con cons do don't to from at name address phone email total ps plan goal action
    task todo status error diagnosis assessment history dose monday tuesday wednesday thursday friday saturday sunday
    today tomorrow morning afternoon evening before after good bad he she we they it breakfast lunch dinner ingredients
    method price cost input output left right front back top bottom upper lower high low in out start end systolic
    diastolic buy sell debit credit true false minimum maximum old new mhm mm-hmm uh-huh hmm yeah yep sure uh um oh well
    hello hi thanks thank sorry music applause laughter laughs noise silence pause inaudible crosstalk transcript"""
_IS_PARTICLE, _IS_NO_NAME = frozenset(_PARTICLES.split()), frozenset(_NOT_NAMES.split())


def is_numbered(name: str) -> bool:
    """Whether it is like `Speaker 1`, `SPEAKER_00` or `spk_0`."""
    return _IS_NUMBERED.fullmatch(name) is not None


def is_role(name: str) -> bool:
    """Whether it is like `Agent`, `THE COURT`, `Guest 2` or `Speaker 1`."""
    return _ROLE.fullmatch(name) is not None or is_numbered(name)


def is_everyday(name: str) -> bool:
    """Whether it starts with a word that is far more often speech than a name."""
    return name.partition(" ")[0].lower().rstrip(",.") in _IS_NO_NAME


def is_name(text: str) -> bool:
    """Whether it is a role, a telephone number, one word, or a few words in capitals."""
    if is_role(text) or _TELEPHONE.fullmatch(text):
        return True
    words = _AFFILIATION.sub("", text).split()
    if not 0 < len(words) <= 5 or not text[0].isalpha() or is_everyday(text) or re.search(r"\b(19|20)\d\d\b", text):
        return False
    is_capitalized = all(not word[0].islower() or word in _IS_PARTICLE for word in words)
    return all(map(_WORD.fullmatch, words)) and (is_capitalized or len(words) == 1)


def bare(label: str) -> str:
    """The name in a label, without the brackets and marks around it."""
    name = label.strip(" \t:|,-–—•·*@")
    return name.strip("[]<>()" if name[:1] == "(" else "[]<>").strip() if name[:1] in "[(<" else name
