"""Refusing a transcript that is far past the limit on words, before the seconds that it would take to read.

The counts here are rough, so they leave a margin. What passes is counted exactly when it is scored.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable

from misheard.model.errors import MisheardError
from misheard.model.limits import enforce, limits
from misheard.model.transcript import Transcript
from misheard.readers.content import Content, File
from misheard.readers.origin import Origin
from misheard.readers.text import TextFile

_MARGIN = 2
_TAG = re.compile(rb"<[^<>]*>")
# With the margin, enough for subtitles that have a cue for each word.
_MOST_LINES_TO_A_WORD = 3
_SAMPLE_SIZE, _LARGEST_UNSAMPLED = 100_000, 2_000_000


def check_count(origin: Origin, words: int) -> None:
    """Refuse a transcript of roughly this many words, if that is too many."""
    enforce("max_words", words // _MARGIN, origin.field)


def check_recordings(origin: Origin, turns: Iterable[tuple[str, str]]) -> None:
    """Refuse these texts, each after its recording's name, if one recording has too many words."""
    words: Counter[str] = Counter()
    for recording, text in turns:
        words[recording] += len(text.split())
    check_count(origin, max(words.values(), default=0))


def check_lines(file: TextFile) -> None:
    """Refuse a transcript with more lines or cues than it could have words."""
    check_count(file.origin, file.text.count("\n") // _MOST_LINES_TO_A_WORD)
    enforce("max_words", file.text.count("-->"), file.origin.field)


def check_markup(origin: Origin, document: bytes, markup: re.Pattern[bytes] = _TAG) -> None:
    """Refuse a document with too many words outside its markup."""
    most = _MARGIN * (limits().max_words + 1)
    if len(document) > 2 * most:
        check_count(origin, len(markup.sub(b"", document).split(maxsplit=most)))


def read_unless_overlong(file: TextFile, read: Callable[[TextFile], File[Content]]) -> File[Content]:
    """The text as read. A long transcript is refused if it would have too many words, were it to go on as it starts."""
    if file.size < _LARGEST_UNSAMPLED:
        return read(file)
    start = file.start(_SAMPLE_SIZE)
    try:
        sample = read(TextFile(file.origin, start.rpartition("\n")[0] or start))
    except MisheardError:  # The whole may be sound where its start is not.
        return read(file)
    speech = sample.content.text if isinstance(sample.content, Transcript) else ""
    words = len(speech.split()) * file.size // _SAMPLE_SIZE
    if sample.is_plain and words > limits().max_words:
        return file.as_plain()  # It may yet turn out to list utterances.
    check_count(file.origin, words)
    return read(file)
