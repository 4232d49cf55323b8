"""What WER leaves out and a dictation user sees: punctuation, capitals, and how numbers are written."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from misheard.alignment.cells import cells
from misheard.alignment.located import AlignedTexts, LocatedText
from misheard.languages.characters import is_unspaced
from misheard.languages.lexicon import Lexicon
from misheard.languages.registry import language_for
from misheard.metrics.batch import Batch
from misheard.metrics.commonest import repeats
from misheard.metrics.critical.casing import Casing
from misheard.metrics.job import Job
from misheard.metrics.metric import Metric
from misheard.model.counts import ratio
from misheard.model.phrasing import shorten
from misheard.model.results import Agreement, Formatting
from misheard.normalization.markers import blanked, find_markers

MARKS = {
    "full stop": ".。।۔։",
    "comma": ",，、،",
    "question mark": "?？؟",
    "exclamation mark": "!！",
    "colon": ":：",
    "semicolon": ";；؛",
}
_MARK_NAMES = {character: name for name, characters in MARKS.items() for character in characters}
_SPACED_MARKS = frozenset(".,?!:;")
_PERHAPS_A_FULL_STOP = "dot"
# Counted like a mark, so that "scratches.If" is one error.
_MISSING_SPACE = "missing space"


class _Punctuation(NamedTuple):
    """The marks after a word, and how they are written."""

    marks: tuple[str, ...] = ()
    written: str = ""

    def after(self, word: str) -> "_Punctuation":
        return _Punctuation(self.marks, word + self.written) if word else _NONE

    def then(self, other: "_Punctuation") -> "_Punctuation":
        """With the marks of a word that only this text has."""
        written = f"{self.written} … {other.written}".lstrip()
        return _Punctuation(self.marks + other.marks, shorten(written)) if other.marks else self


_NONE = _Punctuation()


@dataclass
class FormattingErrors(Metric):
    sections = ("formatting",)

    seen: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By mark, or "capitals", and then by `reference`, `hypothesis` or `correct`."""
    punctuation_errors: int = 0
    mispunctuated: Counter[tuple[str, str]] = field(default_factory=Counter)
    capitals: Counter[tuple[str, str]] = field(default_factory=Counter)
    numbers: int = 0
    rewritten: Counter[tuple[str, str]] = field(default_factory=Counter)

    @classmethod
    def measure(cls, batch: Batch) -> Self:
        errors, lexicon = cls(), language_for(batch.options.base_language).lexicon
        # `standard` lines up the words whatever their punctuation.
        for pair in batch.under_standard.located:
            errors._add(pair, lexicon)
        return errors

    def _add(self, pair: AlignedTexts, lexicon: Lexicon) -> None:
        said_marks, heard_marks = _marks_after(pair.reference, lexicon), _marks_after(pair.hypothesis, lexicon)
        said = heard = _NONE
        for cell in cells(pair.steps()):
            left, right = pair.reference.written(cell.reference_span), pair.hypothesis.written(cell.hypothesis_span)
            after_left = said_marks.get(cell.reference_span[1], _NONE).after(left)
            after_right = heard_marks.get(cell.hypothesis_span[1], _NONE).after(right)
            # Marks are compared between paired words, so that a lost word does not also cost the comma after it.
            if left and right:
                self._add_marks(said, heard)
                said, heard = after_left, after_right
            elif left:
                said = said.then(after_left)
            else:
                heard = heard.then(after_right)
            if cell.is_hit:
                self._add_hit(left, right, any((step.reference or " ")[0].isdigit() for step in cell.steps))
        self._add_marks(said, heard)

    def _add_marks(self, reference: _Punctuation, hypothesis: _Punctuation) -> None:
        if reference.marks or hypothesis.marks:
            said, heard = _settled(reference.marks, hypothesis.marks), _settled(hypothesis.marks, reference.marks)
            correct = list((Counter(said) & Counter(heard)).elements())
            if errors := max(len(said), len(heard)) - len(correct):
                self.punctuation_errors += errors
                self.mispunctuated[reference.written, hypothesis.written] += 1
            for side, marks in (("reference", said), ("hypothesis", heard), ("correct", correct)):
                self.seen.update((mark, side) for mark in marks)

    def _add_hit(self, left: str, right: str, is_number: bool) -> None:
        if is_number:
            self.numbers += 1
            if left.casefold() != right.casefold():
                self.rewritten[left, right] += 1
            return
        # Spelled differently, two words can agree only on their first letter.
        said, heard = (left, right) if left.casefold() == right.casefold() else (left[:1], right[:1])
        if not (said.islower() and heard.islower()):
            shapes = [[character.isupper() for character in text] for text in (said, heard)]
            has_said, has_heard, agree = any(shapes[0]), any(shapes[1]), shapes[0] == shapes[1]
            for side, counts in (("reference", has_said), ("hypothesis", has_heard), ("correct", has_said and agree)):
                self.seen["capitals", side] += counts
            if (has_said or has_heard) and not agree:
                self.capitals[left, right] += 1

    def result(self, job: Job) -> dict[str, Any]:
        return {"formatting": self._formatting(job.casing[0])}

    def _formatting(self, casing: Casing) -> Formatting:
        marks = [
            self._agreement(mark) for mark in MARKS if self.seen[mark, "reference"] or self.seen[mark, "hypothesis"]
        ]
        is_punctuated, is_cased = any(mark.reference for mark in marks), casing != "none"
        absent = [what for what, there in (("punctuation", is_punctuated), ("casing", is_cased)) if not there]
        return Formatting(
            marks if is_punctuated else None,
            self.punctuation_errors if is_punctuated else None,
            self._agreement("capitals") if is_cased else None,
            self.capitals.total() if is_cased else None,
            repeats(self.capitals) if is_cased else [],
            self.numbers,
            self.rewritten.total(),
            repeats(self.rewritten),
            [f"The reference has no {what}, so there is no score for it." for what in absent],
            repeats(self.mispunctuated) if is_punctuated else [],
        )

    def _agreement(self, name: str) -> Agreement:
        said, heard, correct = (self.seen[name, side] for side in ("reference", "hypothesis", "correct"))
        return Agreement(name, said, heard, correct, ratio(correct, heard), ratio(correct, said))


