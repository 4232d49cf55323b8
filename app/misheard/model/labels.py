"""Labels such as speakers' names, which people do not type the same way twice."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

# A spreadsheet turns 007 into 7, and a data frame turns 7 into 7.0.
_WHOLE_NUMBER = re.compile(r"0*(\d+)(?:\.0+)?")


def canonical_label(label: str) -> str:
    """What all spellings of a label share: `Ana`, ` ana.` and `ANA:` give `ana`. Signs stay, so `A+` is not `A-`."""
    folded = unicodedata.normalize("NFKC", label.replace("_", " ")).casefold()
    visible = "".join(character for character in folded if unicodedata.category(character) != "Cf")
    bare = " ".join(visible.split()).rstrip(".,:; ")
    return number[1] if (number := _WHOLE_NUMBER.fullmatch(bare)) else bare


def one_spelling(labels: Sequence[str]) -> Sequence[str]:
    """The labels, each in the commonest of the ways that it is spelled among them."""
    usual: dict[str, str] = {}
    spellings = {label: usual.setdefault(canonical_label(label), label) for label, _ in Counter(labels).most_common()}
    return labels if len(usual) == len(spellings) else [spellings[label] for label in labels]
