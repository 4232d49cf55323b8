"""Which utterances belong together. Errors cluster by speaker and recording, so the statistics count those."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil, comb, log2
from statistics import fmean

from misheard.model.corpus import Corpus, Side
from misheard.model.errors import MisheardError, Notice
from misheard.model.labels import one_spelling
from misheard.model.options import GroupBy, Options
from misheard.model.phrasing import plural, quote
from misheard.model.results import UnitChoice, Units
from misheard.readers.tables.headers import PERSON_HEADERS, RECORDING_HEADERS, is_one_of

FEWEST_UNITS = 5
SIGNIFICANCE = 0.05

_HEADERS = {
    "speaker": f"{PERSON_HEADERS} clientid reader person caller voice",
    "recording": f"{RECORDING_HEADERS} episode talk talkid video videoid",
}
_ID_PARTS = re.compile(r"[-_/\\]")
# In characters: two minutes of speech, and the half minute past which test sets are not cut into clips.
_WHOLE_RECORDING, _LONGEST_CLIP = 1_500, 500
_MOST_CHOICES = 8
_NOTHING_TO_GROUP_BY = {
    "file": "The utterances do not come from several files",
    "folder": "The references do not lie in several folders",
    "prefix": "The ids do not start with a speaker or recording, as ana-001 does",
}


@dataclass(frozen=True)
class Grouping:
    """One way to divide a test set into units."""

    labels: Sequence[str]
    """Each utterance's unit."""
    name: str
    basis: str
    option: str
    value: str
    """The option, and its value, that ask for this grouping."""

    @cached_property
    def count(self) -> int:
        return len(set(self.labels))


def units_of(corpus: Corpus, options: Options) -> tuple[Units, Sequence[str] | None]:
    """The units, and the label of each utterance's. There are no labels where nothing says which belong together."""
    by_column = {column: _by_column(column, labels) for column, labels in corpus.columns.items()}
    by_rule = _by_rule(corpus)
    if options.group_by == "auto":
        chosen = by_column.get(options.group_column or "group") or _evident(corpus, by_column, by_rule)
    elif not (chosen := by_rule.get(options.group_by)):
        detail = f"{_NOTHING_TO_GROUP_BY[options.group_by]}: choose another value for group_by."
        raise MisheardError(detail, "invalid_field", "group_by")
    others = _other_choices(chosen, [*by_rule.values(), *by_column.values()])
    if chosen is None:
        return Units("utterance", len(corpus.ids), "nothing names the speakers or recordings", False, others), None
    return Units(chosen.name, chosen.count, chosen.basis, True, others), chosen.labels


def _by_column(column: str, labels: Sequence[str]) -> Grouping:
    name = next((unit for unit, headers in _HEADERS.items() if is_one_of(column, headers)), "group")
    basis = "the groups given" if column == "group" else f"the column {quote(column)}"
    return Grouping(one_spelling(labels), name, basis, "group_column", column)


def _by_rule(corpus: Corpus) -> dict[GroupBy, Grouping]:
    """The groupings that `group_by` can ask for here."""
    reference = corpus.reference
    name, basis = ("recording", "one for each transcript") if _are_whole(reference) else ("utterance", "one for each")
    groupings: dict[GroupBy, Grouping] = {"row": Grouping(corpus.ids, name, basis, "group_by", "row")}
    if files := reference.files or (corpus.ids if reference.are_recordings else ()):
        groupings["file"] = Grouping(files, "file", "the files", "group_by", "file")
        if any(folders := [file.rpartition("/")[0] for file in files]):
            groupings["folder"] = Grouping(folders, "folder", "the folders", "group_by", "folder")
    if prefixes := id_prefixes(corpus):
        groupings["prefix"] = Grouping(prefixes, "speaker or recording", "the start of each id", "group_by", "prefix")
    return groupings


