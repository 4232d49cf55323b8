"""The Changes view, and the choice of units."""

from playwright.sync_api import expect

from browser.driving import box, button, choose, drop, table_of_utterances, write


def test_the_changes_follow_the_baseline_and_lead_to_the_alignment(page, tmp_path):
    drop(page, box(page, 1), *write(tmp_path, {"run.csv": table_of_utterances()}))
    choose(page, "Changes")
    expect(page.locator(".outcome")).to_contain_text("45 utterances got worse and 0 got better")
    choose(page, "Worse utterances")
    expect(page.locator(".changed button").first).to_have_text("clip17")
    page.get_by_role("group", name="Baseline").get_by_role("button", name="bad").click()
    expect(page.locator(".outcome")).to_contain_text("0 utterances got worse and 45 got better")
    choose(page, "Fixed errors")
    page.locator("button.place").first.click()
    expect(button(page, "Alignment")).to_have_attribute("aria-pressed", "true")


def test_declaring_the_rows_independent_gives_a_winner(page, tmp_path):
    rows = ["reference,hypothesis_good,hypothesis_bad", *["shut the gate,shut the gate,shut a gate"] * 20]
    drop(page, box(page, 1), *write(tmp_path, {"run.csv": "\n".join(rows)}))
    expect(page.locator(".verdict")).to_contain_text("no winner can be named")
    page.get_by_role("button", name="Each utterance is independent").click()
    expect(page.locator(".verdict")).to_contain_text("by more than chance would explain across 20 utterances")
