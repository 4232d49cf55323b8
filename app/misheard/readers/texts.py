"""Texts that a program sends, in a list or by id. Each may be in any format that a pasted text can."""

from collections.abc import Mapping, Sequence

from misheard.model.corpus import Reading, Side
from misheard.model.options import Options
from misheard.readers.content import File
from misheard.readers.detect import read_text
from misheard.readers.origin import Origin
from misheard.readers.sources import speech_in
from misheard.readers.text import TextFile

Texts = Sequence[str] | Mapping[str, str]


def read_texts(origin: Origin, given: Texts, options: Options) -> tuple[File[Side], list[Reading]]:
    """A side with a transcript for each text, and what was made of the texts that are not plain."""
    ids, texts = (list(given), list(given.values())) if isinstance(given, Mapping) else (None, list(given))
    if options.format == "auto":
        # Every format has a colon or a line break, and most utterances have neither.
        positions: Sequence[int] = [at for at, text in enumerate(texts) if ":" in text or "\n" in text]
    else:
        positions = () if options.format == "text" else range(len(texts))

    segments, readings, has_alternatives = {}, [], False
    for at in positions:
        item = Origin(f"{origin.name} [{ids[at] if ids else at + 1}]", origin.field)
        file = speech_in(read_text(TextFile(item, texts[at]), options), options)[0]
        if file.is_plain:
            continue
        transcript = file.content.joined() if isinstance(file.content, Side) else file.content
        texts[at], segments[at] = transcript.text, transcript.segments
        has_alternatives |= isinstance(file.content, Side) and file.content.has_alternatives
        readings.append(Reading(item.name, file.summary))
    return File(origin, Side(texts, ids, segments, has_alternatives=has_alternatives)), readings
