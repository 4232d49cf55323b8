import os
import re
import signal
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import httpx2
import pytest

from misheard.model.limits import Limits, variable
from serving import serving
from web.asking import at_work, eventually, refusal, reply_on, rigged

PAGES = ["/", "/?example=one", "/calculator", "/dictation", "/docs"]
ADDRESS = re.compile(r'(?<![\w-])(?:href|src|action|formaction|hx-get|hx-post|data-url)="(?!#|data:)([^"]*)"')


def test_the_server_listens_on_loopback_unless_told(server):
    assert eventually(lambda: re.findall(r"running on http://([^:]+):", server.log.read_text())) == ["127.0.0.1"]


@pytest.mark.parametrize("path", [*PAGES, "/healthz", "/static/misheard.css", "/nothing"])
def test_every_reply_has_a_strict_policy(client, path):
    headers = client.get(path).headers
    policy = {name: sources for name, *sources in map(str.split, headers["content-security-policy"].split(";"))}
    assert policy["default-src"] == policy["frame-ancestors"] == ["'none'"]
    assert policy["script-src"] == policy["style-src"] == policy["connect-src"] == ["'self'"]
    assert set().union(*policy.values()) == {"'none'", "'self'", "data:", "blob:"}
    assert (headers["x-content-type-options"], headers["referrer-policy"]) == ("nosniff", "no-referrer")
    assert not {"server", "set-cookie", "access-control-allow-origin"} & headers.keys()


def test_no_cache_may_keep_a_result(client):
    assert client.post("/", data={"reference": "a", "hypothesis": "b"}).headers["cache-control"] == "no-store"


@pytest.mark.parametrize("path", ["/healthz", "/"])
def test_a_monitor_may_ask_with_head(client, path):
    assert client.head(path).status_code == 200


def test_every_address_stays_under_the_prefix_and_leads_somewhere():
    with serving("--root-path", "tools/wer/") as server, httpx2.Client(base_url=server.url, trust_env=False) as proxy:
        pages = [proxy.get(path, headers={"Accept": "text/html"}) for path in [*PAGES, "/nothing"]]
        addresses = {address for page in pages for address in ADDRESS.findall(page.text)}
        assert "/tools/wer/calculator" in addresses
        for address in addresses:
            assert address.startswith("/tools/wer/")
            assert proxy.get(address.removeprefix("/tools/wer")).status_code in (200, 405)
        assert proxy.get("/openapi.json").json()["servers"] == [{"url": "/tools/wer"}]
        assert refusal(proxy.get("/api/nothing", headers={"Accept": "text/html"}))[0] == 404


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_stop_finishes_short_work_and_tells_long_work_to_try_again():
    with rigged() as server, at_work(server) as (long, stuck), at_work(server) as (short, nearly_done):
        for pid in (server.process.pid, stuck.pid, nearly_done.pid):
            os.kill(pid, signal.SIGTERM)
        eventually(lambda: "Shutting down" in server.log.read_text())
        nearly_done.let_go()
        assert reply_on(short).json()["errors"] == 0
        assert refusal(reply_on(long)) == (503, "stopping", None)
        assert server.process.wait(timeout=60) == 0
        assert stuck.is_dead()
        assert "Traceback" not in server.log.read_text()


@pytest.mark.parametrize("value", ["0", "-1", "64MB"])
def test_a_bad_setting_stops_the_server_at_once(monkeypatch, value):
    monkeypatch.setenv("MISHEARD_MAX_WORDS", value)
    ended = subprocess.run([sys.executable, "-m", "misheard", "serve"], capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (2, "misheard: MISHEARD_MAX_WORDS must be a whole number above 0.\n")


def test_every_setting_is_documented_with_its_default():
    manual = Path(__file__).parents[2].joinpath("docs", "hosting.md").read_text("utf-8")
    documented = dict(re.findall(r"^\| `(MISHEARD_\w+)` \| ([^|]+) \|", manual, re.MULTILINE))
    assert documented.keys() == {variable(limit.name) for limit in fields(Limits)}
    for limit in fields(Limits):
        if limit.name != "workers":
            assert documented[variable(limit.name)] in (f"{limit.default:,}", f"{limit.default // 2**20:,} MiB")


@pytest.mark.parametrize("page", ["dictation", "docs", "calculator?deletions=3"])
def test_a_page_with_a_last_slash_leads_to_the_page_under_any_prefix(client, page):
    name, mark, query = page.partition("?")
    assert client.get(f"/{name}/{mark}{query}").headers["location"] == f"../{page}"
    assert client.get(f"/{name}/", follow_redirects=True).status_code == 200
