import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from browser.driving import box, choose, download, drop, table_of_utterances, write

SCAN = "async (options) => (await axe.run(options)).violations"
# Scripts hear of a new colour scheme or width at the next frame, and some colours then fade.
SETTLE = """async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const fades = document.getAnimations().filter((each) => each instanceof CSSTransition);
    await Promise.allSettled(fades.map((fade) => fade.finished));
}"""


def assert_accessible(page):
    """Nothing serious in light or dark, and nothing wider than a phone."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    # Only contrast depends on the colours.
    for scheme, options in [("light", {}), ("dark", {"runOnly": ["color-contrast", "link-in-text-block"]})]:
        page.emulate_media(color_scheme=scheme)
        page.evaluate(SETTLE)
        found = page.evaluate(SCAN, options | {"resultTypes": ["violations"]})
        serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
        assert [(scheme, fault["id"], fault["nodes"][0]["html"]) for fault in serious] == []
    wide = page.viewport_size
    page.set_viewport_size({"width": 360, "height": 740})
    page.wait_for_function("() => innerWidth === 360")
    page.evaluate(SETTLE)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.set_viewport_size(wide)
    page.evaluate(SETTLE)


@pytest.mark.parametrize("path", ["/", "/calculator", "/calculator?deletions=x&reference_words=9"])
def test_plain_pages(new_page, path):
    assert_accessible(new_page(path))


def test_every_view_of_one_transcript(new_page):
    page = new_page("/?example=one")
    for view in ("Alignment", "Errors", "Names and terms", "Normalization", "Formatting"):
        choose(page, view)
        assert_accessible(page)


def test_several_systems_and_their_report(new_page, tmp_path):
    page = new_page("/?example=three")
    page.get_by_text("More options").click()
    assert_accessible(page)
    download(page, "Report").save_as(tmp_path / "report.html")
    assert_accessible(new_page((tmp_path / "report.html").as_uri()))


def test_the_views_of_a_test_set(page, tmp_path):
    drop(page, box(page, 0), *write(tmp_path, {"set.csv": table_of_utterances(6).replace("Marta", "Martha", 1)}))
    for view in ("Utterances", "Changes", "Check the reference", "Breakdown", "As read"):
        choose(page, view)
        assert_accessible(page)


def test_a_question_over_a_stale_result(new_page, tmp_path):
    page = new_page("/?example=one")
    drop(page, box(page, 1), *write(tmp_path, {"set.csv": "left,right\nthe red fox,a red fox\nwe sat down,we sat"}))
    expect(page.locator("#message > *")).to_be_visible()
    assert_accessible(page)


def test_the_dictation_test(new_page):
    page = new_page("/dictation")
    page.get_by_label("Quiet").first.fill(page.get_by_label("The script").input_value().lower().replace("not ", ""))
    expect(page.locator(".verdict")).to_be_visible()
    assert_accessible(page)


def test_the_api_docs(new_page):
    page = new_page("/docs")
    expect(page.locator(".opblock").first).to_be_visible()
    assert_accessible(page)
