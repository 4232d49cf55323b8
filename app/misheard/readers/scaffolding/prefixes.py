"""Numbers in any other pattern that starts line after line, such as `[0m03s]` or `Page 2 of 9`."""

import re
from collections import defaultdict
from collections.abc import Sequence

from rapidfuzz.distance import Prefix

from misheard.readers.scaffolding.evidence import Evidence
from misheard.readers.scaffolding.lines import Line
from misheard.readers.scaffolding.shapes import label_of

_NUMBER = re.compile(r"\d+")
_TO_FIRST_NUMBER = re.compile(r"\D{0,20}(?=\d)")
# Words that the lines only happen to share, after the pattern.
_LAST_WORDS = re.compile(r"(?<!\w)[^\W\d]+(?: [^\W\d]*)*$")
# An item of a list, `2)` or `Step 2:`, or what may be an utterance's id.
_LIST_OR_ID = re.compile(r"\(?0[.):] *|\w+ 0[.):]? *|(?=\S*0)[\w.@/-]+(?:\t| (?! )).*|[\w.@/-]*")
_REACH, _MOST_PATTERNS = 80, 20


def take_prefixes(lines: Sequence[Line], evidence: Evidence) -> int:
    """Take off each such pattern that the other side never says. Returns how many lines had one."""
    by_opening: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for at, line in enumerate(lines):
        if not line.speaker and (opening := _TO_FIRST_NUMBER.match(line.text)):
            by_opening[opening[0]][at] = _NUMBER.sub("0", line.text[:_REACH])
    count = 0
    for shapes in sorted(by_opening.values(), key=len, reverse=True)[:_MOST_PATTERNS]:
        first, last = min(shapes.values()), max(shapes.values())  # What these two share, all do.
        shared = _LAST_WORDS.sub("", first[: Prefix.similarity(first, last)])
        if len(shapes) < (2 if shared == first else 3) or _LIST_OR_ID.fullmatch(shared):
            continue
        pattern = re.compile(re.escape(shared).replace("0", r"\d+") + r"\s*")
        rests = {at: pattern.sub("", lines[at].text, count=1) for at in shapes}
        # A label may follow, which the other side does not say either.
        cuts = {at: rest.removeprefix(label_of(rest)) for at, rest in rests.items()}
        if evidence.confirms(lines, cuts, is_presumed=False):
            count += len(rests)
            for at, rest in rests.items():
                lines[at].text = rest
    return count
