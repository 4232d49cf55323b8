import gzip
import os
import select
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from pairing.sending import zipped
from web.asking import (
    IN_WORKER,
    INLINE,
    LARGE,
    at_work,
    begun,
    body,
    compare,
    eventually,
    post,
    refusal,
    reply_on,
    rigged,
)

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")

SECRET = "zanzibar"


@pytest.fixture(scope="module")
def small():
    with rigged(workers=1, max_queue=1, max_queue_bytes=3 * LARGE // 2) as server:
        yield server


@pytest.fixture(scope="module")
def hasty():
    with rigged(max_seconds=2, max_queue_bytes=2 * LARGE) as server:
        yield server


def scores(server, size):
    return compare(server, body(size=size)).json().get("errors") == 1


def test_lighter_work_does_not_wait_behind_heavy_work(small):
    with at_work(small, LARGE):
        assert scores(small, INLINE)
        assert scores(small, IN_WORKER)


def test_a_sentence_in_another_language_waits_behind_neither_lane_and_stalls_nobody(small):
    with at_work(small, IN_WORKER), at_work(small, LARGE):
        assert compare(small, body(language="de")).json()["errors"] == 1
    with at_work(small, INLINE, language="de"):
        assert scores(small, INLINE)


def test_requests_in_turn_go_to_the_worker_that_was_used_last():
    with rigged(workers=2) as server:
        with at_work(server) as first, at_work(server) as last:
            for connection, worker in first, last:
                worker.let_go()
                reply_on(connection)
        with at_work(server) as (_, again):
            assert again.pid == worker.pid


def few_bytes_of_much_work(characters):
    """A long reference, faced by twenty systems that heard nothing."""
    systems = {f"s{number}": [""] for number in range(20)}
    return {"json": {"reference": ["word " * (characters // 5)], "systems": systems, "include": []}}


def packed_rows(count):
    return {"files": {"hypothesis": ("set.csv.gz", gzip.compress(b"ref,hyp\n" + b"yes,no\n" * count))}}


def padded(name, pack):
    return {"files": {"hypothesis": (name, pack("ref,hyp\nyes,no\n" + f"{' ' * 999}\n" * 5_000))}}


@pytest.mark.parametrize(
    ("lane", "path", "sent"),
    [
        (IN_WORKER, "/api/evaluate", few_bytes_of_much_work(3_000)),
        (LARGE, "/api/evaluate", few_bytes_of_much_work(60_000)),
        (LARGE, "/api/evaluate/files", packed_rows(50_000)),
        (LARGE, "/api/evaluate/files", padded("set.zip", lambda text: zipped({"set.csv": text}))),
        (LARGE, "/api/evaluate/files", padded("set.csv.gz", lambda text: gzip.compress(text.encode()))),
    ],
    ids=[
        "under 4 KB",
        "under 400 KB",
        "packed",
        "a zip that is long to read",
        "a gzip that is long to read",
    ],
)
def test_work_that_is_heavier_than_its_bytes_waits_with_the_heavy(small, lane, path, sent):
    with ThreadPoolExecutor() as pool, at_work(small, lane) as (_, worker):
        # The lane is busy and its queue holds one, so of two that reach it, one is turned away.
        replies = [pool.submit(post, small, path, **sent) for _ in range(2)]
        assert refusal(next(as_completed(replies)).result()) == (503, "busy", None)
        worker.let_go()
        [scored] = [reply.result() for reply in replies if reply.result().is_success]
    assert scored.json()["systems"][0]["wer"] == 1


def test_a_killed_worker_costs_one_request(small):
    with at_work(small) as (connection, worker):
        os.kill(worker.pid, signal.SIGKILL)
        assert refusal(reply_on(connection)) == (503, "worker_stopped", None)
    assert scores(small, IN_WORKER)


def test_a_new_worker_imports_nothing_from_the_current_folder(small):
    small.log.with_name("pickle.py").write_text("raise SystemExit")
    with at_work(small) as (connection, worker):
        os.kill(worker.pid, signal.SIGKILL)
        reply_on(connection)
        assert scores(small, IN_WORKER)


def test_work_stops_when_its_client_has_gone(small):
    with at_work(small) as (connection, worker):
        connection.close()
        eventually(worker.is_dead)
    assert scores(small, IN_WORKER)


def test_a_full_queue_turns_work_away_and_does_what_it_holds(small):
    work = body(size=IN_WORKER)
    with at_work(small) as (_, worker), begun(small, work) as one, begun(small, work) as other:
        answered, _, _ = select.select([one.sock, other.sock], [], [], 60)
        turned_away, queued = (one, other) if one.sock in answered else (other, one)
        reply = reply_on(turned_away)
        assert refusal(reply) == (503, "busy", None)
        assert int(reply.headers["retry-after"]) > 0
        worker.let_go()
        assert reply_on(queued).json()["errors"] == 1


def test_the_bytes_in_hand_are_bounded(small):
    with at_work(small, LARGE):
        assert refusal(compare(small, body(size=LARGE))) == (503, "busy", None)
    assert eventually(lambda: scores(small, LARGE))


def test_a_body_that_is_only_announced_takes_no_room(small):
    with begun(small, b"{", {"Content-Length": str(10 * LARGE)}):
        assert eventually(lambda: scores(small, LARGE))


@pytest.mark.skipif(sys.platform != "linux", reason="memory is capped on Linux alone")
@pytest.mark.parametrize("order", ["hoard", "hoard in a library"])
def test_work_that_needs_too_much_memory_is_refused(small, order):
    assert refusal(compare(small, body(order, size=IN_WORKER))) == (413, "max_worker_bytes", None)
    assert scores(small, IN_WORKER)


def test_work_stops_at_the_deadline(hasty):
    with at_work(hasty) as (connection, worker):
        reply = reply_on(connection)
        assert refusal(reply) == (413, "max_seconds", None)
        assert "misheard score" in reply.json()["detail"]
        assert worker.is_dead()
    assert eventually(lambda: scores(hasty, IN_WORKER))


def test_a_body_that_stops_coming_is_given_up(hasty):
    with begun(hasty, b"{", {"Content-Length": "100"}) as connection:
        assert refusal(reply_on(connection)) == (408, "body_stalled", None)


def test_a_body_that_trickles_is_given_up_however_fast_it_began(hasty):
    with begun(hasty, body(size=10 * LARGE), {"Content-Length": str(11 * LARGE)}) as connection:
        assert refusal(compare(hasty, body(size=LARGE))) == (503, "busy", None)
        for _ in range(60):
            if select.select([connection.sock], [], [], 0.5)[0]:
                break
            connection.send(b" ")
        else:
            pytest.fail("The upload is still held.")
        assert refusal(reply_on(connection)) == (408, "body_stalled", None)
        assert refusal(compare(hasty, b"{".ljust(LARGE)))[0] != 503


def test_a_slow_and_steady_body_may_take_longer_than_the_deadline(hasty):
    def pieces():
        for _ in range(12):
            time.sleep(0.25)
            yield b" " * 20_000
        yield body()

    assert compare(hasty, pieces()).json()["errors"] == 1


@pytest.mark.parametrize("size", [INLINE, IN_WORKER])
def test_a_bug_is_logged_by_its_place_and_without_the_transcript(small, size):
    logged = len(small.log.read_text())
    reply = compare(small, body("fail", SECRET, size))
    assert refusal(reply) == (500, "internal_error", None)
    entry = small.log.read_text()[logged:]
    assert "KeyError" in entry
    assert "in obey" in entry
    assert SECRET not in entry + reply.text


@pytest.mark.parametrize("said", ["Wir haben heute sehr viele Gäste im Haus", "我們明天去上海", "今日は３時に会います"])
def test_other_languages_need_no_file_to_be_written(small, said):
    assert post(small, "/api/compare", json={"reference": said, "hypothesis": said}).json()["errors"] == 0


def test_nothing_that_is_sent_is_logged_or_written(small):
    logged = small.log.read_text()
    files = {"reference": (f"{SECRET}.txt", SECRET), "hypothesis": ("long.txt", SECRET.ljust(2**21))}
    broken = {"content": SECRET, "headers": {"Content-Type": "multipart/form-data; boundary=cut"}}
    assert eventually(lambda: post(small, "/api/evaluate/files?export=html", files=files).status_code == 200)
    assert post(small, "/", data={"reference": SECRET, "hypothesis": SECRET}).status_code == 200
    assert post(small, f"/api/evaluate/files?export={SECRET}", files={"hypothesis": SECRET}).status_code == 422
    assert post(small, "/api/evaluate/files", **broken).status_code == 400
    assert small.log.read_text() == logged
