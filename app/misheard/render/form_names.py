"""What the pages call their fields. Messages are written with the names that programs use."""

import re

from misheard.render.labels import COLUMN_FIELDS

FIELD_TITLES = COLUMN_FIELDS | {
    "normalizer": "Normalizer",
    "language": "Language",
    "ignore_fillers": "Ignore “um” and “uh”",
    "merge_compounds": "Let “white paper” match “whitepaper”",
    "equivalents": "Count as equal",
    "terms": "Terms that must be right",
    "keep": "Keep as speech",
    "leave_out": "Leave out",
    "pairing": "Pairing",
    "format": "Format",
    "group_by": "Independent units",
    "collar": "Collar for DER",
    "substitutions": "Substitutions",
    "deletions": "Deletions",
    "insertions": "Insertions",
    "reference_words": "Reference words",
}

# Other text in quotation marks is the user's own, such as a column's name, and stays as it is.
_NAME = re.compile(r"^“(?P<invalid>\w+)”(?= is not valid)|“[^”]*”|\b(?P<bare>[a-z]+_[a-z_]+)\b")


def as_on_the_form(message: str) -> str:
    """Return a message with each field's title in place of its name."""

    def titled(found: re.Match[str]) -> str:
        title = FIELD_TITLES.get(found["invalid"] or found["bare"])
        return f"“{title.replace('“', '‘').replace('”', '’')}”" if title else found[0]

    return re.sub(r"`([^`]+)`", r"“\1”", _NAME.sub(titled, message))
