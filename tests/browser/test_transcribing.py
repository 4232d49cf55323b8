"""From a dropped recording to a WER. The stand-in model hears a number in every ten seconds, two to a window."""

import re
import wave
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from browser.driving import box, button, drop, figure, paste, systems, write
from browser.pacing import catch_up
from serving import serving
from transcription.sounds import SPEECH_RATE, save, speech
from web.asking import rigged
from web.stand_in import spoken

SAID = "one two three four five seven"
ONE_IN_SIX = re.compile(r"16\.6?7%")
WINDOWS = "**/transcribe?*"


def panel(page):
    return page.get_by_role("region", name="Transcribe")


def record(path, *numbers):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 16_000, 0, "NONE", ""))
        file.writeframes(spoken(*numbers))
    return path


def offer(page, *recordings):
    expect(panel(page).get_by_text("Have only the recording?")).to_be_visible()
    drop(page, box(page, 1), *recordings)
    expect(panel(page).get_by_text("The audio will be sent to this server")).to_be_visible()


def seconds_in(request):
    return int(parse_qs(urlsplit(request.url).query)["position"][0]) // 16_000


def windows_sent(page):
    """A list that grows by each window's start, in seconds."""
    sent = []
    page.on("request", lambda request: "/transcribe?" in request.url and sent.append(seconds_in(request)))
    return sent


def begin_and_meet(page, call, mishap):
    """Transcribes the call up to its second window, whose request `mishap` is given."""
    page.route(WINDOWS, lambda route: mishap(route) if seconds_in(route.request) == 20 else route.continue_())
    paste(page, SAID)
    offer(page, call)
    button(page, "Transcribe").click()
    expect(panel(page)).to_contain_text("0:20 of 1:00", use_inner_text=True)
    catch_up(page)


@pytest.fixture
def call(tmp_path):
    return record(tmp_path / "call.wav", 1, 2, 3, 4, 5, 6)


def test_without_a_model_the_page_says_how_to_turn_it_on(page, call):
    sent = windows_sent(page)
    drop(page, box(page, 1), call)
    expect(page.locator("#message")).to_contain_text("misheard serve --model")
    assert (panel(page).inner_text(), sent) == ("", [])


class TestWithAStandIn:
    @pytest.fixture(scope="class")
    @staticmethod
    def server():
        with rigged("--model", "test/counter") as running:
            yield running

    def test_a_recording_is_sent_once_agreed_and_becomes_one_more_system(self, page, call):
        sent = windows_sent(page)
        paste(page, SAID, SAID)
        offer(page, call)
        assert sent == []
        button(page, "Transcribe").click()
        expect(systems(page)).to_have_count(2)
        expect(page.locator(".systems tbody tr", has_text="counter")).to_contain_text(ONE_IN_SIX)
        expect(box(page, 1).locator("textarea")).to_have_value(SAID)
        assert sent == [0, 20, 40]

    def test_an_error_has_its_time_for_listening(self, page, call):
        paste(page, SAID)
        offer(page, call)
        button(page, "Transcribe").click()
        expect(page.locator("#result [data-time]").first).to_have_attribute("data-time", re.compile(r"^50\.0 "))

    def test_cancel_stops_the_sending_and_adds_nothing(self, page, call):
        sent, held = windows_sent(page), []
        begin_and_meet(page, call, lambda route: held.append(route))
        with page.expect_event("requestfailed"):
            button(page, "Cancel").click()
        page.reload()
        expect(panel(page).get_by_text("Have only the recording?")).to_be_visible()
        expect(box(page, 0).locator("textarea")).to_have_value(SAID)
        expect(box(page, 1).locator("textarea")).to_be_visible()
        assert sent == [0, 20]

    def test_a_failed_window_is_tried_again_alone(self, page, call):
        sent = windows_sent(page)
        begin_and_meet(page, call, lambda route: route.fulfill(status=502, body="<h1>Bad gateway</h1>"))
        expect(panel(page).get_by_role("alert")).to_contain_text("The server did not answer")
        page.unroute(WINDOWS)
        button(page, "Try again").click()
        expect(figure(page)).to_have_text(ONE_IN_SIX)
        assert sent == [0, 20, 20, 40]

    def test_a_reload_half_way_resumes_where_it_stopped(self, page, call):
        begin_and_meet(page, call, lambda route: None)
        page.reload()
        page.unroute_all(behavior="ignoreErrors")
        sent = windows_sent(page)
        button(page, "Resume").click()
        expect(figure(page)).to_have_text(ONE_IN_SIX)
        assert sent == [20, 40]

    def test_recordings_pair_with_their_references_and_a_damaged_one_can_be_skipped(self, page, tmp_path):
        *references, damaged = write(tmp_path, {"a.txt": "one two", "c.txt": "three", "d.txt": "four", "b.mp3": "?"})
        a, c, silent = record(tmp_path / "a.wav", 1, 2), record(tmp_path / "c.wav", 3), record(tmp_path / "d.wav", 0)
        drop(page, box(page, 0), *references)
        offer(page, a, damaged, c, silent)
        button(page, "Transcribe").click()
        expect(panel(page).get_by_role("alert")).to_contain_text("b.mp3")
        button(page, "Skip this one").click()
        expect(box(page, 1)).to_contain_text("d.json")
        expect(figure(page)).to_have_text(re.compile(r"^25\.0"))


@pytest.mark.whisper
class TestWithWhisper:
    @pytest.fixture(scope="class")
    @staticmethod
    def server():
        with serving("--model", "openai/whisper-tiny", patience=600) as running:
            yield running

    def test_a_dropped_recording_gets_a_wer(self, page, tmp_path):
        said = ["Good morning, and welcome to the meeting.", "Thank you very much, and have a wonderful weekend."]
        memo = save(tmp_path / "memo.m4a", speech(said[0], 35, said[1]), SPEECH_RATE, 44_100, "stereo")
        paste(page, " ".join(said).replace("weekend", "evening"))
        offer(page, memo)
        button(page, "Transcribe").click()
        # One word in sixteen.
        expect(figure(page)).to_have_text(re.compile(r"^6\.(3|25)%"), timeout=300_000)
