import re
from datetime import timedelta

import pytest
import requests

from lti_tool.services.playing import settlement
from lti_tool.services.reviewing import flags
from lti_tool.store.tables import Attempt, Delivery, Event, Flag, StoredResult
from tests.support.cases import case, scripts, strong
from tests.support.messages import Answer
from tests.support.site import Learner, text_of
from tests.support.work import NOTE, WRITTEN, Api

FIRST, SECOND, *_ = [criterion.id for criterion in case().criteria]
AS_READ = {f"label.t{n}": turn["does"] for n, turn in enumerate(scripts()[0]["turns"], 1)}
LEADING = AS_READ | {"label.t3": ["leading"], "labelled": 1, "part": "scenario"}


@pytest.fixture(autouse=True)
def no_sample(monkeypatch):
    monkeypatch.setattr(settlement, "SAMPLE_ONE_IN", 2**128)


@pytest.fixture
def student(site, platform):
    student = platform.launch().play(strong())
    site.deliver()
    return student


@pytest.fixture
def teacher(platform):
    return platform.launch("teacher")


def posted(site, platform):
    site.deliver()
    return [score.get("scoreGiven") for score in platform.scores]


def test_an_override_needs_a_reason_is_appended_and_reaches_the_lms_and_the_lrs(
    site, platform, student, teacher, xapi_warnings
):
    form = {"part": "scenario", f"scenario.rating.{FIRST}": "0"}
    assert "give a reason" in text_of(teacher.review(student, **form))
    assert teacher.review(student, **form, reason="Read from a script.").ok
    assert posted(site, platform) == [100, 75]
    assert len(site.rows(StoredResult)) == 2
    assert "Tess Teacher · The wrong parcels 75% · Read from a script." in text_of(
        teacher.review(student)
    )

    statements = {row.key: row.payload for row in site.rows(Delivery, kind="statement")}
    voided = {s["object"]["id"] for s in statements.values() if s["verb"]["id"].endswith("voided")}
    verdicts = {
        k: s["result"]["score"]["raw"]
        for k, s in statements.items()
        if s["verb"]["id"].endswith("passed")
    }
    assert {score: key in voided for key, score in verdicts.items()} == {100: True, 75: False}
    assert (len(voided), len(statements)) == (2, 11)
    assert xapi_warnings(list(statements.values())) == []


def test_a_review_that_changes_nothing_sends_nothing(site, platform, student, teacher):
    before = len(site.rows(Delivery, kind="statement"))
    assert teacher.review(
        student, **AS_READ, labelled=1, part="scenario", **{"scenario.feedback": ""}
    ).ok
    assert (posted(site, platform), len(site.rows(Delivery, kind="statement"))) == ([100], before)
    assert len(site.rows(StoredResult)) == 1


def test_a_relabel_recomputes_beside_the_original_and_leaves_what_was_revealed(
    site, platform, student, teacher
):
    log = [event.data for event in site.rows(Event)]
    preview = text_of(teacher.review(student, **LEADING, recompute=1))
    assert "it scores 87.5%. As first read it scored 100%" in preview
    assert posted(site, platform) == [100]
    unchanged = {f"scenario.{name}.{SECOND}": "2" for name in ("rating", "shown")}
    teacher.review(student, **LEADING, **unchanged, reason="It was leading.")
    assert posted(site, platform) == [100, 87.5]
    assert [event.data for event in site.rows(Event)] == log
    assert "Leading question Corrected by an instructor" in student.debrief()
    assert case().fact["cause"].text in student.debrief()
    assert "Label: Leading question 0 of 1" in teacher.results("review")


def test_a_blind_rating_sees_nothing_of_the_models_and_only_the_first_is_kept(student, teacher):
    blind = text_of(teacher.review(student, "/blind"))
    assert strong()[1] in blind
    for hint in ("100%", "Open question", "Sam Student", case().endings["agreed"].text):
        assert hint not in blind
    ratings = {f"scenario.blind.{FIRST}": "1", f"scenario.blind.{SECOND}": "2"}
    assert "You, blind: Partly demonstrated" in text_of(
        teacher.review(student, "/blind", **ratings)
    )
    teacher.review(student, "/blind", **dict.fromkeys(ratings, "2"))
    assert "Finds out before telling 0 of 1" in teacher.results("review")
    assert "Asks without leading 1 of 1" in teacher.results("review")


def test_a_flag_joins_the_queue_and_the_student_sees_its_answer(site, student, teacher):
    for _ in range(2):
        student.post(
            f"{student.attempt}/flags", data={"about": "Turn 3", "comment": "Not <i>closed</i>."}
        )
    assert "Flagged by the student" in teacher.results("review")
    (flag,) = site.rows(Flag)
    teacher.review(student, **{f"answer.{flag.id.hex}": "You are right."})
    assert "Not <i>closed</i>. Answer You are right." in student.debrief()
    assert "Nothing is waiting" in teacher.results("review")


