"""Speaker labels. One is removed only where the layout shows it to be one: "Remember: bring a coat" is speech."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, pairwise
from typing import Literal

from misheard.model.phrasing import plural

Layout = Literal["prose", "cues", "known"]
"""What else says that there are labels: nothing, times on the lines, or the user."""

_WORD = r"[^\W_][\w.'’&-]{0,24}"
NAME = rf"{_WORD}(?:,? {_WORD}){{0,4}}?(?: \([^()\n]{{1,40}}\))?"
# As in a meeting's `Jane Doe | Acme` or `jane@acme.com`.
_AFFILIATION = rf"(?: [|/–-] {NAME}|@{_WORD})?"
# Someone who rang into a meeting, perhaps with most digits starred out.
_TELEPHONE = r"\+\d[\d *()-]{6,20}\d"
_NUMBERED = (
    r"(?i:speaker|spkr?|channel|ch|participant|guest|sprecher|locuteur|intervenant|hablante|orador|说话人)"
    r"[ _#:-]{0,2}(?:S?\d{1,3}|(?<=[ _])[A-Z?])|(?i:unknown|unidentified) [Ss]peaker"
)
_SPEAKER = r"(?i:speaker)(?:(?:[ _:]|: S)\d{1,3}|[ _][A-Z?])"
_LABEL = re.compile(
    rf"""[ \t]{{0,8}}(?:>>[ ]?|-[ ]?)?(?:
        [\[(<]\[?(?P<bracketed>(?-x:{_SPEAKER}))\]?[\])>]:?
      | (?P<apart>(?-x:{_SPEAKER}))(?=[ ]?\t|[ ][ ]|[ ]?$|:\D)(?::(?:\*\*)?)?
      | (?:\[|\*\*?)?(?P<before_colon>(?-x:{NAME}{_AFFILIATION}|{_TELEPHONE}))(?:\]|\*\*)?[ ]?(?::(?:\*\*)?(?=\s|$)|：)
      | (?P<machine>SPEAKER_\d\d)(?=[ ])
    )\s*""",
    re.VERBOSE,
)
# `Dana<tab>`, `[Dana] ` and `Dana:Hello`, or a name alone. Speech can start so too, so it must hold for every turn.
_FAINT_LABEL = re.compile(rf"\[?(?P<name>{NAME})(?:\t|\]\s|:(?=[^\W\d])|\]?\s*$)\s*")
_IS_NUMBERED = re.compile(_NUMBERED)
_IS_NAME = re.compile(NAME)
_IS_TELEPHONE = re.compile(_TELEPHONE)

_ROLES = frozenset(
    {"agent", "caller", "customer", "client", "operator", "interviewer", "interviewee", "respondent", "moderator"}
    | {"host", "guest", "narrator", "doctor", "patient", "clinician", "teacher", "student", "user", "assistant"}
    | {"participant", "facilitator", "q", "a"}
)
_PARTICLES = frozenset({"de", "del", "der", "den", "di", "da", "dos", "van", "von", "la", "le", "al", "bin", "of"})
# Words that people say before a colon, at the start of a line.
_LEAD_INS = frozenset(
    {"remember", "note", "notes", "warning", "caution", "important", "reminder", "tip", "hint", "example", "update"}
    | {"question", "answer", "problem", "solution", "result", "results", "reason", "summary", "conclusion", "fact"}
    | {"step", "rule", "item", "point", "option", "part", "chapter", "section", "lesson", "day", "week", "number"}
    | {"first", "second", "third", "next", "then", "finally", "also", "again", "now", "so", "yes", "no", "okay"}
    | {"one", "two", "three", "listen", "look", "please", "attention", "pro", "pros", "con", "cons", "do", "don't"}
    | {"subject", "to", "from", "date", "time", "name", "address", "phone", "email", "title", "topic", "total", "ps"}
    | {"plan", "goal", "action", "task", "todo", "status", "error", "diagnosis", "assessment", "history", "dose"}
    | {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday", "today", "tomorrow"}
    | {"morning", "afternoon", "evening", "before", "after", "good", "bad", "he", "she", "we", "they", "it"}
    | {"breakfast", "lunch", "dinner", "ingredients", "method", "price", "cost", "location", "input", "output"}
    | {"left", "right", "front", "back", "top", "bottom", "upper", "lower", "high", "low", "in", "out", "start", "end"}
    | {"systolic", "diastolic", "buy", "sell", "debit", "credit", "true", "false", "minimum", "maximum", "old", "new"}
    | {"mhm", "yeah", "yep", "sure", "uh", "um", "oh", "well", "hello", "hi", "thanks", "sorry"}
)


def is_numbered(name: str) -> bool:
    """`Speaker 1`, `SPEAKER_00`, `spk_0`."""
    return _IS_NUMBERED.fullmatch(name) is not None


def is_name(text: str) -> bool:
    """Whether this could be what a speaker is called."""
    if is_numbered(text) or _IS_TELEPHONE.fullmatch(text):
        return True
    if not _IS_NAME.fullmatch(text) or not text[0].isalpha():
        return False
    first, *others = words = text.partition(" (")[0].split()
    capitalized = all(not word[0].islower() or word in _PARTICLES for word in words)
    return first.lower().rstrip(",.") not in _LEAD_INS and (capitalized or not others)


def are_headings(lines: Collection[str]) -> bool:
    """Whether lines that each stand above a turn name its speakers."""
    return len(set(lines)) < len(lines) and all(is_name(line) and line[-1] != "." for line in set(lines))


def label_of(line: str) -> str:
    """What could be the line's speaker, or nothing."""
    label, _ = _split(line)
    return label if is_name(label) else ""


