import gzip
import json
from typing import get_args

import pytest

from misheard.model.options import Section
from pairing.sending import zipped
from serving import serving
from web.asking import JSON, begun, body, post, refusal, reply_on

LIMITS = {
    "max_words": 10,
    "max_files": 4,
    "max_systems": 2,
    "max_terms": 3,
    "max_unpacked_bytes": 50,
    "max_request_bytes": 9_000,
}
SECTIONS = get_args(Section)
SAID = ("reference", ("said.txt", "a"))


@pytest.fixture(scope="module")
def strict():
    with serving(**LIMITS) as server:
        yield server


def texts(*arguments, **options):
    return "/api/compare", {"content": body(*arguments, **options), "headers": JSON}


def files(*sent):
    return "/api/evaluate/files", {"files": sent}


def calls(count):
    """A reference for each call, and a transcript of the first."""
    return {f"reference/call-{number}.txt": "a" for number in range(1, count)} | {"north/call-1.txt": "a"}


def phrases(count):
    return [f"term {number}" for number in range(count)]


# For each way to reach a limit: its name, and the request with so many of what it counts.
WAYS = {
    "reference": ("max_words", lambda count: texts("a " * count, "a")),
    "hypothesis": ("max_words", lambda count: texts("a", "a " * count)),
    "words without spaces": ("max_words", lambda count: texts("猫" * count, "a")),
    "utterance": (
        "max_words",
        lambda count: ("/api/evaluate", {"json": {"reference": ["a " * count, "a"], "systems": {"n": ["a", "a"]}}}),
    ),
    "files": (
        "max_files",
        lambda count: files(
            *(("hypothesis" if "north" in name else "reference", (name, "a")) for name in calls(count))
        ),
    ),
    "a zip and its files": ("max_files", lambda count: files(("hypothesis", ("all.zip", zipped(calls(count - 1)))))),
    "systems": (
        "max_systems",
        lambda count: (
            "/api/evaluate",
            {"json": {"reference": ["a"], "systems": {name: ["a"] for name in phrases(count)}}},
        ),
    ),
    "systems as files": (
        "max_systems",
        lambda count: files(SAID, *(("hypothesis", (f"{name}.txt", "a")) for name in "xyz"[:count])),
    ),
    "terms": ("max_terms", lambda count: texts(terms=phrases(count))),
    "equivalents": ("max_terms", lambda count: texts(equivalents=[phrases(count)])),
    "zip": (
        "max_unpacked_bytes",
        lambda count: files(SAID, ("hypothesis", ("n.zip", zipped({"n.txt": "a".ljust(count)})))),
    ),
    "gzip": (
        "max_unpacked_bytes",
        lambda count: files(SAID, ("hypothesis", ("n.gz", gzip.compress(b"a".ljust(count))))),
    ),
    "body": ("max_request_bytes", lambda count: texts(size=count)),
    "body of no stated length": ("max_request_bytes", lambda count: ("/api/compare", {"content": [body(size=count)]})),
}


@pytest.mark.parametrize(("name", "request_with"), WAYS.values(), ids=WAYS)
def test_a_limit_can_be_reached_and_one_more_is_refused_with_the_way_round(strict, name, request_with):
    path, at_limit = request_with(LIMITS[name])
    assert post(strict, path, **at_limit).status_code == 200

    path, past_limit = request_with(LIMITS[name] + 1)
    reply = post(strict, path, **past_limit)
    assert refusal(reply)[:2] == (413, name)
    cause, _, cure = reply.json()["detail"].partition(": ")
    assert f"limit of {LIMITS[name]:,} " in cause
    assert cure.endswith(f", or raise MISHEARD_{name.upper()}.")


def test_a_body_announced_as_too_large_is_refused_before_it_comes(strict):
    with begun(strict, b"{", {"Content-Length": str(2**31)}) as connection:
        assert refusal(reply_on(connection)) == (413, "max_request_bytes", None)


def test_a_client_that_sends_all_before_it_listens_gets_the_refusal(strict):
    with begun(strict, body(size=2**25), {"Connection": "close"}) as connection:
        assert refusal(reply_on(connection)) == (413, "max_request_bytes", None)


# Read to its end, each would get another answer.
FAR_PAST_THE_LIMIT = {
    "subtitles": "1\n00:00:01,000 --> 00:00:02,000\nword\n\n" * 20 + "2\n00:00:03,000 --> broken\n",
    "CTM": "call-1 A 0.10 0.20 word\n" * 20 + "call-1 A broken\n",
    "a vendor's words": json.dumps({"text": "a", "words": [{"word": "a", "start": 0}] * 40}),
    "a vendor's segments": json.dumps({"segments": [{"text": "a"}, *[{"text": ""}] * 40]}),
}


@pytest.mark.parametrize("content", FAR_PAST_THE_LIMIT.values(), ids=FAR_PAST_THE_LIMIT)
def test_a_file_far_past_the_limit_is_refused_unread(strict, content):
    assert refusal(post(strict, "/api/compare", content=body("a", content))) == (413, "max_words", "hypothesis")


@pytest.mark.parametrize("normalizer", ["standard", "whisper", "jiwer"])
@pytest.mark.parametrize("piece", ["[a ", "7", "ab", "a.", "nine hundred ", " ", "\u0301", "猫"], ids=ascii)
def test_an_odd_text_gets_a_reply_in_proportion_to_it(client, piece, normalizer):
    text = piece * (3_000 // len(piece))
    reply = client.post("/api/compare", content=body(f"so {text}", text[::-1], normalizer=normalizer, include=SECTIONS))
    assert reply.status_code == 200 or refusal(reply)[:2] == (422, "normalizer_failed")
    assert len(reply.content) < 400 * len(text)


def test_a_page_keeps_what_was_typed(strict):
    typed = "one two three four five six seven eight nine ten <eleven>"
    page = post(strict, "/", data={"reference": typed, "hypothesis": "one"}).text
    assert "MISHEARD_MAX_WORDS" in page
    assert "nine ten &lt;eleven&gt;</textarea>" in page
