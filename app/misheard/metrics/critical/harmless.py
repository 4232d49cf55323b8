"""Filler, stutter and spacing: the edits that count, but that a reader can fold away."""

from collections.abc import Iterator, Sequence

from misheard.languages.word import Word
from misheard.metrics.critical.aligned_words import AlignedWords
from misheard.metrics.critical.findings import Finding


def harmless_errors(aligned: AlignedWords) -> Iterator[Finding]:
    reference, hypothesis, is_filler = aligned.reference, aligned.hypothesis, aligned.vocabulary.fluency.is_filler
    for run, said, heard in aligned.changes:
        if run.reference and run.hypothesis:
            meant = [reference[at] for at in said], [hypothesis[at] for at in heard]
            if _are_same_letters(aligned.said(run), aligned.heard(run)) or _are_same_letters(*meant):
                yield Finding("split", run, "The same letters, split or joined.")
                continue
        if not said and not heard and aligned.is_disfluency(run):
            sides = (reference, run.reference), (hypothesis, run.hypothesis)
            if all(is_filler(words, at) for words, stretch in sides for at in stretch):
                yield Finding("filler", run, "Only a filler.")
            else:
                yield Finding("stutter", run, "A repeated or cut-off word.")


def _are_same_letters(said: Sequence[Word], heard: Sequence[Word]) -> bool:
    start_alike = bool(said and heard) and _letters(said[:1])[0] == _letters(heard[:1])[0]
    return start_alike and _letters(said) == _letters(heard)


def _letters(words: Sequence[Word]) -> str:
    """The words without spaces, except between digits, since 2 3 for 23 is no matter of spacing."""
    return "".join(
        word.written.lower() if word.written.isalpha() and word[0].isdigit() else word + " " * word[-1].isdigit()
        for word in words
    )
