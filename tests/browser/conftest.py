import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from browser.pacing import pace_actions, pace_devices, slow_down

PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
    "firefox": ("firefox", "firefox-esr"),
}
BROWSER = os.environ.get("TEST_BROWSER", "chromium")
SLOWDOWN = int(os.environ.get("TEST_SLOWDOWN", "0"))
# Only a failing test waits this long.
PATIENCE_MS = 30_000
# The browser's note of a refusal, or of a connection that a test cut, is no fault of the page.
EXPECTED_NOISE = ("status of 413", "status of 422", "status of 502", "net::ERR_", "Failed to fetch", "NetworkError")


@pytest.fixture(scope="package")
def browser(request):
    program = next(filter(None, map(shutil.which, PROGRAMS[BROWSER])), None)
    if not program:
        give_up = pytest.fail if request.config.getoption("--require-browser") else pytest.skip
        give_up(f"no {BROWSER} on PATH: install it to run the browser tests")
    expect.set_options(timeout=PATIENCE_MS)
    # That channel drives an ordinary Firefox, where the default needs Playwright's own build.
    options = {"channel": "moz-firefox"} if BROWSER == "firefox" else {}
    with sync_playwright() as playwright, playwright[BROWSER].launch(executable_path=program, **options) as launched:
        yield launched


@pytest.fixture
def new_page(browser, server, monkeypatch):
    """Opens a page in a fresh profile. A console error, a CSP violation or a request elsewhere fails the test."""
    faults = []
    pace_actions(monkeypatch)

    def note_console(message):
        if message.type == "error" and not any(noise in message.text for noise in EXPECTED_NOISE):
            faults.append(f"console: {message.text}")

    def note_request(request):
        if not request.url.removeprefix("blob:").startswith((f"{server.url}/", "data:", "file:")):
            faults.append(f"request: {request.url}")

    def open_page(path="/", **options):
        context = contexts.enter_context(browser.new_context(base_url=server.url, **options))
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", note_console)
        context.on("weberror", lambda thrown: faults.append(f"exception: {thrown.error}"))
        context.on("request", note_request)
        context.on("page", pace_devices)
        opened = context.new_page()
        if SLOWDOWN:
            slow_down(opened, SLOWDOWN)
        opened.goto(path)
        return opened

    with ExitStack() as contexts:
        yield open_page
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()
