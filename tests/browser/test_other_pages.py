import re

from playwright.sync_api import expect

from browser.driving import button, figure


def test_the_calculator_is_live_and_its_address_can_be_shared(new_page):
    page = new_page("/calculator")
    for label, count in [("Substitutions", "3"), ("Deletions", "2"), ("Insertions", "1"), ("Reference words", "48")]:
        page.get_by_label(label).fill(count)
    expect(figure(page)).to_have_text("12.50%")
    expect(page.locator(".formula")).to_contain_text("= 6 ÷ 48 = 0.125")
    shared = new_page(page.url)
    expect(figure(shared)).to_have_text("12.50%")
    expect(shared.get_by_label("Reference words")).to_have_value("48")


def test_an_impossible_count_gets_a_message_at_its_field(new_page):
    page = new_page("/calculator")
    field = page.get_by_label("Deletions")
    field.fill("-2")
    expect(field).to_have_accessible_description(re.compile("cannot be negative"))
    expect(figure(page)).to_have_count(0)
    field.fill("7")
    expect(figure(page)).to_have_text("20.00%")
    expect(field).not_to_have_accessible_description(re.compile("negative"))


def test_the_dictation_test_names_a_tool_and_survives_a_reload(new_page):
    page = new_page("/dictation")
    script = page.get_by_label("The script").input_value()
    button(page, "+ Another tool").click()
    takes = {"Phone": script.lower().replace("do not", "do"), "Laptop": script.upper(), "Watch": script}
    for tool, (name, take) in zip(page.locator(".tool").all(), takes.items(), strict=True):
        tool.get_by_role("textbox", name="Tool").fill(name)
        tool.get_by_label("Quiet").fill(take)
    for _ in range(2):
        expect(page.locator(".verdict")).to_contain_text("Watch would need the least correcting: 0 fixes")
        expect(page.get_by_label("Quiet").first).to_have_value(takes["Phone"])
        expect(page.locator(".prose .critical del")).to_have_text(["not"])
        page.reload()
    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Start again").click()
    expect(page.locator(".tool")).to_have_count(2)
    expect(page.get_by_label("Quiet").first).to_have_value("")


def test_a_script_of_ones_own_is_told_what_it_lacks(new_page):
    page = new_page("/dictation")
    page.get_by_label("The script").fill("Tell Anna and Boris not to pay $40 at 9:30 on May 2.")
    expect(page.locator("#lacking")).to_have_text("For a fair test, this script still lacks a percentage.")


def test_the_api_docs_work_from_this_server_alone(new_page):
    page = new_page("/docs")
    page.locator(".opblock-summary", has_text="/api/calculate").click()
    button(page, "Try it out").click()
    button(page, "Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"wer"')
