"""Numbers in any other pattern that starts line after line, such as `[0m03s]` or `Page 2 of 9`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Prefix

from misheard.readers.scaffolding.evidence import Cut, Evidence
from misheard.readers.scaffolding.labels import label_of
from misheard.readers.scaffolding.lines import Line

_NUMBER = re.compile(r"\d+")
_TO_FIRST_NUMBER = re.compile(r"\D{0,20}(?=\d)")
# Words that the lines only happen to share, after the pattern.
_LAST_WORDS = re.compile(r"(?<!\w)[^\W\d]+(?: [^\W\d]*)*$")
# An item of a list, `2)` or `Step 2:`, or what may be an utterance's id.
_LIST_OR_ID = re.compile(r"\(?0[.):] *|\w+ 0[.):]? *|(?=\S*0)[\w.@/-]+(?:\t| (?! )).*|[\w.@/-]+")
_REACH = 80


def _shared_prefixes(texts: Sequence[str]) -> Iterator[tuple[re.Pattern[str], list[int]]]:
    """Each pattern that starts several texts, apart from its numbers' values, and their positions."""
    by_opening = defaultdict(list)
    for at, text in enumerate(texts):
        if opening := _TO_FIRST_NUMBER.match(text):
            by_opening[opening[0]].append(at)
    for positions in by_opening.values():
        first, *others = (_NUMBER.sub("0", texts[at][:_REACH]) for at in positions)
        shape = _LAST_WORDS.sub("", first[: min((Prefix.similarity(first, other) for other in others), default=0)])
        if shape and not _LIST_OR_ID.fullmatch(shape) and (len(positions) > 2 or shape == first):
            yield re.compile(re.escape(shape).replace("0", r"\d+") + r"\s*"), positions


def take_prefixes(lines: Sequence[Line], evidence: Evidence) -> int:
    """Take off each such pattern that the other side never says. Returns how many lines had one."""
    count = 0
    texts = ["" if line.speaker else line.text for line in lines]
    for pattern, positions in _shared_prefixes(texts):
        rests = {at: pattern.sub("", lines[at].text, count=1) for at in positions}
        # A label may follow, which the other side does not say either.
        cuts = {
            at: Cut(lines[at].text.removesuffix(rest), rest.removeprefix(label_of(rest))) for at, rest in rests.items()
        }
        if evidence.skips(lines, cuts):
            count += len(rests)
            for at, rest in rests.items():
                lines[at].text = rest
    return count
