"""A caller's own function as the normalizer. Python and the command line take one, and the server never does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

from misheard.model.errors import MisheardError


@dataclass(frozen=True)
class FunctionNormalizer:
    function: Callable[[str], str]
    name: str
    """As `module:name`, for the signature."""

    @classmethod
    def of(cls, function: Callable[[str], str]) -> Self:
        """The normalizer, named after the function or, for an object that can be called, after its class."""
        named = function if hasattr(function, "__qualname__") else type(function)
        return cls(function, f"{getattr(named, '__module__', None) or 'builtins'}:{named.__qualname__}")

    def __str__(self) -> str:
        return self.name

    def words(self, text: str) -> list[str]:
        try:
            normalized = self.function(text)
        except Exception as error:
            raise self._refusal(f"raised {type(error).__name__}: mend it, or choose another") from error
        if not isinstance(normalized, str):
            raise self._refusal(f"returned a {type(normalized).__name__}: make it return the text as one string")
        return normalized.split()

    def _refusal(self, problem: str) -> MisheardError:
        return MisheardError(f"The normalizer {self.name} {problem}.", "normalizer_failed", "normalizer")

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, _schema_of: object) -> Any:
        """Only an instance will do, which no JSON or form can make."""
        return {"type": "is-instance", "cls": cls}
