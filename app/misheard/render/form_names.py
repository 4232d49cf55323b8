"""What the pages and the command line call the options. Messages are written with the names that programs use."""

import re
from collections.abc import Mapping

from misheard.model.options import Options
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
_NAME = re.compile(r"^“(?P<invalid>\w+)”(?= is (?:not valid|given twice))|“[^”]*”|\b(?P<bare>[a-z]+_[a-z_]+)\b")


def as_on_the_form(message: str) -> str:
    """Return a message with each field's title in place of its name."""
    titles = {name: f"“{title.replace('“', '‘').replace('”', '’')}”" for name, title in FIELD_TITLES.items()}
    return re.sub(r"`([^`]+)`", r"“\1”", _renamed(message, titles))


def as_on_the_command_line(message: str) -> str:
    """Return a message with each option's flag in place of its name."""
    return _renamed(message, {name: f"--{name.replace('_', '-')}" for name in Options.model_fields})


def _renamed(message: str, names: Mapping[str, str]) -> str:
    return _NAME.sub(lambda found: names.get(found["invalid"] or found["bare"], found[0]), message)
