"""What a drop does to the files that a box already holds."""

import re

import pytest
from playwright.sync_api import expect

from browser.driving import box, button, drop, figure, systems, write

TEXTS = {"a.txt": "the quick brown fox", "b.txt": "jumps over the dog"}
UNCLEAR = "left,right\nthe red fox ran,the red fox\nwe sat down there,we sat down there"


def folder(path, **changes):
    write(path, {name: changes.get(name[0], text) for name, text in TEXTS.items() if changes.get(name[0], text)})
    return path


def rates(page):
    return page.locator(".systems strong")


@pytest.fixture
def vendors(page, tmp_path):
    """Three folders, of which `zenith` lacks b.txt."""
    drop(page, box(page, 0), folder(tmp_path / "truth"))
    acme, nadir = folder(tmp_path / "acme", a="the quick brown box"), folder(tmp_path / "nadir", a="a quick brown box")
    drop(page, box(page, 1), acme, nadir, folder(tmp_path / "zenith", b=""))
    expect(rates(page)).to_have_text(["12.50%", "25.00%", "50.00%"])
    return page


def test_a_pdf_is_refused_by_name_and_the_folders_stay(vendors, tmp_path):
    drop(vendors, box(vendors, 1), *write(tmp_path, {"notes.pdf": "%PDF-1.7\n"}))
    expect(vendors.locator("#message")).to_contain_text("notes.pdf")
    button(vendors, "Remove notes.pdf").click()
    expect(vendors.locator("#message")).to_be_empty()
    expect(systems(vendors)).to_have_text(["acme", "nadir", "zenith"])


def test_a_missing_file_joins_the_folder_that_lacks_it(vendors, tmp_path):
    drop(vendors, box(vendors, 1), *write(tmp_path, {"b.txt": TEXTS["b.txt"]}))
    expect(systems(vendors)).to_have_text(["zenith", "acme", "nadir"])
    expect(vendors.locator("#undo")).to_contain_text("Added to zenith/")
    button(vendors, "Undo").click()
    expect(systems(vendors)).to_have_text(["acme", "nadir", "zenith"])


def test_the_page_asks_where_a_file_belongs_if_that_is_unclear(vendors, tmp_path):
    drop(vendors, box(vendors, 1), *write(tmp_path, {"a.txt": TEXTS["a.txt"]}))
    button(box(vendors, 1), "nadir").click()
    expect(systems(vendors)).to_have_text(["nadir", "acme", "zenith"])


def test_a_folder_is_removed_on_its_own_and_comes_back_with_undo(vendors):
    button(vendors, "Remove nadir").click()
    expect(systems(vendors)).to_have_text(["acme", "zenith"])
    vendors.keyboard.press("Control+z")
    expect(systems(vendors)).to_have_text(["acme", "nadir", "zenith"])


@pytest.mark.parametrize("together", [False, True])
def test_two_folders_of_one_name_are_two_systems(page, tmp_path, together):
    first, second = folder(tmp_path / "x/output"), folder(tmp_path / "y/output", a="the quick brown box")
    drop(page, box(page, 0), folder(tmp_path / "truth"))
    if together:
        drop(page, box(page, 1), first, second)
    else:
        drop(page, box(page, 1), first)
        expect(figure(page)).to_have_text("0.00%")
        drop(page, box(page, 1), second)
    expect(systems(page)).to_have_text(["output", re.compile(r"output \(\d\)")])
    page.get_by_label("Name of the folder output (").fill("Acme")
    page.keyboard.press("Enter")
    expect(systems(page)).to_have_text(["output", "Acme"])


def test_the_same_folder_dropped_twice_is_one_system(vendors, tmp_path):
    with vendors.expect_response("**/"):
        drop(vendors, box(vendors, 1), tmp_path / "acme")
    expect(box(vendors, 1).locator("li")).to_have_count(3)


def test_a_lone_file_is_replaced_unless_both_are_kept(page, tmp_path):
    box(page, 0).locator("textarea").fill("good morning")
    [take] = write(tmp_path, {"take.txt": "good warning"})
    drop(page, box(page, 1), take)
    expect(figure(page)).to_have_text("50.0%")
    take.write_text("good morning")
    drop(page, box(page, 1), take)
    expect(figure(page)).to_have_text("0.0%")
    button(page, "Keep both").click()
    expect(rates(page)).to_have_text(["0.00%", "50.00%"])


@pytest.mark.parametrize("pasted", [False, True])
def test_a_chosen_column_goes_with_its_table(page, tmp_path, pasted):
    def give(name, text):
        if pasted:
            box(page, 0).locator("textarea").fill(text.replace(",", "\t"))
        else:
            drop(page, box(page, 0), *write(tmp_path, {name: text}))

    give("first.csv", UNCLEAR.replace("right", "hypothesis,other").replace("fox\n", "fox,x\n") + ",y")
    page.get_by_text("More options").click()
    page.get_by_label("Reference column").fill("left")
    expect(figure(page)).to_have_text("12.50%")
    give("second.csv", "reference,hypothesis\none two,one too\nthree four,three four")
    expect(figure(page)).to_have_text("25.00%")
    expect(page.get_by_label("Reference column")).to_have_value("")


def test_a_file_keeps_a_name_in_any_script(page, tmp_path):
    box(page, 0).locator("textarea").fill("good morning")
    drop(page, box(page, 1), *write(tmp_path, {"Éa; 中文.txt": "good\r\nwarning", "b & c.txt": "good morning\r\n"}))
    expect(systems(page)).to_have_text(["b & c", "Éa; 中文"])
    expect(rates(page)).to_have_text(["0.00%", "50.00%"])
