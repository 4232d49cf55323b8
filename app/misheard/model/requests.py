"""What callers send. Python's keywords, the API's JSON and the pages' forms are all checked by these."""

from collections.abc import Mapping
from typing import Annotated, Any, Self, TypeVar

from pydantic import BeforeValidator, ConfigDict, Field, GetPydanticSchema, model_validator

from misheard.model.containers import plain_test_set
from misheard.model.errors import MisheardError
from misheard.model.options import Input, Options


def _not_a_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("input should be a whole number")
    return value


def _either(shapes: str) -> GetPydanticSchema:
    """One complaint for a union. Otherwise an object with a bad value is told that it should be a list."""
    complaint = {"custom_error_type": "shape", "custom_error_message": f"input should be {shapes}"}
    return GetPydanticSchema(lambda union, schema_of: schema_of(union) | complaint)  # type: ignore[operator]


# With any constraint, pydantic decodes the string, and so refuses half of a surrogate pair.
Text = Annotated[str, Field(min_length=0)]
Item = TypeVar("Item")
# Only the first fault is told, and collecting a million of them takes gigabytes.
Listed = Annotated[list[Item], Field(fail_fast=True)]
Named = Annotated[dict[Text, Item], Field(fail_fast=True)]
Utterances = Annotated[Listed[Text] | Named[Text], _either("a list of texts, or an object of id → text")]
Label = Annotated[Text, BeforeValidator(lambda label: str(label) if isinstance(label, int) else label, str | int)]
Groups = Annotated[Listed[Label] | Named[Label], _either("a list of labels, or an object of id → label")]
Count = Annotated[int, Field(ge=0, le=10**15), BeforeValidator(_not_a_truth_value)]


class CalculateRequest(Input):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"substitutions": 12, "deletions": 5, "insertions": 5, "reference_words": 120}]}
    )

    substitutions: Count = Field(description="Words heard as another word.")
    deletions: Count = Field(description="Words that were said and not heard.")
    insertions: Count = Field(description="Words that were heard and not said.")
    reference_words: Count = Field(description="The words in the reference: at least 1, and at least S + D.")

    @model_validator(mode="after")
    def _possible(self) -> Self:
        if not self.reference_words:
            detail = "A rate needs at least one word in the reference: enter 1 or more."
        elif self.substitutions + self.deletions > self.reference_words:
            detail = "Substitutions and deletions each use up a reference word, so together they cannot exceed N."
        else:
            return self
        raise MisheardError(detail, "impossible_counts", "reference_words")


class CompareRequest(Options):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"reference": "Do not pay Ms. Okafor $15.", "hypothesis": "do pay ms oka for fifty dollars"}]
        }
    )

    reference: Text = Field(description="What was said: plain text, or any text format that misheard reads.")
    hypothesis: Text = Field(description="What the system heard.")


class EvaluateRequest(Options):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {
                    "reference": {"u1": "Lock the side gate.", "u2": "Feed the cat at six."},
                    "systems": {
                        "north": {"u1": "lock the side gate", "u2": "feed the cat at 6"},
                        "south": {"u1": "lock the wide gate", "u2": "feed the cat at sixty"},
                    },
                }
            ]
        }
    )

    reference: Utterances = Field(description="A list of utterances, or id → text.")
    systems: Named[Utterances] = Field(min_length=1, description="Name → utterances, shaped like the reference.")
    groups: Groups | None = Field(
        default=None, description="Each utterance's speaker or recording, shaped like the reference."
    )

    @classmethod
    def from_python(cls, reference: object, systems: Any, groups: object, options: Mapping[str, object]) -> Self:
        """The request for any of Python's containers. `systems` is a dict of them, or a DataFrame."""
        # A checkpoint's number may name a system, and so the baseline.
        baseline = {} if options.get("baseline") is None else {"baseline": str(options["baseline"])}
        return cls.checked({**plain_test_set(reference, systems, groups), **options, **baseline})
