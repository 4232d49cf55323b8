import csv
import json

import pytest
from playwright.sync_api import expect

from browser.driving import HEARD, SAID, box, button, choose, download, drop, figure, paste, table_of_utterances, write


@pytest.fixture
def three_systems(page):
    paste(
        page, SAID, HEARD, SAID.replace("the form", "a form"), SAID.replace("the form", "a form").replace("wet", "vet")
    )
    for at, name in enumerate(["North", "East", "West"], 1):
        box(page, at).get_by_label("Name of this system").fill(name)
    expect(page.locator(".systems tbody th bdi")).to_have_text(["East", "West", "North"])
    return page


@pytest.fixture
def test_set(page, tmp_path):
    drop(page, box(page, 0), *write(tmp_path, {"set.csv": table_of_utterances()}))
    expect(page.locator(".verdict")).to_be_visible()
    return page


def test_three_systems_are_ranked_and_aligned_together(three_systems):
    page = three_systems
    expect(page.locator(".systems strong")).to_have_text(["3.33%", "6.67%", "16.67%"])
    expect(page.locator(".verdict")).to_contain_text("East")
    expect(page.locator(".prose .heard")).to_have_text(["Aprayer", "ABCa", "A", "Afifty", "Aum", "Cvet"])
    choose(page, "Names and terms")
    expect(page.locator(".panel tbody tr > *")).to_have_text(["Priya", "1", "✗ none", "✓ all", "✓ all"])
    choose(page, "Check the reference")
    expect(page.locator(".was-said")).to_have_text(["the"])
    page.get_by_text("Critical errors by kind").first.click()
    button(page, "1 negation in North").click()
    expect(page.locator(".was-said")).to_have_text(["not"])
    button(box(page, 1), "Remove this system").click()
    expect(page.locator(".systems tbody th bdi")).to_have_text(["East", "West"])


def test_a_test_set_is_searched_sorted_and_paged(test_set):
    page, ids = test_set, test_set.locator(".utterance-table tbody th")
    choose(page, "bad")
    expect(ids.first).to_have_text("clip17")
    expect(ids).to_have_count(50)
    button(page.locator("thead"), "Utterance").click()
    expect(ids.first).to_have_text("clip00")
    button(page, "Next page").click()
    expect(ids).to_have_text([f"clip{at}" for at in range(50, 60)])
    page.get_by_label("Search the utterances").press_sequentially("WALRUS")
    expect(ids).to_have_text(["clip42"])
    expect(page.get_by_label("Search the utterances")).to_be_focused()
    button(page, "clip42").click()
    expect(page.locator(".utterance h3")).to_have_text("clip42")
    expect(page.locator(".prose del")).to_have_text("wall today")
    button(page, "Next utterance").click()
    expect(page.locator(".utterance h3")).to_have_text("clip43")


def test_a_test_set_names_its_unit_and_breaks_down_by_it(test_set):
    expect(test_set.locator(".summary")).to_contain_text("6 speakers")
    choose(test_set, "Breakdown")
    expect(test_set.locator(".panel tbody th")).to_have_count(6)
    # 90 words lost by the rule, and 6 more in clip 17, of 480.
    expect(test_set.locator("tfoot tr").first.locator("td")).to_have_text(["0.00%", "20.00%"])


def test_many_views_fold_under_more_and_the_open_one_stays_in_sight(test_set):
    tabs = test_set.locator(".tab:visible")
    expect(tabs).to_have_count(5)
    choose(test_set, "Formatting")
    expect(tabs).to_have_count(6)
    expect(tabs.last).to_have_text("Formatting")


def test_every_export_downloads_with_the_signature(three_systems):
    signature = three_systems.locator(".signature code").inner_text()
    texts = {}
    for title in ("Scores", "Utterances", "Errors", "Alignment", "Data"):
        saved = download(three_systems, title)
        texts[saved.suggested_filename] = saved.path().read_text("utf-8-sig")
    assert all(signature in text for text in texts.values())
    rows = {name: list(csv.DictReader(text.splitlines())) for name, text in texts.items() if name.endswith(".csv")}
    assert [row["errors"] for row in rows["misheard-scores.csv"]] == ["5", "1", "2"]
    assert len(rows["misheard-utterances.csv"]) == 3
    assert len(rows["misheard-errors.csv"]) == 8
    assert "REF: please ask" in texts["misheard-alignment.txt"]
    assert [system["errors"] for system in json.loads(texts["misheard-report.json"])["systems"]] == [5, 1, 2]


def test_the_report_opens_offline(three_systems, new_page, tmp_path):
    download(three_systems, "Report").save_as(tmp_path / "report.html")
    report = new_page((tmp_path / "report.html").as_uri(), offline=True)
    expect(report.locator(".verdict")).to_have_text(three_systems.locator(".verdict").inner_text())
    expect(report.locator(".signature")).to_have_text(three_systems.locator(".signature").inner_text())
    expect(report.locator(".systems")).to_have_css("border-collapse", "collapse")
    expect(report.get_by_role("button")).to_have_count(0)


def test_a_failed_export_says_so_and_leaves_the_result(page):
    paste(page, SAID, HEARD)
    page.route("**/export", lambda route: route.abort("connectionrefused"))
    page.locator("summary", has_text="Export").click()
    page.locator("button[name=export]", has_text="Report").click()
    expect(page.locator("#message")).to_contain_text("The export failed")
    expect(figure(page)).to_have_text("16.7%")
