"""A command that cannot finish says why, loses nothing, and never exits with 0 or 1."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from misheard.cli import main, score
from web.asking import eventually

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc, signals and resource limits")

SCORE = [sys.executable, "-m", "misheard", "score"]
PAIR = ["said.txt", "heard.txt"]


@pytest.fixture(autouse=True)
def _inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("said.txt").write_text("shut the gate")
    Path("heard.txt").write_text("shut a gate")


def run(*words, **how):
    return subprocess.run([*SCORE, *words], **{"stderr": subprocess.PIPE, "encoding": "utf-8", **how}, check=False)


def nearly_full_disk():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("shape", [["--json"], []], ids=["export", "summary"])
def test_output_that_is_cut_short_is_a_failure(shape, unbuffered, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    with Path("out").open("wb") as out:
        finished = run(*PAIR, *shape, stdout=out, preexec_fn=nearly_full_disk)
    assert (finished.returncode, finished.stderr) == (2, "misheard: Cannot write the output: file too large.\n")


def test_a_failed_output_leaves_the_earlier_report():
    Path("report.json").write_text("earlier")
    finished = run(*PAIR, "--output", "report.json", preexec_fn=nearly_full_disk)
    assert (finished.returncode, Path("report.json").read_text()) == (2, "earlier")
    assert {path.name for path in Path().iterdir()} == {*PAIR, "report.json"}


def test_a_replaced_report_keeps_its_mode_and_its_link():
    Path("report.json").touch(0o600)
    Path("latest.json").symlink_to("report.json")
    assert main(["score", *PAIR, "--output", "latest.json"]) == 0
    assert Path("report.json").read_text().startswith("{")
    assert Path("report.json").stat().st_mode & 0o777 == 0o600


def test_an_output_can_be_a_pipe():
    assert run(*PAIR, "--json", "--output", "/dev/stdout", stdout=subprocess.PIPE).stdout.startswith("{")


@pytest.mark.parametrize("link", [os.link, os.symlink])
@pytest.mark.parametrize("hypothesis", ["north", "north/said.txt"])
def test_an_input_is_not_overwritten_under_another_name(link, hypothesis, capfd):
    Path("north").mkdir()
    Path("heard.txt").rename("north/said.txt")
    link("north/said.txt", "report.txt")
    assert main(["score", "said.txt", hypothesis, "--output", "report.txt"]) == 2
    assert "is one of the inputs" in capfd.readouterr().err
    assert Path("north/said.txt").read_text() == "shut a gate"


def test_a_closed_output_is_a_failure():
    finished = run(*PAIR, preexec_fn=lambda: os.close(1))
    assert (finished.returncode, finished.stderr) == (2, "misheard: Cannot write the output: it is closed.\n")


def test_a_reader_that_has_left_needs_no_message():
    reading, writing = os.pipe()
    os.close(reading)
    finished = run(*PAIR, stdout=writing)
    os.close(writing)
    assert (finished.returncode, finished.stderr) == (141, "")


@pytest.mark.parametrize("harm", [lambda: os.close(2), lambda: os.dup2(os.open("/dev/full", os.O_WRONLY), 2)])
def test_a_refusal_that_cannot_be_told_keeps_its_exit_code(harm):
    finished = run("said.txt", "absent.txt", stdout=subprocess.PIPE, preexec_fn=harm)
    assert (finished.returncode, finished.stdout) == (2, "")


@pytest.mark.parametrize(("error", "said"), [(MemoryError, "not enough memory"), (KeyError, "is a bug")])
def test_a_crash_does_not_pass_for_a_threshold(error, said, monkeypatch, capfd):
    def crash(arguments):
        raise error

    monkeypatch.setattr(score, "run", crash)
    assert main(["score", *PAIR]) == 2
    complaints = capfd.readouterr().err
    assert said in complaints
    assert ("Traceback" in complaints) == (error is KeyError)


@pytest.mark.parametrize("export", ["utterances", "errors", "json"])
def test_an_export_cannot_control_a_terminal(export):
    Path("heard.txt").write_text("shut a\x1b]0;b\x07\x9b2J\u202ec gate")
    screen, terminal = os.openpty()
    assert run(*PAIR, "--export", export, "--include", "utterances", stdout=terminal).returncode == 0
    shown = os.read(screen, 2**16).decode()
    os.close(terminal)
    os.close(screen)
    assert "2J" in shown
    assert not set("\x1b\x07\x9b\u202e") & set(shown)


@pytest.fixture
def long_run():
    """A command that is sharing a test set among processes, and one of those."""
    Path("set.csv").write_text("ref,hyp\n" + "shut the side gate at five,shut a wide gate at nine\n" * 200_000)
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*SCORE, "set.csv"], start_new_session=True, **streams) as command:

        def workers():
            children = Path(f"/proc/{command.pid}/task/{command.pid}/children").read_text().split()
            return [int(pid) for pid in children if "spawn_main" in Path(f"/proc/{pid}/cmdline").read_text()]

        yield command, eventually(workers)[0]
        command.kill()


def test_a_killed_worker_is_a_failure(long_run):
    command, worker = long_run
    os.kill(worker, signal.SIGKILL)
    _, complaints = command.communicate(timeout=60)
    assert (command.returncode, complaints.count("\n")) == (2, 1)
    assert "was killed" in complaints


def test_ctrl_c_ends_it_quietly_however_often_it_is_pressed(long_run):
    command, _ = long_run

    def press():
        os.killpg(command.pid, signal.SIGINT)
        time.sleep(0.02)
        return command.poll()

    assert eventually(press) in (130, -signal.SIGINT)
    # The workers share its output, which therefore ends only once they are gone.
    assert command.communicate(timeout=60) == ("", "")


def test_a_killed_command_leaves_no_worker_behind(long_run):
    command, _ = long_run
    command.kill()
    assert command.communicate(timeout=60)[0] == ""
