"""The input, settings, view and place outlast a reload, Back and Forward, another tab and a poor connection."""

import pytest
from playwright.sync_api import expect

from browser.driving import HEARD, SAID, box, button, choose, drop, figure, open_view, paste, systems, write
from browser.pacing import catch_up, hurrying, unanswered_request

# 240 different errors, which is three pages of them.
NONSENSE = [f"{a}{b}{c}ble" for a in "bdfglm" for b in "aeiou" for c in "bdgkmprz"]
FILLER = "and then we went on talking about nothing in particular for a while"
LONG_SAID = " ".join(f"Some {word} came, {FILLER}." for word in NONSENSE)
LONG_HEARD = " ".join(f"some {word}x came {FILLER}" for word in NONSENSE)

COUNT_STORED = """async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("misheard"));
    return localStorage.length + (await done(database.transaction("values").objectStore("values").count()));
}"""
# The page hears that its database is open only after releaseStorage().
HOLD_STORAGE = """{
    const released = new Promise((resolve) => (window.releaseStorage = resolve));
    Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", {
        set(listener) { this.addEventListener("success", () => released.then(listener)); },
    });
}"""


@pytest.fixture
def scored(page):
    paste(page, SAID, HEARD)
    expect(figure(page)).to_have_text("16.7%")
    return page


@pytest.fixture
def long_call(page):
    paste(page, LONG_SAID, LONG_HEARD)
    expect(page.locator(".prose .site")).to_have_count(240)
    return page


def count_as_equal(page, heard):
    return button(page.locator("tr", has=page.locator(".was-heard", has_text=heard)), "Count these as equal")


def another_tab(page, path="/"):
    tab = page.context.new_page()
    tab.goto(path)
    return tab


def test_a_reload_keeps_the_texts_the_settings_and_the_view(scored):
    choose(scored, "Errors")
    count_as_equal(scored, "prayer").click()
    expect(figure(scored)).to_have_text("13.3%")
    scored.reload()
    expect(figure(scored)).to_have_text("13.3%")
    expect(scored.locator("#hypothesis")).to_have_value(HEARD)
    expect(scored.get_by_label("Count as equal", exact=True)).to_have_value("Priya = prayer")
    expect(open_view(scored)).to_have_text("Errors")
    assert scored.url.endswith("/")


def test_a_reload_keeps_what_was_typed_over_the_example(new_page):
    page = new_page("/?example=three")
    box(page, 2).locator("textarea").fill("my own words")
    page.reload()
    expect(box(page, 2).locator("textarea")).to_have_value("my own words")
    expect(systems(page).last).to_have_text("East")


def test_back_from_an_example_returns_to_ones_own_work(scored):
    scored.get_by_role("link", name="compare three systems").click()
    expect(systems(scored)).to_have_count(3)
    scored.go_back()
    expect(figure(scored)).to_have_text("16.7%")
    expect(scored.locator(".box")).to_have_count(2)


@pytest.mark.parametrize("by_link", [False, True])
def test_files_and_settings_outlast_a_visit_to_another_page(page, tmp_path, by_link):
    said, heard = write(tmp_path, {"said.txt": "Good morning, Ann.", "heard.txt": "good morning, Ann."})
    drop(page, box(page, 0), said)
    drop(page, box(page, 1), heard)
    choose(page, "Normalization")
    button(page, "Apply: None").click()
    expect(figure(page)).to_have_text("33.3%")
    said.unlink()
    page.get_by_role("link", name="Calculator").click()
    expect(page.get_by_label("Deletions")).to_be_visible()
    page.get_by_role("link", name="Compare").click() if by_link else page.go_back()
    expect(open_view(page)).to_have_text("Normalization")
    expect(figure(page)).to_have_text("33.3%")
    expect(page.get_by_label("Normalizer")).to_have_value("none")
    expect(box(page, 0)).to_contain_text("said.txt")


def test_back_and_forward_return_to_the_view_and_the_place(long_call):
    page = long_call
    choose(page, "Errors")
    button(page, "Next page").click()
    expect(page.locator(".pager")).to_contain_text("Page 2")
    row = page.locator(".error-table tbody tr").nth(60)
    word = row.locator(".was-said").inner_text()
    row.locator(".place").click()
    expect(page.locator(".site.current del")).to_have_text(word)
    page.go_back()
    expect(row.locator(".was-said")).to_have_text(word)
    expect(row).to_be_in_viewport()
    page.reload()
    expect(row).to_be_in_viewport()
    page.go_forward()
    expect(page.locator(".site.current del")).to_have_text(word)
    expect(page.locator(".site.current")).to_be_in_viewport()
    choose(page, "Errors")
    expect(page.locator(".pager")).to_contain_text("Page 2")


