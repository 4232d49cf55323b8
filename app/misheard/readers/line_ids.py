"""Whether the first word of each line of plain text is an id. One side alone seldom shows it."""

from dataclasses import dataclass
from itertools import compress

from misheard.model.corpus import Side
from misheard.model.errors import Notice
from misheard.model.options import Options
from misheard.model.phrasing import name_some
from misheard.model.transcript import Transcript
from misheard.readers.content import File, Speech
from misheard.readers.ids import canonical_id, could_be_id, is_certain_id, is_likely_id
from misheard.readers.scaffolding.names import is_only_a_label
from misheard.readers.text import TextFile
from misheard.readers.toolkits.kaldi import read_kaldi

Files = list[File[Speech]]

# To tell whether two files share ids, even in another order.
_ENOUGH_LINES = 100_000


@dataclass(frozen=True, slots=True)
class _Openings:
    """The first words of a file's lines, where they could be ids."""

    words: list[str]
    keys: set[str]
    stray_line: int | None
    """The first line that starts with an ordinary word."""
    is_convincing: bool
    """They are ids if the other side has them too."""


def read_line_ids(references: Files, hypotheses: Files, options: Options) -> list[Notice]:
    """Read the plain text that has ids as Kaldi's, and return a notice of any references that may have them.

    The lists are changed in place, so that a large text is let go before the next is read.
    """
    sides = references, hypotheses
    decided: list[list[bool]] = [[], []]
    doubtful: list[str] = []
    if options.pairing == "ids":
        decided = [[file.is_plain for file in side] for side in sides]
    elif options.format == "auto":
        expected, heard = (list(map(_openings, side)) for side in sides)
        if any(expected) or any(heard):
            decided[0], doubtful = _decide(references, expected, hypotheses, heard)
            decided[1], _ = _decide(hypotheses, heard, references, expected)
    for files, have_ids in zip(sides, decided, strict=True):
        for at in compress(range(len(files)), have_ids):
            files[at] = _as_kaldi(files[at])
    message = (
        f"Each line of {name_some(doubtful)} starts with a number or code, which was scored as a word. "
        "If those are ids, set pairing to ids."
    )
    return [Notice("possible_ids", message)] if doubtful else []


def _decide(
    files: Files, own: list[_Openings | None], others: Files, theirs: list[_Openings | None]
) -> tuple[list[bool], list[str]]:
    """Whether each file has ids, and the names of those that were taken to have none but might."""
    lists = [file.content.ids or () for file in others if isinstance(file.content, Side)]
    vouched = {canonical_id(name) for ids in lists for name in ids}
    vouched.update(*(opening.keys for opening in theirs if opening and opening.is_convincing))
    seen = vouched.union(*(opening.keys for opening in theirs if opening))
    prose = [
        file.content.text
        for file, opening in zip(others, theirs, strict=True)
        if isinstance(file.content, Transcript) and (opening is None or len(opening.words) == 1)
    ]

    decided, doubtful = [], []
    for file, opening in zip(files, own, strict=True):
        decided.append(opening is not None and _has_ids(file, opening, vouched, seen, prose[:20]))
        if opening and decided[-1] and opening.stray_line:
            problem = "has no id, though the other lines do: add one, remove the line, or set format to text"
            raise file.origin.refusal(problem, "bad_line", opening.stray_line)
        if opening and not (decided[-1] or opening.stray_line) and len(opening.keys & seen) == len(opening.words) > 1:
            doubtful.append(file.origin.name)
    return decided, doubtful


def _has_ids(file: File[Speech], opening: _Openings, vouched: set[str], seen: set[str], prose: list[str]) -> bool:
    """Whether the openings are ids.

    The other side surely has the ids in `vouched`, starts lines with those in `seen`, and has no ids in its `prose`.
    """
    first, confirmed = opening.words[0], opening.keys & vouched
    if opening.stray_line:
        return is_certain_id(first) and len(confirmed) > 1
    if len(opening.words) == 1 and isinstance(file.content, Transcript):
        # The same words as the other side's, without the line breaks.
        if not vouched.isdisjoint(file.content.text.casefold().split()[1:]):
            return False
    elif any(opening.words[1] in text.split()[1:] for text in prose):
        return False
    if len(confirmed) > 1 or (confirmed and is_likely_id(first)):
        return True
    if opening.is_convincing and not opening.keys.isdisjoint(seen):
        return True
    return len(opening.keys) > 1 and all(map(is_certain_id, opening.words[:5]))


def _openings(file: File[Speech]) -> _Openings | None:
    """None unless most lines start with what could be an id."""
    content = file.content
    if not isinstance(content, Transcript) or not file.is_plain:
        return None
    text = TextFile(file.origin, content.text)
    top = [line.split(maxsplit=1)[0] for line in text.first_lines]
    ids = list(filter(could_be_id, top))
    # Under a header or a comment, only what can be nothing else is an id.
    if not ids or 2 * len(ids) < len(top) or is_only_a_label(ids[0]) or not (ids[0] == top[0] or is_certain_id(ids[0])):
        return None
    words, strays = [], []
    for number, line in text.numbered_lines():
        if could_be_id(word := line.split(maxsplit=1)[0]):
            words.append(word)
        else:
            strays.append(number)
    if len(strays) >= len(words):
        return None
    del words[_ENOUGH_LINES:]
    keys = set(map(canonical_id, words))
    is_named_so = file.origin.path[-1] == "text"
    is_list = len(keys) > max(1, len(words) // 2) and (is_named_so or is_likely_id(words[0]))
    is_convincing = is_list or (is_certain_id(words[0]) and (is_named_so or "_" in words[0]))
    is_convincing &= not strays or is_certain_id(words[0])
    return _Openings(words, keys, min(strays, default=None), is_convincing)


def _as_kaldi(file: File[Speech]) -> File[Speech]:
    if isinstance(file.content, Transcript):
        return read_kaldi(TextFile(file.origin, file.content.text))
    return file