def _marks_after(text: LocatedText, lexicon: Lexicon) -> dict[int, _Punctuation]:
    """The marks between each written word and the next, by where the word ends."""
    marks = {}
    ending = text.offset + len(text.text)
    starts = [*(start for start, _ in text.spans[1:]), ending]
    for word, span, following in zip(text.words, text.spans, starts, strict=False):
        gap = text.written((span[1], following))
        if gap in (" ", ""):
            continue
        found, written = [], gap.strip()
        if gap[0] == "." and following < ending and _is_abbreviated(text.written(span), lexicon):
            gap = gap[1:]
            if word not in lexicon.titles and text.written((following, following + 1)).isupper():
                found.append(_PERHAPS_A_FULL_STOP)
        elif gap in _SPACED_MARKS and (next_word := _word_at(text, following)).isalpha() and not is_unspaced(next_word):
            found, written = [_MISSING_SPACE], gap + next_word
        gap = blanked(gap, find_markers(gap)).replace("...", "")
        found += dict.fromkeys(_MARK_NAMES[mark] for mark in gap if mark in _MARK_NAMES)
        marks[span[1]] = _Punctuation(tuple(found), written)
    return marks


def _word_at(text: LocatedText, start: int) -> str:
    """The written word that starts at a place, or nothing at the end of the text."""
    at = bisect_left(text.spans, (start, start))
    return text.written(text.spans[at]) if at < len(text.spans) else ""


def _is_abbreviated(written: str, lexicon: Lexicon) -> bool:
    is_an_initial = len(written) == 1 and written.isupper()
    has_inner_dots = written[-1].isalpha() and "." in written[-3:]
    return written.lower() in lexicon.abbreviations or is_an_initial or has_inner_dots


def _settled(marks: Sequence[str], others: Sequence[str]) -> list[str]:
    """The marks, with the dot of "U.S." as a full stop only where the other text has one."""
    kept = [mark for mark in marks if mark != _PERHAPS_A_FULL_STOP]
    return (
        [*kept, "full stop"] if len(kept) < len(marks) and "full stop" in others and "full stop" not in kept else kept
    )
