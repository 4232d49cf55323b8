import pytest
from playwright.sync_api import expect

from browser.driving import box, button, choose, drop, expect_played, figure, needs_downloads, paste, silence, write
from browser.test_accessibility import assert_accessible

CUES = """WEBVTT

00:00.000 --> 00:04.000
<v Ann>please pay the fifteen invoices

00:20.000 --> 00:24.000
<v Bo>they came on a Monday
"""
NORTH = "please pay the fifty invoices they came on a Monday"
SOUTH = "please pay the fifty invoices they came on the Monday"


def click_word(page, word):
    place = page.locator(".prose").evaluate(
        """(prose, word) => {
            const texts = document.createTreeWalker(prose, NodeFilter.SHOW_TEXT);
            while (!texts.nextNode().data.includes(word));
            texts.currentNode.parentElement.scrollIntoView({ block: "center" });
            const [range, at] = [new Range(), texts.currentNode.data.indexOf(word)];
            range.setStart(texts.currentNode, at + 1);
            range.setEnd(texts.currentNode, at + 2);
            return range.getBoundingClientRect().toJSON();
        }""",
        word,
    )
    page.mouse.click(place["x"], place["y"] + place["height"] / 2)


def retype(page, word, said):
    click_word(page, word)
    page.keyboard.type(said)
    page.keyboard.press("Enter")


def version(page, words):
    return page.locator(".version", has=page.get_by_text(words, exact=True))


def count(page):
    return page.locator(".corrections strong")


def downloaded(page):
    needs_downloads(page)
    with page.expect_download() as started:
        button(page, "Download the reference").click()
    return started.value.suggested_filename, started.value.path().read_text()


def add_recording(page, folder):
    page.get_by_label("Choose the recording").set_input_files(silence(folder / "call.wav"))


@pytest.fixture
def correcting(page):
    paste(page, CUES, NORTH)
    expect(figure(page)).to_have_text("10.0%")
    expect(page.locator(".corrections, .editor")).to_have_count(0)
    button(page, "Correct the reference").click()
    expect(button(page, "Done")).to_be_visible()
    return page


def test_taking_what_was_heard_and_typing_any_word_move_the_score_and_the_download(correcting, tmp_path):
    page = correcting
    add_recording(page, tmp_path)
    page.locator(".prose .site").click()
    expect_played(page, 0, 5)
    assert_accessible(page)
    version(page, "fifty").click()
    expect(figure(page)).to_have_text("0.0%")

    click_word(page, "Monday")
    expect_played(page, 19, 25)
    page.keyboard.type("wet <Sunday>")
    page.keyboard.press("Enter")
    expect(count(page)).to_have_text("2 corrections")
    corrected = CUES.replace("fifteen", "fifty").replace("Monday", "wet &lt;Sunday&gt;").replace("00:00.", "00:00:00.")
    for time in ("04", "20", "24"):
        corrected = corrected.replace(f"00:{time}.", f"00:00:{time}.")
    assert downloaded(page) == ("misheard-reference.vtt", corrected)


def test_undo_works_before_and_after_a_reload(correcting):
    page = correcting
    for at, (word, said) in enumerate([("came", "went"), ("please", "do"), ("Monday", "Sunday")], 1):
        retype(page, word, said)
        expect(count(page)).to_contain_text(str(at))
    expect(figure(page)).to_have_text("40.0%")
    button(page, "Undo").click()
    expect(figure(page)).to_have_text("30.0%")
    page.reload()
    expect(count(page)).to_have_text("2 corrections")
    button(page, "Undo the last").click()
    expect(figure(page)).to_have_text("20.0%")
    expect(page.locator(".prose del")).to_have_text(["fifteen", "went"])


def test_corrections_stay_off_an_edited_reference_and_return_with_their_own(correcting):
    page = correcting
    retype(page, "came", "went")
    expect(figure(page)).to_have_text("20.0%")
    paste(page, CUES.replace("please", "please please"))
    expect(page.locator(".set-aside")).to_contain_text("Not applied: 1 correction")
    expect(page.locator(".prose")).not_to_contain_text("went")
    paste(page, CUES)
    expect(count(page)).to_have_text("1 correction")
    paste(page, NORTH)
    button(page, "Discard").click()
    expect(page.locator(".corrections")).to_have_count(0)


