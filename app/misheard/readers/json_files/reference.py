"""misheard's own JSON, which holds all that it knows of a reference. It is written where no usual format would."""

from dataclasses import replace
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, NonNegativeFloat, ValidationError, model_validator

from misheard.model.corpus import Side
from misheard.model.phrasing import plural
from misheard.model.transcript import Segment, Transcript
from misheard.readers.content import File, Speech
from misheard.readers.ids import check_unique
from misheard.readers.text import TextFile


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)


class _Segment(_Record):
    text: str
    start: NonNegativeFloat | None = None
    end: NonNegativeFloat | None = None
    speaker: str = ""
    channel: str = ""
    is_scored: bool = True
    is_estimated: bool = False
    before: str = "\n"
    """What stands between it and the segment before. The text is stored once, so that it can be edited by hand."""


class _Utterance(_Record):
    id: str | None = None
    labels: dict[str, str] = {}
    segments: list[_Segment] = []
    text: str = ""
    """What follows the last segment. Without segments, that is everything."""

    @classmethod
    def of(cls, transcript: Transcript, name: str | None, labels: dict[str, str]) -> Self:
        segments, done = [], 0
        for segment in transcript.segments:
            fields = segment._asdict()
            segments.append(_Segment.model_construct(before=transcript.text[done : fields.pop("offset")], **fields))
            done = max(done, segment.end_offset)
        return cls(id=name, labels=labels, segments=segments, text=transcript.text[done:])

    def transcript(self) -> Transcript:
        pieces: list[str] = []
        segments, length = [], 0
        for own in self.segments:
            segments.append(Segment(**own.model_dump(exclude={"before"})).placed(length + len(own.before)))
            pieces += own.before, own.text
            length = segments[-1].end_offset
        return Transcript("".join([*pieces, self.text]), segments)


class _Reference(_Record):
    misheard_reference: Literal[1]
    are_recordings: bool = False
    time_marks: Literal["segments", "words"] | None = None
    has_alternatives: bool = False
    utterances: list[_Utterance]

    @model_validator(mode="after")
    def _has_ids(self) -> Self:
        if len({utterance.id is None for utterance in self.utterances}) > 1:
            raise ValueError("if one utterance has an id, all need one")
        return self


def read_reference_json(file: TextFile) -> File[Speech]:
    try:
        reference = _Reference.model_validate_json(file.text.lstrip("\ufeff"))
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))[:80] or "the file"
        raise file.origin.refusal(f"is not as misheard wrote it: mend {place} ({fault['msg']})", "bad_json") from None
    rows = reference.utterances
    ids = [row.id for row in rows if row.id is not None]
    if len(rows) == 1 and reference.are_recordings and not ids:
        return File(file.origin, rows[0].transcript(), "misheard JSON")
    check_unique(file.origin, ids, range(1, len(ids) + 1))
    names = dict.fromkeys(name for row in rows for name in row.labels)
    side = replace(
        Side.of((row.transcript() for row in rows), ids or None),
        columns={name: [row.labels.get(name, "") for row in rows] for name in names},
        **reference.model_dump(exclude={"misheard_reference", "utterances"}),
    )
    return File(file.origin, side, f"misheard JSON, {plural(len(rows), 'utterance')}")


def write_reference_json(speech: Speech) -> str:
    """Return the JSON of a side, or of one transcript, which is a recording without an id."""
    side = speech if isinstance(speech, Side) else replace(Side.of([speech]), are_recordings=True)
    reference = _Reference(
        misheard_reference=1,
        are_recordings=side.are_recordings,
        time_marks=side.time_marks,
        has_alternatives=side.has_alternatives,
        utterances=[
            _Utterance.of(
                row, side.ids[at] if side.ids else None, {name: own[at] for name, own in side.columns.items()}
            )
            for at, row in enumerate(side)
        ],
    )
    return reference.model_dump_json(indent=1, exclude_defaults=True)
