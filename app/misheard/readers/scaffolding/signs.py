"""A glance at a text, so that plain prose costs next to nothing to read."""

import re

from misheard.readers.ids import is_likely_id
from misheard.readers.text import TextFile

MARKDOWN_EXTENSIONS = ("md", "markdown")

# A label before a colon, a time at either end of a line, or one in brackets.
# Each pattern starts with one fixed character, which is far quicker to look for than a choice of several.
_ANYWHERE = {
    "\n": re.compile(r"\n[^\n:：]{1,80}+[:：]"),
    ":": re.compile(r":\d\d\W{0,4}\n"),
    **{opener: re.compile(re.escape(opener) + r" ?\d+[:;.]\d") for opener in "[({#|<"},
}
_AT_THE_TOP = re.compile(
    r"""
      [^\w"'“‘¿¡] | \D{0,20}\d | Q[.\s]                               # a mark or a number
    | .{1,60}?(?:\t | \s\s | \s[-–—|>]\s | \*\* | \]\()               # something set apart
    | [A-Z]\w*\.?\s(?:[A-Z]|l[ea]\s)[^.]{1,40}\.\s | [A-Z]{3,}\.\s    # a name and a full stop
    | [^a-z](?:\S*\s){0,4}(?:\S*|\(.*)(?<![.,?!])$                    # a name alone
    """,
    re.VERBOSE,
)
_TIME = re.compile(r"\W?\d+[:.]\d")
_GLANCE_CHARACTERS, _TOP_LINES = 50_000, 6


def may_have_scaffolding(file: TextFile) -> bool:
    """Whether the text is worth a closer look."""
    top = file.first_lines
    if file.origin.extension in MARKDOWN_EXTENSIONS:
        return True
    openings = [line.split(maxsplit=1)[0] for line in top]
    if len(set(openings)) == len(openings) > 2 and all(map(is_likely_id, openings)) and not _TIME.match(top[0]):
        return False  # A list of utterances, which can be very long.
    start = f"\n{file.text[:_GLANCE_CHARACTERS]}\n"
    if any(mark in start and sign.search(start) for mark, sign in _ANYWHERE.items()):
        return True
    return any(map(_AT_THE_TOP.match, top[:_TOP_LINES])) if top[1:] else file.head.startswith(tuple("[(<*"))
