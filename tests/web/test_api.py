import json

import pytest

import misheard
from web.asking import IN_WORKER, INLINE, JSON, LARGE, begun, body, refusal, reply_on

COUNTS = {"substitutions": 12, "deletions": 5, "insertions": 7, "reference_words": 120}
TEST_SET = {"reference": ["lock the side gate", "feed the cat"], "systems": {"north": ["lock a gate", "feed the cat"]}}
FILES = [("reference", ("said.txt", "lock the side gate")), ("hypothesis", ("north.txt", "lock a gate"))]
SECRET = "zanzibar"


def form(*parts, end=b"--cut--\r\n"):
    content = b"".join(b'--cut\r\nContent-Disposition: form-data; name="%s"\r\n\r\n%s\r\n' % part for part in parts)
    return {"content": content + end, "headers": {"Content-Type": "multipart/form-data; boundary=cut"}}


def test_calculate_gives_the_rate_of_four_counts(client):
    result = client.post("/api/calculate", json=COUNTS).json()
    assert (result["wer"], result["hits"], result["errors"]) == (0.2, 103, 24)


@pytest.mark.parametrize("size", [INLINE, IN_WORKER, LARGE])
def test_compare_gives_what_python_does_wherever_it_runs(client, size):
    texts = "Do not pay Zoë $15.", "do pay zoe fifty dollars"
    reply = client.post("/api/compare", content=body(*texts, size), headers=JSON)
    assert reply.headers["content-type"] == "application/json"
    assert reply.json() == json.loads(misheard.compare(*texts).to_json())


def test_evaluate_pools_the_errors(client):
    [north] = client.post("/api/evaluate", json=TEST_SET).json()["systems"]
    assert (north["name"], north["wer"]) == ("north", 2 / 7)


def test_files_name_their_systems(client):
    [north] = client.post("/api/evaluate/files", files=FILES).json()["systems"]
    assert (north["name"], north["wer"]) == ("north", 2 / 4)


@pytest.mark.parametrize("terms", [["side, gate"], ["side\r\ngate"], ["side", "gate"], ['["side", "gate"]']])
def test_a_list_in_a_form_may_be_written_in_any_way(client, terms):
    report = client.post("/api/evaluate/files", files=FILES, data={"terms": terms}).json()
    assert report["signature"] == misheard.compare("a", "a", terms=["side", "gate"]).signature


@pytest.mark.parametrize("padding", ["", " " * IN_WORKER], ids=["small", "large"])
def test_a_form_may_hold_the_texts_themselves(client, padding):
    texts = {"reference": f"un café noir{padding}", "hypothesis": "un thé noir"}
    assert client.post("/api/evaluate/files", data=texts).json()["systems"][0]["wer"] == 1 / 3


def test_an_export_comes_as_a_download(client):
    reply = client.post("/api/evaluate?export=scores", json=TEST_SET)
    assert reply.headers["content-disposition"] == 'attachment; filename="misheard-scores.csv"'
    assert reply.headers["content-type"] == "text/csv; charset=utf-8"
    assert "north" in reply.text


def test_an_offer_of_http2_does_not_lose_the_body(server):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAMAAABk"}
    with begun(server, body(), offer) as connection:
        assert reply_on(connection).json()["errors"] == 1


@pytest.mark.parametrize("size", [INLINE, IN_WORKER])
@pytest.mark.parametrize(
    ("content", "code", "field"),
    [
        (b"", "invalid_body", None),
        (b'["zanzibar"]', "invalid_body", None),
        (b'{"reference": "zanzibar', "invalid_body", None),
        (b"[" * 3_000, "invalid_body", None),
        (b'{"reference": "zanzibar \xff", "hypothesis": "a"}', "invalid_body", None),
        (b'{"reference": "zanzibar \\ud800", "hypothesis": "a"}', "invalid_body", None),
        (b'{"reference": NaN, "hypothesis": "zanzibar"}', "invalid_field", "reference"),
        (b'{"reference": "zanzibar"}', "missing_field", "hypothesis"),
        (body([SECRET]), "invalid_field", "reference"),
        (body(normalizer=SECRET), "invalid_field", "normalizer"),
        (body(language=SECRET), "invalid_field", "language"),
        (body(equivalents=[[SECRET]]), "invalid_field", "equivalents"),
        (body(normaliser=SECRET), "unknown_field", "normaliser"),
    ],
    ids=lambda value: ascii(value)[:50],
)
def test_a_bad_body_is_refused_without_an_echo(client, content, code, field, size):
    reply = client.post("/api/compare", content=content.ljust(size), headers=JSON)
    assert refusal(reply) == (422, code, field)
    assert SECRET not in reply.text


