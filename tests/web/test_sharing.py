"""One request on two cores: the same answers as on one, and no answer that goes to the wrong request."""

import json
import sys

import pytest

import misheard
from web.asking import IN_WORKER, at_work, post, refusal, rigged

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")

SAID = [f"Maria paid ${row}.50 for the ferry and did not come back." for row in range(400)]
HEARD = [f"maria paid {row} dollars fifty for a ferry and did come back" for row in range(400)]
# Whisper's normalizer cannot take a number of this length.
ENDLESS = "7" * 5_000


@pytest.fixture(scope="module")
def server():
    with rigged(workers=2) as server:
        yield server


def evaluate(server, said=SAID, **options):
    return post(server, "/api/evaluate", json={"reference": said, "systems": {"north": HEARD}, **options})


def test_a_long_text_gets_the_report_that_python_gives(server):
    said, heard = " ".join(SAID), " ".join(HEARD)
    served = post(server, "/api/compare", json={"reference": said, "hypothesis": heard}).json()
    assert (served["errors"], served["critical"]["negation"]) == (800, 400)
    assert served == json.loads(misheard.compare(said, heard).to_json())


def test_a_test_set_gets_the_report_that_python_gives_whether_or_not_a_worker_is_free_to_help(server):
    expected = json.loads(misheard.evaluate(SAID, {"north": HEARD}).to_json())
    assert expected["systems"][0]["errors"] == 800
    assert evaluate(server).json() == expected
    with at_work(server, IN_WORKER):
        assert evaluate(server).json() == expected


@pytest.mark.parametrize("row", [0, -1], ids=["in the first half", "in the second"])
def test_a_refusal_by_either_worker_leaves_both_fit_for_the_next_request(server, row):
    said = SAID.copy()
    said[row] = ENDLESS
    assert refusal(evaluate(server, said, normalizer="whisper", include=[]))[0] == 422
    for _ in range(3):
        assert evaluate(server, include=[]).json()["systems"][0]["errors"] == 800
