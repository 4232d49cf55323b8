from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from browser.driving import button, needs_downloads
from misheard.dictation.script import SCRIPT

OWN_SCRIPT = "Tell Anna and Boris not to pay $40 at 9:30 on May 2."


@pytest.fixture
def page(new_page):
    return new_page("/dictation")


def quiet(page, tool=0):
    return page.get_by_label("Quiet").nth(tool)


def verdict(page):
    return page.locator(".verdict")


def start_again(page):
    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Start again").click()


def test_the_dictation_test_names_a_tool_and_survives_a_reload(page):
    button(page, "+ Another tool").click()
    takes = {"Phone": SCRIPT.lower().replace("do not", "do"), "Laptop": SCRIPT.upper(), "Watch": SCRIPT}
    for tool, (name, take) in zip(page.locator(".tool").all(), takes.items(), strict=True):
        tool.get_by_role("textbox", name="Tool").fill(name)
        tool.get_by_label("Quiet").fill(take)
    for _ in range(2):
        expect(verdict(page)).to_contain_text("Watch would need the least correcting: 0 fixes")
        expect(quiet(page)).to_have_value(takes["Phone"])
        expect(page.locator(".prose .critical del")).to_have_text(["not"])
        page.reload()
    start_again(page)
    expect(page.locator(".tool")).to_have_count(2)
    expect(quiet(page)).to_have_value("")


def test_a_draft_saved_by_version_0_1_0_opens_whole(page):
    draft = {"script": OWN_SCRIPT}
    for tool, name in enumerate(["Phone", "", "Café & co"]):
        draft |= {f"tool-{tool}": name} | {f"take-{tool}-{at}": f"Tell Anna\n{tool} + {at}" for at in range(3)}
    page.evaluate("draft => localStorage.setItem('misheard.dictation', draft)", urlencode(draft))
    page.reload()
    expect(page.locator(".take")).to_have_count(9)
    assert {name: page.locator(f"[name={name}]").input_value() for name in draft} == draft


def test_typing_in_a_second_tab_adds_to_the_takes_of_the_first(page):
    other = page.context.new_page()
    other.goto("/dictation")
    quiet(page).fill(SCRIPT)
    expect(quiet(other)).to_have_value(SCRIPT)
    quiet(other, 1).fill("Please tell")
    for tab in (page, other):
        tab.bring_to_front()
        expect(verdict(tab)).to_contain_text("Tool 1 would need the least")
        tab.reload()
        expect(quiet(tab)).to_have_value(SCRIPT)
        expect(quiet(tab, 1)).to_have_value("Please tell")


def test_back_brings_back_no_deleted_take(page):
    quiet(page).fill(SCRIPT)
    page.get_by_role("link", name="Calculator").click()
    page.get_by_role("link", name="Dictation test").click()
    expect(quiet(page)).to_have_value(SCRIPT)
    start_again(page)
    quiet(page, 1).fill("Please tell")
    page.go_back()
    page.go_back()
    expect(quiet(page, 1)).to_have_value("Please tell")
    expect(quiet(page)).to_have_value("")


def test_a_tool_is_removed_and_comes_back_with_undo(page):
    quiet(page).fill("Please tell")
    quiet(page, 1).fill(SCRIPT)
    button(page, "Remove this tool").first.click()
    expect(verdict(page)).to_have_text("Tool 1 would need no correcting.")
    button(page, "Undo").click()
    expect(quiet(page)).to_have_value("Please tell")
    expect(quiet(page, 1)).to_have_value(SCRIPT)


def test_takes_of_an_earlier_script_are_left_out_until_the_user_says(page):
    quiet(page).fill(SCRIPT)
    page.get_by_label("The script").fill(OWN_SCRIPT)
    expect(page.locator("#lacking")).to_have_text("For a fair test, this script still lacks a percentage.")
    page.reload()
    expect(page.locator("#result")).to_contain_text("The script has changed since you dictated 1 take")
    expect(verdict(page)).to_have_count(0)
    button(page, "Score against the new script").click()
    expect(verdict(page)).to_contain_text("fixes in 1 take")
    button(page, "Undo").click()
    button(page, "Go back to the earlier script").click()
    expect(verdict(page)).to_have_text("Tool 1 would need no correcting.")


def test_the_report_opens_offline(page, new_page, tmp_path):
    needs_downloads(page)
    quiet(page).fill(SCRIPT.replace("Do not", "<b>Do</b>"))
    with page.expect_download() as started:
        button(page, "Download the report").click()
    started.value.save_as(tmp_path / "report.html")
    report = new_page((tmp_path / "report.html").as_uri())
    expect(verdict(report)).to_have_text(verdict(page).inner_text())
    expect(report.locator("main")).to_contain_text("<b>Do</b> pay the invoice")


def test_the_summary_is_copied_or_else_shown_to_copy(page):
    page.get_by_role("textbox", name="Tool").first.fill("Pen & ink")
    quiet(page).fill(SCRIPT)
    expect(verdict(page)).to_be_visible()
    page.evaluate("void (navigator.clipboard.writeText = async (text) => (window.copied = text))")
    button(page, "Copy a summary").click()
    assert "Pen & ink\n- Quiet: 0 fixes, 0 changes of meaning, word error rate 0.0%" in page.evaluate("copied")
    page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject())")
    button(page, "Copy a summary").click()
    expect(page.get_by_label("A summary to copy")).to_be_visible()


# A small phone, a laptop at 200% zoom, and a laptop.
@pytest.mark.parametrize(("width", "height"), [(320, 568), (640, 360), (1280, 720)])
def test_the_whole_script_and_the_box_in_use_are_both_in_sight(new_page, width, height):
    page = new_page("/dictation", viewport={"width": width, "height": height})
    take = page.get_by_label("Normal speed").last
    take.focus()
    script = page.locator(".prompter, .pinned textarea")
    expect(script).to_be_in_viewport(ratio=0.99)
    expect(take).to_be_in_viewport(ratio=0.9)
    assert script.evaluate("script => script.scrollHeight <= script.clientHeight + 1")
    assert take.bounding_box()["y"] >= script.bounding_box()["y"] + script.bounding_box()["height"]
