import json

import pytest
from playwright.sync_api import expect

from browser.driving import (
    HEARD,
    SAID,
    box,
    button,
    choose,
    download,
    expect_played,
    figure,
    open_view,
    paste,
    pick,
    silence,
    write,
)
from browser.test_accessibility import assert_accessible
from meetings import rttm, seglst

TURNS = [
    ("Ana", "shall we start with the budget", 0, 4),
    ("Ben", "yes it is <b>late</b> again", 3, 6),
    ("Ana", "by how long", 6, 8),
    ("Ben", "about a week", 130, 134),
]
LABELLED = [(label, *turn[1:]) for label, turn in zip(["S0", "S1", "S1", "S1"], TURNS, strict=True)]


def send(page, folder, reference, hypothesis, extension="json"):
    files = write(folder, {f"meeting.{extension}": reference, f"vendor.{extension}": hypothesis})
    for at, file in enumerate(files):
        pick(box(page, at), file)


@pytest.fixture
def meeting(page, tmp_path):
    send(page, tmp_path, json.dumps(seglst(TURNS)), json.dumps(seglst(LABELLED)))
    expect(figure(page)).to_have_text("0.0%")
    return page


def test_a_user_with_no_speakers_sees_nothing_of_them(page):
    paste(page, SAID, HEARD)
    expect(figure(page)).to_have_text("16.7%")
    expect(page.locator("#result")).not_to_contain_text("speaker", ignore_case=True)
    expect(page.locator(".turn")).to_have_count(0)


def test_the_alignment_is_in_turns_and_marks_the_wrong_speaker(meeting):
    for spelling in ("As written", "Normalized"):
        choose(meeting, spelling)
        expect(meeting.locator(".turn .speaker bdi")).to_have_text(["Ana", "Ben", "Ana", "Ben"])
        expect(meeting.locator(".prose .wrong-speaker")).to_have_text("by how long")
        expect(meeting.locator(".prose .credited")).to_have_text("Given to Ben")


def test_the_view_matches_labels_and_rates_each_speaker(meeting):
    choose(meeting, "Speakers")
    expect(meeting.locator(".speaker-table tbody tr").first.locator("> *")).to_have_text(
        ["Ana", "S0", "9", "0.0%", "33.3%", "0:06", "33.3%"]
    )
    expect(meeting.locator(".speaker-figures strong").last).to_have_text("15.4%")
    button(meeting, "Leave out 0.25 s around each turn’s edges").click()
    expect(meeting.locator(".speaker-figures strong").last).to_have_text("15.0%")


def test_the_timeline_can_be_read_by_mouse_and_by_key_and_moved_along(meeting):
    choose(meeting, "Speakers")
    meeting.locator(".lanes .confusion rect").click()
    expect(meeting.locator("#spoken dt")).to_have_text(
        ["Ana in the reference, 0:06 to 0:08", "S1 in the transcript, 0:06 to 0:08"]
    )
    button(meeting, "Ben in the reference, 0:03 to 0:06").press("Enter")
    expect(meeting.locator("#spoken dd")).to_have_text(["yes it is <b>late</b> again"] * 2)
    button(meeting, "2:00 to 4:00").click()
    expect(meeting.locator(".lanes .who")).to_have_text(["BenS1"])


def test_a_click_on_the_timeline_plays_that_turn(meeting, tmp_path):
    choose(meeting, "Speakers")
    meeting.locator("#listen input").set_input_files(silence(tmp_path / "meeting.wav"))
    button(meeting, "Ana in the reference, 0:06 to 0:08").click()
    expect_played(meeting, 5, 6)


def test_rttm_opens_on_its_recordings_worst_first_and_each_has_a_timeline(page, tmp_path):
    turns = [("a", 0, 10), ("b", 10, 16)]
    heard = rttm([("x", 0, 10), ("y", 10, 16)], "good") + rttm([("x", 0, 16)], "poor")
    send(page, tmp_path, rttm(turns, "good") + rttm(turns, "poor"), heard, "rttm")
    expect(open_view(page)).to_have_text("Speakers")
    expect(page.locator(".tab", has_text="Alignment")).to_have_count(0)
    expect(page.locator(".recording-table tbody th")).to_have_text(["poor", "good"])
    button(page, "poor").click()
    expect(page.locator(".mixups")).to_have_text("merged a and b mostly went to one label, x.")
    expect(page.locator(".lanes .confusion rect")).to_have_attribute("data-time", "10.0 16.0")
    button(page, "All recordings").click()
    expect(page.locator(".recording-table")).to_be_visible()


def test_the_turns_the_view_and_the_report_are_accessible_and_fit_a_phone(meeting, new_page, tmp_path):
    assert_accessible(meeting)
    choose(meeting, "Speakers")
    meeting.locator(".lanes .confusion rect").click()
    assert_accessible(meeting)
    download(meeting, "Report").save_as(tmp_path / "report.html")
    report = new_page((tmp_path / "report.html").as_uri())
    expect(report.locator(".speaker-table tbody th")).to_have_text(["Ana", "Ben"])
    expect(report.locator(".prose .wrong-speaker")).to_have_text("by how long")
    assert_accessible(report)
