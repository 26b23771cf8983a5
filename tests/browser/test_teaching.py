import pytest
from playwright.sync_api import expect

from tests.support.cases import strong
from tests.support.pages import PHONE, Tab

SIZES = pytest.mark.parametrize(
    "options", [{}, PHONE | {"color_scheme": "dark"}], ids=["desktop", "phone"]
)


@SIZES
def test_an_instructor_searches_previews_and_adds_an_activity(device, site, audit, options):
    tab = Tab(device(**options), site.lms).open(person="Instructor")
    tab.page.goto(f"{site.lms}/add")
    tab.tool.get_by_label("Search").fill("THEN coach,")
    expect(tab.tool.locator(".choices > li:visible")).to_have_count(1)
    tab.tool.locator(".choices summary:visible").press("Enter")
    tab.sees("True to what was said")
    tab.tool.get_by_label("Coach, then write it up").press("Space")
    tab.tool.get_by_label("Attempts allowed").fill("5")
    tab.tool.get_by_label("Weight of the conversation").fill("1")
    tab.tool.get_by_label("Weight of the written work").fill("2")
    audit(tab.frame)
    with tab.page.expect_response(lambda response: "JWT=" in (response.request.post_data or "")):
        tab.press("Add to the course")
    tab.open(site.control.links()[-1].id).press("Settings")
    expect(tab.tool.get_by_label("Attempts allowed")).to_have_value("5")
    expect(tab.tool.get_by_label("Weight of the written work")).to_have_value("2")
    audit(tab.frame)


@SIZES
def test_results_open_to_their_evidence(device, site, audit, options):
    site.launch().play(strong())
    tab = Tab(device(**options), site.lms).open(person="Instructor")
    site.deliver()
    tab.open().sees("Not started")
    tab.tool.locator(".attempt summary").press("Enter")
    tab.sees("What's different about a gift order?")
    audit(tab.frame)
    for control, arrived in [
        ("Check against the LMS", "gradebook agrees"),
        ("Results", "Scores of final attempts"),
        ("Student One", "Extra attempts"),
    ]:
        tab.press(control)
        tab.sees(arrived)
        audit(tab.frame)


def test_the_queue_is_worked_through_by_keyboard(tab, site, audit):
    site.launch("instructor").set(release="review")
    for person in ("student", "student-2"):
        site.launch(person).play(strong())
    keyboard = tab.open(person="Instructor").page.keyboard
    tab.press("Review")
    tab.sees("Awaiting release")
    audit(tab.frame)
    tab.tool.locator(".queue input").first.press("ArrowDown")
    keyboard.press("Enter")
    tab.sees("Rate it yourself first")
    tab.frame.wait_for_load_state()
    tab.tool.get_by_role("radio").first.focus()
    keyboard.type("1121")
    keyboard.press("Control+Enter")
    tab.sees("You, blind: Partly demonstrated")
    tab.frame.wait_for_load_state()
    tab.tool.get_by_role("radio").first.press("Control+Enter")
    tab.sees("Rate it yourself first")
    site.deliver()
    assert (site.grade("student"), site.grade("student-2")) == (None, 100)

    tab.open().press("Review")
    tab.sees("Agreement with the AI")
    tab.frame.wait_for_load_state()
    tab.tool.get_by_label("Tick all").press("Space")
    tab.press("Release the ticked results")
    tab.sees("Released: 1")
    site.deliver()
    assert site.grade("student") == 100
