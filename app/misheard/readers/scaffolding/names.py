"""What a speaker can be called."""

import re
from importlib.resources import files

SPEAKER_WORDS = (
    "speaker|spk|spkr|sprecher|sprecherin|spreker|locuteur|intervenant|hablante|orador|falante|locutor|parlante|talare"
    "|taler|puhuja|mówca|mluvčí|konuşmacı|pembicara|người nói|ομιλητής|спикер|говорящий|диктор|мовець|דובר|المتحدث"
    "|वक्ता|ผู้พูด|说话人|說話人|发言人|發言人|話者|発言者|スピーカー|화자|참석자"
)
NUMBERED = rf"(?i:{SPEAKER_WORDS})[ _#:-]{{0,2}}(?:S?\d{{1,3}}|(?<=[ _])[A-Z?])"
_ONLY_A_LABEL = re.compile(rf"{NUMBERED}|(?i:(?:unknown|unidentified) speaker|interviewe[re]|respondent|moderator)")
_ROLE = re.compile(
    r"(?i)(?:the )?(?:agent|caller|customer|client|operator|interviewe[re]|respondent|moderator|host|guest|narrator"
    r"|doctor|patient|clinician|teacher|student|user|assistant|participant|facilitator|court|witness|channel|ch"
    r"|(?:mrs?|ms|dr)\.? \w+|[qa]$|(?-i:[SP])(?=\d$)|(?:person|voice|male|female)(?=[ _]?\d))(?:[ _]?\d{1,3})?"
)
# `(Sales)`, `| Acme` or `@acme.com` after a name.
_AFFILIATION = re.compile(r" ?[(（\[].*[)）\]]$| (?:[|/–—-]|--) .*|@\S+$")
_LONGEST_NAME, MOST_WORDS = 100, 6
_WORD = r"[^\W_][^\s:;!?=+*<>()\[\]\"“”。，、！？،؟।]{0,24}|[&/]|#\d"
_SHORT_NAME = re.compile(rf"(?=[^\W\d])(?!.*\b(?:19|20)\d\d\b)(?:(?:{_WORD})(?: +|$)){{1,5}}|\+\d[\d *()-]{{6,20}}\d")
_PARTICLE = re.compile(r" (?:d[aei]|de[lnr]|dos|v[ao]n|l[ae]|al|bin|of|for)(?= )")
# A meeting's chat has `From Dana to Everyone`, and an older one `From  Dana`.
_SENDER = re.compile(r"(?i)^from +(.+?) +to +(?:everyone|all \w+|me|.+\((?:direct message|privately)\))$|^From  (.+)")
_EVERYDAY = frozenset(re.sub("#.*", "", files(__package__).joinpath("everyday.txt").read_text("utf-8")).split())


def is_only_a_label(name: str) -> bool:
    """Whether it is like `Speaker 1`, `SPEAKER_00` or `Interviewer`, which nobody starts a sentence with."""
    return _ONLY_A_LABEL.fullmatch(name) is not None


def is_role(name: str) -> bool:
    """Whether it is like `Agent`, `THE COURT`, `Guest 2` or `Speaker 1`."""
    return _ROLE.fullmatch(name) is not None or is_only_a_label(name)


def is_everyday(name: str) -> bool:
    """Whether it starts with a word that is far more often speech than a name."""
    return name.partition(" ")[0].lower().rstrip(",.") in _EVERYDAY


def is_name(text: str) -> bool:
    """Whether it is a role, a telephone number, one word, or a few words in capitals."""
    if len(text) > _LONGEST_NAME:
        return False
    name = _PARTICLE.sub("", _AFFILIATION.sub("", text) or text)
    is_capitalized = " " not in name or not any(map(str.islower, name.split()))
    return is_role(text) or (is_capitalized and not is_everyday(text) and _SHORT_NAME.fullmatch(name) is not None)


def is_caseless(name: str) -> bool:
    """Whether it is in a script without capitals, where any short phrase looks like a name."""
    return name[:1].isalpha() and name.lower() == name.upper()


def is_full_name(name: str) -> bool:
    """Whether a name has several words or is in capitals, as a word that only starts a sentence is not."""
    return " " in name or name.isupper()


def person(name: str, *, by_number: bool) -> frozenset[str]:
    """What the ways of naming one person share, as `Dana Reyes` and `Reyes, Dana (Sales)` do."""
    return frozenset(re.findall(r"\w+" if by_number else r"[^\W\d]\w*", _AFFILIATION.sub("", name)))


def bare(label: str) -> str:
    """The name in a label, without the brackets and marks around it."""
    name = label.strip(" \t\u3000:：|/,-–—•·*@【】［］〔〕＜＞")
    name = name.strip("[]<>()（）" if name[:1] in "(（" else "[]<>").strip() if name[:1] in "[(（<" else name
    return _SENDER.sub(r"\1\2", name)
