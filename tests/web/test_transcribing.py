import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from web.asking import IN_WORKER, LARGE, Waiting, body, compare, eventually, post, refusal, rigged
from web.stand_in import FAIL, WAIT, spoken

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


@pytest.fixture(scope="module")
def listener():
    with rigged("--model", "test/counter", workers=1, max_seconds=4) as server:
        yield server


def hear(server, audio, media_type="application/octet-stream", **query):
    return post(server, "/transcribe", content=audio, params=query, headers={"Content-Type": media_type})


def texts(reply):
    return [segment["text"] for segment in reply.json()["segments"]]


def waiting(server):
    return Waiting(*eventually(lambda: list(server.log.parent.glob("waiting-*"))))


def test_without_a_model_it_says_how_to_get_one(server, client):
    assert client.get("/transcribe").json()["model"] is None
    reply = hear(server, spoken(1))
    assert refusal(reply) == (422, "no_model", None)
    assert "--model" in reply.json()["detail"]


def test_a_window_is_timed_from_its_position_and_says_where_the_next_starts(listener):
    assert hear(listener, spoken(1, 2, 3), position=160_000).json() == {
        "segments": [{"start": 10, "end": 20, "text": "one"}, {"start": 20, "end": 30, "text": "two"}],
        "position": 480_000,
        "language": "en",
    }


def test_a_language_that_is_sent_is_used(listener):
    assert hear(listener, spoken(1), language="de-AT").json()["language"] == "de"


@pytest.mark.parametrize(("audio", "position"), [(bytes(32_000), 16_000), (b"", 0)], ids=["silence", "nothing"])
def test_silence_has_no_words(listener, audio, position):
    assert hear(listener, audio).json() == {"segments": [], "position": position, "language": None}


def test_what_is_not_a_window_is_refused(listener):
    assert refusal(hear(listener, spoken(1, 2, 3) + b"\0\0"))[:2] == (413, "long_window")
    assert refusal(hear(listener, b"odd"))[:2] == (422, "invalid_body")
    assert refusal(hear(listener, spoken(1), "text/plain"))[:2] == (422, "invalid_body")
    assert refusal(hear(listener, spoken(1), position=-1)) == (422, "invalid_field", "position")


def test_scoring_does_not_wait_behind_the_model(listener):
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(hear, listener, spoken(WAIT))
        model = waiting(listener)
        assert [compare(listener, body(size=size)).json()["errors"] for size in (IN_WORKER, LARGE)] == [1, 1]
        model.let_go()
        assert reply.result().status_code == 200


def test_a_killed_model_costs_one_window(listener):
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(hear, listener, spoken(WAIT))
        model = waiting(listener)
        os.kill(model.pid, signal.SIGKILL)
        assert refusal(reply.result()) == (503, "worker_stopped", None)
        model.let_go()
    assert texts(hear(listener, spoken(2))) == ["two"]


def test_a_window_past_the_deadline_is_given_up_and_its_words_go_to_nobody_else(listener):
    assert refusal(hear(listener, spoken(WAIT))) == (413, "max_seconds", None)
    model = waiting(listener)
    assert model.is_dead()
    model.let_go()
    assert texts(hear(listener, spoken(2))) == ["two"]


def test_a_bug_is_logged_by_its_place_and_without_what_was_heard(listener):
    assert refusal(hear(listener, spoken(FAIL))) == (500, "internal_error", None)
    assert "stand_in.py" in listener.log.read_text()
    assert "zanzibar" not in listener.log.read_text()


def test_a_model_that_cannot_be_had_stops_the_server_before_it_starts(tmp_path):
    command = [sys.executable, "-m", "misheard", "serve", "--port", "0", "--model", tmp_path]
    finished = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert finished.returncode == 2
    assert finished.stderr.splitlines()[-1].startswith("misheard: ")
    assert "Traceback" not in finished.stderr