def _evident(corpus: Corpus, by_column: dict[str, Grouping], by_rule: dict[GroupBy, Grouping]) -> Grouping | None:
    """The grouping by speaker or recording that the input itself shows, if it shows one."""
    if named := [grouping for unit in _HEADERS for grouping in by_column.values() if grouping.name == unit]:
        # One speaker in many recordings still gives the recordings to go by.
        return next((grouping for grouping in named if grouping.count >= FEWEST_UNITS), named[0])
    if _are_whole(corpus.reference):
        return by_rule["row"]
    if "prefix" in by_rule:
        return by_rule["prefix"]
    # Files of a sentence each may all have been cut from one recording, unless their folders say otherwise.
    if corpus.reference.are_recordings:
        return by_rule.get("folder")
    # A file of numbered lines is one recording. A few files of named clips are data sets, each of many recordings.
    files = by_rule.get("file")
    return files if files and (files.count >= FEWEST_UNITS or all(map(str.isdecimal, _own_ids(corpus)))) else None


def _are_whole(reference: Side) -> bool:
    """Whether each row is a whole recording, and no clip that was cut from one."""
    if len(reference) <= 1 or (reference.are_recordings and reference.segments):
        return True
    return fmean(reference.lengths) >= (_LONGEST_CLIP if reference.are_recordings else _WHOLE_RECORDING)


def _other_choices(chosen: Grouping | None, groupings: Sequence[Grouping]) -> list[UnitChoice]:
    """The groupings with enough units for statistics, each offered once."""
    offered = [chosen] if chosen else []
    for grouping in groupings:
        as_many = (other.labels for other in offered if other.count == grouping.count)
        if grouping.count >= FEWEST_UNITS and not any(divide_alike(grouping.labels, labels) for labels in as_many):
            offered.append(grouping)
    others = [grouping for grouping in offered if grouping is not chosen][:_MOST_CHOICES]
    return [UnitChoice(other.option, other.value, other.count) for other in others]


def divide_alike(one: Sequence[str], other: Sequence[str]) -> bool:
    """Whether two columns of labels make the same groups."""
    return len(set(one)) == len(set(other)) == len(set(zip(one, other, strict=True)))


def _own_ids(corpus: Corpus) -> Sequence[str]:
    """The ids without the file's name, which is put in front where those of several files clash."""
    files = corpus.reference.files
    if files and corpus.ids[0].startswith(f"{files[0]}/"):
        return [name.removeprefix(f"{file}/") for name, file in zip(corpus.ids, files, strict=True)]
    return corpus.ids


def id_prefixes(corpus: Corpus) -> Sequence[str] | None:
    """For ids such as 1272-135031-0005: the first part that varies, where it is not simply a serial number."""
    ids = _own_ids(corpus)
    if len(ids) < 2 or not _ID_PARTS.search(ids[0]):
        return None
    first, last = min(ids), max(ids)
    shared_parts = (found.end() for found in _ID_PARTS.finditer(first) if last.startswith(first[: found.end()]))
    start = max(shared_parts, default=0)
    # One string for each distinct prefix, since there may be a million ids.
    prefixes: dict[str, str] = {}
    labels = []
    for name in ids:
        if not (found := _ID_PARTS.search(name, start)):
            return None
        prefix = name[: found.start()]
        labels.append(prefixes.setdefault(prefix, prefix))
    return one_spelling(labels) if 1 < len(prefixes) <= 0.75 * len(ids) else None


def units_to_decide(systems: int) -> int:
    """The fewest units with which a system that wins them all can pass the test, once all pairs are corrected for."""
    return ceil(log2(2 * max(1, comb(systems, 2)) / SIGNIFICANCE))


def counted(count: int, name: str) -> str:
    """A number of units in words: `40 speakers or recordings`, `1 recording`."""
    return plural(count, name, name.replace(" or ", "s or ") + "s")


def unit_phrase(units: Units) -> str:
    return counted(units.count, units.name)


def why_no_statistics(units: Units) -> str | None:
    """What keeps these units from giving an interval or a test, if anything does."""
    if units.count < FEWEST_UNITS:
        return f"statistics need at least {FEWEST_UNITS} recordings or speakers, and this has {unit_phrase(units)}"
    return None if units.independent else units.basis


def how_to_name_units(units: Units) -> list[Notice]:
    """A notice with the cure, where there would be statistics if the speakers or recordings were known."""
    if units.independent or units.count < FEWEST_UNITS:
        return []
    message = (
        "Utterances from one speaker or recording go wrong together, so an interval or a winner needs to know which "
        "those are. Add a column named “speaker” or “recording”, or name yours with group_column. If every utterance "
        "has a speaker and a recording of its own, set group_by to “row”."
    )
    return [Notice("units_unknown", message)]
