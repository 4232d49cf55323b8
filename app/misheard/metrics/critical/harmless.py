"""Filler, stutter and spacing: the edits that count, but that a reader can fold away."""

from collections.abc import Iterator, Sequence

from misheard.languages.word import Word
from misheard.metrics.critical.aligned_words import AlignedWords, Change
from misheard.metrics.critical.findings import Finding


def harmless_errors(aligned: AlignedWords) -> Iterator[Finding]:
    reference, hypothesis, is_filler = aligned.reference, aligned.hypothesis, aligned.vocabulary.fluency.is_filler
    for change in aligned.changes:
        run = change.run
        if change.said and change.heard and _is_respaced(aligned, change):
            yield Finding("split", run, "The same letters, split or joined.")
        elif change.is_disfluency:
            sides = (reference, run.reference), (hypothesis, run.hypothesis)
            if all(is_filler(words, at) for words, stretch in sides for at in stretch):
                yield Finding("filler", run, "Only a filler.")
            else:
                yield Finding("stutter", run, "A repeated or cut-off word.")


def _is_respaced(aligned: AlignedWords, change: Change) -> bool:
    """Whether both sides of a run have the same letters, with its fillers or without."""
    said, heard = aligned.said(change.run), aligned.heard(change.run)
    if len(said) == len(heard) == 1:
        return False
    if _letters(said) == _letters(heard):
        return True
    said, heard = [aligned.reference[at] for at in change.said], [aligned.hypothesis[at] for at in change.heard]
    return _letters(said) == _letters(heard)


def _letters(words: Sequence[Word]) -> str:
    """The words without spaces, except between digits, since 2 3 for 23 is no matter of spacing."""
    if (letters := "".join(words)).isalpha():
        return letters
    return "".join(
        word.written.lower() if word.written.isalpha() and word[0].isdigit() else word + " " * word[-1].isdigit()
        for word in words
    )
