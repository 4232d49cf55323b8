"""Phrases dropped or added, and repetition loops."""

from collections.abc import Iterator, Sequence

from misheard.alignment.edits import Run
from misheard.languages.characters import is_unspaced
from misheard.languages.word import Word
from misheard.metrics.critical.aligned_words import LONGEST_LEGIBLE, AlignedWords
from misheard.metrics.critical.findings import Finding
from misheard.metrics.critical.vocabulary import Vocabulary
from misheard.metrics.critical.written import as_written, ends_a_sentence

SHORTEST_PHRASE = 3

# Two characters of Chinese or Thai carry about as much as one word.
_CHARACTERS_TO_A_WORD = 2
_NEARBY = 6
# An <inaudible> explains the loss of a sentence beside it, and not of the rest of the call.
_MOST_LOST_TO_NOISE = 25
_SHORTEST_LOOP = 4
_LONGEST_PERIOD = 30
_LOOP_SAMPLE = 200


def phrase_errors(aligned: AlignedWords) -> Iterator[Finding]:
    fillers = aligned.vocabulary.fluency.fillers
    for run in _unequal_stretches(aligned.runs):
        said, heard, lost = aligned.said(run), aligned.heard(run), _words_lost(run)
        if lost > 0:
            is_dropped = _is_a_phrase(aligned, aligned.reference, run.reference, heard)
            if is_dropped and (lost > _MOST_LOST_TO_NOISE or not aligned.is_beside_unclear(run)):
                yield Finding("dropped", run, "The phrase {said} was dropped.")
        elif not fillers.issuperset(heard) and _is_a_loop(aligned.hypothesis, run.hypothesis, -lost):
            yield Finding("added", run, "The transcript repeats itself: {heard}.", is_whole=True)
        elif _is_a_phrase(aligned, aligned.hypothesis, run.hypothesis, said) and not aligned.is_beside_unclear(run):
            yield Finding("added", run, "The phrase {heard} was added.")


def _words_lost(run: Run) -> int:
    """How many more words the reference has than the transcript. Negative where it has fewer."""
    return (run.reference_end - run.reference_start) - (run.hypothesis_end - run.hypothesis_start)


def _unequal_stretches(runs: Sequence[Run]) -> list[Run]:
    """The stretches where one text has several words more. A stray hit or two inside one does not cut it in half."""
    joined: list[Run] = []
    lost_before = 0
    for run in runs:
        lost = _words_lost(run)
        stray_hits = 2 if abs(lost) >= SHORTEST_PHRASE <= abs(lost_before) else 1
        if lost * lost_before > 0 and run.reference_start - joined[-1].reference_end <= stray_hits:
            joined[-1] = joined[-1]._replace(reference_end=run.reference_end, hypothesis_end=run.hypothesis_end)
        elif lost:
            joined.append(run)
        lost_before = lost
    return [run for run in joined if abs(_words_lost(run)) >= SHORTEST_PHRASE]


def _is_a_phrase(aligned: AlignedWords, words: Sequence[Word], stretch: range, instead: Sequence[Word]) -> bool:
    """Whether a stretch says about three words more than the other text has instead, filler and stutter aside."""
    fillers = aligned.vocabulary.fluency.fillers
    spoken = words[stretch.start : stretch.stop]
    is_by_character = is_unspaced(spoken[-1])
    if len(spoken) - sum(map(fillers.__contains__, spoken)) - len(instead) < SHORTEST_PHRASE:
        return False
    fluent = [words[at] for at in aligned.vocabulary.fluency.fluent(words, stretch.start, stretch.stop)]
    if is_by_character:
        return len(fluent) - len(instead) >= SHORTEST_PHRASE * _CHARACTERS_TO_A_WORD
    # What the speaker also says just before or after is not lost.
    nearby = *words[max(0, stretch.start - _NEARBY) : stretch.start], *words[stretch.stop : stretch.stop + _NEARBY]
    small = aligned.vocabulary.small_words
    content = set(fluent).difference(instead, small, nearby)
    if len(content) < _content_needed(words, stretch, set(instead).difference(spoken, fillers), aligned.vocabulary):
        return False
    # One number in many words is for the rule on numbers.
    if content and len(fluent) <= LONGEST_LEGIBLE and all(map(aligned.vocabulary.amounts.may_be_part, content)):
        return False
    longer, shorter = as_written(fluent), as_written(instead)
    # Many short words for one long one is a mishearing: "a seat a mean often" is hardly longer than the drug.
    is_much_longer = len(longer) >= 2 * len(shorter) or len(longer) - len(shorter) > 24
    return is_much_longer and len(longer.split()) - len(shorter.split()) >= SHORTEST_PHRASE


def _content_needed(words: Sequence[Word], stretch: range, replacements: set[Word], vocabulary: Vocabulary) -> int:
    """How many words other than small ones make a stretch a phrase."""
    spoken = words[stretch.start : stretch.stop]
    if replacements:
        return len(replacements - vocabulary.small_words) + 2
    if any(word.gap != " " for word in spoken[:-1]):
        return 2
    if ends_a_sentence(spoken[-1]) and (not stretch.start or ends_a_sentence(words[stretch.start - 1])):
        # "We will do that." has only small words, but is no false start.
        return 0 if len(spoken) > SHORTEST_PHRASE else 1
    # "In the morning" is a phrase, and "that I mentioned" an aside.
    return 1 if vocabulary.lexicon.speech.speakers.isdisjoint(spoken) else 2


def _is_a_loop(words: Sequence[Word], stretch: range, surplus: int) -> bool:
    """Whether one phrase comes at least three times in all, and for longer than a stutter."""
    if surplus < _SHORTEST_LOOP:
        return False
    sample = stretch[:_LOOP_SAMPLE]
    for period in range(1, min(surplus // 2, _LONGEST_PERIOD) + 1):
        for shift in (-period, period):
            repeated = sum(0 <= at + shift < len(words) and words[at] == words[at + shift] for at in sample)
            if repeated >= max(_SHORTEST_LOOP, 2 * period, 0.8 * (min(surplus, _LOOP_SAMPLE) - period)):
                return True
    return False
