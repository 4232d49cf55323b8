"""Users' text, made safe for a terminal."""

import re

# Control codes move the cursor or recolour, and direction overrides reorder what follows.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)
