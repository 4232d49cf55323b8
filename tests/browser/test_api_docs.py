import json

import pytest
from playwright.sync_api import expect

FILES = "/api/evaluate/files"


def try_out(page, path):
    route = page.locator(".opblock", has=page.locator(f'[data-path="{path}"]'))
    route.locator(".opblock-summary-control").click()
    route.get_by_role("button", name="Try it out").click()
    return route


def execute(route):
    """The reply, once the page shows it as a success."""
    with route.page.expect_response(lambda response: response.request.resource_type == "fetch") as reply:
        route.get_by_role("button", name="Execute").click()
    expect(route.locator(".live-responses-table tbody .response-col_status")).to_have_text("200")
    return json.loads(reply.value.body())


def test_every_route_works_as_the_page_fills_it_in(new_page, client):
    page = new_page("/docs")
    replies = {path: execute(try_out(page, path)) for path in client.get("/openapi.json").json()["paths"]}
    assert replies["/api/calculate"]["errors"] == 22
    assert {system["name"]: system["wer"] for system in replies[FILES]["systems"]} == {"north": 0, "south": 0.25}


def test_chosen_files_are_scored_alone_and_with_the_default_options(new_page, client):
    files = {"reference": ("said.txt", b"do not shut it"), "hypothesis": ("heard.txt", b"do shut it")}
    route = try_out(new_page("/docs"), FILES)
    for side, (name, content) in files.items():
        chooser = route.locator(f'[data-property-name="{side}"] input[type=file]')
        chooser.set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})
    report = execute(route)
    assert report["systems"][0]["wer"] == 0.25
    assert report == client.post(FILES, files=files).json()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_follows_the_colour_scheme_and_fits_a_phone(new_page, scheme):
    page = new_page("/docs", color_scheme=scheme, viewport={"width": 360, "height": 740})
    route = try_out(page, FILES)
    execute(route)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    red = route.locator(".opblock-title").first.evaluate("title => parseInt(getComputedStyle(title).color.slice(4))")
    assert (red > 128) == (scheme == "dark")
