"""The places where normalization made two spellings equal, which are the waterfall's examples."""

from collections.abc import Iterator
from itertools import compress, count
from operator import ne

from misheard.alignment.edits import Run
from misheard.alignment.located import AlignedTexts, LocatedText
from misheard.languages.registry import language_for
from misheard.metrics.batch import Batch
from misheard.model.options import Options
from misheard.normalization import normalizer_for
from misheard.normalization.fillers import find_fillers
from misheard.normalization.markers import find_markers

# A group of rules, and how the reference and the hypothesis are written.
Example = tuple[str, str, str]


def made_equal(batch: Batch) -> Iterator[Example]:
    """An example for each such place. What was left out of one text has nothing on the other side."""
    for pair in batch.located:
        said, heard = _with_marks(pair.reference), _with_marks(pair.hypothesis)
        for hits, _ in pair.stretches():
            yield from _among(pair, hits, compress(count(), map(ne, *hits.sides(said, heard))))
    for text in batch.reference.texts:
        yield from ((group, written, "") for group, written in _left_out(text, batch.options))
    for text in batch.hypothesis.texts:
        yield from ((group, "", written) for group, written in _left_out(text, batch.options))


def _with_marks(text: LocatedText) -> list[str]:
    """Each word as written, with the character after it."""
    written, offset = text.text, text.offset
    return [written[start - offset : end - offset + 1] for start, end in text.spans]


def _among(pair: AlignedTexts, hits: Run, unlike: Iterator[int]) -> Iterator[Example]:
    """The examples in a run of hits, of which those at the `unlike` positions may be written differently."""
    reference, hypothesis = pair.reference, pair.hypothesis
    said_at, heard_at, size, end = hits.reference_start, hits.hypothesis_start, len(hits.reference), 0

    def is_cut(at: int) -> bool:
        return reference.inside_a_word(said_at + at) or hypothesis.inside_a_word(heard_at + at)

    for start in unlike:
        if start < end:
            continue
        # A written word counts whole, and not at all if it has an error in it.
        end = start + 1
        while start >= 0 and is_cut(start):
            start -= 1
        while end <= size and is_cut(end):
            end += 1
        if start < 0 or end > size:
            continue
        said, heard = reference.span(said_at + start, said_at + end), hypothesis.span(heard_at + start, heard_at + end)
        left, right = reference.written(said), hypothesis.written(heard)
        if left != right and (rule := _first_rule(pair, range(said_at + start, said_at + end), heard_at + start)):
            yield rule, left, right
            continue
        said_mark, heard_mark = reference.mark_after(said), hypothesis.mark_after(heard)
        if said_mark != heard_mark and not (said_mark.isalnum() or heard_mark.isalnum()):
            yield "punctuation", left + said_mark, right + heard_mark


def _first_rule(pair: AlignedTexts, hits: range, hypothesis_start: int) -> str | None:
    """The group of rules behind the first of some hits that is written differently in the two texts."""
    reference, hypothesis = pair.reference, pair.hypothesis
    for heard_at, said_at in enumerate(hits, hypothesis_start):
        left, right = reference.written(reference.spans[said_at]), hypothesis.written(hypothesis.spans[heard_at])
        if left != right:
            return pair.rule_at(said_at, heard_at, left, right)
    return None


def _left_out(text: str, options: Options) -> Iterator[tuple[str, str]]:
    """Each marker and each filler that is not counted, after the name of its group."""
    yield from (("markers", marker[0]) for marker in find_markers(text))
    if options.ignore_fillers:
        words, spans = normalizer_for(options.replace(ignore_fillers=False)).located(text)
        for at in find_fillers(words, language_for(options.base_language).fillers):
            yield "fillers", text[slice(*spans[at])]
