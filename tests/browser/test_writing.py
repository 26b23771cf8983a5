import pytest
from playwright.sync_api import expect

from lti_tool.store.tables import Part
from tests.support.cases import strong
from tests.support.messages import Answer
from tests.support.pages import PHONE, Tab
from tests.support.serving import demo, eventually
from tests.support.work import NOTE, WRITTEN


@pytest.fixture
def form(device, site):
    page = device().new_page()
    page.goto(f"{site.settings.base_url}/e/{site.publish(NOTE)}")
    expect(page.get_by_label("Your note")).to_be_visible()
    return page


def test_the_hosted_form_is_off_by_default(device, site):
    page = device().new_page()
    key = site.publish({name: value for name, value in NOTE.items() if name != "hosted_form"})
    assert page.goto(f"{site.settings.base_url}/e/{key}").status == 403
    expect(page.get_by_text("no form of its own")).to_be_visible()


def test_a_draft_survives_a_reload_and_one_too_long_is_kept_whole_and_not_sent(form, messages):
    form.get_by_label("Your note").fill(f"\n{WRITTEN}")
    form.get_by_label("Aim").fill("x" * 60)
    form.reload()
    expect(form.get_by_label("Your note")).to_have_value(f"\n{WRITTEN}")
    expect(form.get_by_label("Aim")).to_have_value("x" * 60)
    form.get_by_role("button", name="Hand it in").click()
    expect(form.get_by_text("“Aim” may have up to 50 characters")).to_be_visible()
    assert messages.calls == []


def test_a_double_click_makes_one_run_and_the_result_highlights_the_quotes(form, messages):
    form.get_by_label("Your note").fill("BP <90 and <b>HR</b> >120 today.")
    form.get_by_role("button", name="Hand it in").dblclick()
    expect(form.locator(".work mark")).to_have_text(["BP <90 and <b>HR</b>"])
    expect(form.locator(".work").last).to_have_text("BP <90 and <b>HR</b> >120 today.")
    assert len(messages.calls) == 1


def test_a_failure_shows_why_and_keeps_the_text(form, messages):
    messages.next("judge", Answer(status=401))
    form.get_by_label("Your note").fill(WRITTEN)
    form.get_by_role("button", name="Hand it in").click()
    expect(form.get_by_role("alert")).to_contain_text("Nothing was lost")
    expect(form.get_by_label("Your note")).to_have_value(WRITTEN)


def test_earlier_work_is_resumed_only_when_asked_or_by_its_private_link(form, site, device):
    form.get_by_label("Your note").fill(WRITTEN)
    eventually(lambda: form.wait_for_timeout(50) or site.rows(Part)[0].work)
    form.goto(f"{site.settings.base_url}/e/{site.key('visit-note')}")
    form.get_by_role("button", name="Carry on").click()
    form.get_by_role("button", name="Hand it in").click()
    link = form.get_by_role("link", name="private link").evaluate("link => link.href")
    (elsewhere := device().new_page()).goto(link)
    expect(elsewhere.locator(".score")).to_have_text("100%")
    form.get_by_role("link", name="Start afresh").click()
    expect(form.get_by_label("Your note")).to_have_value("")


def test_the_hosted_player_runs_to_its_debrief_and_stops_with_its_key(device, site):
    page = device().new_page()
    page.goto(f"{site.settings.base_url}/e/{site.key('wrong-parcels')}")
    page.get_by_role("button", name="Start the conversation").click()
    for number, line in enumerate(strong(), 1):
        page.get_by_role("textbox").fill(line)
        page.get_by_role("textbox").press("Enter")
        expect(page.locator("#lines > li")).to_have_count(2 * number + 1)
    page.get_by_role("link", name="Read your debrief").click()
    expect(page.locator(".score")).to_have_text("100%")
    site.tool.library.change_key(site.workspace, "wrong-parcels", enabled=False)
    assert page.reload().status == 403


@pytest.mark.parametrize(
    "options", [{}, PHONE | {"color_scheme": "dark"}], ids=["desktop", "phone"]
)
def test_the_linked_example_reaches_the_gradebook_by_its_weights(
    device, site, messages, audit, options
):
    site.running.worker.start()
    messages.unmet.add("matches")
    tab = Tab(device(**options), site.lms).open("coach-and-record")
    tab.press("Start")
    tab.press("Write")
    tab.tool.get_by_label("What you heard").fill("Gift labels print out of order.")
    tab.tool.get_by_label("What you agreed").fill("We will meet on Friday.")
    audit(tab.frame)
    tab.press("Hand it in")
    tab.sees("when the conversation has ended")
    tab.press("Back to both parts")
    tab.start("Talk to Nadia").say(*strong())
    tab.press("Read your debrief")
    tab.sees("What you did")
    tab.tool.locator("footer a").press("Enter")
    tab.sees("weighted 3 to 1")
    audit(tab.frame)
    tab.press("Read your result")
    tab.sees("How it was assessed")
    audit(tab.frame)
    assert tab.wait_for_grade(90, "student:coach-and-record")
    tab.open("coach-and-record", "Instructor").press("Student One")
    tab.press("Review this attempt")
    tab.sees("What the student wrote")
    audit(tab.frame)
    site.running.worker.stop()


def test_in_the_keyless_demo_an_invited_reviewer_scores_a_hosted_submission(
    device, audit, tmp_path
):
    with demo(data_dir=tmp_path) as lms:
        student, reviewer = device().new_page(), device(**PHONE).new_page()
        student.goto(f"{lms}/")
        student.get_by_role("link", name="The hosted form").click()
        student.get_by_label("Your handover note").fill("Tell 314 the water is off. Plumber at 7.")
        student.get_by_role("button", name="Hand it in").click()
        expect(student.get_by_text("An instructor will check")).to_be_visible()
        expect(student.locator(".score")).to_have_count(0)

        reviewer.goto(f"{lms}/")
        reviewer.get_by_role("link", name="Accept an invitation").click()
        reviewer.get_by_label("password").fill("a long enough phrase")
        for role, name in [
            ("button", "Sign in"),
            ("button", "Open The shift"),
            ("link", "Review the"),
        ]:
            expect(control := reviewer.get_by_role(role, name=name)).to_be_visible()
            audit(reviewer.main_frame)
            control.click()
        ratings = reviewer.get_by_role("group", name="Your rating")
        for place, rating in enumerate(["Met", "Missing", "Partial", "No deduction"]):
            ratings.nth(place).get_by_label(rating, exact=True).check()
        audit(reviewer.main_frame)
        reviewer.get_by_role("button", name="Confirm this result").click()
        expect(reviewer.get_by_text("Result confirmed")).to_be_visible()
        student.reload()
        expect(student.locator(".score")).to_have_text("40%")
