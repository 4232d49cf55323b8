"""Keeps the tests from racing the page: each action returns only once the page has caught up with it."""

from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps

from playwright.sync_api import Locator, Page

LOCATOR_ACTIONS = (
    *("check", "click", "dispatch_event", "fill", "focus", "hover"),
    *("press", "press_sequentially", "select_option", "set_input_files"),
)
PAGE_ACTIONS = ("go_back", "go_forward", "goto", "reload")
# The page is busy while it reads files, loads or saves its work, scrolls to a place, or awaits a result.
# Without JavaScript it never is, and has no timers to ask again with.
IS_AT_REST = """() => matchMedia("(scripting: none)").matches
    || (document.readyState === "complete" && !document.querySelector(".busy, [aria-busy=true]"))"""
# A busy machine runs timers late, and lets keys and clicks overtake them.
LATE_TIMERS = """{
    const onTime = setTimeout;
    window.setTimeout = (action, delay = 0, ...more) => onTime(action, delay + 150 * Math.random(), ...more);
}"""

HOLD_REPLIES = """() => {
    window.heldRequests = [];
    window.realFetch = fetch;
    window.fetch = (address, { signal }) => new Promise((_, reject) => {
        heldRequests.push(signal);
        signal.onabort = () => reject(signal.reason);
    });
}"""

_is_hurrying = ContextVar("is_hurrying", default=False)


@contextmanager
def hurrying():
    """Actions in here do not wait for the page."""
    before = _is_hurrying.set(True)
    try:
        yield
    finally:
        _is_hurrying.reset(before)


@contextmanager
def unanswered_request(page):
    """What is done in here must send a request, which gets no reply for as long as the page waits for it."""
    page.evaluate(HOLD_REPLIES)
    with hurrying():
        yield
    page.wait_for_function("() => heldRequests.length")
    page.evaluate("void (window.fetch = realFetch)")


def catch_up(page):
    if not _is_hurrying.get():
        page.wait_for_load_state()
        page.wait_for_function(IS_AT_REST, polling=10)


def pace_actions(patch):
    """Makes every page's and locator's actions wait. `patch` is a MonkeyPatch."""
    for name in LOCATOR_ACTIONS:
        patch.setattr(Locator, name, _paced(getattr(Locator, name), lambda locator, *_: locator.page))
    for name in PAGE_ACTIONS:
        patch.setattr(Page, name, _paced(getattr(Page, name), lambda page, *_: page))


def pace_devices(page):
    """The same for a page's keyboard and mouse, which do not know their page."""
    for device, name in [(page.keyboard, "press"), (page.keyboard, "type"), (page.mouse, "click")]:
        setattr(device, name, _paced(getattr(device, name), lambda *_: page))


def slow_down(page, times):
    """Gives Chromium a slow processor, a slow connection and late timers, to bring out races."""
    page.add_init_script(LATE_TIMERS)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": times})
    devtools.send("Network.enable")
    connection = {"offline": False, "latency": 50 * times, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.emulateNetworkConditions", connection)


def _paced(action, page_of):
    @wraps(action)
    def act_and_wait(*arguments, **options):
        result = action(*arguments, **options)
        catch_up(page_of(*arguments))
        return result

    return act_and_wait
