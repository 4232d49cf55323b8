"""Everything that can change a figure, and the signature that records it."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.metadata import version
from typing import Annotated, Any, Literal, Self, TypedDict

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from misheard.model.errors import MisheardError
from misheard.model.formats import Format
from misheard.model.function_normalizer import FunctionNormalizer
from misheard.model.limits import enforce
from misheard.model.phrasing import quote
from misheard.version import __version__

NormalizerName = Literal["standard", "basic", "none", "whisper", "whisper-basic", "jiwer"]
Pairing = Literal["auto", "document", "lines", "ids"]
GroupBy = Literal["auto", "row", "file", "folder", "prefix"]
Section = Literal[
    "cer", "alignment", "differences", "critical", "normalization", "formatting", "utterances", "word_pairs", "speakers"
]

# What `include` stands for when it is not given.
COMPARE_SECTIONS: tuple[Section, ...] = ("cer", "alignment", "differences", "critical", "speakers")
EVALUATE_SECTIONS: tuple[Section, ...] = ("cer", "critical", "speakers")

Phrase = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
LanguageTag = Annotated[str, StringConstraints(pattern=r"^(auto|[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,3})$")]

# The libraries whose version can change the words that a normalizer gives.
_LIBRARIES = {"whisper": "whisper-normalizer", "whisper-basic": "whisper-normalizer", "jiwer": "jiwer"}

_HINTS = {
    "language": "use auto, or a language code such as en or pt-BR",
    "equivalents": "give each group two or more phrases of up to 200 characters, as in Steven = Stephen",
}


class Input(BaseModel):
    """Values from a caller, checked once on the way in."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def checked(cls, values: Mapping[str, object] | bytes) -> Self:
        """From keywords, or from JSON."""
        try:
            return cls.model_validate_json(values) if isinstance(values, bytes) else cls.model_validate(values)
        except ValidationError as error:
            raise refusal_for(error.errors()[0]) from None


