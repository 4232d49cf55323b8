"""Negations lost or gained: a negating word, or a word heard as its opposite."""

import re
from collections.abc import Sequence

from misheard.alignment.edits import Run
from misheard.languages.cache import WordCache
from misheard.languages.lexicon import Lexicon
from misheard.languages.registry import language_for
from misheard.languages.word import Word, after, before
from misheard.metrics.critical.aligned_words import AlignedWords, legible
from misheard.metrics.critical.findings import Finding, changed
from misheard.metrics.critical.written import ends_a_sentence, is_cut_off

NEGATORS = {"en": language_for("en").lexicon.negators}
_MOST_PAIRS = 64
# How many words away a speaker may repeat a negation.
_NEARBY = 5


class NegationRule:
    def __init__(self, lexicon: Lexicon) -> None:
        self._negators, self._parts, self._usage = lexicon.negators, lexicon.negating_parts, lexicon.negations
        self._articles, self._small_words = lexicon.numbers.articles, lexicon.speech.small_words
        self._affixes = [(re.compile(pattern), replacement) for pattern, replacement in lexicon.negating_affixes]
        self._inflection = re.compile(self._usage.inflection)
        self._affirmatives_of = WordCache(self._affirmatives).__getitem__

    def is_trigger(self, word: str) -> bool:
        """Whether an edit of this word can reverse the meaning."""
        return word in self._negators or bool(self._affirmatives_of(word)) or any(word in part for part in self._parts)

    def errors(self, aligned: AlignedWords, runs: Sequence[Run]) -> list[Finding]:
        findings: list[Finding] = []
        for run in runs:
            if finding := self._word_error(aligned, run) or self._attached_error(aligned, run):
                if findings and _has_moved(findings[-1].run, finding.run):
                    findings.pop()
                else:
                    findings.append(finding)
        return findings

    def _attached_error(self, aligned: AlignedWords, run: Run) -> Finding | None:
        """A finding if the texts have different numbers of negating parts around a run."""
        back = min(2, run.reference_start, run.hypothesis_start)
        said = "".join(aligned.reference[run.reference_start - back : run.reference_end + 2])
        heard = "".join(aligned.hypothesis[run.hypothesis_start - back : run.hypothesis_end + 2])
        is_balanced = sum(map(said.count, self._parts)) == sum(map(heard.count, self._parts))
        return None if is_balanced else changed("negation", run)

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
            return Finding("negation", opposites, "{said} was heard as its opposite, {heard}.")
        if is_lost:
            at, place = self._negation_in(aligned, aligned.reference, run.reference, heard), run.hypothesis_start
            return None if at is None else changed("negation", Run(at, at + 1, place, place))
        at, place = self._negation_in(aligned, aligned.hypothesis, run.hypothesis, said), run.reference_start
        if at is None or aligned.is_beside_unclear(run):
            return None
        return changed("negation", Run(place, place, at, at + 1))

    def _negation_in(
        self, aligned: AlignedWords, words: Sequence[Word], stretch: range, instead: Sequence[Word]
    ) -> int | None:
        """The position of the first word of a stretch that negates something."""
        instead, aside = legible(instead), self._usage.aside
        for at in stretch:
            if words[at] in self._negators:
                # "I don't know", lost or gained whole, reverses nothing that the other text says.
                around = tuple(words[max(stretch.start, at - 2) : min(stretch.stop, at + 2)])
                if around == aside and aside[-1] not in instead:
                    continue
                if self._denies(words, at, instead) and not self._is_restated(aligned, words, at, stretch):
                    return at
        return None

    def _denies(self, words: Sequence[Word], at: int, instead: Sequence[Word]) -> bool:
        usage, word = self._usage, words[at]
        if is_cut_off(word) or usage.homophones.get(word) in instead:
            return False
        if word not in usage.interjections or not at or not usage.agreement.isdisjoint(instead):
            return True
        following, previous = after(words, at), words[at - 1]
        if following and following not in self._small_words and following not in usage.of_verbs:
            return True
        # This "no" stands by itself. It adds nothing in "not yet, no", and answers nothing in "yeah, no, I think so".
        is_set_off = not before(words, at) or previous in usage.agreement
        is_near_another = not usage.of_verbs.isdisjoint(words[max(0, at - _NEARBY) : at + _NEARBY - 1])
        is_an_echo = following in usage.of_verbs or (is_set_off and is_near_another)
        is_an_aside = is_set_off and "?" not in previous.gap and (previous in usage.agreement or word.gap[:1] != ".")
        return not (is_an_echo or is_an_aside)

    def _is_restated(self, aligned: AlignedWords, words: Sequence[Word], at: int, stretch: range) -> bool:
        """Whether the same negation survives just outside a stretch: "not, not ready", "we don't, we don't mind"."""
        for other in range(max(0, at - _NEARBY), min(len(words), at + _NEARBY + 1)):
            if words[other] == words[at] and other not in stretch:
                earlier, later = sorted((at, other))
                spoken = {word for word in words[earlier:later] if not is_cut_off(word)}
                between = spoken - aligned.fluency.fillers - {words[at]}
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
                    if self._negates(one, other) or self._negates(other, one):
                        return Run(said, said + 1, heard, heard + 1)
        return None

    def _negates(self, word: str, plain: str) -> bool:
        stems = self._affirmatives_of(word)
        return bool(stems) and self._stem(plain) in stems

    def _affirmatives(self, word: str) -> tuple[str, ...]:
        """The stems of the words that a word is the opposite of."""
        if word in self._usage.false_opposites:
            return ()
        return tuple(self._stem(affix.sub(plain, word, 1)) for affix, plain in self._affixes if affix.search(word))

    def _stem(self, word: str) -> str:
        return self._inflection.sub("", word)


def _has_moved(one: Run, other: Run) -> bool:
    """Whether one negation is lost and one gained, a word apart: "have no cars" and "don't have cars"."""
    is_same_side = (one.reference and other.reference) or (one.hypothesis and other.hypothesis)
    return not is_same_side and other.reference_start - one.reference_end <= 1
