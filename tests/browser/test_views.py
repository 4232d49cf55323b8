import re

import pytest
from playwright.sync_api import expect

from browser.driving import HEARD, SAID, box, button, choose, drop, figure, paste, write

CALM = "and then we went on talking about nothing in particular for a while. " * 6


@pytest.fixture
def scored(page):
    paste(page, SAID, HEARD)
    expect(figure(page)).to_have_text("16.7%")
    return page


def test_the_error_table_puts_the_heaviest_rows_first_and_filters_by_kind(scored):
    said = scored.locator(".was-said")
    button(scored, "1 number").click()
    expect(said).to_have_text(["fifteen"])
    choose(scored, "Critical")
    expect(said).to_have_text(["fifteen", "not", "Priya"])
    choose(scored, "All but")
    expect(said).to_have_text(["fifteen", "not", "Priya", "the"])
    choose(scored, "All")
    expect(scored.locator(".was-heard")).to_have_text(["fifty", "", "prayer", "a", "um"])
    expect(scored.locator("tfoot .number")).to_have_text(["3", "1", "1"])


def test_a_row_leads_to_its_place_in_the_alignment(scored):
    choose(scored, "Errors")
    scored.locator("tr", has_text="fifty").locator(".place").first.click()
    expect(scored.locator(".site:focus del")).to_have_text("fifteen")
    expect(scored.locator(".site:focus")).to_be_in_viewport()


def test_keys_move_between_errors_and_critical_errors(scored):
    scored.locator("h1").click()
    for key, said in [("j", "Priya"), ("j", "the"), ("n", "not"), ("n", "fifteen"), ("p", "not"), ("k", "the")]:
        scored.keyboard.press(key)
        expect(scored.locator(".site:focus del")).to_have_text(said)
    expect(scored.locator("#pointed")).to_have_text("“the” was heard as “a”.")
    button(scored, "Next critical error").click()
    expect(scored.locator(".site:focus del")).to_have_text("not")


def test_the_caption_follows_the_keys_and_not_a_resting_mouse(page):
    animals = ["cat", "hen", "fox", "owl", "bee"] * 20
    paste(page, " ".join(f"{CALM[:70].title()} {animal}." for animal in animals), f"{CALM[:70]} dog. " * 100)
    page.locator(".prose .site").first.hover()
    page.evaluate("document.activeElement.blur()")
    for _ in range(30):
        page.keyboard.press("j")
        assert f"“{page.locator('.site:focus del').first.inner_text()}”" in page.locator("#pointed").inner_text()


def test_the_caption_is_on_screen_on_a_phone(new_page):
    page = new_page(viewport={"width": 360, "height": 640})
    paste(page, f"{CALM}apples. " * 8, f"{CALM}ample. " * 8)
    page.locator(".prose .site").last.click()
    expect(page.locator("#pointed")).to_contain_text("“apples”")
    expect(page.locator("#pointed")).to_be_in_viewport(ratio=0.99)


def test_counting_a_pair_as_equal_rescores_and_can_be_undone(page):
    paste(page, "We met Monro today and then Monro left us alone", "We met Monroe today and then Monroe left us alone")
    button(page, "2 names").click()
    expect(page.locator(".error-table")).to_contain_text("2 times")
    button(page, "Count these as equal").click()
    expect(figure(page)).to_have_text("0.0%")
    expect(page.get_by_label("Count as equal")).to_have_value("Monro = Monroe")
    expect(page.locator(".signature")).to_contain_text("equivalents:1#")
    page.get_by_label("Count as equal").fill("")
    expect(figure(page)).to_have_text("20.0%")


def test_the_keyboard_keeps_its_place_when_a_row_is_counted_as_equal(scored):
    choose(scored, "Errors")
    button(scored.locator("tr", has_text="prayer"), "Count these as equal").press("Enter")
    expect(figure(scored)).to_have_text("13.3%")
    expect(scored.locator("tr:focus-within .was-said")).to_have_text("the")


def test_the_alignment_switches_to_the_normalized_words(page):
    paste(page, "Don't call, Dr. Lee!", "do not fall doctor lee")
    expect(page.locator(".prose .match").first).to_have_text("Don't")
    page.locator(".prose .match").first.hover()
    expect(page.locator("#pointed")).to_have_text("“Don't” matches “do not”. Rule: contractions.")
    choose(page, "Normalized")
    expect(page.locator(".prose")).to_have_text(re.compile(r"do not call.*dr lee"))


def test_a_long_alignment_folds_and_its_strip_jumps(page):
    paste(page, f"{CALM}apples. " * 24 + "at last pears", f"{CALM}ample. " * 24 + "at last pairs")
    page.locator(".strip a").last.click()
    expect(page.locator(".site").last).to_be_in_viewport()
    page.get_by_label("Hide stretches without errors").check()
    expect(page.locator(".prose span.calm").first).to_be_hidden()
    expect(page.locator(".prose .site:visible")).to_have_count(25)
    choose(page, "Normalized")
    expect(page.get_by_label("Hide stretches without errors")).to_be_checked()


def test_a_large_input_shows_its_rate_first_and_then_returns_to_its_view(page, tmp_path):
    said = " ".join(f"{CALM}That was item {at}." for at in range(750))
    for at, file in enumerate(write(tmp_path, {"said.txt": said, "heard.txt": said.replace("item 5.", "item 6.")})):
        drop(page, box(page, at), file)
    choose(page, "Errors")
    statuses = []
    page.on("response", lambda reply: reply.request.method == "POST" and statuses.append(reply.status))
    page.reload()
    expect(page.locator(".was-said")).to_have_text(["5"])
    assert statuses == [202, 200]


def test_another_setting_is_one_click_from_the_normalization_view(page):
    paste(page, "Hello, um, big world.", "hello big world")
    choose(page, "Normalization")
    expect(page.locator(".waterfall strong")).to_have_text(["75.00%", "25.00%"])
    button(page, "Apply: None").click()
    expect(figure(page)).to_have_text("75.0%")
    expect(page.get_by_label("Normalizer")).to_have_value("none")
    button(page, "Apply: Standard").click()
    expect(figure(page)).to_have_text("25.0%")
    button(page, "Apply: Ignoring fillers").click()
    expect(figure(page)).to_have_text("0.0%")
    expect(page.get_by_label("Ignore “um”")).to_be_checked()


def test_the_formatting_view_shows_what_the_rate_leaves_out(page):
    paste(page, "Yes, Anna paid $5.", "Yes anna paid five dollars.")
    choose(page, "Formatting")
    expect(page.locator(".panel .pairs li")).to_have_text(["Yes, → Yes", "Anna → anna", "$5 → five dollars"])


def test_words_keep_their_order_in_text_that_runs_both_ways(page):
    paste(page, "Zoom עובד עם New York Times מאז השנה שעברה", "Zoom עובד עם New Fork Dimes מעז השנה שעברה")
    words = page.locator(".prose del")
    expect(words).to_have_text(["York", "Times", "מאז"])
    expect(page.locator(".prose p")).to_have_attribute("dir", "rtl")
    york, times, since = (word.bounding_box()["x"] for word in words.all())
    assert since < york < times
