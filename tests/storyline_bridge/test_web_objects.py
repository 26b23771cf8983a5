"""Greenroom's hosted pages inside the course."""

from playwright.sync_api import expect

from tests.storyline_bridge.course import NOTE, NOTE_LABEL, marked
from tests.support.cases import strong

EMBED = """src => new Promise((onload) => {
    const frame = Object.assign(document.createElement("iframe"), {src, onload, id: "object"});
    frame.style = "width: 40rem; height: 60rem";
    document.body.append(frame);
})"""


def embed(frame, address):
    frame.evaluate(EMBED, address)
    return frame.locator("#object").element_handle().content_frame()


def hand_in(form):
    form.get_by_label(NOTE_LABEL).fill(NOTE)
    form.wait_for_load_state()
    form.get_by_role("button", name="Hand it in").press("Enter")


def converse(course):
    player = course.frame.locator("iframe").element_handle().content_frame()
    player.get_by_role("button", name="Start").press("Enter")
    expect(player.locator("#lines > li")).to_have_count(1)
    player.wait_for_load_state()
    for number, line in enumerate(strong(), 1):
        player.get_by_role("textbox").fill(line)
        player.get_by_role("textbox").press("Enter")
        expect(player.locator("#lines > li")).to_have_count(2 * number + 1)


def write_the_record(course):
    course.write("Gift labels print out of order.", "What you heard")
    course.write("We will meet on Friday.", "What you agreed").press("Submit")
    return course


def test_a_hosted_form_writes_the_variables_and_the_lms_result(course, judge, site):
    judge(marked(80))
    hand_in(embed(course.open_in_lms().frame, f"{site.settings.base_url}/e/{course.key}"))
    assert course.reaches("scored").held == ["80", "passed"]


def test_a_nested_form_restarts_on_a_fresh_try(course, judge, site, host):
    judge(marked(40), marked(100))
    between = embed(course.open().frame, f"{host.url}/course/course.css")
    form = embed(between, f"{site.settings.base_url}/e/{course.key}")
    hand_in(form)
    expect(form.locator(".score")).to_have_text("40%")
    course.reaches("scored").try_again()
    expect(form.get_by_label(NOTE_LABEL)).to_have_value("")
    hand_in(form)
    assert course.reaches("scored")["Eval_Score"] == 100


def test_a_conversation_alone_reports_its_own_score(course, site):
    converse(course.open_in_lms(scenario=site.key("wrong-parcels")))
    assert course.reaches("scored", "Scenario_Status").held == ["100", "passed"]
    assert (course["Scenario_Score"], course["Scenario_Pass"]) == (100, True)


def test_a_linked_conversation_reports_nothing_until_the_weighted_score_exists(
    course, site, messages
):
    messages.unmet.add("matches")
    course.key = site.key("coach-and-record")
    converse(course.open_in_lms("2004", scenario=course.key))
    assert course.reaches("waiting", "Overall_Status").held == ["", ""]
    assert write_the_record(course).reaches("scored").held == ["90", "passed"]
    assert [course[name] for name in ("Eval_Score", "Overall_Score")] == [60, 90]
    assert course["Eval_Pass"] is False
    assert course["Overall_Pass"] is True


def test_work_written_first_waits_for_the_conversation(course, site, messages):
    messages.unmet.add("matches")
    course.key = site.key("coaching-record")
    write_the_record(course.open_in_lms(scenario=site.key("wrong-parcels"))).reaches("waiting")
    converse(course)
    site.deliver()
    assert course.reaches("scored").held == ["90", "passed"]


def test_a_page_from_another_origin_gets_no_session_and_changes_nothing(course, judge, host):
    judge(marked())
    stranger = embed(course.open().submit().frame, f"{host.url}/course/course.css")
    asked = []
    course.page.on("request", lambda request: asked.append(request.url))
    stranger.evaluate(
        """() => new Promise((done) => {
            window.heard = [];
            addEventListener("message", ({data}) => heard.push(data));
            parent.addEventListener("message", ({data}) => data === "last" && done());
            parent.postMessage({greenroom: "hello"}, "*");
            parent.postMessage({greenroom: "changed", kind: "scenario", key: "stranger"}, "*");
            parent.postMessage("last", "*");
        })"""
    )
    course.settled()
    assert stranger.evaluate("heard") == []
    assert [url for url in asked if "stranger" in url] == []
