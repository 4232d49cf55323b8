"""What misheard says when it refuses, and when it goes on but has something to mention."""

from dataclasses import dataclass


class MisheardError(ValueError):
    """Input that cannot be scored. `detail` gives the cause and the cure in one sentence."""

    def __init__(self, detail: str, code: str, field: str | None = None) -> None:
        super().__init__(detail, code, field)
        self.detail, self.code, self.field = detail, code, field

    def __str__(self) -> str:
        return self.detail


class LimitError(MisheardError):
    """Input past one of the stated limits."""


class UnavailableError(MisheardError):
    """The server cannot take the work now. Nothing is wrong with the input."""


class ColumnsError(MisheardError):
    """A table whose reference or hypothesis column is unclear. `columns` lists what it has."""

    def __init__(self, detail: str, code: str, field: str | None = None, columns: tuple[str, ...] = ()) -> None:
        super().__init__(detail, code, field)
        self.columns = columns


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that was assumed, left out or suspect."""

    code: str
    """For programs to tell notices apart."""
    message: str
    """The notice in a sentence."""
    names: tuple[str, ...] = ()
    """All the files or ids that it is about, where the message names only the first few."""
