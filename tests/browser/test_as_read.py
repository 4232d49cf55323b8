from playwright.sync_api import expect

from browser.driving import box, button, choose, drop, figure, paste, write

NOTES = "Garden club\nNora: tea please.\nOmar: with milk.\nNora: no sugar.\nNB: it is hot.\nOmar: thanks."
HEARD = "tea please with milk no sugar and be it is hot thanks"


def test_what_was_left_out_is_struck_through_and_can_be_corrected(page):
    paste(page, NOTES, HEARD)
    choose(page, "As read")
    expect(page.locator(".source del")).to_have_text(["Garden club", "Nora:", "Omar:", "Nora:", "NB:", "Omar:"])
    button(page, "Keep: NB").click()
    expect(page.locator(".source del")).to_have_count(5)
    expect(page.locator(".source li").nth(4)).to_have_text("NB: it is hot.")
    button(page, "Leave out: NB").click()
    expect(page.locator(".source del")).to_have_count(6)
    button(page, "Score every word of every file").click()
    expect(page.locator(".source del")).to_have_count(0)
    button(page, "Undo my corrections").click()
    expect(page.locator(".source del")).to_have_count(6)


def test_a_table_shows_its_columns_roles_and_its_sides_can_be_swapped(page, tmp_path):
    table = "Clip,Who,Expected,Robot,Notes\nc1,Ann,shut the side gate,shut the gate,\nc2,Bob,go on,go on,noisy\n"
    drop(page, box(page, 0), *write(tmp_path, {"pilot.csv": table}))
    expect(figure(page)).to_have_text("16.67%")
    choose(page, "As read")
    expect(page.locator(".sheet thead .kind")).to_have_text(["Id", "Speaker", "Reference", "Transcript", "Not used"])
    expect(page.locator(".sides")).to_contain_text("“Expected” is what was said")
    button(page, "Swap the sides").click()
    expect(figure(page)).to_have_text("20.00%")
    expect(page.locator(".sides")).to_contain_text("“Robot” is what was said")


def test_plain_pasted_text_has_no_such_view(page):
    paste(page, "shut the gate", "shut a gate")
    expect(figure(page)).to_have_text("33.3%")
    expect(button(page, "As read")).to_have_count(0)