def test_the_keyboard_is_enough_and_a_click_elsewhere_keeps_what_was_typed(correcting):
    page = correcting
    page.keyboard.press("j")
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    expect(page.locator(".prose .site")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.press("2")
    expect(figure(page)).to_have_text("0.0%")
    expect(page.locator(".prose > p").first).to_be_focused()
    page.keyboard.press("Enter")
    page.get_by_label("What was said", exact=True).fill("please pay the fifty")
    page.locator("h1").click()
    expect(count(page)).to_have_text("2 corrections")


def test_a_reply_is_ready_for_the_keyboard_as_soon_as_it_is_in_the_page(correcting):
    correcting.evaluate(
        """() => {
            const note = () => (window.focusedAtOnce ??= document.activeElement.localName);
            // A key can come as early as the next task, which a message does too.
            addEventListener("message", note);
            new MutationObserver(() => postMessage("")).observe(document.getElementById("result"), { childList: true });
            const onTime = setTimeout;
            window.setTimeout = (action, delay = 0) => onTime(action, delay + 200);
        }"""
    )
    retype(correcting, "came", "went")
    assert correcting.wait_for_function("() => window.focusedAtOnce").json_value() == "p"


def test_what_is_being_typed_outlasts_a_reply(correcting):
    page = correcting
    click_word(page, "came")
    page.keyboard.type("went")
    page.locator(".prose").evaluate("prose => prose.classList.add('earlier')")
    # The transcript grows, as it does while a recording is transcribed.
    box(page, 1).locator("textarea").evaluate(
        "field => { field.value += ' morning'; field.dispatchEvent(new Event('input', { bubbles: true })) }"
    )
    expect(page.locator(".prose.earlier")).to_have_count(0)
    expect(page.get_by_label("What was said", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".prose del")).to_have_text(["fifteen", "went"])


def test_check_the_reference_corrects_one_utterance_of_a_test_set(page, tmp_path):
    rows = ["id,reference,hyp_a,hyp_b", *(f"u{at},shut the gait,shut the gate,shut the gate" for at in (1, 2))]
    drop(page, box(page, 0), *write(tmp_path, {"set.csv": "\n".join(rows)}))
    choose(page, "Check the reference")
    page.get_by_text("2 times").click()
    button(page, "Correct").last.click()
    assert_accessible(page)
    version(page, "gate").click()
    expect(page.locator(".panel")).to_contain_text("In 1 place")
    assert downloaded(page)[1].splitlines()[1:] == ["u1,shut the gait", "u2,shut the gate"]


def test_a_draft_is_checked_place_by_place_and_gives_no_figure_until_then(page, tmp_path):
    paste(page, "", CUES, NORTH, SOUTH)
    button(page, "Draft one from the transcripts").click()
    expect(page.locator(".dispute mark")).to_have_text("fifty")
    add_recording(page, tmp_path)
    assert_accessible(page)
    version(page, "fifteen").click()
    expect(page.locator(".dispute mark")).to_have_text("a")
    expect_played(page, 19, 25)

    page.reload()
    expect(page.locator("#result")).to_contain_text("1 place left")
    version(page, "a").click()
    button(page, "Listen to the whole").click()
    expect(page.locator(".prose")).to_be_visible()
    retype(page, "Monday", "Sunday")
    expect(count(page)).to_have_text("2 corrections")
    assert_accessible(page)
    assert "%" not in page.locator("#result").inner_text()
    assert downloaded(page)[0] == "misheard-draft.vtt"

    button(page, "I have checked it all: show the score").click()
    for rate in ("10.0", "20.0", "30.0"):
        expect(page.locator(".systems")).to_contain_text(rate)
    button(page, "Undo").click()
    expect(page.locator("#result h2")).to_have_text("Check the draft")


def test_a_table_of_transcripts_alone_can_be_drafted_from(page, tmp_path):
    drop(page, box(page, 1), *write(tmp_path, {"heard.csv": "id,prediction\nu1,shut the gate\nu2,feed a cat"}))
    button(page, "Draft one from the transcript").click()
    button(page, "Next utterance").click()
    expect(page.locator(".prose")).to_contain_text("feed")
    retype(page, "cat", "hat")
    expect(count(page)).to_have_text("1 correction")
    button(page, "I have checked it all: show the score").click()
    expect(figure(page)).to_have_text("16.67%")
