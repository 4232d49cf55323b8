import json
import subprocess
import sys
from pathlib import Path

import pytest

import misheard
from misheard.cli import main

SAID = "Please do not pay Ms. Okafor before Friday, or ever."


def rates(printed):
    return {system["name"]: system["wer"] for system in json.loads(printed)["systems"]}


def test_the_summary_has_the_figure_the_critical_errors_and_the_signature(score):
    status, printed, complaints = score("said.txt", "north.txt")
    assert (status, complaints) == (0, "")
    assert printed.startswith("north has a WER of 10.00%")
    assert "“not”" in printed
    assert printed.splitlines()[-1].startswith(f"misheard:{misheard.__version__}|normalizer:standard")


def test_json_is_what_python_gives(score):
    _, printed, _ = score("said.txt", "north.txt", "south.txt", "--json")
    assert rates(printed) == {"north": 0.1, "south": 0.3}
    assert json.loads(printed) == misheard.evaluate_files("said.txt", ["north.txt", "south.txt"]).to_dict()


def test_options_are_flags_with_dashes(score):
    _, printed, _ = score("said.txt", "south.txt", "--json", "--merge-compounds", "--equivalents", "ever = never")
    assert rates(printed) == {"south": 0}


def test_a_flag_that_takes_one_value_is_refused_with_two(score):
    status, _, complaints = score("said.txt", "north.txt", "--normalizer=none", "--normalizer=basic")
    assert (status, complaints) == (2, "misheard: --normalizer is given twice, and takes one value.\n")


def test_a_refusal_names_the_flag_and_leaves_the_users_headers_alone(score):
    Path("both.csv").write_text("left,group_by\ngo,no\n")
    assert "set --reference-column to one of “left” and “group_by”" in score("both.csv")[2]


def test_a_gate_fails_where_a_systems_column_is_empty(score):
    Path("both.csv").write_text("reference,old,new\nshut the gate,shut the gate,\nfeed the cat,feed the cat,\n")
    status, _, complaints = score("both.csv", "--max-wer=10%")
    assert status == 1
    assert "no transcripts in “new”" in complaints


def test_folders_pair_by_name(score):
    for folder, texts in {"truth": ["shut the gate", "go"], "west": ["shut a gate", "go"]}.items():
        Path(folder).mkdir()
        for name, text in zip(("a.txt", "b.txt"), texts, strict=True):
            Path(folder, name).write_text(text)
    assert rates(score("truth", "west", "--json")[1]) == {"west": 0.25}


def test_tables_that_hold_both_sides_are_each_a_system(score):
    Path("small.csv").write_text("id,text,pred_text\nu1,shut the side gate,shut a wide gate\n")
    Path("large.csv").write_text("id,text,pred_text\nu1,shut the side gate,shut the wide gate\n")
    assert rates(score("small.csv", "--json")[1]) == {"small": 0.5}
    assert rates(score("small.csv", "large.csv", "--json")[1]) == {"small": 0.5, "large": 0.25}


def test_a_first_table_is_the_reference_where_another_lacks_one(score):
    Path("both.csv").write_text("id,text,pred_text\nu1,shut the side gate,shut a wide gate\n")
    Path("new.csv").write_text("id,text\nu1,shut the wide gate\n")
    assert rates(score("both.csv", "new.csv", "--json")[1]) == {"new": 0.25}


@pytest.mark.parametrize(
    ("threshold", "status"),
    [
        ("--max-wer=0.1", 0),
        ("--max-wer=10%", 0),
        ("--max-wer=9.9%", 1),
        ("--max-critical=1", 0),
        ("--max-critical=0", 1),
    ],
)
def test_thresholds_set_the_exit_code(score, threshold, status):
    outcome = score("said.txt", "north.txt", threshold, "--include=")
    assert (outcome[0], "allowed" in outcome[2]) == (status, bool(status))


@pytest.mark.parametrize("rate", ["12", "nan", "-0.1", "low"])
def test_a_threshold_that_would_pass_every_run_is_refused(score, rate):
    status, _, complaints = score("said.txt", "north.txt", f"--max-wer={rate}")
    assert status == 2
    assert "such as 12%" in complaints


