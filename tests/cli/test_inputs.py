"""What only a command line can name: standard input, a file of terms, and a function."""

import io
import json
import sys
from pathlib import Path

import pytest


def first_system(printed):
    return json.loads(printed)["systems"][0]


def test_a_dash_is_standard_input(score, monkeypatch):
    for paths in (["said.txt", "-"], ["-", "said.txt"]):
        piped = "please do not pay Ms Okafor before Monday or ever".encode("utf-16")
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(piped)))
        assert first_system(score(*paths, "--json")[1])["wer"] == 0.1
    assert "only once" in score("-", "-")[2]


def test_terms_come_from_a_file(score):
    Path("terms.txt").write_bytes("Okafor\r\nFriday\r\n".encode("utf-8-sig"))
    system = first_system(score("said.txt", "south.txt", "--terms", "terms.txt", "--json")[1])
    assert {term["text"]: term["correct"] for term in system["terms"]} == {"Okafor": 0, "Friday": 1}
    assert "Terms: 50.0% heard right" in score("said.txt", "south.txt", "--terms", "terms.txt")[1]


def test_a_missing_file_of_terms_is_not_taken_for_a_term(score):
    status, _, complaints = score("said.txt", "south.txt", "--terms", "trems.txt")
    assert status == 2
    assert "Cannot read “trems.txt”" in complaints
    assert score("said.txt", "south.txt", "--terms", "Node.js")[0] == 0


@pytest.mark.parametrize("name", ["initials", "Initials"])
def test_the_normalizer_can_be_a_function_or_a_class_in_the_current_folder(score, monkeypatch, name):
    monkeypatch.setattr(sys, "path", list(sys.path))
    Path("own_rules.py").write_text(
        "initials = lambda text: ' '.join(word[0] for word in text.lower().split())\n"
        "class Initials:\n"
        "    def __call__(self, text): return initials(text)\n"
    )
    system = first_system(score("said.txt", "south.txt", "--normalizer", f"own_rules:{name}", "--json")[1])
    assert system["errors"] == 2
    assert f"|normalizer:own_rules:{name}|" in system["signature"]


def test_a_normalizer_that_cannot_be_loaded_is_refused(score):
    status, _, complaints = score("said.txt", "south.txt", "--normalizer", "no_such_module:clean")
    assert status == 2
    assert "Cannot load the normalizer" in complaints


def test_the_summary_shows_the_worst_files_and_keeps_long_names_apart(score):
    systems = [f"whisper-large-v3-finetuned-{step}-steps-on-the-calls-of-last-winter" for step in (1000, 2000)]
    for folder in ("reference", *systems):
        Path(folder).mkdir()
        for at in range(8):
            Path(folder, f"call{at}.txt").write_text("go home" + " now" * (at if folder in systems else 0))
    lines = score("reference", *systems)[1].splitlines()
    header = next(at for at, line in enumerate(lines) if line.startswith("Most errors"))
    assert len(set(lines[header].split()[2:])) == 2
    assert lines[header + 1].split() == ["call7", "350.00%", "350.00%"]
