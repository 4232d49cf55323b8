import json
from pathlib import Path
from typing import NamedTuple

import pytest

from misheard.cli import main
from misheard.model.transcript import Segment, Transcript
from misheard.transcription import extra
from misheard.transcription.recordings import Recognition, UnreadableRecordingError


class Outcome(NamedTuple):
    status: int
    said: str


class Project:
    """A folder with a manifest and an output, and the command to run on them."""

    def __init__(self, folder, capfd):
        self.folder, self._capfd = folder, capfd
        self.manifest, self.output = folder / "manifest.jsonl", folder / "out.jsonl"

    def list(self, *rows):
        self.manifest.write_text("".join(json.dumps(row) + "\n" for row in rows))

    def run(self, *options, source=None, model="tiny"):
        words = ["transcribe", str(source or self.manifest), "--output", str(self.output), "--model", model, *options]
        status = main(words)
        printed, said = self._capfd.readouterr()
        assert printed == ""
        return Outcome(status, said)

    @property
    def rows(self):
        return [json.loads(line) for line in self.output.read_bytes().splitlines()]

    def column(self, field):
        return [row.get(field) for row in self.rows]


class Parrot:
    """A recognizer for "recordings" that are text files: it hears their words, one a second."""

    def __init__(self):
        self.heard = []
        self.loads = 0
        self.before = {}
        """By file name, something to do when that file's turn comes."""

    def load(self, settings):
        self.loads += 1
        return self

    def __call__(self, recording, progress):
        self.before.pop(recording.path.name, lambda: None)()
        self.heard.append(recording.path.name)
        if not recording.path.exists():
            raise UnreadableRecordingError("No such file.")
        words = recording.path.read_text().split()[int(recording.offset) :]
        words = words[: int(recording.duration or len(words))]
        progress(len(words))
        segments = [Segment(f" {word}", at, at + 1) for at, word in enumerate(words)]
        return Recognition(Transcript.of(segments, ""), len(words))


@pytest.fixture
def project(tmp_path, capfd):
    return Project(tmp_path, capfd)


@pytest.fixture
def parrot(monkeypatch):
    parrot = Parrot()
    monkeypatch.setattr(extra, "require_extra", lambda: None)
    monkeypatch.setattr(extra, "load_recognizer", parrot.load)
    return parrot


@pytest.fixture
def three_clips(project, parrot):
    """`a.wav`, `b.wav` and `c.wav`, in which the parrot hears "one", "twö" and "three"."""
    spoken = {"a.wav": "one", "b.wav": "twö", "c.wav": "three"}
    for name, word in spoken.items():
        Path(project.folder, name).write_text(word)
    project.list(*({"audio_filepath": name, "text": word} for name, word in spoken.items()))
    return project
