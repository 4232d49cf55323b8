"""Negations lost or gained: a negating word, or a word heard as its opposite."""

from collections.abc import Sequence

from misheard.alignment.edits import Run
from misheard.languages.cache import WordCache
from misheard.languages.characters import is_unspaced
from misheard.languages.word import NOTHING, Word, after, before
from misheard.metrics.critical.aligned_words import AlignedWords, legible
from misheard.metrics.critical.findings import Finding, changed
from misheard.metrics.critical.vocabulary import Vocabulary
from misheard.metrics.critical.written import ends_a_sentence, is_cut_off

_OPPOSITE = "{said} was heard as its opposite, {heard}."
_MOST_PAIRS = 64
# How many words away a speaker may repeat a negation.
_NEARBY = 7


class NegationRule:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, lexicon = vocabulary, vocabulary.lexicon
        self._negators, self._parts, self._usage = lexicon.negators, lexicon.negating_parts, lexicon.negations
        self._articles, self._small_words = lexicon.numbers.articles, vocabulary.small_words
        self._may_negate = WordCache(self._is_trigger).__getitem__

    def _is_trigger(self, word: str) -> bool:
        """Whether an edit of this word can reverse the meaning."""
        is_in_a_part = any(word in part or part in word for part in self._parts)
        return is_in_a_part or word in self._negators or bool(self._vocabulary.affirmatives(word))

    def errors(self, aligned: AlignedWords) -> list[Finding]:
        findings: list[Finding] = []
        for run in aligned.runs_with(self._may_negate):
            if finding := self._word_error(aligned, run) or self._attached_error(aligned, run):
                if findings and _has_moved(findings[-1].run, finding.run):
                    findings.pop()
                else:
                    findings.append(finding)
        return findings

    def _attached_error(self, aligned: AlignedWords, run: Run) -> Finding | None:
        """A finding if the texts have different numbers of negating parts around a run."""
        if not self._parts:
            return None
        back = min(2, run.reference_start, run.hypothesis_start)
        said = self._count_parts(aligned.reference[run.reference_start - back : run.reference_end + 2])
        heard = self._count_parts(aligned.hypothesis[run.hypothesis_start - back : run.hypothesis_end + 2])
        if said == heard:
            return None
        if is_unspaced("".join([*aligned.said(run), *aligned.heard(run)])):
            # The edited characters alone may be only a part of the negation.
            around = range(run.reference_start - back, min(len(aligned.reference), run.reference_end + 2))
            run = aligned.widened(run, around)
        return Finding("negation", run, _OPPOSITE) if run.reference and run.hypothesis else changed("negation", run)

    def _count_parts(self, words: Sequence[Word]) -> int:
        """How many negating parts there are, other than those that only end a listed word: 危ない is "dangerous"."""
        count = sum(map("".join(words).count, self._parts))
        if count and is_unspaced(words[0]):
            listed = self._vocabulary.frequencies.unspaced_words(words, range(len(words)))
            texts = ["".join(words[word.start : word.stop]) for word in listed]
            count -= sum(text.endswith(self._parts) and text not in self._parts for text in texts)
        return count

    def _word_error(self, aligned: AlignedWords, run: Run) -> Finding | None:
        said, heard = aligned.said(run), aligned.heard(run)
        is_lost, is_gained = not self._negators.isdisjoint(said), not self._negators.isdisjoint(heard)
        opposites = self._opposites(aligned, run)
        # Two reversals keep the sense: "not able" for "unable".
        if not is_lost ^ is_gained ^ bool(opposites):
            return None
        # So does "in direct" for "indirect", but not "a typical" for "atypical".
        if "".join(said) == "".join(heard) and not (opposites and self._articles.intersection((said[0], heard[0]))):
            return None
        if opposites:
            return Finding("negation", opposites, _OPPOSITE)
        if is_lost:
            at, place = self._negation_in(aligned.reference, run.reference, heard), run.hypothesis_start
            return None if at is None else changed("negation", Run(at, at + 1, place, place))
        at, place = self._negation_in(aligned.hypothesis, run.hypothesis, said), run.reference_start
        return None if at is None else changed("negation", Run(place, place, at, at + 1))

    def _negation_in(self, words: Sequence[Word], stretch: range, instead: Sequence[Word]) -> int | None:
        """The position of the first word of a stretch that negates something."""
        instead, aside = legible(instead), self._usage.aside
        for at in stretch:
            if words[at] in self._negators:
                # "I don't know", lost or gained whole, reverses nothing that the other text says.
                around = tuple(words[max(stretch.start, at - 2) : min(stretch.stop, at + 2)])
                if around == aside and aside[-1] not in instead:
                    continue
                if self._denies(words, at, stretch, instead) and not self._is_restated(words, at, stretch):
                    return at
        return None

    def _denies(self, words: Sequence[Word], at: int, stretch: range, instead: Sequence[Word]) -> bool:
        usage, word = self._usage, words[at]
        if is_cut_off(word) or usage.homophones.get(word) in instead:
            return False
        if word not in usage.interjections or not usage.agreement.isdisjoint(instead):
            return True
        following, previous = after(words, at), words[at - 1] if at else NOTHING
        if following and following not in self._small_words and following not in self._negators:
            return True
        # This "no" stands by itself. It adds nothing in "not yet, no", and answers nothing in "yeah, no, I think so".
        is_set_off = not before(words, at) or previous in usage.agreement
        nearby = (words[other] for other in _around(words, at) if other not in stretch)
        is_an_echo = following in self._negators or (is_set_off and not self._negators.isdisjoint(nearby))
        is_an_answer = not at or "?" in previous.gap or (previous not in usage.agreement and word.gap[:1] == ".")
        return not is_an_echo and (is_an_answer or not is_set_off)

    def _is_restated(self, words: Sequence[Word], at: int, stretch: range) -> bool:
        """Whether the same negation survives just outside a stretch: "not, not ready", "we don't, we don't mind"."""
        for other in _around(words, at):
            if words[other] == words[at] and other not in stretch:
                earlier, later = sorted((at, other))
                spoken = {word for word in words[earlier:later] if not is_cut_off(word)}
                between = spoken - self._vocabulary.fluency.fillers - {words[at]}
                is_a_restart = earlier > 0 and words[earlier - 1] == words[later - 1] and between <= self._small_words
                if not between or (is_a_restart and not any(map(ends_a_sentence, words[earlier:later]))):
                    return True
        return False

    def _opposites(self, aligned: AlignedWords, run: Run) -> Run | None:
        """The first word of a run that faces its opposite, with that opposite."""
        if len(run.reference) * len(run.hypothesis) <= _MOST_PAIRS:
            for said in run.reference:
                for heard in run.hypothesis:
                    one, other = aligned.reference[said], aligned.hypothesis[heard]
                    if self._vocabulary.negates(one, other) or self._vocabulary.negates(other, one):
                        return Run(said, said + 1, heard, heard + 1)
        return None


def _has_moved(one: Run, other: Run) -> bool:
    """Whether one negation is lost and one gained, a word apart: "have no cars" and "don't have cars"."""
    is_same_side = (one.reference and other.reference) or (one.hypothesis and other.hypothesis)
    return not is_same_side and other.reference_start - one.reference_end <= 1


def _around(words: Sequence[Word], at: int) -> range:
    """The positions near a word, short of any question, since a "no" beyond one answers something else."""
    start, end = at, at + 1
    while start > max(0, at - _NEARBY) and "?" not in words[start - 1].gap:
        start -= 1
    while end < min(len(words), at + _NEARBY + 1) and "?" not in words[end - 1].gap:
        end += 1
    return range(start, end)
