"""Failing a CI job on a system that got worse."""

import json
from pathlib import Path

import pytest


def write_run(name, extra_words, rows=range(12)):
    lines = [
        {"id": f"u{at}", "speaker": at, "text": f"go home {at}", "pred_text": f"go home {at}" + " now" * extra_words}
        for at in rows
    ]
    Path(f"{name}.jsonl").write_text("\n".join(map(json.dumps, lines)))
    return f"{name}.jsonl"


def test_only_a_worse_system_fails(score):
    runs = write_run("old", 2), write_run("new", 1)
    assert score(*runs, "--baseline", "old", "--fail-if-worse")[0] == 0
    status, printed, complaints = score(*runs, "--baseline", "new", "--fail-if-worse")
    assert status == 1
    assert "old (66.67%) is worse than the baseline, new (33.33%)" in complaints
    assert "12 utterances got worse and 0 got better" in printed


def test_where_no_test_can_be_made_any_higher_wer_fails(score):
    status, _, complaints = score("said.txt", "north.txt", "south.txt", "--baseline", "north", "--fail-if-worse")
    assert status == 1
    assert "No test can be made" in complaints


def test_thresholds_leave_the_baseline_out(score):
    runs = write_run("old", 2), write_run("new", 1)
    assert score(*runs, "--max-wer", "50%")[0] == 1
    assert score(*runs, "--max-wer", "50%", "--baseline", "old")[0] == 0


@pytest.mark.parametrize("gate", [["--fail-if-worse"], ["--max-wer", "900%"], ["--max-critical", "99"]])
@pytest.mark.parametrize("short", ["old", "new"])
def test_missing_utterances_fail_a_gated_run(score, gate, short):
    runs = [write_run(name, extra, range(11 if name == short else 12)) for name, extra in (("old", 5), ("new", 0))]
    assert score(*runs, "--baseline", "old")[0] == 0
    status, _, complaints = score(*runs, "--baseline", "old", *gate)
    assert status == 1
    assert "u11" in complaints


@pytest.mark.parametrize("flags", [["--fail-if-worse"], ["--baseline", "nobody"]])
def test_a_gate_without_its_baseline_is_refused(score, flags):
    assert score("said.txt", "north.txt", "south.txt", *flags)[0] == 2


@pytest.mark.parametrize("speakers", range(4, 10))
@pytest.mark.parametrize("rivals", [1, 2, 4])
def test_a_system_that_is_worse_for_every_speaker_fails_however_many_are_compared(score, speakers, rivals):
    runs = [write_run(f"run{extra}", extra, range(speakers)) for extra in range(rivals + 1)]
    status, _, complaints = score(*runs, "--baseline", "run0", "--fail-if-worse")
    assert (status, len(complaints.splitlines())) == (1, rivals)


def write_timed_files():
    Path("said.stm").write_text("call 1 ana 0 2 shut the gate\ncall 1 ben 2 4 feed the cat\n")
    Path("words.stm").write_text("call 1 x 0 2 shut a gate\ncall 1 y 2 4 feed the cat\n")
    for name, seconds in (("close", 3), ("far", 1)):
        Path(f"{name}.rttm").write_text(f"SPEAKER call 1 0 {seconds} <NA> <NA> x <NA> <NA>\n")


@pytest.mark.parametrize("baseline", ["words", "close"])
def test_words_and_times_alone_cannot_be_each_others_baseline(score, baseline):
    write_timed_files()
    status, _, complaints = score("said.stm", "words.stm", "close.rttm", "--baseline", baseline)
    assert status == 2
    assert "only times and no words in “close”" in complaints


def test_systems_with_times_alone_are_held_to_their_der(score):
    write_timed_files()
    files = "said.stm", "close.rttm", "far.rttm"
    assert [score(*files, "--baseline", name, "--fail-if-worse")[0] for name in ("close", "far")] == [1, 0]


def test_a_flag_with_no_figure_to_check_fails(score):
    write_timed_files()
    status, _, complaints = score("said.stm", "close.rttm", "--max-critical", "0")
    assert (status, "times alone" in complaints) == (1, True)
    Path("said.txt").write_text("[silence]")
    status, _, complaints = score("said.txt", "north.txt", "south.txt", "--baseline", "north", "--fail-if-worse")
    assert (status, "south has no rate" in complaints) == (1, True)
