"""The alignment in plain text, written by jiwer in its own layout."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import TYPE_CHECKING

from misheard.model.phrasing import percent, printable
from misheard.model.results import Report, SystemScore, WordPair

if TYPE_CHECKING:
    from jiwer import WordOutput

_LINE_WIDTH = 120


def text_alignment(report: Report) -> bytes:
    lines = [report.signature]
    for system in report.systems:
        lines += ["", f"=== SYSTEM {system.name} ===", "", *_layout(system)]
    return "\n".join(map(printable, lines)).encode()


def _layout(system: SystemScore) -> Iterator[str]:
    import jiwer

    steps = iter(system.alignment or ())
    for number, utterance in enumerate(system.utterances or (), 1):
        # A report from Python may have the section `alignment` in place of `word_pairs`.
        own = [(step.reference, step.hypothesis) for step in islice(steps, utterance.hits + utterance.errors)]
        if utterance.errors:
            named = f" ({utterance.id})" if utterance.id != str(number) else ""
            output = _output(utterance.word_pairs or own)
            _, *lines = jiwer.visualize_alignment(output, show_measures=False, line_width=_LINE_WIDTH).split("\n")
            yield from (f"=== SENTENCE {number}{named} ===", *lines)
    yield "=== SUMMARY ==="
    yield f"number of sentences: {len(system.utterances or ())}"
    yield " ".join(f"{count}={system[count]}" for count in ("substitutions", "deletions", "insertions", "hits"))
    yield ""
    yield from (f"{rate}={percent(system[rate], 2)}" for rate in ("mer", "wil", "wip", "wer"))
    yield ""


def _output(pairs: Sequence[WordPair]) -> "WordOutput":
    """Our own pairing of the words, in jiwer's shape. The measures are not printed from it."""
    import jiwer

    said: list[str] = []
    heard: list[str] = []
    chunks = []
    for chunk_type, group in groupby(pairs, _chunk_type):
        said_start, heard_start = len(said), len(heard)
        for reference, hypothesis in group:
            said += [reference] if reference else []
            heard += [hypothesis] if hypothesis else []
        chunks.append(jiwer.AlignmentChunk(chunk_type, said_start, len(said), heard_start, len(heard)))
    return jiwer.WordOutput([said], [heard], [chunks], 0.0, 0.0, 0.0, 0.0, 0, 0, 0, 0)


def _chunk_type(pair: WordPair) -> str:
    said, heard = pair
    return "equal" if said == heard else "substitute" if said and heard else "delete" if said else "insert"