@pytest.mark.parametrize("count", [-1, 1.5, True, None, "many", 10**400])
def test_a_count_must_be_a_whole_number(client, count):
    reply = client.post("/api/calculate", json=COUNTS | {"insertions": count})
    assert refusal(reply) == (422, "invalid_field", "insertions")


def test_a_bad_utterance_is_told_both_shapes(client):
    reply = client.post("/api/evaluate", json=TEST_SET | {"reference": {"u1": 7}})
    assert refusal(reply) == (422, "invalid_field", "reference")
    assert "a list of texts, or an object" in reply.json()["detail"]


@pytest.mark.parametrize(
    ("method", "path", "sent", "expected"),
    [
        ("GET", "/api/nothing", {}, (404, "not_found", None)),
        ("GET", "/static/nothing.css", {}, (404, "not_found", None)),
        ("POST", "/api/compare/", {}, (404, "not_found", None)),
        ("GET", "/api/compare", {}, (405, "method_not_allowed", None)),
        ("POST", "/api/compare?normalizer=none", {"content": body()}, (422, "unknown_field", "normalizer")),
        ("POST", "/api/evaluate?export=pdf", {"json": TEST_SET}, (422, "invalid_field", "export")),
    ],
)
def test_a_wrong_address_is_refused_in_the_same_shape(client, method, path, sent, expected):
    assert refusal(client.request(method, path, **sent)) == expected


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        ({"json": TEST_SET}, (415, "unsupported_media_type", None)),
        ({"files": FILES[:1]}, (422, "missing_field", "hypothesis")),
        ({"files": [*FILES, ("terms", ("terms.txt", "gate"))]}, (422, "unknown_field", "terms")),
        ({"files": FILES, "data": {"normaliser": "none"}}, (422, "unknown_field", "normaliser")),
        ({"files": FILES, "data": {"ignore_fillers": "perhaps"}}, (422, "invalid_field", "ignore_fillers")),
        ({"content": b"x", "headers": {"Content-Type": "multipart/form-data"}}, (400, "bad_request", None)),
        (form(end=b"not a form"), (400, "bad_request", None)),
        (
            form((b"reference", b"a"), (b"hypothesis", b"a"), (b"normalizer", b"none"), end=b""),
            (400, "bad_request", None),
        ),
        (
            {"content": b"hypothesis=caf%E9", "headers": {"Content-Type": "application/x-www-form-urlencoded"}},
            (422, "invalid_body", None),
        ),
    ],
)
def test_a_bad_form_is_refused(client, sent, expected):
    assert refusal(client.post("/api/evaluate/files", **sent)) == expected


def test_unclear_columns_are_listed(client):
    reply = client.post("/api/evaluate/files", files={"hypothesis": ("t.csv", "left,right\nshut it,shut up\n")})
    assert refusal(reply)[0] == 422
    assert reply.json()["columns"] == ["left", "right"]


def test_a_browser_is_refused_in_html_except_by_the_api(client):
    browser = {"Accept": "text/html,*/*"}
    page = client.get("/nothing", headers=browser)
    assert (page.status_code, page.headers["content-type"]) == (404, "text/html; charset=utf-8")
    assert refusal(client.get("/api/nothing", headers=browser)) == (404, "not_found", None)


def test_a_refusal_that_htmx_will_show_is_escaped(client):
    reply = client.post("/api/compare", content=body(**{"<img src=x>": 1}), headers={"HX-Request": "true"})
    assert "&lt;img src=x&gt;" in reply.text
    assert "<img" not in reply.text
