"""The main page's form. The server keeps no state, so the browser sends all of it again for every view."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Self
from urllib.parse import parse_qsl

from misheard.model.corpus import Corpus, Side, Source
from misheard.model.errors import ColumnsError, LimitError, MisheardError
from misheard.model.limits import limits
from misheard.model.option_strings import options_from
from misheard.model.options import Options
from misheard.pairing import pair_sources
from misheard.pairing.segments import rejoined
from misheard.pairing.sources import DRAFT_NAME
from misheard.readers.channels import RECORDING
from misheard.references.corrections import Corrected, correct, read_corrections
from misheard.web.pages.examples import EXAMPLES, REFERENCE
from misheard.web.pages.posted import Posted
from misheard.web.pages.view import ViewState

# These name something in the input, so the page clears them when that input goes.
CHOICES_OF_INPUT = ("reference_column", "hypothesis_column", "group_column", "group_by")
# The settings that hold an item to a line. A button adds to these, where it would replace any other.
LIST_FIELDS = ("equivalents", "terms", "keep", "leave_out")

_OPTION_FIELDS = [name for name in Options.model_fields if name not in ("include", "baseline")]
_TRANSCRIPT_FIELD = re.compile(r"hypothesis(-\d+)?")


@dataclass(frozen=True, slots=True)
class Box:
    """Where one text is pasted, or its files are dropped."""

    text: str = ""
    name: str = ""
    files: Sequence[Source] = ()

    def __bool__(self) -> bool:
        return bool(self.files or self.text.strip())

    @property
    def digest(self) -> str:
        digest = hashlib.blake2b(digest_size=8)
        for name, content, system, _ in self.sources(""):
            digest.update(repr((name, system, len(content))).encode())
            digest.update(content.encode() if isinstance(content, str) else content)
        return digest.hexdigest()

    def sources(self, label: str) -> list[Source]:
        return [file._replace(system=self.name) for file in self.files] or [Source(label, self.text, self.name)]


@dataclass(frozen=True, slots=True)
class CompareForm:
    reference: Box
    transcripts: Sequence[Box]
    settings: Mapping[str, str]
    state: ViewState
    search: str
    wants_result: bool
    """A button asked for a result. While someone only types, a side that is still empty is waited for."""
    corrections: str = ""
    checked: str = ""
    """The digest of the draft that the user has said is checked."""

    @classmethod
    def read(cls, posted: Posted) -> Self:
        fields = posted.fields

        def box(name: str) -> Box:
            return Box(
                fields.get(name, ""), fields.get(f"{name}_name", "").strip(), posted.files.get(f"{name}_files", ())
            )

        transcripts = [box(name) for name in fields if _TRANSCRIPT_FIELD.fullmatch(name)] or [Box()]
        reference = box("reference")
        if "add_system" in fields and len(transcripts) < limits().max_systems:
            transcripts.append(Box())
        if example := EXAMPLES.get(fields.get("example", "")):
            reference, transcripts = Box(REFERENCE), [Box(text, name) for name, text in example.items()]
        settings = {name: fields.get(name, "") for name in _OPTION_FIELDS}
        for key, value in parse_qsl(fields.get("set", ""), keep_blank_values=True):
            if (name := key.removeprefix("-")) in settings:
                settings[name] = _edited_list(settings[name], key, value) if name in LIST_FIELDS else value
        state = ViewState().updated(fields.get("state", "")).updated(fields.get("go") or fields.get("set", ""))
        wants_result = not fields.keys().isdisjoint(("compare", "go", "set", "export"))
        search, corrections, checked = (fields.get(name, "").strip() for name in ("search", "corrections", "checked"))
        return cls(reference, transcripts, settings, state, search, wants_result, corrections, checked)

    @property
    def options(self) -> Options:
        return options_from(self.settings.items())

    @property
    def in_use(self) -> list[str]:
        """The names of the settings that are not at their defaults."""
        return [name for name, value in self.settings.items() if value not in ("", Options.model_fields[name].default)]

    @property
    def digest(self) -> str:
        """A hash of all that can change a figure. While it stays the same, only the open view is drawn again."""
        boxes = [box.digest for box in (self.reference, *self.transcripts)]
        inputs = self.settings, boxes, self.corrections, self.checked
        return hashlib.blake2b(repr(inputs).encode(), digest_size=8).hexdigest()

    @property
    def is_draft(self) -> bool:
        """Whether the reference was drafted from the transcripts. The file's name says so, even after a download."""
        return any(DRAFT_NAME in file.name for file in self.reference.files)

    @property
    def awaits_check(self) -> bool:
        return self.is_draft and self.checked != self.reference.digest

    @property
    def heard(self) -> list[list[Source]]:
        """What each Transcript box holds, if anything."""
        several = len(self.transcripts) > 1
        numbered = enumerate(self.transcripts, 1)
        return [box.sources(f"Transcript {at}" if several else "Transcript") for at, box in numbered if box]

    def corrected(self) -> Corrected | None:
        """Return the boxes' contents, paired and corrected, or None while there is nothing to score yet."""
        if (corpus := self._corpus()) is None:
            return None
        if self.is_draft:
            # A draft is meant to start as a copy of a transcript.
            corpus = replace(corpus, notices=[notice for notice in corpus.notices if notice.code != "same_file"])
        return correct(corpus, read_corrections(self.corrections))

    def reference_to_write(self, corrected: Corrected) -> Side:
        """Return the corrected reference. STM that was scored a segment at a time is whole again."""
        rows = corrected.corpus.reference
        if RECORDING not in rows.columns or rows.time_marks or not rows.segments:
            return rows
        whole = replace(self, settings={**self.settings, "pairing": "document"})._corpus()
        return rejoined(rows, whole.reference) if whole and whole.reference.time_marks == "segments" else rows

    def _corpus(self) -> Corpus | None:
        # The page has its own check of a draft.
        pair = partial(pair_sources, options=self.options, allows_draft=True)
        hypotheses = [source for box in self.heard for source in box]
        references = self.reference.sources("Reference")
        if self.reference and hypotheses:
            return pair(references, hypotheses)
        if not self.reference and not hypotheses:
            return None
        # One box alone may hold a table with both sides.
        alone = hypotheses or references
        has_files = any(isinstance(source.content, bytes) for source in alone)
        try:
            return pair([], alone)
        except MisheardError as error:
            if self._has_own_fault(error, has_files):
                raise
        if not self.wants_result or has_files:
            return None
        return pair(references, hypotheses or [Source("Transcript", "")])

    def _has_own_fault(self, error: MisheardError, has_files: bool) -> bool:
        """Whether a lone box has a fault of its own, and does not merely lack the other side."""
        if isinstance(error, ColumnsError):
            # A table of references alone has no column of transcripts, and needs none.
            return self.wants_result or not self.reference or error.field != "hypothesis_column"
        return isinstance(error, LimitError) or (has_files and error.code != "no_reference")


def _edited_list(text: str, key: str, line: str) -> str:
    """Return a list with a line added, or taken out for a key that starts with "-". An empty line clears the list."""
    others = [each for each in text.splitlines() if each.strip() and each != line] if line else []
    return "\n".join(others if key.startswith("-") else [*others, line])
