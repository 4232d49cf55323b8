"""Reading again, with the other side in view, the files whose scaffolding was a guess."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from misheard.model.options import Options
from misheard.model.transcript import Transcript
from misheard.readers.content import File, Speech
from misheard.readers.ids import canonical_id
from misheard.readers.scaffolding.evidence import Evidence
from misheard.readers.text import TextFile

_MOST_OTHERS, _MOST_ROWS = 20, 2_000


def with_second_look(
    files: Sequence[File[Speech]], others: Sequence[File[Speech]], options: Options
) -> list[File[Speech]]:
    """The files, each read beside the other side's files of its name, or else beside its first few."""
    is_corrected = bool(options.keep or options.leave_out) and options.format != "text"
    if not is_corrected and not any(file.questions for file in files):
        return list(files)
    by_stem = defaultdict(list)
    for other in others:
        by_stem[canonical_id(other.origin.stem)].append(other)

    def read_again(file: File[Speech]) -> File[Speech]:
        if not file.questions and not (is_corrected and (file.reread or file.is_plain)):
            return file
        beside = by_stem.get(canonical_id(file.origin.stem)) or others[:_MOST_OTHERS]
        evidence = Evidence([_text_of(other.content) for other in beside], options.keep, options.leave_out)
        if not is_corrected and not any(question(evidence) for question in file.questions):
            return file
        if file.reread:
            return replace(file.reread(evidence), origin=file.origin)
        from misheard.readers.scaffolding.prose import read_labelled  # Slow to load, and plain text seldom needs it.

        corrected = read_labelled(TextFile(file.origin, _text_of(file.content)), evidence)
        return file if corrected.is_plain else corrected

    return list(map(read_again, files))


def _text_of(speech: Speech) -> str:
    return speech.text if isinstance(speech, Transcript) else "\n".join(speech.texts[:_MOST_ROWS])
