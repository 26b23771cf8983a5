import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from engine import files
from engine.results import Result
from tests.support.cases import case, strong
from tests.support.pages import LOOKS, Tab


@pytest.fixture
def debrief(device, site):
    """Opens the debrief of an attempt that found the cause and stopped there."""

    def debrief(**options):
        student = site.launch().play(strong()[:2])
        student.act(type="end")
        tab = Tab(device(**options), site.lms).open()
        home = re.match(r".*/v/[^/]+", tab.frame.url)[0]
        tab.frame.goto(f"{home}/attempts/{student.attempt_id}/debrief")
        tab.commitment = tab.tool.get_by_label("Commit to one thing")
        return tab

    return debrief


def calendar(tab):
    with tab.page.expect_download() as download:
        tab.press("Download a calendar reminder")
    return download.value.path().read_bytes()


def fields(data):
    return dict(line.split(":", 1) for line in data.decode().replace("\r\n ", "").splitlines())


def observe(tab, *marks):
    tab.tool.get_by_text("See the checklist").press("Enter")
    for row, mark in zip(tab.tool.get_by_role("radiogroup").all(), marks, strict=False):
        row.get_by_label(mark, exact=True).press("Space")


def test_the_commitment_starts_from_what_was_missed(debrief):
    tab = debrief()
    missed = tab.tool.locator(".criterion:has(.status.no) .next").first
    assert missed.inner_text() == f"Next step {tab.commitment.input_value()}"


def test_the_reminder_is_for_the_other_case_a_week_on_by_the_learners_calendar(debrief):
    tab = debrief(timezone_id="Pacific/Auckland")
    tab.page.clock.set_fixed_time(datetime(2030, 12, 27, 20, tzinfo=UTC))
    event = fields(calendar(tab))
    assert event["SUMMARY"] == "Practise: The late rooms"
    assert (event["DTSTART;VALUE=DATE"], event["DTEND;VALUE=DATE"]) == ("20310104", "20310105")


def test_with_no_other_case_the_reminder_is_for_this_one(debrief, site):
    site.publish(files.dump(case()) | {"variants": []})
    assert fields(calendar(debrief()))["SUMMARY"] == "Practise: The wrong parcels"


def test_any_commitment_makes_a_valid_calendar_file(debrief):
    (tab := debrief()).commitment.fill("Ask; wait, a\\b\nEND:VEVENT " + "é😀" * 40)
    data = calendar(tab)
    assert all(len(line) <= 75 and "\n" not in line.decode() for line in data.split(b"\r\n"))
    assert fields(data)["DESCRIPTION"].endswith(r"Ask\; wait\, a\\b\nEND:VEVENT " + "é😀" * 40)


def test_the_checklist_has_the_criteria_of_the_debrief(debrief):
    titles = debrief().tool.locator(".behaviour b")
    expect(titles).to_have_text([criterion.title for criterion in case().criteria])


def test_no_chance_is_left_out_of_the_rate(debrief):
    observe(tab := debrief(), "Seen", "Not seen", "No chance")
    tab.sees("1 ÷ 2 = 50%")


def test_the_checklist_prints_alone_on_one_page(device, site):
    student = site.launch().play(strong())
    # Only a top-level page can be made into a PDF.
    context = device()
    context.add_cookies(
        [{"name": c.name, "value": c.value, "url": f"{student.home}/"} for c in student.cookies]
    )
    (page := context.new_page()).goto(f"{student.attempt}/debrief")
    page.evaluate("() => { window.print = () => {} }")
    page.get_by_role("button", name="Print the checklist").click()
    page.emulate_media(media="print")
    expect(page.get_by_role("heading")).to_have_text(["Observer checklist: The wrong parcels"])
    expect(page.get_by_text("not a performance evaluation")).to_be_visible()
    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 1


def test_nothing_is_sent_or_stored(debrief):
    tab, sent = debrief(), []
    tab.page.on("request", lambda request: "/static/" in request.url or sent.append(request.url))
    tab.commitment.fill("Ask first")
    calendar(tab)
    observe(tab, "Seen")
    assert [url for url in sent if not url.startswith("blob:")] == []
    assert "Ask first" not in tab.frame.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_with_no_criteria_the_observer_watches_for_the_commitment(debrief, monkeypatch):
    bare = Result(criteria=(), pass_threshold=None)
    monkeypatch.setattr("engine.conversation.criteria.result", lambda _: bare)
    tab = debrief()
    expect(tab.commitment).to_have_value("")
    expect(tab.tool.locator(".behaviour b")).to_have_text(["Does what they committed to"])
    assert "commitment" not in fields(calendar(tab))["DESCRIPTION"]


@pytest.mark.parametrize("look", LOOKS)
def test_the_steps_pass_an_accessibility_audit(debrief, audit, look):
    observe(tab := debrief(**LOOKS[look]), "Seen")
    audit(tab.frame)
