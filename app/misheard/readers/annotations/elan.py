"""ELAN's annotation files (`.eaf`)."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from misheard.model.transcript import Segment, Transcript
from misheard.readers.annotations.tiers import Tier, read_tiers
from misheard.readers.clock import seconds
from misheard.readers.content import File
from misheard.readers.overlong import check_markup
from misheard.readers.text import TextFile
from misheard.readers.xml_tree import parse_xml

# A tier of this name numbers the utterances, whose words are in a tier below it.
_NUMBERING = re.compile(r"(?i)(?<![a-z])(?:ref|id|segnum)(?![a-z])")
_DEEPEST_TIER = 10


def read_elan(file: TextFile) -> File[Transcript]:
    check_markup(file.origin, file.text.encode())
    root = parse_xml(file.origin, file.text, "ELAN file")
    times = _times(root)
    elements = {tier.get("TIER_ID", ""): tier for tier in root.iterfind("TIER")}
    parents = {name: parent for name, tier in elements.items() if (parent := tier.get("PARENT_REF")) in elements}
    tiers = []
    for name, tier in elements.items():
        if name in parents.values() and _NUMBERING.search(name):
            continue
        top = _top(name, parents)
        segments = [
            Segment(own.findtext("ANNOTATION_VALUE", ""), *times.get(own.get("ANNOTATION_ID", ""), (0.0, 0.0)))
            for own in tier.iterfind("ANNOTATION/*")
        ]
        participant = elements[top].get("PARTICIPANT", "").strip()
        tiers.append(Tier(name, segments, participant, "" if top == name else _NUMBERING.sub("", top) or top))
    return read_tiers(file.origin, "ELAN", tiers)


def _times(root: Element) -> dict[str, tuple[float, float]]:
    """Each annotation's start and end, by its id. One that refers to another has that one's."""
    slots = {}
    moment = 0.0
    for slot in root.iterfind("TIME_ORDER/TIME_SLOT"):
        given = seconds(slot.get("TIME_VALUE"), 1e-3)
        moment = slots[slot.get("TIME_SLOT_ID")] = moment if given is None else given
    times = {
        own.get("ANNOTATION_ID", ""): (
            slots.get(own.get("TIME_SLOT_REF1"), 0.0),
            slots.get(own.get("TIME_SLOT_REF2"), 0.0),
        )
        for own in root.iter("ALIGNABLE_ANNOTATION")
    }
    parents = {own.get("ANNOTATION_ID", ""): own.get("ANNOTATION_REF", "") for own in root.iter("REF_ANNOTATION")}
    return times | {name: times[top] for name in parents if (top := _top(name, parents)) in times}


def _top(name: str, parents: Mapping[str, str]) -> str:
    for _ in range(_DEEPEST_TIER):
        name = parents.get(name, name)
    return name
