"""The values of the `format` option."""

from typing import Literal

Format = Literal["auto", "text"]
