"""Keywords: a word that is rare enough to carry its sentence was lost or became another."""

from collections.abc import Iterator, Sequence
from itertools import product

from misheard.alignment.edits import Run
from misheard.languages.characters import is_unspaced
from misheard.metrics.critical.aligned_words import LONGEST_LEGIBLE, AlignedWords, Change
from misheard.metrics.critical.findings import Finding, changed
from misheard.metrics.critical.vocabulary import Vocabulary

_MOST_PARTS = 3
_CONTRADICTS = "{said} was heard as {heard}, which contradicts it."


def contrast_errors(aligned: AlignedWords) -> Iterator[Finding]:
    """A finding for each word, however common, that was heard as its opposite or as another of its set."""
    contradict = aligned.vocabulary.contrasts.contradict
    for change in aligned.changes:
        if change.heard and len(change.said) + len(change.heard) <= LONGEST_LEGIBLE:
            for said, heard in product(change.said, change.heard):
                if contradict(aligned.reference[said], aligned.hypothesis[heard]):
                    yield Finding("keyword", Run(said, said + 1, heard, heard + 1), _CONTRADICTS, is_contrast=True)


def keyword_errors(aligned: AlignedWords, flagged: set[int]) -> Iterator[Finding]:
    """A finding for each stretch of keywords that the transcript lacks, other than at the `flagged` positions."""
    for change in aligned.changes:
        if not flagged.issuperset(change.said) and (lost := _lost_keywords(aligned, change, flagged)):
            for stretch in _joined(lost):
                is_whole_run = stretch == change.run.reference
                yield changed("keyword", change.run if is_whole_run else aligned.with_counterpart(stretch))


def _lost_keywords(aligned: AlignedWords, change: Change, flagged: set[int]) -> list[range]:
    words, vocabulary = aligned.reference, aligned.vocabulary
    if is_unspaced(words[change.said[0]]):
        return _lost_unspaced_keywords(aligned, change)
    suspects = [at for at in change.said if vocabulary.is_keyword(words[at]) and at not in flagged]
    # A commoner word of content counts where a keyword takes its place: "pain" heard as "bleeding", John as Joan.
    if not suspects and len(change.said) == len(change.heard) == 1:
        said, heard = words[change.said[0]], aligned.hypothesis[change.heard[0]]
        if vocabulary.is_keyword(heard) and said not in vocabulary.small_words and not vocabulary.is_numeric(said):
            suspects = change.said
    return [range(at, at + 1) for at in suspects if not _survives(aligned, change.run, at)]


def _survives(aligned: AlignedWords, run: Run, at: int) -> bool:
    """Whether the transcript has the word with another ending, split or joined, as a synonym, or a few words away."""
    vocabulary, words = aligned.vocabulary, aligned.reference
    word, heard, end = words[at], aligned.heard(run)[:LONGEST_LEGIBLE], min(run.reference_end, at + _MOST_PARTS)
    for start, other in enumerate(heard):
        if vocabulary.is_same_word(word, other) or vocabulary.contrasts.agree(word, other):
            return True
        # Whether "able" for "unable" keeps the sense is for the rule on negations to say.
        if vocabulary.negates(word, other) or (word.startswith(other) and _is_split(vocabulary, word, heard[start:])):
            return True
        for first in max(run.reference_start, at - 1), at:
            if other.startswith(words[first]) and _is_split(vocabulary, other, words[first:end]):
                return True
    return aligned.has_moved(run, word)


def _is_split(vocabulary: Vocabulary, whole: str, words: Sequence[str]) -> bool:
    """Whether the first two or three words, written solid, are a form of a whole one."""
    sizes = range(2, min(len(words), _MOST_PARTS) + 1)
    return any(vocabulary.is_same_word(whole, "".join(words[:size])) for size in sizes)


def _lost_unspaced_keywords(aligned: AlignedWords, change: Change) -> list[range]:
    """The keywords of a script that is aligned by character, where the words must first be found."""
    characters, vocabulary = aligned.reference, aligned.vocabulary
    said = aligned.said(change.run)
    # The loss of a common character alone is one of grammar or spelling.
    if (not change.heard and vocabulary.small_words.issuperset(said)) or all(map(vocabulary.is_numeric, said)):
        return []
    words = vocabulary.frequencies.unspaced_words(characters, change.run.reference)
    return [word for word in words if vocabulary.is_keyword("".join(characters[word.start : word.stop]))]


def _joined(stretches: list[range]) -> list[range]:
    """The stretches, with neighbours as one: "atrial fibrillation" is one thing."""
    joined = stretches[:1]
    for stretch in stretches[1:]:
        if stretch.start == joined[-1].stop:
            joined[-1] = range(joined[-1].start, stretch.stop)
        else:
            joined.append(stretch)
    return joined
