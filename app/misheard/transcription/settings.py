"""What must be the same for every row of one output."""

import os
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True, slots=True)
class Settings:
    model: str
    language: str | None = None

    @classmethod
    def from_typed(cls, model: str, language: str | None) -> Self:
        """One spelling for each: a folder's whole path, and `pt` for `pt-BR`."""
        if os.path.isdir(model):  # noqa: PTH112  Path would take an empty name for the current folder.
            model = os.path.realpath(model)
        base_language = (language or "").replace("_", "-").partition("-")[0].strip().lower()
        return cls(model, None if base_language in ("", "auto") else base_language)
