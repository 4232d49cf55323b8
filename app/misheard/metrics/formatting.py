"""What WER leaves out and a dictation user sees: punctuation, capitals, and how numbers are written."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Self

from misheard.alignment.cells import cells
from misheard.alignment.located import Text, TextPair
from misheard.languages.lexicon import Lexicon
from misheard.languages.registry import language_for
from misheard.metrics.batch import Batch
from misheard.metrics.critical.casing import Casing
from misheard.metrics.differences import repeats
from misheard.metrics.job import Job
from misheard.metrics.metric import Metric
from misheard.model.counts import ratio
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
_PERHAPS_A_FULL_STOP = "dot"


@dataclass
class FormattingErrors(Metric):
    sections = ("formatting",)

    seen: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By mark, or "capitals", and then by `reference`, `hypothesis` or `correct`."""
    punctuation_errors: int = 0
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

    def _add(self, pair: TextPair, lexicon: Lexicon) -> None:
        said_marks, heard_marks = _marks_after(pair.reference, lexicon), _marks_after(pair.hypothesis, lexicon)
        said: list[str] = []
        heard: list[str] = []
        for cell in cells(pair.steps()):
            left, right = pair.reference.written(cell.reference_span), pair.hypothesis.written(cell.hypothesis_span)
            # Marks are compared between paired words, so that a lost word does not also cost the comma after it.
            if left and right:
                self._add_marks(said, heard)
                said, heard = [], []
            said += said_marks.get(cell.reference_span[1], ()) if left else ()
            heard += heard_marks.get(cell.hypothesis_span[1], ()) if right else ()
            if cell.is_hit:
                self._add_hit(left, right, any((step.reference or " ")[0].isdigit() for step in cell.steps))
        self._add_marks(said, heard)

    def _add_marks(self, said: list[str], heard: list[str]) -> None:
        if said or heard:
            said, heard = _settled(said, heard), _settled(heard, said)
            correct = list((Counter(said) & Counter(heard)).elements())
            self.punctuation_errors += max(len(said), len(heard)) - len(correct)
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
        )

    def _agreement(self, name: str) -> Agreement:
        said, heard, correct = (self.seen[name, side] for side in ("reference", "hypothesis", "correct"))
        return Agreement(name, said, heard, correct, ratio(correct, heard), ratio(correct, said))


def _marks_after(text: Text, lexicon: Lexicon) -> dict[int, list[str]]:
    """The marks between each written word and the next, by where the word ends."""
    marks = {}
    ending = text.offset + len(text.text)
    starts = [*(start for start, _ in text.spans[1:]), ending]
    for word, span, following in zip(text.words, text.spans, starts, strict=False):
        gap = text.written((span[1], following))
        if gap in (" ", ""):
            continue
        found = []
        if gap[0] == "." and following < ending and _is_abbreviated(text.written(span), lexicon):
            gap = gap[1:]
            if word not in lexicon.titles and text.written((following, following + 1)).isupper():
                found.append(_PERHAPS_A_FULL_STOP)
        gap = blanked(gap, find_markers(gap)).replace("...", "")
        found += dict.fromkeys(_MARK_NAMES[mark] for mark in gap if mark in _MARK_NAMES)
        marks[span[1]] = found
    return marks


def _is_abbreviated(written: str, lexicon: Lexicon) -> bool:
    is_an_initial = len(written) == 1 and written.isupper()
    has_inner_dots = written[-1].isalpha() and "." in written[-3:]
    return written.lower() in lexicon.abbreviations or is_an_initial or has_inner_dots


def _settled(marks: list[str], others: list[str]) -> list[str]:
    """The marks, with the dot of "U.S." as a full stop only where the other text has one."""
    kept = [mark for mark in marks if mark != _PERHAPS_A_FULL_STOP]
    return [*kept, "full stop"] if kept != marks and "full stop" in others and "full stop" not in kept else kept
