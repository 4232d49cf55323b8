"""A glance at a text, so that plain prose costs next to nothing to read."""

import re

from misheard.readers.clock import OPENERS
from misheard.readers.ids import is_likely_id
from misheard.readers.scaffolding.names import is_name, is_only_a_label
from misheard.readers.text import TextFile

MARKDOWN_EXTENSIONS = ("md", "markdown")

# A label before a colon, a time at either end of a line, or one in brackets.
# Each pattern starts with one fixed character, which is far quicker to look for than a choice of several.
_ANYWHERE = {
    "\n": re.compile(r"\n[^\n:：]{1,80}+[:：]"),
    ":": re.compile(r":\d\d\W{0,4}\n"),
    **{opener: re.compile(re.escape(opener) + r" ?\d+[:;.]\d") for opener in f"{OPENERS}|"},
}
_MARK_OR_NUMBER = re.compile(r"""[^\w"'“‘¿¡]|\D{0,20}\d|.{1,60}?(?:\*\*|\]\()""")
_TIME = re.compile(r"\W?\d+[:.]\d")
_GLANCE_CHARACTERS, _TOP_LINES = 50_000, 6


def may_have_scaffolding(file: TextFile) -> bool:
    """Whether the text is worth a closer look."""
    top = file.first_lines
    if file.origin.extension in MARKDOWN_EXTENSIONS:
        return True
    openings = [line.split(maxsplit=1)[0] for line in top]
    if len(set(openings)) == len(openings) > 2 and all(map(_is_id, openings[1:])):
        return False  # A list of utterances, which can be very long. Its first line may be a comment.
    start = f"\n{file.text[:_GLANCE_CHARACTERS]}\n"
    if file.headings or any(mark in start and sign.search(start) for mark, sign in _ANYWHERE.items()):
        return True
    return any(map(_could_have_label, top[:_TOP_LINES])) if top[1:] else file.head.startswith(tuple("[(<*（【［"))


def _is_id(word: str) -> bool:
    return is_likely_id(word) and not _TIME.match(word) and not is_only_a_label(word)


def _could_have_label(line: str) -> bool:
    from misheard.readers.scaffolding.shapes import SHAPES, label_of  # Slow to load, and one line needs none.

    return bool(_MARK_OR_NUMBER.match(line)) or any(is_name(label_of(line, shape)) for shape in SHAPES)
