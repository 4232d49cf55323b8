import pytest
from playwright.sync_api import expect

from browser.driving import HEARD, SAID, box, button, choose, figure, paste
from browser.pacing import unanswered_request

MARKUP = '<img src=x onerror="document.title=1"> </textarea><script>document.title=2</script> <b>Bold</b> &amp; {{7*7}}'


def test_the_result_follows_the_typing(page):
    paste(page, "the cat sat on the mat")
    expect(page.locator("#result")).to_contain_text("Now add a transcript")
    page.locator("#hypothesis").press_sequentially("the cat sit on mat")
    expect(page.locator(".formula")).to_have_text("(1 S + 1 D + 0 I) ÷ 6 words")
    expect(figure(page)).to_have_text("33.3%")
    expect(page.locator(".prose del")).to_have_text(["sat", "the"])
    expect(page.locator(".prose ins")).to_have_text(["sit"])
    expect(page.locator("#hypothesis")).to_be_focused()
    expect(page.locator("#announcement")).to_have_text("33.3% word error rate")


def test_a_slow_answer_to_earlier_typing_never_replaces_a_later_one(page):
    paste(page, "one two three four")
    with unanswered_request(page):
        page.locator("#hypothesis").fill("one")
    page.locator("#hypothesis").fill("one two three")
    assert page.evaluate("heldRequests[0].aborted")
    expect(figure(page)).to_have_text("25.0%")


def test_the_example_is_one_click_away(page):
    page.get_by_role("link", name="Try an example").click()
    expect(page.get_by_role("button", name="1 negation")).to_be_visible()
    box(page, 1).locator("textarea").fill(box(page, 0).locator("textarea").input_value())
    expect(figure(page)).to_have_text("0.0%")


def test_a_rate_past_100_percent_is_explained(page):
    paste(page, "yes", "oh well maybe")
    expect(figure(page)).to_have_text("300.0%")
    expect(page.locator(".notices")).to_contain_text("100%")


def test_an_empty_transcript_is_scored_when_asked(page):
    paste(page, "all of this was lost")
    button(page, "Compare").click()
    expect(page.locator(".formula")).to_have_text("(0 S + 5 D + 0 I) ÷ 5 words")


def test_a_refusal_keeps_the_text_and_marks_the_result_stale(page):
    paste(page, "red fox\nblue jay", "red box")
    expect(figure(page)).to_have_text("75.0%")
    page.get_by_text("More options").click()
    page.get_by_label("Pairing").select_option("lines")
    expect(page.locator("#message")).to_contain_text("has 1 line")
    expect(page.locator("#reference")).to_have_value("red fox\nblue jay")
    assert is_marked_stale(page)
    page.locator("#hypothesis").fill("red box\nblue jay")
    expect(figure(page)).to_have_text("25.00%")
    assert not is_marked_stale(page)


def test_a_failure_on_the_way_keeps_the_text_and_marks_the_result_stale(page):
    paste(page, SAID, HEARD)
    expect(figure(page)).to_have_text("16.7%")
    for failure, message in [
        (lambda route: route.abort("connectionrefused"), "could not be reached"),
        (lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"), "error 502"),
    ]:
        page.route("**/", failure, times=1)
        page.locator("#hypothesis").fill(SAID)
        expect(page.locator("#message")).to_contain_text(message)
        expect(page.locator("#hypothesis")).to_have_value(SAID)
        expect(figure(page)).to_have_text("16.7%")
        assert is_marked_stale(page)
    button(page, "Compare").click()
    expect(figure(page)).to_have_text("0.0%")
    assert not is_marked_stale(page)


def is_marked_stale(page):
    return "Out of date" in page.locator("#result").evaluate("result => getComputedStyle(result, '::before').content")


def test_markup_stays_text_in_every_view(page):
    paste(page, f"she wrote {MARKUP} twice", "she wrote twice", f"he wrote {MARKUP.upper()} once")
    box(page, 2).get_by_label("Name of this system").fill("<i>mine</i>")
    page.get_by_label("Normalizer").select_option("none")
    expect(page.locator(".signature")).to_contain_text("normalizer:none")
    expect(page.locator(".systems")).to_contain_text("<i>mine</i>")
    expect(page.locator(".prose")).to_contain_text(MARKUP[:80])
    for view in page.locator(".tab").all_inner_texts():
        choose(page, view)
        expect(page.locator("#result :is(img, script, i)")).to_have_count(0)
    expect(page).to_have_title("Word error rate calculator · misheard")


def test_the_forms_work_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    if page.context.browser.browser_type.name != "chromium" and page.locator("html.js").count():
        pytest.skip("Playwright cannot turn JavaScript off in an ordinary Firefox")
    paste(page, f"\n{SAID}", HEARD)
    button(page, "Compare").click()
    expect(figure(page)).to_have_text("16.7%")
    expect(page.locator("#reference")).to_have_value(f"\n{SAID}")
    button(page, "1 name").click()
    button(page, "Count these as equal").click()
    expect(figure(page)).to_have_text("13.3%")
    button(page, "+ Another system").click()
    box(page, 2).locator("textarea").fill(f"she wrote {MARKUP}")
    button(page, "Compare").click()
    expect(page.locator(".systems tbody tr")).to_have_count(2)
    expect(box(page, 2).locator("textarea")).to_have_value(f"she wrote {MARKUP}")

    page.get_by_role("link", name="Calculator").click()
    page.get_by_label("Substitutions").fill("20")
    button(page, "Calculate").click()
    expect(figure(page)).to_have_text("25.00%")

    page.get_by_role("link", name="Dictation test").click()
    page.get_by_label("Quiet").first.fill(page.get_by_label("The script").input_value())
    button(page, "Show the result").click()
    expect(page.locator(".verdict")).to_have_text("Tool 1 would need no correcting.")


def test_on_a_phone_the_example_opens_at_its_result(new_page):
    expect(figure(new_page("/?example=one", viewport={"width": 360, "height": 640}))).to_be_in_viewport()
