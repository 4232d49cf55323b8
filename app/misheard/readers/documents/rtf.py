"""Rich Text, as TextEdit, WordPad and dictation programs save it."""

import re

from misheard.readers.overlong import check_markup
from misheard.readers.text import TextFile

# Hidden or deleted text lasts until it is switched off or its group ends.
_UNSEEN = re.compile(r"\\\\|\\(v|deleted)1?(?![a-z\d])(?:[^\\{}]++|\\(?!\1 ?0|plain(?![a-z])).)*+", re.DOTALL)
_COMMAND = re.compile(rb"\\[a-z]+-?\d*\s?|[\r\n]")
_CELL_END = re.compile(r"\\\\|\\(?:nest)?cell(?![a-z])")


def rtf_text(file: TextFile) -> TextFile:
    """A line for each paragraph, and for each row of a table."""
    from striprtf.striprtf import rtf_to_text

    rtf = file.text.strip("\ufeff\0 \t\r\n")
    damage = file.origin.refusal("is a damaged Rich Text file: save it again", "bad_document")
    if not rtf.endswith("}"):
        raise damage
    check_markup(file.origin, rtf.encode(), _COMMAND)
    # striprtf would keep hidden text, put a bar between cells, and add each link's address.
    rtf = _replace(_CELL_END, "\\tab", _replace(_UNSEEN, "", rtf)).replace("HYPERLINK", "")
    try:
        text = rtf_to_text(rtf, errors="replace")  # type: ignore[no-untyped-call]
    except (ValueError, LookupError, TypeError, OverflowError):
        raise damage from None
    # A character beyond 16 bits comes as two halves.
    whole = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return TextFile(file.origin, whole.replace("\t\n", "\n"), "Rich Text")


def _replace(pattern: re.Pattern[str], replacement: str, rtf: str) -> str:
    """The patterns match an escaped backslash too, so that what follows one is never taken for a command."""
    return pattern.sub(lambda found: found[0] if found[0] == "\\\\" else replacement, rtf)
