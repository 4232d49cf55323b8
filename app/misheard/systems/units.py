"""Which utterances belong together. Errors cluster by speaker and recording, so those are what is independent."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from misheard.corpus import Corpus
from misheard.results import Units

FEWEST_UNITS = 5

_COLUMNS = {
    "speaker": ("speaker", "speakerid", "spk", "spkid", "spkr", "speakername", "clientid", "talker", "reader"),
    "recording": ("recording", "recordingid", "call", "callid", "session", "sessionid", "meeting", "meetingid",
                  "conversation", "conversationid", "episode", "talk", "talkid", "video", "videoid"),
}  # fmt: skip
_ID_PARTS = re.compile(r"[-_/\\]")
# An utterance of this many characters, about two minutes of speech, is a recording in itself.
_WHOLE_RECORDING = 1_500
# Few and long, so that a run outlasts the stretch for which one speaker or topic holds.
_RUNS = 10


class Grouping(NamedTuple):
    labels: Sequence[str]
    """Each utterance's unit."""
    units: Units


def grouping_of(corpus: Corpus, group_column: str | None) -> Grouping:
    count = len(corpus.ids)
    if group_column and group_column in corpus.columns:
        return _grouping(corpus.columns[group_column], "group", f"the column “{group_column}”")
    if "group" in corpus.columns:
        return _grouping(corpus.columns["group"], "group", "the groups given")
    named = [
        _grouping(labels, unit, f"the column “{column}”")
        for unit, headers in _COLUMNS.items()
        for column, labels in corpus.columns.items()
        if re.sub("[^a-z]", "", column.lower()) in headers
    ]
    if named:
        # One speaker in many recordings still gives the recordings to go by.
        return next((grouping for grouping in named if grouping.units.count >= FEWEST_UNITS), named[0])
    if prefixes := id_prefixes(corpus.ids):
        return _grouping(prefixes, "speaker or recording", "the start of each id")
    if len(set(files := corpus.columns.get("file", ()))) >= FEWEST_UNITS:
        return _grouping(files, "file", "the files")
    if count <= 1 or sum(map(len, corpus.reference.texts)) >= count * _WHOLE_RECORDING:
        return _grouping(corpus.ids, "recording", "one for each transcript")
    if count <= _RUNS:
        return _grouping(corpus.ids, "utterance", "nothing says which belong together")
    runs = [str(run) for run in range(_RUNS)]
    labels = [runs[at * _RUNS // count] for at in range(count)]
    return _grouping(labels, "run of neighbouring utterances", "nothing names the speakers or recordings")


def _grouping(labels: Sequence[str], name: str, basis: str) -> Grouping:
    return Grouping(labels, Units(name, len(set(labels)), basis))


def id_prefixes(ids: Sequence[str]) -> list[str] | None:
    """For ids such as 1272-135031-0005: the first part that varies, where it is not simply a serial number."""
    if len(ids) < 2:
        return None
    shared = min(ids)[
        : next((at for at, (low, high) in enumerate(zip(min(ids), max(ids), strict=False)) if low != high), 0)
    ]
    start = max((found.end() for found in _ID_PARTS.finditer(shared)), default=0)
    # One string for each distinct prefix, since there may be a million ids.
    prefixes: dict[str, str] = {}
    labels = []
    for name in ids:
        if not (found := _ID_PARTS.search(name, start)):
            return None
        prefix = name[: found.start()]
        labels.append(prefixes.setdefault(prefix, prefix))
    return labels if 1 < len(prefixes) <= 0.75 * len(ids) else None


def unit_phrase(units: Units) -> str:
    """`40 speakers or recordings`, `1 recording`."""
    if units.count == 1:
        return f"1 {units.name}"
    many = re.sub(r"(run|speaker|recording|group|file|utterance)\b", r"\1s", units.name)
    return f"{units.count:,} {many}"


def too_few(units: Units) -> str:
    return f"statistics need at least {FEWEST_UNITS} recordings or speakers, and this has {unit_phrase(units)}"
