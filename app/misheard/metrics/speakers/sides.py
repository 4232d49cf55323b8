"""What speakers change about a test set before it is measured."""

from collections.abc import Mapping

from misheard.model.corpus import Side
from misheard.model.errors import MisheardError
from misheard.model.options import Options
from misheard.model.phrasing import quote
from misheard.model.transcript import Segment, Transcript
from misheard.model.turns import MOST_SPEAKERS, count_speakers, timed_turns
from misheard.normalization import normalizer_for


def can_score_speakers(reference: Side, system: Side) -> bool:
    """Whether both sides say who spoke. A list of utterances with one speaker each leaves nothing to tell apart."""
    if has_only_times(reference):  # Then a system that wrote nothing has missed all the speech.
        return True
    if not (_has_speakers(reference) and _has_speakers(system)):
        return False
    return reference.are_recordings or _has_speakers(reference, 2) or _has_speakers(system, 2)


def has_only_times(side: Side) -> bool:
    """Whether a side says who spoke when and has no words, as RTTM does."""
    return not any(side.lengths) and _has_speakers(side)


def comparable(reference: Side, system: Side) -> tuple[Side, Side]:
    """Both sides, without their words if one has only times. Those words would otherwise all be errors."""
    if has_only_times(reference) or has_only_times(system):
        return _without_words(reference, "reference"), _without_words(system, "hypothesis")
    return reference, system


def with_crosstalk_ordered(reference: Side, system: Side, options: Options, languages: Mapping[str, range]) -> Side:
    """The system with its words in the reference's order, in each recording where both have several speakers."""
    rows = {}
    for at in reference.segments.keys() & system.segments.keys():
        said, heard = reference[at], system[at]
        if all(side.text and 1 < count_speakers(side) <= MOST_SPEAKERS for side in (said, heard)):
            # NumPy takes a tenth of a second to load, which a text without speakers should not wait for.
            from misheard.alignment.crosstalk import reordered

            own = options.replace(language=next(code for code, positions in languages.items() if at in positions))
            rows[at] = reordered(said, heard, normalizer_for(own), own)
    return system.with_rows(rows)


def _has_speakers(side: Side, fewest: int = 1) -> bool:
    return any(count_speakers(side[at]) >= fewest for at in side.segments)


def _without_words(side: Side, field: str) -> Side:
    rows = {}
    for at, transcript in enumerate(side):
        if not transcript.text.strip():
            continue
        if not count_speakers(transcript) or (turns := timed_turns(transcript)) is None:
            detail = (
                f"The other side says only who spoke when, so {quote(side.name)} needs speakers with start and end "
                "times: send a file that has them, or words on both sides."
            )
            raise MisheardError(detail, "nothing_in_common", field)
        speech = [Segment("", start, end, name) for name, start, end in zip(*turns, strict=True)]
        rows[at] = Transcript("", [*speech, *(own for own in transcript.segments if not own.is_scored)])
    return side.with_rows(rows)