class Options(Input):
    normalizer: NormalizerName | SkipJsonSchema[FunctionNormalizer] = Field(
        default="standard", description="How the texts are made comparable."
    )
    language: LanguageTag = Field(default="auto", description="The language whose rules apply. `auto` detects it.")
    ignore_fillers: bool = Field(default=False, description="Leave out “um”, “uh” and their kin.")
    merge_compounds: bool = Field(default=False, description="Let “white paper” match “whitepaper”.")
    equivalents: tuple[Annotated[tuple[Phrase, ...], Field(min_length=2)], ...] = Field(
        default=(), description="Groups of words or phrases that count as equal."
    )
    terms: tuple[Phrase, ...] = Field(default=(), description="Words or phrases whose errors are critical.")
    keep: tuple[Phrase, ...] = Field(default=(), description="Labels or titles that look like no speech, but are.")
    leave_out: tuple[Phrase, ...] = Field(default=(), description="Speaker labels or whole lines that are not speech.")
    format: Format = Field(default="auto", description="`text` takes the input literally; other values name a reader.")
    pairing: Pairing = Field(default="auto", description="Score as one document, line by line, or by utterance ids.")
    reference_column: Phrase | None = Field(default=None, description="The column of a table that holds the reference.")
    hypothesis_column: Phrase | None = Field(
        default=None, description="The column of a table that holds the transcript."
    )
    group_column: Phrase | None = Field(
        default=None, description="The column that names each row's recording or speaker."
    )
    group_by: GroupBy = Field(
        default="auto",
        description="The statistics' independent units: each row, file or folder, or the start of each id.",
    )
    baseline: Phrase | None = Field(default=None, description="The system that the others are compared with.")
    collar: float = Field(
        default=0, ge=0, le=10, description="Seconds on each side of a reference turn's edges that DER does not score."
    )
    include: tuple[Section, ...] | None = Field(
        default=None, description="The costly sections wanted. An empty list gives counts and rates alone."
    )

    @field_validator("normalizer", mode="before")
    @classmethod
    def _function_as_normalizer(cls, given: object) -> object:
        return FunctionNormalizer.of(given) if callable(given) else given

    @field_validator("terms", "keep", "leave_out")
    @classmethod
    def _few_enough_terms(cls, terms: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        enforce("max_terms", len(terms), info.field_name)
        return tuple(dict.fromkeys(terms))

    @field_validator("equivalents")
    @classmethod
    def _few_enough_equivalents(cls, groups: tuple[tuple[str, ...], ...]) -> tuple[tuple[str, ...], ...]:
        enforce("max_terms", sum(map(len, groups)), "equivalents")
        return groups

    @model_validator(mode="after")
    def _one_kind_of_unit(self) -> Self:
        if self.group_column and self.group_by != "auto":
            detail = "Both group_column and group_by choose the units: set only one."
            raise MisheardError(detail, "invalid_field", "group_by")
        return self

    @property
    def base_language(self) -> str:
        """`pt` for `pt-BR`. Until a language has been detected, it is English."""
        return "en" if self.language == "auto" else self.language.replace("_", "-").partition("-")[0].lower()

    @property
    def sections(self) -> frozenset[Section]:
        return frozenset(self.include or ())

    def replace(self, **changes: object) -> Self:
        """A copy with some options changed. They are not checked again."""
        return self.model_copy(update=changes)

    @property
    def signature(self) -> str:
        return self.signature_for([self.base_language])

    def signature_for(self, languages: Sequence[str], libraries: Sequence[str] = ()) -> str:
        """One line with every setting and version that can change the figure. `libraries` are the languages' own."""
        settings = {
            "misheard": __version__,
            "normalizer": str(self.normalizer),
            "language": "+".join(languages),
            "fillers": "ignored" if self.ignore_fillers else "counted",
            "compounds": "merged" if self.merge_compounds else "apart",
            "equivalents": _fingerprint(sorted(" = ".join(sorted(group)) for group in self.equivalents)),
            "terms": _fingerprint(sorted(self.terms)),
            "format": self.format,
            "pairing": self.pairing,
        }
        for column in ("reference_column", "hypothesis_column", "group_column"):
            if name := getattr(self, column):
                settings[column] = " ".join(name.split())
        if self.group_by != "auto":
            settings["group_by"] = self.group_by
        for name in ("keep", "leave_out"):
            if phrases := getattr(self, name):
                settings[name] = _fingerprint(sorted(phrases))
        if self.collar:
            settings["collar"] = f"{self.collar:g}"
        for name in filter(None, (_LIBRARIES.get(str(self.normalizer)), *libraries, "rapidfuzz")):
            settings[name] = _installed_version(name)
        return "|".join(f"{name}:{value}" for name, value in settings.items())


class OptionValues(TypedDict, total=False):
    """`Options` as keywords, for editors and type checkers."""

    normalizer: NormalizerName | Callable[[str], str]
    language: str
    ignore_fillers: bool
    merge_compounds: bool
    equivalents: Sequence[Sequence[str]]
    terms: Sequence[str]
    keep: Sequence[str]
    leave_out: Sequence[str]
    format: Format
    pairing: Pairing
    reference_column: str | None
    hypothesis_column: str | None
    group_column: str | None
    group_by: GroupBy
    baseline: str | None
    collar: float
    include: Sequence[Section] | None


def refusal_for(fault: Mapping[str, Any]) -> MisheardError:
    """One of pydantic's complaints as a refusal, without the input that it would echo."""
    if isinstance(own := fault.get("ctx", {}).get("error"), MisheardError):
        return own
    field = next((part for part in fault["loc"] if isinstance(part, str) and part not in ("body", "query")), None)
    if fault["type"] == "json_invalid" or field is None:
        return MisheardError("The body must be one JSON object of well-formed UTF-8 text.", "invalid_body")
    if fault["type"] == "extra_forbidden":
        return MisheardError(f"There is no field {quote(field)}: check its spelling.", "unknown_field", field[:60])
    if fault["type"] == "missing":
        return MisheardError(f"The field {quote(field)} is missing: add it.", "missing_field", field)
    problem = _HINTS.get(field, fault["msg"].removeprefix("Value error, "))
    if fault["type"] == "tuple_type" and field not in _HINTS:
        problem = "it must be a list"
    if fault["type"] == "string_unicode":
        problem = "it holds half of a surrogate pair, which is not text"
    return MisheardError(f"{quote(field)} is not valid: {problem[0].lower()}{problem[1:]}.", "invalid_field", field)


_installed_version = cache(version)


def _fingerprint(entries: list[str]) -> str:
    """A list of any length in a few characters: its size and the start of its hash."""
    if not entries:
        return "none"
    return f"{len(entries)}#{hashlib.sha256(repr(entries).encode()).hexdigest()[:8]}"
