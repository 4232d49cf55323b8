"""Which utterances belong together. Errors cluster by speaker and recording, so those are what is independent."""

import re
from collections.abc import Sequence
from math import ceil, comb, log2
from typing import NamedTuple

from misheard.model.corpus import Corpus
from misheard.model.results import Units

FEWEST_UNITS = 5
SIGNIFICANCE = 0.05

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
    ids, files = corpus.ids, corpus.columns.get("file", ())
    if files and ids[0].startswith(f"{files[0]}/"):
        ids = [name.removeprefix(f"{file}/") for name, file in zip(ids, files, strict=True)]
    if prefixes := id_prefixes(ids):
        return _grouping(prefixes, "speaker or recording", "the start of each id")
    # A file of numbered lines is one recording. A few files of named clips are data sets, each of many recordings.
    if files and (len(set(files)) >= FEWEST_UNITS or all(map(str.isdecimal, ids))):
        return _grouping(files, "file", "the files")
    if count <= 1 or sum(corpus.reference.lengths) >= count * _WHOLE_RECORDING:
        return _grouping(corpus.ids, "recording", "one for each transcript")
    runs = [str(run) for run in range(max(_RUNS, units_to_decide(len(corpus.systems))))]
    if count <= len(runs):
        return _grouping(corpus.ids, "utterance", "nothing says which belong together")
    labels = [runs[at * len(runs) // count] for at in range(count)]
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


def units_to_decide(systems: int) -> int:
    """With fewer, not even a system that wins every unit can pass the test, once all pairs are corrected for."""
    return ceil(log2(2 * max(1, comb(systems, 2)) / SIGNIFICANCE))


def unit_phrase(units: Units) -> str:
    """`40 speakers or recordings`, `1 recording`."""
    if units.count == 1:
        return f"1 {units.name}"
    many = re.sub(r"(run|speaker|recording|group|file|utterance)\b", r"\1s", units.name)
    return f"{units.count:,} {many}"


def too_few(units: Units) -> str:
    has = units.count if units.name == "speaker or recording" else unit_phrase(units)
    return f"statistics need at least {FEWEST_UNITS} recordings or speakers, and this has {has}"