def test_the_place_in_the_text_outlasts_a_change_of_spelling_and_a_reload(long_call):
    site = long_call.locator(".prose .site").nth(170)
    site.click()
    # A real click would be preceded by a scroll to where the pinned button first stood.
    button(long_call, "Normalized").dispatch_event("click")
    expect(long_call.locator(".choice[aria-pressed=true]")).to_have_text("Normalized")
    expect(site).to_be_in_viewport()
    long_call.reload()
    expect(long_call.locator(".choice[aria-pressed=true]")).to_have_text("Normalized")
    expect(site).to_be_in_viewport()


def test_two_tabs_each_keep_their_own_work(scored):
    other = another_tab(scored)
    expect(other.locator("#reference")).to_have_value("")
    paste(other, "one two", "one too")
    expect(figure(other)).to_have_text("50.0%")
    for tab, rate in [(scored, "16.7%"), (other, "50.0%")]:
        tab.bring_to_front()
        tab.reload()
        expect(figure(tab)).to_have_text(rate)


def test_a_duplicated_tab_gets_a_copy(scored):
    with scored.context.expect_page() as opened:
        scored.evaluate("void open(location.href)")
    expect(figure(opened.value)).to_have_text("16.7%")
    opened.value.locator("#hypothesis").fill(SAID)
    expect(figure(opened.value)).to_have_text("0.0%")
    scored.reload()
    expect(figure(scored)).to_have_text("16.7%")


def test_the_work_of_a_closed_tab_can_be_opened_again(scored):
    other = another_tab(scored)
    scored.close()
    other.get_by_text("Earlier work").click()
    other.get_by_role("button", name="Please ask Priya").click()
    expect(figure(other)).to_have_text("16.7%")


def test_clicks_that_overtake_a_slow_reply_all_count_and_can_be_undone(scored):
    choose(scored, "Errors")
    with unanswered_request(scored):
        count_as_equal(scored, "prayer").click()
    with unanswered_request(scored):
        count_as_equal(scored, "fifty").click()
        count_as_equal(scored, "fifty").click()
    choose(scored, "Alignment")
    expect(figure(scored)).to_have_text("10.0%")
    expect(scored.locator("#equivalents")).to_have_value("Priya = prayer\nfifteen = fifty")
    for rate in ("13.3%", "16.7%"):
        button(scored, "Undo").click()
        expect(figure(scored)).to_have_text(rate)


def test_a_click_whose_reply_failed_is_not_lost(scored):
    choose(scored, "Errors")
    scored.route("**/", lambda route: route.abort("connectionrefused"), times=1)
    count_as_equal(scored, "prayer").click()
    button(scored, "Try again").click()
    expect(figure(scored)).to_have_text("13.3%")


def test_start_again_empties_the_page_and_can_be_undone(new_page):
    page = new_page("/?example=three")
    button(page, "Start again").click()
    expect(page.locator(".box")).to_have_count(2)
    expect(page.locator("#result")).to_contain_text("The result appears here")
    button(page, "Undo").click()
    expect(systems(page)).to_have_count(3)


def test_a_button_pressed_before_the_work_is_read_acts_on_all_of_it(page):
    page.add_init_script(HOLD_STORAGE)
    with hurrying():
        page.goto("/?example=one")
        button(page, "Errors").click()
        button(page, "+ Another system").click()
    page.evaluate("releaseStorage()")
    catch_up(page)
    expect(open_view(page)).to_have_text("Errors")
    expect(page.locator(".box")).to_have_count(3)
    expect(page.locator("#reference")).not_to_be_empty()


def test_clearing_leaves_nothing_in_the_browser_or_in_any_tab(scored):
    dictation = another_tab(scored, "/dictation")
    dictation.get_by_label("Quiet").first.fill("please tell")
    expect(dictation.locator(".verdict")).to_be_visible()
    assert dictation.evaluate(COUNT_STORED) > 2
    dictation.once("dialog", lambda dialog: dialog.accept())
    with dictation.expect_event("load"):
        button(dictation, "Clear it all").click()
    expect(scored.locator("#reference")).to_have_value("")
    expect(dictation.get_by_label("Quiet").first).to_have_value("")
    assert dictation.evaluate(COUNT_STORED) == 0


def test_a_browser_that_keeps_nothing_still_scores(page):
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }")
    page.reload()
    paste(page, SAID, HEARD)
    expect(figure(page)).to_have_text("16.7%")
    expect(page.get_by_text("This browser cannot keep your work")).to_be_visible()
