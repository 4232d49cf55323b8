"""Markdown's marks. Each line keeps its place, and a numbered list keeps its numbers."""

import re
from collections.abc import Sequence

from misheard.readers.scaffolding.evidence import Evidence
from misheard.readers.scaffolding.lines import Line

_SIGN = re.compile(r"^(?:#{1,6} |!\[|\|.*\|\s*$|.{0,20}\*\*[\w[].{0,80}\*\*|.{0,80}\]\(https?:)", re.MULTILINE)
# Settings for a site's generator, and comments.
_HIDDEN = re.compile(r"\A\s*(---|\+\+\+)\n\w+ ?[:=].{0,5000}?\n\1$|<!--[^<]*?-->", re.DOTALL | re.MULTILINE)
_HEADING = re.compile(r"#{1,6} +")
_BLOCK = re.compile(rf"(?:> ?)*(?:{_HEADING.pattern}|[-*+] +|```\w*$|\|[-:| ]+$)?")
_INLINE = re.compile(
    r"""
      !\[[^\]]{0,200}\]\([^()]*\) | \{\#[^{}]{1,80}\} | </?(?:[biu]|em|strong|small|sub|span|a)(?:\ [^<>]*)?>
    | \[(?P<link>[^\[\]]{0,200}|\[[^\[\]]{0,200}\])\]\((?:\w+:/|[#/.])[^()]*\)
    | \\(?P<escaped>[^\w\s]|_) | \\$
    | (?<!\w)(?:\*{1,3}|_{1,2}|`)(?=[^\s*_]) | (?<=[^\s*_])(?:\*{1,3}|_{1,2}|`)(?!\w)
    | (?<=:)\*\*
    """,
    re.VERBOSE,
)


def looks_like_markdown(text: str) -> bool:
    head = text[:4096]
    return any(mark in head for mark in ("# ", "](", "**", "|")) and _SIGN.search(head) is not None


def markdown_lines(text: str) -> list[Line]:
    """The lines as they would be shown. A table's cells are set apart by tabs."""
    lines = []
    for written in _HIDDEN.sub("", text).split("\n"):
        shown = _INLINE.sub(lambda found: found["link"] or found["escaped"] or "", _BLOCK.sub("", written, count=1))
        if written.startswith("|"):
            shown = "\t".join(map(str.strip, shown.strip("|").split("|")))
        lines.append(Line(shown.strip(), is_blank=not written, is_heading=bool(_HEADING.match(written))))
    return lines


def take_headings(lines: Sequence[Line], evidence: Evidence) -> list[str]:
    """Take out the headings that nobody said, and return them. A title, or a heading among turns, is presumed so."""
    cuts = {at: "" for at, line in enumerate(lines) if line.is_heading and line.text}
    is_title = list(cuts) == [0] and any(line.text for line in lines[1:])
    if not cuts or not evidence.confirms(lines, cuts, is_presumed=is_title or any(own.starts_turn for own in lines)):
        return []
    headings = {at: lines[at].text for at in cuts if lines[at].text not in evidence.keep}
    for at in headings:
        lines[at].text = ""
    return list(headings.values())
