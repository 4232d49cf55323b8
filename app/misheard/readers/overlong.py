"""Refusing a transcript that is far past the limit on words, before the seconds that it would take to read.

The counts here are rough, so they leave a margin. What passes is counted exactly when it is scored.
"""

import re
from collections.abc import Callable, Iterable

from misheard.model.limits import enforce, limits
from misheard.model.transcript import Transcript
from misheard.readers.content import File
from misheard.readers.origin import Origin
from misheard.readers.text import TextFile

_MARGIN = 2
_TAG = re.compile(rb"<[^<>]*>")
# With the margin, enough for subtitles that have a cue for each word.
_MOST_LINES_TO_A_WORD = 3
_SAMPLE_CHARACTERS = 200_000


def check_count(origin: Origin, words: int) -> None:
    """Refuse a transcript of roughly this many words, if that is too many."""
    enforce("max_words", words // _MARGIN, origin.field)


def check_texts(origin: Origin, texts: Iterable[str]) -> None:
    """Refuse these parts of one transcript if they have too many words."""
    check_count(origin, sum(len(text.split()) for text in texts))


def check_markup(origin: Origin, document: bytes, markup: re.Pattern[bytes] = _TAG) -> None:
    """Refuse a document with too many words outside its markup."""
    most = _MARGIN * (limits().max_words + 1)
    if len(document) > 2 * most:
        check_count(origin, len(markup.sub(b"", document).split(maxsplit=most)))


def read_unless_overlong(file: TextFile, read: Callable[[TextFile], File[Transcript]]) -> File[Transcript]:
    """The text as read. A long one is refused if it would have too many words, were it to go on as it starts."""
    check_count(file.origin, file.text.count("\n") // _MOST_LINES_TO_A_WORD)
    if len(file.text) < 10 * _SAMPLE_CHARACTERS or (end := file.text.rfind("\n", 0, _SAMPLE_CHARACTERS)) <= 0:
        return read(file)
    sample = read(TextFile(file.origin, file.text[:end]))
    words = len(sample.content.text.split()) * len(file.text) // end
    if sample.is_plain and words > limits().max_words:
        return file.as_plain()  # It may yet turn out to list utterances.
    check_count(file.origin, words)
    return read(file)
