"""What callers send. Python's keywords, the API's JSON and the pages' forms are all checked by these."""

from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, model_validator

from misheard.errors import MisheardError
from misheard.options import Input, Options


def _whole(text: str) -> str:
    if not text.isascii():
        try:
            text.encode()
        except UnicodeEncodeError:
            raise ValueError("it holds half of a surrogate pair, which is not text") from None
    return text


def _not_a_truth_value(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("input should be a whole number")
    return value


Text = Annotated[str, AfterValidator(_whole)]
Utterances = list[Text] | dict[Text, Text]
Label = Annotated[Text, BeforeValidator(lambda label: str(label) if isinstance(label, int) else label, str | int)]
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
    systems: dict[Text, Utterances] = Field(min_length=1, description="Name → utterances, shaped like the reference.")
    groups: list[Label] | dict[Text, Label] | None = Field(
        default=None, description="Each utterance's speaker or recording, shaped like the reference."
    )
