import re

from playwright.sync_api import expect

from browser.driving import figure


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
