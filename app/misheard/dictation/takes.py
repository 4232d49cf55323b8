"""What a person would have to correct in one take."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from misheard.api import run_evaluate
from misheard.dictation.moments import find_moments
from misheard.model.counts import Counts
from misheard.model.options import Options
from misheard.model.results import Repeat, SystemScore
from misheard.model.text_edits import Edit, spliced
from misheard.normalization.markers import find_markers
from misheard.pairing import pair_texts

_OPTIONS = Options(format="text", include=("alignment", "differences", "critical", "formatting"))

# A small word weighs about this much, and a wrong number or a lost “not” nine times as much.
_WEIGHT_OF_A_FIX = 3

_COMMANDS = {
    "comma": ",",
    "full stop": ".",
    "period": ".",
    "question mark": "?",
    "exclamation mark": "!",
    "exclamation point": "!",
    "semicolon": ";",
    "semi colon": ";",
    "colon": ":",
    "new line": "",
    "new paragraph": "",
}
_COMMAND = "|".join(name.replace(" ", "[ -]?") for name in _COMMANDS)
# With any marks that the tool put round it by itself, and the first letter of the next word.
_SPOKEN_MARK = re.compile(rf"(?i)[\s,.?!]*\b(?P<command>{_COMMAND})\b[,.?!]*\s*(?=(?P<letter>\w?))")
_SYMBOLS = re.compile(r"[♪♫♬]+|>>+|\ufffc+")


@dataclass(frozen=True, slots=True)
class Fixes:
    """What a person would have to correct, in one take or several."""

    counts: Counts
    critical: int
    weight: float
    """How much of the meaning the wrong words lose."""
    punctuation: int
    capitals: int
    numbers: int
    stray: int

    @classmethod
    def sum(cls, many: Sequence[Self]) -> Self:
        return cls(
            Counts(*map(sum, zip(*(fixes.counts for fixes in many), strict=True))),
            sum(fixes.critical for fixes in many),
            sum(fixes.weight for fixes in many),
            sum(fixes.punctuation for fixes in many),
            sum(fixes.capitals for fixes in many),
            sum(fixes.numbers for fixes in many),
            sum(fixes.stray for fixes in many),
        )

    @property
    def total(self) -> int:
        """The number of fixes. Critical errors are among the wrong words already."""
        return self.counts.errors + self.punctuation + self.capitals + self.numbers + self.stray

    @property
    def cost(self) -> float:
        """What tools are ranked by: 1 for each fix, and for a wrong word also the meaning that it loses."""
        return self.total + self.weight / _WEIGHT_OF_A_FIX


@dataclass(frozen=True, slots=True)
class Take:
    text: str
    score: SystemScore
    """Of the text with its spoken marks carried out, and its dates and times in the script's style."""
    commands: Sequence[str]
    """Spoken punctuation that the tool wrote as words."""
    styles: Sequence[Repeat]
    """Dates and times that are right, in another style. They need no fix."""
    stray: Sequence[str]
    """What the tool wrote that is neither word nor punctuation, such as [BLANK_AUDIO]."""

    @property
    def fixes(self) -> Fixes:
        score, formatting = self.score, self.score.formatting
        assert formatting
        return Fixes(
            Counts(score.substitutions, score.deletions, score.insertions, score.reference_words),
            score.critical_count or 0,
            sum(row.weight for row in score.differences or ()),
            (formatting.punctuation_errors or 0) + len(self.commands),
            formatting.capital_errors or 0,
            formatting.numbers_rewritten,
            len(self.stray),
        )


def score_text(script: str, text: str) -> SystemScore:
    return run_evaluate(pair_texts([script], {"take": [text]}, None, _OPTIONS), _OPTIONS).systems[0]


def score_take(script: str, text: str) -> Take:
    """Return the take, scored so that each thing to correct is counted once."""
    script, text = " ".join(script.split()), " ".join(text.split())
    commands = list(_spoken_marks(script, text))
    # Where one command follows another, its mark takes the place of the capital that the first would give it.
    obeyed = spliced(text, {edit.start: edit for found in commands for edit in _obey(found)}.values())
    restyles = list(_restyles(script, obeyed))
    return Take(
        text,
        score_text(script, spliced(obeyed, restyles)),
        [found["command"].lower() for found in commands],
        [Repeat(edit.text, obeyed[edit.start : edit.end], 1) for edit in restyles],
        [found[0] for found in (*find_markers(text), *_SYMBOLS.finditer(text)) if found[0] not in script],
    )


def _spoken_marks(script: str, text: str) -> Iterator[re.Match[str]]:
    """Yield the names of marks that are extra words. In a script about a "notice period", that word is no command."""
    candidates = list(_SPOKEN_MARK.finditer(text))
    rows = (score_text(script, text).differences or []) if candidates else []
    for found in candidates:
        start, end = found.span("command")
        if any(row.insertions and row.hypothesis_span[0] < end and start < row.hypothesis_span[1] for row in rows):
            yield found


def _obey(found: re.Match[str]) -> Iterator[Edit]:
    """Yield the edits that put the mark in place of its name, with the capital that would have followed."""
    letters = re.sub(r"\W", "", found["command"].lower())
    mark = next(mark for name, mark in _COMMANDS.items() if name.replace(" ", "") == letters)
    if not mark:
        # A new line takes the place of no mark, so those before it stay.
        yield Edit(found.start("command"), found.end(), "")
        return
    yield Edit(*found.span(), f"{mark} ")
    if mark in ".?!":
        yield Edit(*found.span("letter"), found["letter"].upper())


def _restyles(script: str, text: str) -> Iterator[Edit]:
    """Yield the edits that write the script's dates and times as the script does."""
    wanted = find_moments(script)
    for moment in find_moments(text):
        same = [script[slice(*each.span)] for each in wanted if each.meanings & moment.meanings]
        if same and text[slice(*moment.span)].casefold() not in map(str.casefold, same):
            yield Edit(*moment.span, same[0])