def test_reflections_and_a_sample_join_the_queue_until_they_are_read(site, monkeypatch):
    monkeypatch.setattr(settlement, "SAMPLE_ONE_IN", 1)
    student = site.launch(activity="short-calls").play(strong("short-calls"))
    student.post(f"{student.attempt}/reflection", data={"text": "Hard."})
    teacher = site.launch("instructor", "short-calls")
    assert "Reflection Random sample" in teacher.results("review")
    teacher.review(student, seen=1)
    assert "Nothing is waiting" in teacher.results("review")


def test_bulk_release_leaves_a_result_that_lacks_a_rating(site, platform, teacher, messages):
    does, about = messages.labels[strong()[0]]
    misquote = Answer({"behaviours": does, "topics": about, "boundary": "none", "evidence": "no"})
    messages.next("reader", misquote, misquote)
    student = platform.launch().play(strong()[:2])
    student.act(type="end")
    page = teacher.post(f"{teacher.home}/class/review", data={"attempt": student.attempt_id})
    assert "still to choose: 1" in page.text
    assert posted(site, platform) == []


def test_a_review_made_on_a_stale_page_is_refused(student, teacher):
    form = {"part": "scenario", "seen": 1, "reason": "Why.", f"scenario.rating.{FIRST}": "0"}
    assert [teacher.review(student, **form).status_code for _ in range(2)] == [200, 409]


def test_voiding_falls_back_on_the_next_best_and_erases_only_when_none_is_left(
    site, platform, student, teacher
):
    best = student.attempt_id
    student.play(["Hello"]).act(type="end")
    assert teacher.review(best, "/void", reason=" ").status_code == 422
    teacher.review(best, "/void", reason="Not their work.")
    assert posted(site, platform) == [100, 0]
    teacher.review(student, "/void", reason="A mistake.")
    assert posted(site, platform) == [100, 0, None]
    assert platform.scores[-1]["gradingProgress"] == "NotReady"
    assert "does not count: A mistake." in student.debrief()
    assert "3 of 3" in student.debrief()
    assert [row.slot for row in site.rows(Delivery) if row.slot and "verdict" in row.slot] == []


def test_a_voided_attempt_cannot_be_carried_on(platform, teacher):
    student = platform.launch().play(["Hello"])
    teacher.review(student, "/void", reason="Start over.")
    assert student.say("Still here").status_code == 409


def test_a_reopened_conversation_goes_on_and_its_grade_stands_meanwhile(site, platform, teacher):
    student = platform.launch().play(strong()[:2])
    student.act(type="end")
    assert posted(site, platform) == [50]
    teacher.review(student, "/reopen", reason="Pressed End by mistake.")
    assert posted(site, platform) == [50]
    student.play(strong()[2:])
    assert (posted(site, platform), len(site.rows(Attempt))) == ([50, 100], 1)
    assert "ran to its end" in text_of(teacher.review(student, "/reopen", reason="Again."))


def test_reopened_written_work_is_judged_again_and_each_input_is_kept(site, platform, messages):
    site.publish(NOTE)
    note = {"custom": {"activity": "visit-note"}}
    student, teacher = platform.launch(**note).start(), platform.launch("teacher", **note)
    student.post(f"{student.attempt}/writing", data={"note": "First."})
    teacher.review(student, "/reopen", reason="Add the plan.")
    student.post(f"{student.attempt}/writing", data={"note": WRITTEN})
    assert [event.data["work"]["note"] for event in site.rows(Event)] == ["First.", WRITTEN]
    assert (len(messages.made("judge")), site.rows(Attempt)[0].is_open) == (2, False)


def hosted(site, key, session):
    browser = Learner()
    browser.headers["Origin"] = site.settings.base_url
    page = browser.post(f"{site.settings.base_url}/e/{key}", {"session_id": session})
    return browser.post(page.url.rpartition("/")[0] + "/review-link")


def test_a_review_link_shows_the_work_changes_nothing_and_expires(site, monkeypatch):
    (api := Api(site)).talk(strong())
    link = re.search(
        r"http[^<]*/r/[^<]*", hosted(site, site.key("wrong-parcels"), api.session).text
    )[0]
    assert strong()[1] in text_of(requests.get(link))
    compared = requests.post(link, LEADING | {f"scenario.blind.{FIRST}": "0"})
    assert "it scores 87.5%" in text_of(compared)
    assert "You, blind: Not demonstrated" in text_of(compared)
    turns = len(strong())
    assert "you and the AI agreed: 0 of 1." in text_of(compared)
    assert f"left unchanged: {turns - 1} of {turns}." in text_of(compared)
    assert (api.session in compared.text, api.start().json()["result"]["score"]) == (False, 100)
    monkeypatch.setattr(flags, "LINK_LIFETIME", timedelta(seconds=-1))
    assert requests.get(link).status_code == 404


@pytest.mark.parametrize("feedback", [True, False])
def test_a_review_link_gives_away_no_guidance_and_no_hidden_breakdown(site, feedback):
    criteria = [NOTE["criteria"][0] | {"guidance": "Three days is the answer."}]
    key = site.publish(NOTE | {"criteria": criteria, "feedback": {"enabled": feedback}})
    (api := Api(site, key)).submit()
    page = hosted(site, key, api.session)
    assert page.ok is feedback
    for link in re.findall(r"http[^<]*/r/[^<]*", page.text):
        assert "is the answer" not in requests.get(link).text + requests.post(link).text
