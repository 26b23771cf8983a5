"""Conversations by the API, and a conversation and written work in one session."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update

from engine.errors import ContentError
from lti_tool.services.playing.submissions import TRIES_BEFORE_REVIEW
from lti_tool.store.base import now
from lti_tool.store.tables import Attempt, Delivery
from tests.support.cases import case, strong
from tests.support.messages import Answer
from tests.support.site import Learner, text_of
from tests.support.work import NOTE, PAIR, WRITTEN, Api

OVERALL = {"score": 81.25, "passed": True, "provisional": False}


@pytest.fixture(autouse=True)
def weak_note(messages):
    """The note scores 25, and with a conversation of 100 at three to one that is 81.25."""
    messages.unmet.add("history")


@pytest.fixture
def api(site):
    site.publish(NOTE, PAIR)
    return Api(site, site.key("visit-note"))


def test_the_same_turn_id_gives_the_same_answer_even_later(site, messages):
    api = Api(site)
    assert api.turn("a", text="Hello").status_code == 404
    assert api.start().json()["lines"][0]["text"] == case().opening
    first = api.turn("a", text=strong()[0]).json()
    assert ("gift order" in first["reply"], first["ended"]) == (True, False)
    assert api.turn("b", action="hint").json()["added"][0]["speaker"] == "hint"
    assert api.turn("c", action="end").json()["result"]["status"] == "scored"
    assert api.turn("a", text=strong()[0]).json() == first
    assert (api.start().json()["turns_used"], len(messages.made("reader"))) == (1, 1)


def test_a_further_try_meets_the_other_case(site):
    assert Api(site).start(try_number=2).json()["title"] == case("late-rooms").title


def test_conversation_first_and_the_judge_sees_the_dialogue_alone(api, messages):
    api.start()
    api.turn("h", action="hint")
    assert api.talk(strong())["overall"] is None
    reply = api.submit().json()
    assert (reply["score"], reply["passed"], reply["overall"]) == (25, False, OVERALL)
    turns = messages.made("judge")[0].document["turns"]
    assert [turn["text"] for turn in turns if turn["speaker"] == "learner"] == [
        *strong(),
        "",
        WRITTEN,
    ]
    assert len(turns) == 2 * len(strong()) + 3


def test_written_work_first_waits_and_is_judged_when_the_conversation_ends(site, api, messages):
    assert (api.submit().json()["status"], messages.calls) == ("waiting", [])
    assert api.submit({"note": ""}, final=False).status_code == 422
    api.talk(strong())
    site.deliver()
    assert (api.result()["status"], api.result()["overall"]) == ("scored", OVERALL)
    assert api.start().json()["overall"] == OVERALL
    assert (len(site.rows(Attempt)), len(messages.made("judge"))) == (1, 1)


def test_both_parts_ending_at_once_make_one_result(site_on_each_database, messages):
    site = site_on_each_database
    site.publish(NOTE, PAIR)
    api = Api(site, site.key("visit-note"))
    api.talk(strong()[:-1])
    with ThreadPoolExecutor() as pool:
        ending = [pool.submit(api.submit), pool.submit(api.turn, "last", text=strong()[-1])]
        assert [each.result().status_code for each in ending] == [200, 200]
    site.deliver()
    assert (api.result()["overall"], len(messages.made("judge"))) == (OVERALL, 1)


def test_waiting_work_outlasts_an_outage_and_at_last_goes_to_review(site, api, messages):
    api.submit()
    api.talk(strong())
    messages.next("judge", Answer(status=401))
    site.deliver()
    assert api.result()["status"] == "waiting"
    with site.tool.database.writing() as db:
        db.execute(update(Delivery).values(due_at=now(), tries=TRIES_BEFORE_REVIEW))
    site.deliver()
    assert (api.result()["status"], api.result()["overall"]["passed"]) == ("needs_review", None)


def test_with_the_transcript_off_the_work_is_judged_at_once(site, messages):
    key = site.publish(NOTE, PAIR | {"judge_sees_transcript": False})
    api = Api(site, key, key)
    assert (api.submit().json()["score"], api.result()["overall"]) == (25, None)
    assert api.talk(strong())["overall"] == OVERALL
    assert all(turn["written"] for turn in messages.made("judge")[0].document["turns"])


def test_an_evaluator_in_two_activities_follows_the_conversation_that_was_begun(site, api):
    site.publish(PAIR | {"id": "other", "scenario": "short-calls"})
    assert "pair" in api.submit().json()["detail"]
    api.talk(strong())
    assert api.submit().json()["overall"] == OVERALL


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"scenario": "absent"}, "absent must be published"),
        ({"scenario": "visit-note"}, "another kind of content"),
    ],
)
def test_an_activity_with_a_wrong_part_is_not_published(site, change, named):
    with pytest.raises(ContentError, match=named):
        site.publish(NOTE, PAIR | change)


@pytest.mark.parametrize("writes_first", [True, False])
def test_under_lti_the_combined_score_alone_is_posted(site, platform, writes_first, xapi_warnings):
    site.publish(NOTE, PAIR)
    student = platform.launch(custom={"activity": "pair"}).start()
    steps = [
        lambda: student.post(f"{student.attempt}/writing", data={"note": WRITTEN}),
        lambda: [student.say(line) for line in strong()],
    ]
    for step in steps if writes_first else reversed(steps):
        assert platform.scores == []
        step()
        site.deliver()
    assert [score["scoreGiven"] for score in platform.scores] == [81.25]
    pages = [student.get(student.attempt + path) for path in ("", "/writing", "/debrief")]
    assert "81.2% sent to the gradebook" in text_of(pages[0])
    keys = [site.key(name) for name in ("pair", "visit-note", "wrong-parcels")]
    assert [key for key in keys for page in pages if key in page.text] == []
    statements = [row.payload for row in site.rows(Delivery, kind="statement")]
    verdicts = {
        each["object"]["id"].rpartition("/")[2]: each["verb"]["display"]["en"]
        for each in statements
        if each["verb"]["display"]["en"] in ("passed", "failed")
    }
    assert verdicts == {"wrong-parcels": "passed", "visit-note": "failed", "pair": "passed"}
    assert xapi_warnings(statements) == []


def test_a_wrapped_course_gets_a_session_that_grades_its_own_activity_while_launched(site):
    student = site.launch(activity="handover-course").start()
    api = Api(site, "launch")
    api.session = re.search(r'data-session="([^"]+)"', student.page.text)[1]
    other = Api(site, site.publish(NOTE))
    other.session = api.session
    assert other.submit().json()["score"] == 25
    site.deliver()
    assert site.grade(activity="handover-course") is None
    assert api.submit({"note": "A leak."}).json()["score"] == 100
    site.deliver()
    assert site.grade(activity="handover-course") == 100
    student.post(f"{site.lms}/switch", data={"person": "student-2"})
    student.launch("handover-course")
    assert api.result()["status"] == 401


def test_a_part_done_while_scores_were_forbidden_leaves_no_combined_score(site, api):
    api.talk(strong())
    site.tool.workspaces.change(site.workspace, scores_allowed=False)
    assert api.submit().json()["overall"] == {"score": None, "passed": None, "provisional": False}


def test_waiting_work_is_not_judged_past_its_keys_cap(site, api, messages):
    api.submit()
    site.tool.library.change_key(site.workspace, "visit-note", monthly_tokens=0)
    api.talk(strong())
    site.deliver()
    assert (api.result()["status"], messages.made("judge")) == ("waiting", [])


def test_a_red_flag_fails_the_whole_activity(site):
    site.publish(NOTE | {"red_flags": [{"id": "unsafe", "description": "Unsafe."}]}, PAIR)
    (api := Api(site, site.key("visit-note"))).talk(strong())
    assert api.submit().json()["overall"] == OVERALL | {"passed": False}


def test_an_activity_that_forbids_variants_holds_for_the_scenarios_own_key(site):
    site.publish(NOTE, PAIR | {"use_variants": False})
    assert Api(site).start(try_number=2).json()["title"] == case().title


def test_an_activity_of_one_part_may_set_its_own_pass_mark(site):
    key = site.publish(NOTE, PAIR | {"scenario": None, "pass_threshold": 20})
    assert Api(site, key).submit().json()["passed"] is True


def test_an_evaluators_hosted_page_does_not_open_the_conversation(site, api):
    door, browser = f"{site.settings.base_url}/e/{site.key('visit-note')}", Learner()
    browser.headers["Origin"] = site.settings.base_url
    assert "activity's own link" in text_of(browser.post(door, {"session_id": api.session}))
    page = browser.post(door, {"session_id": api.session, "course_origin": "https://c.example"})
    assert page.ok
    assert browser.get(page.url.replace("/writing", "/conversation")).status_code == 404
