"""Files that can be scored, but were probably sent by mistake."""

from collections.abc import Iterator, Sequence

from misheard.model.errors import Notice
from misheard.model.phrasing import name_some, plural
from misheard.model.transcript import Transcript
from misheard.readers.content import File, Speech

# No system writes this much just as the reference has it, down to the line breaks.
_TOO_LONG_TO_MATCH = 1_000


def empty_files(hypotheses: Sequence[File[Speech]]) -> Iterator[Notice]:
    """A notice of the files with nothing in them. Among other files, one is easily missed."""
    names = [file.origin.name for file in hypotheses if _is_empty(file.content) and file.summary]
    if names and len(hypotheses) > 1:
        message = (
            f"No words in {plural(len(names), 'file')}, so the reference's count as deletions: {name_some(names)}."
        )
        yield Notice("empty_files", message, tuple(names))


def files_on_both_sides(references: Sequence[File[Speech]], hypotheses: Sequence[File[Speech]]) -> Iterator[Notice]:
    """A notice of the transcripts that are the reference's own file, or a copy of it."""
    files = [file for file in references if file.summary]
    by_name = {file.origin.name: file.content for file in files}
    long_texts = {text for file in files if len(text := _text_as_sent(file)) > _TOO_LONG_TO_MATCH}
    names = [
        file.origin.name
        for file in hypotheses
        if by_name.get(file.origin.name) == file.content or (file.summary and _text_as_sent(file) in long_texts)
    ]
    if names:
        message = f"The same file is on both sides, so it is scored against itself: {name_some(names)}."
        yield Notice("same_file", message, tuple(names))


def _is_empty(speech: Speech) -> bool:
    return not speech.segments and not (speech.text.strip() if isinstance(speech, Transcript) else any(speech.texts))


def _text_as_sent(file: File[Speech]) -> str:
    return file.content.text if file.is_plain and isinstance(file.content, Transcript) else file.source
