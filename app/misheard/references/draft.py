"""A draft of the reference, from the transcripts alone."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz.distance import Levenshtein

from misheard.api import run_evaluate
from misheard.languages.word import Normalizer
from misheard.model.corpus import Corpus, Side, Source
from misheard.model.options import Options
from misheard.model.text_edits import Edit
from misheard.model.transcript import Transcript
from misheard.normalization import normalizer_for
from misheard.pairing.sources import pair_inputs
from misheard.readers.content import File, Speech
from misheard.readers.ids import canonical_id
from misheard.readers.sources import Inputs, read_sources
from misheard.readers.tables.columns import likeness
from misheard.references.disputes import disputes
from misheard.references.edits import edited, word_edits

# Two transcripts of one recording have at least this share of their first words in common.
_ALIKE = 0.4


def pair_transcripts(boxes: Sequence[Sequence[Source]], options: Options) -> Corpus:
    """Return the test set of the transcripts in these boxes. One of each recording stands in for its reference."""
    every = _read([source for box in boxes for source in box], options)
    by_box = [_read(box, options) for box in boxes] if boxes[1:] else [every]
    fullest = max((_one_each(box.hypotheses) for box in by_box), key=lambda files: sum(map(_count_rows, files)))
    stand_ins = [replace(file, origin=replace(file.origin, field="reference")) for file in fullest]
    return pair_inputs(replace(every, references=stand_ins), options)


def draft(corpus: Corpus, options: Options) -> Side:
    """Return the systems' vote. Each utterance is one system's, with the words that the others outvote changed."""
    bases = {row: max(heard, key=_detail) for row, heard in enumerate(zip(*corpus.systems, strict=True))}
    corpus = replace(corpus, reference=replace(corpus.reference, time_marks=None).with_rows(bases))
    if len(corpus.systems) < 3 or corpus.has_alternatives:
        return corpus.reference
    scores = run_evaluate(corpus, options.replace(include=("differences",))).systems
    normalizer = normalizer_for(options.replace(language=(scores[0].languages or scores)[0].language))
    edits: dict[int, list[Edit]] = defaultdict(list)
    for row, start, end, versions, _, _ in disputes(corpus.reference.lengths, scores):
        text = bases[row].text
        # A system with nothing for this utterance may only lack its file, so it has no vote.
        votes = [version for version, system in zip(versions, corpus.systems, strict=True) if system.lengths[row]]
        edits[row] += word_edits(text, start, end, _winner(text[start:end], votes, normalizer))
    return corpus.reference.with_rows({row: edited(bases[row], [own]) for row, own in edits.items()})


def _detail(transcript: Transcript) -> tuple[bool, bool, bool]:
    """Return what makes a transcript the best to start from: it has words, speakers and times."""
    return bool(transcript.text.strip()), bool(transcript.speakers), bool(transcript.timed_segments)


def _winner(base: str, votes: Sequence[str], normalizer: Normalizer) -> str:
    """Return the version that is fewest words away from all the votes. The base's wins a tie."""
    words = {version: list(map(str, normalizer.words(version))) for version in (base, *votes)}
    return min(words, key=lambda version: sum(Levenshtein.distance(words[version], words[vote]) for vote in votes))


def _read(sources: Sequence[Source], options: Options) -> Inputs:
    return read_sources([Source("Draft", "")], sources, options)


def _one_each(files: Sequence[File[Speech]]) -> list[File[Speech]]:
    """Return one file for each recording. Files that say much the same may be several systems' versions of one."""
    if not files[0].origin.system and all(_are_alike(files[0], file) for file in files[1:]):
        return [max(files, key=_count_rows)]
    by_name: dict[str, list[File[Speech]]] = defaultdict(list)
    for file in files:
        kept = by_name[canonical_id(file.origin.stem)]
        if not any(file.origin == other.origin or _are_alike(file, other) for other in kept):
            kept.append(file)
    return [file for kept in by_name.values() for file in kept]


def _count_rows(file: File[Speech]) -> int:
    return len(file.content) if isinstance(file.content, Side) else 1


def _are_alike(one: File[Speech], other: File[Speech]) -> bool:
    return likeness([_opening(one.content)], [_opening(other.content)]) >= _ALIKE


def _opening(speech: Speech) -> str:
    return speech.text if isinstance(speech, Transcript) else " ".join(speech.texts[:20])
