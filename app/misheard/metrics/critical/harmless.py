"""Filler, stutter and spacing: the edits that count, but that a reader can fold away."""

from collections.abc import Iterator, Sequence

from misheard.languages.word import Word
from misheard.metrics.critical.aligned_words import AlignedWords
from misheard.metrics.critical.findings import Finding


def harmless_errors(aligned: AlignedWords) -> Iterator[Finding]:
    for run in aligned.runs:
        said, heard = aligned.said(run), aligned.heard(run)
        if said and heard and _letters(said[:1])[0] == _letters(heard[:1])[0] and _letters(said) == _letters(heard):
            yield Finding("split", run, "The same letters, split or joined.")
        elif aligned.is_disfluency(run):
            sides = (aligned.reference, run.reference), (aligned.hypothesis, run.hypothesis)
            if all(aligned.fluency.is_filler(words, at) for words, stretch in sides for at in stretch):
                yield Finding("filler", run, "Only a filler.")
            else:
                yield Finding("stutter", run, "A repeated or cut-off word.")


def _letters(words: Sequence[Word]) -> str:
    """The words without spaces, except between digits, since 2 3 for 23 is no matter of spacing."""
    return "".join(
        word.written.lower() if word.written.isalpha() and word[0].isdigit() else word + " " * word[-1].isdigit()
        for word in words
    )
