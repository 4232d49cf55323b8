"""The alignment in plain text, written by jiwer in its own layout."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import TYPE_CHECKING

from misheard.model.phrasing import percent, printable
from misheard.model.results import Report, Step, SystemScore

if TYPE_CHECKING:
    from jiwer import WordOutput

_LINE_WIDTH = 120
_CHUNK_TYPES = {"hit": "equal", "substitution": "substitute", "deletion": "delete", "insertion": "insert"}


def text_alignment(report: Report) -> bytes:
    lines = [report.signature]
    for system in report.systems:
        lines += ["", f"=== SYSTEM {system.name} ===", "", *_layout(system)]
    return "\n".join(map(printable, lines)).encode()


def _layout(system: SystemScore) -> Iterator[str]:
    import jiwer

    steps = iter(system.alignment or ())
    for number, utterance in enumerate(system.utterances or (), 1):
        own = list(islice(steps, utterance.hits + utterance.errors))
        if utterance.errors:
            yield (
                f"=== SENTENCE {number} ({utterance.id}) ==="
                if utterance.id != str(number)
                else f"=== SENTENCE {number} ==="
            )
            yield from jiwer.visualize_alignment(_output(own), show_measures=False, line_width=_LINE_WIDTH).split("\n")[
                1:
            ]
    yield "=== SUMMARY ==="
    yield f"number of sentences: {len(system.utterances or ())}"
    yield " ".join(f"{count}={system[count]}" for count in ("substitutions", "deletions", "insertions", "hits"))
    yield ""
    yield from (f"{rate}={percent(system[rate], 2)}" for rate in ("mer", "wil", "wip", "wer"))
    yield ""


def _output(steps: Sequence[Step]) -> "WordOutput":
    """Our own pairing of the words, in jiwer's shape. The measures are not printed from it."""
    import jiwer

    said: list[str] = []
    heard: list[str] = []
    chunks = []
    for op, group in groupby(steps, key=lambda step: step.op):
        start, first = len(said), len(heard)
        for step in group:
            said += [step.reference] if step.reference else []
            heard += [step.hypothesis] if step.hypothesis else []
        chunks.append(jiwer.AlignmentChunk(_CHUNK_TYPES[op], start, len(said), first, len(heard)))
    return jiwer.WordOutput([said], [heard], [chunks], 0.0, 0.0, 0.0, 0.0, 0, 0, 0, 0)
