"""Where some content came from: its name, taken apart, and refusals that point to it."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from misheard.model.errors import MisheardError
from misheard.model.phrasing import quote

Field = Literal["reference", "hypothesis"]

RECORDING_EXTENSIONS = frozenset(
    {"wav", "flac", "mp3", "m4a", "aac", "ogg", "oga", "opus", "wma", "aif", "aiff", "amr", "sph", "pcm", "caf"}
    | {"au", "w64", "wave", "m4b", "mka"}
    | {"mp4", "m4v", "mov", "mkv", "webm", "avi", "wmv", "mpg", "mpeg", "3gp"}
)
# Only these are cut from a name, so that `whisper-v3.5` and `test.clean` stay whole.
_KNOWN_EXTENSIONS = RECORDING_EXTENSIONS | (
    {"txt", "text", "md", "lab", "out", "log", "nlp", "docx", "srt", "vtt", "sbv", "json", "jsonl", "ndjson"}
    | {"csv", "tsv", "tab", "psv", "xlsx", "xlsm", "xls", "trn", "stm", "ctm", "rttm", "ref", "hyp", "zip", "gz"}
    | {"pdf", "doc", "rtf", "odt", "html", "xml", "ods", "textgrid", "eaf", "ttml", "dfxp", "itt", "json3"}
)
_DEEPEST_PATH = 32

LOCKED = "is locked with a password: save it without one"


def without_recording_extension(name: str) -> str:
    stem, _, extension = name.rpartition(".")
    return stem if stem and extension.lower() in RECORDING_EXTENSIONS else name


@dataclass(frozen=True)
class Origin:
    name: str
    field: Field
    system: str = ""
    """The system's name, where the user gave one."""
    is_loose: bool = False

    @cached_property
    def path(self) -> tuple[str, ...]:
        parts = [part for part in re.split(r"[/\\]", self.name) if part not in ("", ".")]
        return tuple(parts[-_DEEPEST_PATH:]) or (self.field,)

    @cached_property
    def folders(self) -> tuple[str, ...]:
        """An archive or a workbook is a folder of what it holds."""
        return tuple(re.sub(r"(?i)(?<=.)\.(zip|gz|xls[xm]?|ods)$", "", folder) for folder in self.path[:-1])

    @cached_property
    def extension(self) -> str:
        stem, _, extension = self.path[-1].rpartition(".")
        return extension.lower() if stem else ""

    @cached_property
    def stem(self) -> str:
        """`call-7` for `call-7.txt`, and for `call-7.wav.txt`."""
        name = self.path[-1]
        return without_recording_extension(name.rpartition(".")[0] if self.extension in _KNOWN_EXTENSIONS else name)

    def inside(self, member: str) -> "Origin":
        return Origin(f"{self.name}/{member}", self.field, self.system)

    def place(self, line: int | None = None) -> str:
        """`“call-7.srt”, line 12`. A long path keeps its end, which says most."""
        name = quote(self.name if len(self.name) <= 60 else f"…{self.name[-59:]}")
        return name if line is None else f"{name}, line {line},"

    def refusal(self, problem: str, code: str, line: int | None = None) -> MisheardError:
        """`problem` goes on from the place: "is a PDF: copy its text out"."""
        return MisheardError(f"{self.place(line)} {problem}.", code, self.field)
