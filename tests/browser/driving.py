"""What a user does on the main page, and the texts that several tests share."""

import wave
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.pacing import catch_up, hurrying

# Thirty words, with a name, a negation, a number, a filler and a plain word wrong: 3 S, 1 D and 1 I.
SAID = (
    "Please ask Priya to sign the form and do not send it before we have paid "
    "the fifteen invoices that came in with a parcel late on a wet morning."
)
HEARD = (
    "Please ask prayer to sign a form and do send it before we have paid "
    "the fifty invoices that came in um with a parcel late on a wet morning."
)

# Playwright cannot give Firefox's picker a folder.
PICK_FOLDER = """(picker, texts) => {
    const transfer = new DataTransfer();
    for (const [path, text] of Object.entries(texts)) {
        const file = new File([text], path.split("/").pop());
        transfer.items.add(Object.defineProperty(file, "webkitRelativePath", { value: path }));
    }
    picker.files = transfer.files;
    picker.dispatchEvent(new Event("change", { bubbles: true }));
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def figure(page):
    return page.locator(".figure strong")


def box(page, at):
    """The reference's box is 0."""
    return page.locator(".box").nth(at)


def paste(page, *texts):
    with hurrying():
        for at, text in enumerate(texts):
            if at > 1:
                button(page, "+ Another system").click()
            box(page, at).locator("textarea").fill(text)
    catch_up(page)


def choose(page, name):
    """Presses a tab or a filter, and waits for its view."""
    choice = page.locator("[aria-pressed]").filter(has_text=name).first
    if choice.evaluate("choice => Boolean(choice.closest('.menu'))"):
        page.locator(".tabs summary", has_text="More").click()
    choice.click()
    expect(choice).to_have_attribute("aria-pressed", "true")


def drop(page, target, *paths):
    """As from a file manager: a script's own drop event could not carry a folder. Only Chromium can be made to."""
    if page.context.browser.browser_type.name != "chromium":
        pick(target, *paths)
        return
    target.scroll_into_view_if_needed()
    bounds = target.bounding_box()
    drag = {
        "x": bounds["x"] + bounds["width"] / 2,
        "y": bounds["y"] + bounds["height"] / 2,
        "data": {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1},
    }
    page.evaluate("void (window.dropped = new Promise((done) => addEventListener('drop', () => done())))")
    devtools = page.context.new_cdp_session(page)
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", drag | {"type": kind})
    page.evaluate("dropped")
    catch_up(page)


def pick(target, *paths):
    for folder in filter(Path.is_dir, paths):
        files = {str(path.relative_to(folder.parent)): path.read_text("utf-8") for path in folder.rglob("*.*")}
        target.get_by_label("Choose a folder").evaluate(PICK_FOLDER, files)
        catch_up(target.page)
    if files := [path for path in paths if path.is_file()]:
        target.get_by_label("Choose files").set_input_files(files)


def needs_downloads(page):
    if page.context.browser.browser_type.name != "chromium":
        pytest.skip("Playwright does not see a download that a script starts in an ordinary Firefox")


def open_view(page):
    return page.locator(".tab[aria-pressed=true]")


def systems(page):
    return page.locator(".systems tbody th bdi")


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return [folder / name for name in files]


def silence(path):
    with wave.open(str(path), "wb") as recording:
        recording.setparams((1, 1, 8000, 0, "NONE", ""))
        recording.writeframes(b"\x80" * 8000 * 60)
    return path


def expect_played(page, earliest, latest):
    """Waits until the recording has been played from between two times, which still holds once it has stopped."""
    page.wait_for_function(
        """([earliest, latest]) => {
            const { played } = document.querySelector("audio");
            const starts = Array.from({ length: played.length }, (_, at) => played.start(at));
            return starts.some((start) => earliest <= start && start <= latest);
        }""",
        arg=[earliest, latest],
    )


def download(page, title):
    needs_downloads(page)
    page.locator("summary", has_text="Export").click()
    with page.expect_download() as started:
        page.locator("button[name=export]", has_text=title).click()
    return started.value


def table_of_utterances(count=60):
    """Six speakers. `good` is always right, and `bad` loses the last 0 to 3 words, and all but one of clip 17."""
    rows = ["id,speaker,reference,hypothesis_good,hypothesis_bad"]
    for at in range(count):
        words = f"we told Marta about the {'walrus' if at == 42 else 'harbour'} wall today".split()
        kept = 1 if at == 17 else len(words) - at % 4
        rows.append(f"clip{at:02},voice{at % 6},{' '.join(words)},{' '.join(words)},{' '.join(words[:kept])}")
    return "\n".join(rows)
