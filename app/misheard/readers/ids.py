"""Telling an utterance's id from a word."""

import re
import unicodedata
from collections.abc import Sequence

from misheard.model.phrasing import quote
from misheard.readers.origin import RECORDING_EXTENSIONS, Origin, without_recording_extension

_LONGEST_ID = 300
# `shop.com.au` is said aloud.
_AUDIO_FILE = rf"\.(?:{'|'.join(sorted(RECORDING_EXTENSIONS - {'au'}))})$"
_POSSIBLE = re.compile(rf"[\d_]|{_AUDIO_FILE}")
_CERTAIN = re.compile(
    _AUDIO_FILE
    + r"""
    | [^\W_]_+[^\W_]                      # utt_01
    | [A-Za-z]-?0\d\d | [A-Za-z]\d{5}     # utt001, BAC009S0764
    | ^\d+-\d+-0\d{3}$                    # 1272-135031-0005
    | ^[0-9a-f]{8}-[0-9a-f]{4}-           # a UUID
    """,
    re.VERBOSE,
)
_LIKELY = re.compile(
    r"""
      ^(?![qh]\d|fy\d)[a-z]+[-.]?\d       # u1, utt-1, but no quarter or fiscal year
    | ^(?i:utt|utterance|id|seg|segment|sent|sample|clip|file|audio|rec|call)[-.]?\d
    | [A-Za-z]-?0\d | ^00\d+$ | \d{6}     # S01, 001, 4346818
    | \d[A-Za-z]+\d+[A-Za-z]+\d           # a hash
    | ^[A-Za-z][\w.]*-\w+-\w*\d           # spk-a-1
    """,
    re.VERBOSE,
)


def could_be_id(word: str) -> bool:
    """`7`, `Q1` and `1.` could be, but are far more often words."""
    return len(word) <= _LONGEST_ID and _POSSIBLE.search(word) is not None


def is_code(cell: str) -> bool:
    """Whether all of a table's cell could be an id."""
    return could_be_id(cell) and " " not in cell


def is_likely_id(word: str) -> bool:
    """`utt1` is an id if the other side lists it too."""
    return is_certain_id(word) or (_is_eligible(word) and _LIKELY.search(word) is not None)


def is_certain_id(word: str) -> bool:
    """Nobody says `utt_01`."""
    return _is_eligible(word) and _CERTAIN.search(word) is not None


def _is_eligible(word: str) -> bool:
    return could_be_id(word) and word[-1].isalnum() and "@" not in word


def canonical_id(name: str) -> str:
    """An id or a file's stem, without what tools change in passing: case, folders, and a recording's extension."""
    name = without_recording_extension(name.replace("\\", "/").rpartition("/")[2] or name)
    return unicodedata.normalize("NFC", name.strip().casefold())


def check_unique(origin: Origin, ids: Sequence[str], lines: Sequence[int]) -> None:
    if len(set(ids)) == len(ids):
        return
    first_lines: dict[str, int] = {}
    for name, line in zip(ids, lines, strict=True):
        if name in first_lines:
            problem = f"repeats the id {quote(name)} of line {first_lines[name]}: give each utterance an id of its own"
            raise origin.refusal(problem, "duplicate_id", line)
        first_lines[name] = line