def has_faint_labels(lines: Iterable[str]) -> bool:
    return bool(_faint_labels(lines))


def remove_labels(lines: Sequence[str], layout: Layout) -> list[tuple[str, str]]:
    """Each line's speaker, or "" where it names none, and the line without its label."""
    labelled = [_split(line) for line in lines]
    counts = Counter(name for name, _ in labelled if name)
    speakers = _speakers(counts, sum(1 for _, rest in labelled if rest.strip()), layout)
    # "Aspirin: 81 mg" and "Aspirin: 75 mg" are entries in a list.
    values = [rest[:1].isdigit() for name, rest in labelled if name in speakers and not _is_surely_a_speaker(name)]
    if layout == "prose" and 2 * sum(values) > len(values):
        speakers = set(filter(_is_surely_a_speaker, speakers))
    if not speakers and (faint := _faint_labels(lines)):
        return faint
    return [split if split[0] in speakers else ("", line) for split, line in zip(labelled, lines, strict=True)]


def names_removed(speakers: Collection[str]) -> list[str]:
    """For a summary."""
    return [f"{plural(len(speakers), 'speaker name')} removed"] if speakers else []


def _is_surely_a_speaker(name: str) -> bool:
    return is_numbered(name) or name.lower() in _ROLES


def _split(line: str) -> tuple[str, str]:
    """What stands where a label would, or "", and the rest of the line."""
    found = _LABEL.match(line.replace("\xa0", " "))
    return (found[found.lastgroup or 0], line[found.end() :]) if found else ("", line)


def _faint_labels(lines: Iterable[str]) -> list[tuple[str, str]]:
    """Each line's label and the rest, if every turn has a faint label and the names recur. Otherwise nothing."""
    labelled = []
    is_under_heading = False
    for line, following in pairwise(chain(lines, [""])):
        if not line.strip() or is_under_heading:
            labelled.append(("", line))
            is_under_heading = bool(line.strip())
            continue
        found = _FAINT_LABEL.match(line)
        name, rest = (found["name"], line[found.end() :]) if found else ("", line)
        # A name with a digit is more likely an id, and one with no speech after it is itself speech.
        if not name[:1].isupper() or any(map(str.isdigit, name)) or not (rest or following.strip()):
            return []
        labelled.append((name, rest))
        is_under_heading = not rest
    names = [name for name, _ in labelled if name]
    return labelled if len(set(names)) > 1 and are_headings(names) else []


def _speakers(labels: Counter[str], lines: int, layout: Layout) -> set[str]:
    """Which of the words before a colon are speakers, given how often each starts a turn, and the lines of speech."""
    names = Counter({name: count for name, count in labels.items() if is_name(name)})
    # In a meeting's captions, where every cue has a label, a speaker can be called anything: "dana's phone".
    if layout == "cues" and names and labels.total() == lines > len(labels):
        return set(labels)
    share = names.total() / max(1, lines)
    if layout == "known" or (layout == "cues" and lines > 1 and share > 0.9):
        return set(names)
    if names.total() < 2:  # "Channel 4: the news" is speech until a second label follows.
        return {name for name in names if is_numbered(name) and name.lower().startswith("sp")}

    numbered = set(filter(is_numbered, names))
    named = set(names) - numbered
    recurring = {name for name in named if names[name] > 1}
    roles = {name for name in named if name.lower() in _ROLES}
    shouted = {name for name in named if name.isupper() and len(name) > 1}
    has_company = len(names) > 1 or layout == "cues"
    takes_turns = len(recurring) > 1 or (bool(recurring) and has_company and share >= 0.4)
    if not takes_turns and not (roles and len(roles | numbered) > 1):
        # Captions name a speaker in capitals, and only now and then.
        return numbered | shouted if layout == "cues" else numbered
    # In a dialogue, someone who speaks once is known by a full name, or because every line has a label.
    once = {name for name in named if not name[0].islower() and (" " in name or share > 0.8)}
    return numbered | recurring | roles | shouted | once
