from pathlib import Path

from playwright.sync_api import expect

from browser.driving import box, button, choose, drop, expect_played, figure, silence, write

SAMPLES = Path(__file__).parents[1] / "samples" / "transcript"
FOLDERS = {
    "truth/a.txt": "the quick brown fox",
    "truth/b.txt": "jumps over the dog",
    "acme/a.txt": "the quick brown box",
    "acme/b.txt": "jumps over the dog",
    "zenith/a.txt": "the quick brown fox",
}
CUES = """WEBVTT

00:00:01.000 --> 00:00:02.000
good morning

00:00:20.000 --> 00:00:21.000
send the fax
"""


def test_dropped_files_score_like_their_text(page):
    drop(page, box(page, 0), SAMPLES / "word.docx")
    drop(page, box(page, 1), SAMPLES / "voices.vtt")
    expect(figure(page)).to_have_text("0.0%")
    expect(page.locator(".readings")).to_contain_text("WebVTT")
    expect(box(page, 0)).to_contain_text("word.docx")
    button(box(page, 1), "Clear the files").click()
    expect(page.locator("#result")).to_contain_text("Now add a transcript")


def test_dropped_folders_are_systems_and_pair_by_name(page, tmp_path):
    write(tmp_path, FOLDERS)
    drop(page, box(page, 0), tmp_path / "truth")
    drop(page, box(page, 1), tmp_path / "acme", tmp_path / "zenith")
    expect(page.locator(".systems tbody th bdi")).to_have_text(["acme", "zenith"])
    expect(page.locator(".systems strong")).to_have_text(["12.50%", "50.00%"])
    expect(page.locator(".summary .notices")).to_contain_text("“b”")


def test_folders_chosen_one_after_another_join(page, tmp_path):
    write(tmp_path, FOLDERS)
    box(page, 0).get_by_label("Choose a folder").set_input_files(tmp_path / "truth")
    box(page, 1).get_by_label("Choose a folder").set_input_files(tmp_path / "acme")
    expect(figure(page)).to_have_text("12.50%")
    box(page, 1).get_by_label("Choose a folder").set_input_files(tmp_path / "zenith")
    expect(page.locator(".systems strong")).to_have_text(["12.50%", "50.00%"])


def test_the_page_asks_which_column_is_which(page, tmp_path):
    table = write(tmp_path, {"set.csv": "left,right\nthe red fox ran,the red fox\nwe sat down there,we sat down there"})
    box(page, 0).get_by_label("Choose files").set_input_files(table)
    expect(page.locator("#message")).to_contain_text("Which column holds the reference?")
    button(page, "left").click()
    expect(page.locator(".formula")).to_have_text("(0 S + 1 D + 0 I) ÷ 8 words")
    expect(page.get_by_label("Reference column")).to_have_value("left")


def test_a_file_that_is_no_transcript_is_refused_by_name(page, tmp_path):
    box(page, 0).locator("textarea").fill("good morning")
    drop(page, box(page, 1), *write(tmp_path, {"minutes.pdf": "%PDF-1.7\n"}))
    expect(page.locator("#message")).to_contain_text("minutes.pdf")
    expect(page.locator("#reference")).to_have_value("good morning")


def test_clicking_an_error_plays_it_and_the_audio_stays_in_the_browser(page, tmp_path):
    box(page, 0).locator("textarea").fill("good morning send the facts")
    drop(page, box(page, 1), *write(tmp_path, {"call.vtt": CUES}))
    page.get_by_label("Choose the recording").set_input_files(silence(tmp_path / "call.wav"))
    page.locator(".prose .site").click()
    page.wait_for_function(
        "() => { const audio = document.querySelector('audio'); return audio.paused && audio.played.length }"
    )
    start, end = page.locator("audio").evaluate("audio => [audio.played.start(0), audio.played.end(0)]")
    assert 19 <= start <= 21 <= end < 50
    with page.expect_request("**/") as sent:
        choose(page, "Errors")
    assert sent.value.sizes()["requestBodySize"] < 10_000
    expect(page.get_by_role("button", name="Play from 0:20")).to_be_visible()


def test_in_a_test_set_an_error_plays_from_its_own_recording(page, tmp_path):
    said = {f"truth/call-{at}.txt": "good morning send the fax" for at in (1, 12)}
    write(tmp_path, said | {"acme/call-1.vtt": CUES, "acme/call-12.vtt": CUES.replace("fax", "facts")})
    drop(page, box(page, 0), tmp_path / "truth")
    drop(page, box(page, 1), tmp_path / "acme")
    page.get_by_label("Choose the recording").set_input_files([silence(tmp_path / f"call-{at}.wav") for at in (1, 12)])
    page.locator(".prose .site").click()
    expect(page.locator("#listen")).to_contain_text("call-12.wav")


def test_one_recording_plays_only_for_its_own_call(page, tmp_path):
    said = {f"truth/call-{at}.txt": "good morning send the fax" for at in (1, 2)}
    write(tmp_path, said | {"acme/call-1.vtt": CUES, "acme/call-2.vtt": CUES.replace("fax", "facts")})
    drop(page, box(page, 0), tmp_path / "truth")
    drop(page, box(page, 1), tmp_path / "acme")
    page.get_by_label("Choose the recording").set_input_files(silence(tmp_path / "call-1.wav"))
    page.locator(".prose .site").click()
    expect(page.locator("#listen")).to_contain_text("No recording is named call-2")
    assert page.locator("audio").evaluate("audio => audio.played.length") == 0
    button(page, "It is call-1.wav").click()
    expect_played(page, 19, 21)


def test_a_large_video_is_named_as_a_recording_and_replaces_nothing(page, tmp_path):
    box(page, 0).locator("textarea").fill("good morning send the facts")
    drop(page, box(page, 1), *write(tmp_path, {"call.vtt": CUES}))
    expect(figure(page)).to_have_text("20.0%")
    with (tmp_path / "call.mov").open("wb") as video:
        video.truncate(70 * 2**20)
    drop(page, box(page, 1), tmp_path / "call.mov")
    expect(page.locator("#message")).to_contain_text("“call.mov” is a recording")
    expect(box(page, 1)).to_contain_text("call.vtt")
    expect(page.locator("#listen")).to_contain_text("call.mov")


def test_the_recording_bar_never_covers_the_form_on_a_phone(new_page, tmp_path):
    page = new_page(viewport={"width": 360, "height": 640})
    box(page, 0).locator("textarea").fill("good morning send the facts")
    drop(page, box(page, 1), *write(tmp_path, {"call.vtt": CUES}))
    expect(page.locator("#listen")).to_be_visible()
    page.evaluate("scroll(0, 0)")
    form, bar = (page.locator(part).bounding_box() for part in ("#inputs", "#listen"))
    assert bar["y"] >= form["y"] + form["height"]