def test_an_empty_reference_cannot_pass_a_threshold(score):
    Path("said.txt").write_text("")
    assert score("said.txt", "north.txt", "--max-wer=0.5")[0] == 1


def test_the_outputs_name_chooses_the_export(score):
    _, printed, _ = score("said.txt", "north.txt", "--output", "report.html")
    assert Path("report.html").read_text().lower().startswith("<!doctype html>")
    assert printed.startswith("north has a WER")


def test_an_input_is_never_overwritten(score):
    assert score("said.txt", "north.txt", "--output", "said.txt")[0] == 2
    assert Path("said.txt").read_text() == SAID


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["said.txt", "absent.txt"], "Cannot read “absent.txt”"),
        (["said.txt"], "no reference"),
        (["said.txt", "north.txt", "--language", "english!"], "language code"),
        (["said.txt", "north.txt", "--output", "absent/report.json"], "Cannot write"),
    ],
)
def test_a_refusal_is_one_line_and_exit_code_2(score, words, cause):
    status, printed, complaints = score(*words)
    assert (status, printed, complaints.count("\n")) == (2, "", 1)
    assert cause in complaints


def test_a_transcript_cannot_control_the_terminal(score):
    Path("north.txt").write_text("please do not pay Ms \x1b]0;Oka\x07\u202efore before friday")
    _, printed, _ = score("said.txt", "north.txt", "--terms", "\x1b[2Jpay")
    assert not {"\x1b", "\x07", "\u202e"} & set(printed)


def test_a_large_test_set_shared_among_processes_gives_the_same_sums(score):
    rows = (
        f"u{at},{'shut the side gate ' * 10}now,{'shut the side gate ' * 10}{'no' if at % 4 else 'now'}"
        for at in range(12_000)
    )
    Path("large.csv").write_text("\n".join(["id,reference,hypothesis", *rows]))
    assert rates(score("large.csv", "--json")[1]) == {"large": 9_000 / (12_000 * 41)}


@pytest.mark.parametrize(
    ("words", "unwanted"),
    [
        (["score", "said.txt", "north.txt"], "fastapi uvicorn jinja2 numpy babel tqdm torch misheard.transcription"),
        (["--version"], "pydantic misheard.api"),
    ],
)
def test_a_command_imports_only_what_it_needs(score, words, unwanted):
    program = "import atexit, sys, misheard.cli; atexit.register(lambda: print(*sys.modules)); misheard.cli.main()"
    ended = subprocess.run([sys.executable, "-c", program, *words], capture_output=True, text=True, check=True)
    assert "misheard.cli" in ended.stdout.split()
    assert not set(unwanted.split()) & set(ended.stdout.split())


@pytest.mark.parametrize(
    ("paths", "names"),
    [
        (["work/said.txt", "work/heard.txt"], ["heard"]),
        (["said.txt", "out/whisper.txt"], ["whisper"]),
        (["truth/call.txt", "google/call.txt"], ["google"]),
        (["said.txt", "google/out.txt", "aws/out.txt"], ["google", "aws"]),
        (["results/small.csv"], ["small"]),
    ],
)
def test_a_file_is_named_after_its_folder_only_where_its_own_name_does_not_tell(score, paths, names):
    for path in map(Path, paths):
        path.parent.mkdir(exist_ok=True)
        path.write_text("reference,hypothesis\ngo,no\n" if path.suffix == ".csv" else "go on")
    assert list(rates(score(*paths, "--json")[1])) == names


def in_a_shell(*words, **how):
    command = [sys.executable, "-m", "misheard", *words]
    return subprocess.run(command, stderr=subprocess.PIPE, encoding="utf-8", check=False, **how)


def test_a_redirected_summary_is_utf_8_whatever_the_systems_encoding(score, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    finished = in_a_shell("score", "said.txt", "north.txt", stdout=subprocess.PIPE)
    assert (finished.returncode, finished.stderr) == (0, "")
    assert "“not”" in finished.stdout


def test_a_port_that_cannot_be_is_refused(capfd):
    with pytest.raises(SystemExit, match="2"):
        main(["serve", "--port", "99999"])
    assert "65535" in capfd.readouterr().err
