"""sclite's `trn`: each line is its words and then an id in parentheses."""

import re
from array import array

from misheard.model.corpus import Side
from misheard.model.phrasing import plural
from misheard.readers.content import File
from misheard.readers.ids import check_unique, could_be_id, is_certain_id, is_likely_id
from misheard.readers.origin import Origin
from misheard.readers.text import TextFile

COMMENT = ";;"
# Sphinx puts a score after the id.
_ID = re.compile(r"\(\s*([^\s()]+)(?: -?\d+)?\s*\)")
_TAGS = re.compile(r"(?<=[^\s\\]);[^\s{}/]+")
# sclite's ids start with the speaker's, as in `man.kb.3a`.
_ID_IN_PARTS = re.compile(r"[A-Za-z]\w*(?:[.-]\w+){2,}")


def looks_like_trn(file: TextFile, ids_expected: bool) -> bool:
    """A line of prose can end in `(applause)` or `(2020)`, so every line must end in what can only be an id."""
    lines = [line for line in file.first_lines if not line.startswith(COMMENT)]
    if not lines or not (first := _split(lines[0])[1]):
        return False
    ids = [_split(line)[1] for line in lines[:-1] or lines]
    if ids_expected or file.origin.extension in ("ref", "hyp"):
        return all(ids) and (ids_expected or all(map(could_be_id, ids)))
    if is_certain_id(first) and (len(lines) > 1 or "_" in first):
        return all(map(could_be_id, ids)) and (len(lines) > 2 or could_be_id(_split(lines[-1])[1]))
    return len(lines) > 1 and all(_is_likely(_split(line)[1]) for line in lines[:3]) and all(ids)


def read_trn(file: TextFile) -> File[Side]:
    ids, texts, numbers = [], [], array("L")
    has_alternatives = False
    for number, line in file.numbered_lines(COMMENT):
        text, name = _split(line)
        if not name:
            raise file.origin.refusal("does not end in an id in parentheses, as trn must: add one", "bad_line", number)
        has_alternatives |= check_alternatives(file.origin, text, number)
        ids.append(name)
        texts.append(without_tags(text))
        numbers.append(number)
    check_unique(file.origin, ids, numbers)
    summary = f"sclite trn, {plural(len(ids), 'utterance')}"
    return File(file.origin, Side(texts, ids, has_alternatives=has_alternatives), summary)


def without_tags(text: str) -> str:
    """The text without the tags that sclite allows after a word, as in `tea;noun`."""
    return _TAGS.sub("", text).replace("\\;", ";") if ";" in text else text


def check_alternatives(origin: Origin, text: str, line: int) -> bool:
    """Whether the text has `{ a / b }`, an `(optional)` word or the empty one, `@`. Odd braces are refused."""
    braces = re.findall(r"[{}]", text)
    depth = 0
    for brace in braces:
        depth += 1 if brace == "{" else -1
        if depth < 0:
            break
    if depth:
        raise origin.refusal("has a brace without its partner: write alternatives as { a / b }", "bad_line", line)
    return bool(braces) or "(" in text or "@" in text


def _is_likely(name: str) -> bool:
    return is_likely_id(name) or (could_be_id(name) and _ID_IN_PARTS.fullmatch(name) is not None)


def _split(line: str) -> tuple[str, str]:
    """The words and the id, which is empty where there is none."""
    found = _ID.fullmatch(line, max(line.rfind("("), 0))
    return (line[: found.start()].rstrip(), found[1]) if found else (line, "")
