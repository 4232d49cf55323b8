"""Texts that a program sends, in a list or by id. Each may be in any format that a pasted text can."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from misheard.model.corpus import Reading, Side
from misheard.model.errors import MisheardError
from misheard.model.formats import Format
from misheard.model.options import Options
from misheard.readers.content import File, Speech
from misheard.readers.detect import read_text
from misheard.readers.origin import Origin
from misheard.readers.scaffolding.second_look import with_second_look
from misheard.readers.sources import speech_in
from misheard.readers.text import TextFile

Texts = Sequence[str] | Mapping[str, str]

# Every format has a colon, a line break or a colour code, and most utterances have none.
_MARKS = ":\n\x1b"


def read_texts(
    origin: Origin, given: Texts, others: Sequence[Texts], options: Options
) -> tuple[File[Side], list[Reading]]:
    """A side with a transcript for each text, and what was made of the texts that are not plain.

    `others` are the other side's texts, which show what is scaffolding in these.
    """
    ids, texts = (list(given), list(given.values())) if isinstance(given, Mapping) else (None, list(given))
    segments, readings, has_alternatives = {}, [], False
    for at in _positions_to_read(texts, options.format):
        item = Origin(f"{origin.name} [{ids[at] if ids else at + 1}]", origin.field)
        file = _read(item, texts[at], options)
        partners = _partners(others, ids[at] if ids else str(at + 1)) if file.questions else []
        file = with_second_look([file], list(_readable(item, partners, options)), options)[0]
        transcript = file.content.joined() if isinstance(file.content, Side) else file.content
        texts[at] = transcript.text
        if file.is_plain:
            continue
        segments[at] = transcript.segments
        has_alternatives |= isinstance(file.content, Side) and file.content.has_alternatives
        readings.append(Reading(item.name, file.summary))
    return File(origin, Side(texts, ids, segments, has_alternatives=has_alternatives)), readings


def _positions_to_read(texts: Sequence[str], chosen: Format) -> Sequence[int]:
    """Where the texts are that may not be plain."""
    if chosen != "auto":
        return () if chosen == "text" else range(len(texts))
    whole = "".join(texts)  # One search of it all is many times quicker than one of each.
    return sorted({at for mark in _MARKS if mark in whole for at, text in enumerate(texts) if mark in text})


def _read(origin: Origin, text: str, options: Options) -> File[Speech]:
    return speech_in(read_text(TextFile(origin, text), options), options)[0]


def _partners(others: Sequence[Texts], name: str) -> list[str]:
    """The texts with this id. Those in a list have the ids 1, 2, 3."""
    by_id = [other.get(name, "") for other in others if isinstance(other, Mapping)]
    at = int(name) - 1 if name.isdecimal() and len(name) < 10 else -1
    return by_id + [other[at] for other in others if not isinstance(other, Mapping) and 0 <= at < len(other)]


def _readable(origin: Origin, texts: Iterable[str], options: Options) -> Iterator[File[Speech]]:
    for text in texts:
        with suppress(MisheardError):  # It is refused under its own name, when its side is read.
            yield _read(origin, text, options)
