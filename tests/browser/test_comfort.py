import pytest
from playwright.sync_api import expect

from tests.support.cases import strong
from tests.support.pages import PHONE, Tab
from tests.support.studio import signed_in


@pytest.mark.parametrize("zoom", [2, 4])
def test_a_conversation_can_be_finished_in_a_zoomed_window(device, site, audit, zoom):
    """Zooming a window of 1280 by 1024 leaves a page this much room."""
    page = device(viewport={"width": 1280 // zoom, "height": 1024 // zoom}).new_page()
    page.goto(f"{site.settings.base_url}/e/{site.key('wrong-parcels')}")
    start = page.get_by_role("button", name="Start the conversation")
    expect(start).to_be_visible()
    audit(page)
    start.press("Enter")
    box, lines = page.get_by_role("textbox"), page.locator("#lines > li")
    expect(box).to_be_in_viewport()
    audit(page)
    for message in strong():
        before = lines.count()
        box.fill(message)
        box.press("Enter")
        expect(lines.nth(before)).to_be_attached()
        expect(lines.last).to_be_in_viewport()
    page.get_by_role("link", name="Read your debrief").press("Enter")
    expect(page.get_by_text("How it ended")).to_be_visible()
    audit(page)


@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), ("no-preference", "cue")])
def test_a_new_cue_moves_only_for_those_who_allow_motion(device, site, motion, animation):
    tab = Tab(device(reduced_motion=motion), site.lms).open().start()
    tab.say(strong()[0])
    expect(tab.tool.locator(".scenery .fresh")).to_have_css("animation-name", animation)


def test_the_studios_navigation_leaves_most_of_a_phone_to_the_work(device, site):
    page = signed_in(device(**PHONE), site, "admin")
    page.get_by_role("link", name="The wrong parcels").click()
    tools = page.get_by_role("navigation", name="Design tools").bounding_box()
    assert tools["y"] + tools["height"] < PHONE["viewport"]["height"] / 3
