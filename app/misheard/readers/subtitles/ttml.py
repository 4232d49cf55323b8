"""TTML subtitles, also called DFXP, iTT, IMSC and EBU-TT."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from misheard.model.phrasing import name_some, plural
from misheard.model.transcript import Segment, Transcript
from misheard.readers.clock import number
from misheard.readers.content import File
from misheard.readers.overlong import check_markup
from misheard.readers.subtitles.cues import read_captions
from misheard.readers.text import TextFile
from misheard.readers.xml_tree import parse_xml

_CLOCK = re.compile(r"(?:(\d{1,4}):)?(\d\d?):(\d\d(?:\.\d+)?)(?:[:;](\d{1,4})(?:\.\d+)?)?")
_OFFSET = re.compile(r"([\d.]+)(h|ms|m|s|f|t|)")
_READING_AIDS = ("text", "textContainer", "delimiter")


def read_ttml(file: TextFile) -> File[Transcript]:
    check_markup(file.origin, file.text.encode())
    root = parse_xml(file.origin, file.text, "TTML file")
    languages = dict.fromkeys(div.get("lang", "") for div in root.iterfind("body/div[@lang][p]"))
    if len(languages) > 1:
        problem = f"has subtitles in several languages, {name_some(languages)}: keep only the one that is spoken"
        raise file.origin.refusal(problem, "bad_document")
    document = _Document(root)
    cues = [cue for body in root.iterfind("body") for cue in document.cues(body, 0.0, "") if cue.text]
    if not cues and root.find("body//div[@backgroundImage]") is not None:
        raise file.origin.refusal("has subtitles that are pictures: send ones that are text", "bad_document")
    return read_captions(file.origin, cues, f"TTML, {plural(len(cues), 'cue')}")


class _Document:
    def __init__(self, root: Element) -> None:
        frame = 1 / (number(root.get("frameRate")) or 30)
        tick = 1 / (number(root.get("tickRate")) or 1)
        self._units = {"h": 3600, "m": 60, "s": 1, "": 1, "ms": 1e-3, "f": frame, "t": tick}
        self._names = {agent.get("id"): agent.findtext("name", "").strip() for agent in root.iter("agent")}
        self._aids = {style.get("id") for style in root.iter("style") if style.get("ruby") in _READING_AIDS} - {None}

    def cues(self, element: Element, clock: float, agent: str) -> Iterator[Segment]:
        """A segment for each paragraph. Its times count from `clock`, which is when its parent begins."""
        agent = element.get("agent", agent)
        if element.tag != "p":
            for child in element:
                yield from self.cues(child, clock + (self._seconds(element, "begin") or 0), agent)
            return
        timed = [element] if "begin" in element.attrib else element.findall(".//span[@begin]") or [element]
        start = clock + (self._seconds(timed[0], "begin") or 0)
        end = self._seconds(timed[-1], "end")
        end = start + (self._seconds(timed[-1], "dur") or 0) if end is None else clock + end
        lines = (" ".join(line.split()) for line in self._text(element).split("\0"))
        yield Segment("\n".join(filter(None, lines)), round(start, 6), round(end, 6), self._names.get(agent) or agent)

    def _text(self, element: Element) -> str:
        """The text with a NUL for each line break, since those in the XML are only spaces."""
        if element.tag == "br":
            return "\0"
        is_aid = element.get("ruby") in _READING_AIDS or not self._aids.isdisjoint(element.get("style", "").split())
        if is_aid or element.tag == "metadata":
            return ""
        return (element.text or "") + "".join(self._text(child) + (child.tail or "") for child in element)

    def _seconds(self, element: Element, attribute: str) -> float | None:
        written = element.get(attribute, "").strip()
        if clock := _CLOCK.fullmatch(written):
            return sum(float(part or 0) * self._units[unit] for part, unit in zip(clock.groups(), "hmsf", strict=True))
        offset = _OFFSET.fullmatch(written)
        return (number(offset[1]) or 0) * self._units[offset[2]] if offset else None
