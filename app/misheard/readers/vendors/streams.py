"""The log of a stream: which of its passages are the service's last word.

A guess is left out, and a turn that is sent again replaces itself. Speech in two types of message is read once.
"""

import re
from collections.abc import Sequence

from misheard.model.transcript import Transcript
from misheard.readers.json_files.paths import first, in_each
from misheard.readers.origin import Origin
from misheard.readers.vendors.passages import Passage
from misheard.readers.words import bag_of_words, is_repeat

_TYPE = "type|message_type|message"
# OpenAI's `response.` messages hold what its own voice says.
_PASSING_TYPE = re.compile(r"(?i)partial|interim|delta|hypothesis|translation|^response\.")
_FINAL = "is_final|final|end_of_turn"
_GUESS = "IsPartial|stability"
_ONLY_IN_MESSAGES = ("is_final|end_of_turn|message_type|audio_window_start|partial|RecognitionStatus", "result.0.conf")


def message_type(message: object) -> str:
    kind = first(message, _TYPE)
    return kind if isinstance(kind, str) else ""


def is_message(record: object) -> bool:
    """Whether it comes from a stream, though with its `text` it could pass for a row of a table."""
    is_openais = "transcript" in (kind := message_type(record)) and "." in kind
    return is_openais or any(first(record, path) is not None for path in _ONLY_IN_MESSAGES)


def is_guess(message: object) -> bool:
    """Whether the whole message is one that a later message replaces."""
    flags = (first(message, _FINAL), first(message, f"data.{_FINAL}"))
    return any(flag is False for flag in flags) or _PASSING_TYPE.search(message_type(message)) is not None


def last_words(passages: Sequence[Passage]) -> list[Passage]:
    """The passages that are no guesses, and that the next does not replace."""
    nodes = [passage.node for passage in passages]
    # Google does not write a flag that is false.
    are_flagged = any(in_each(nodes, "is_final"))
    kept: list[Passage] = []
    for passage, is_final, is_partial in zip(passages, in_each(nodes, _FINAL), in_each(nodes, _GUESS), strict=True):
        if is_final or not (is_final is False or is_partial or are_flagged):
            if kept and _turn(passage) is not None and _turn(passage) == _turn(kept[-1]):
                kept.pop()
            kept.append(passage)
    return kept


def fullest(origin: Origin, versions: Sequence[Transcript]) -> int:
    """The position of the version with the most words and then the most times. Each is from one type of message."""
    if len(versions) == 1:
        return 0
    words = [bag_of_words(version.text) for version in versions]
    best = max(range(len(versions)), key=lambda at: (words[at].total(), len(versions[at].segments)))
    if not all(is_repeat(own, words[best]) for own in words):
        problem = "has different speech in several types of message: keep only the type that holds the transcript"
        raise origin.refusal(problem, "bad_json")
    return best


def _turn(passage: Passage) -> object:
    return first(passage.node, passage.vendor.turn) if passage.vendor.turn else None
