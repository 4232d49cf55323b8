from pathlib import Path

import pytest

from misheard.cli import main


@pytest.fixture
def score(tmp_path, monkeypatch, capfd):
    """Runs `misheard score` in a folder with a reference, and gives the exit code and both streams."""
    monkeypatch.chdir(tmp_path)
    Path("said.txt").write_text("Please do not pay Ms. Okafor before Friday, or ever.")
    Path("north.txt").write_text("please do pay Ms Okafor before friday or ever")
    Path("south.txt").write_text("please do not pay Ms Oka for before friday or never")

    def run(*words):
        try:
            status = main(["score", *words])
        except SystemExit as stopped:
            status = stopped.code
        return status, *capfd.readouterr()

    return run
