import time
from datetime import timedelta

import pytest
from sqlalchemy import update

from lti_tool.services.calibration import judging
from lti_tool.store.base import now
from lti_tool.store.tables import (
    Attempt,
    CalibrationCase,
    Delivery,
    Event,
    KeptSample,
    Spending,
    StoredResult,
    Workspace,
)
from tests.support.calibrating import BOTH, NEITHER, RUBRIC, STRICTER, by_keywords, sheet
from tests.support.cases import case, strong
from tests.support.messages import Answer
from tests.support.site import text_of
from tests.support.studio import Designer
from tests.support.work import Api

SLUG = RUBRIC["id"]
PAGE = f"/content/{SLUG}/test/calibration"


@pytest.fixture(autouse=True)
def judge(messages):
    messages.answerers["judge"] = by_keywords


def designer_with_samples(site, **form):
    site.publish(RUBRIC)
    designer = Designer(site)
    assert "Samples read: 6" in upload(designer, sheet(), **form).text
    return designer


def upload(designer, data, **form):
    return designer.post(f"{PAGE}/samples", form, files={"file": ("marks.csv", data)})


def start(user, page=PAGE, purpose="samples", repeats=1):
    started = user.post(f"{page}/runs", {"purpose": purpose, "repeats": repeats})
    started.raise_for_status()
    return started.url


def finished(site, user, *where):
    url = start(user, *where)
    site.deliver()
    return url


def change(site, table, **values):
    with site.tool.database.writing() as db:
        db.execute(update(table).values(**values))


def test_samples_are_estimated_judged_by_the_worker_charged_and_rerun(
    site_on_each_database, messages
):
    designer = designer_with_samples(site := site_on_each_database)
    assert "6 samples are kept" in text_of(upload(designer, sheet()))
    assert "Estimated cost: $" in text_of(designer.get(f"{PAGE}/estimate?purpose=samples"))
    url = start(designer, repeats=2)
    assert (designer.get(f"{url}/progress").json()["words"], messages.calls) == ("0 of 12", [])
    assert designer.post(f"{PAGE}/runs", {"purpose": "samples"}).status_code == 409
    site.deliver()
    report = designer.get(url)
    assert "The AI gave your grade to 4 of 5" in text_of(report)
    assert "kim You: Not met. The AI: Met. Some days are <b>bad</b>." in text_of(report)
    assert site.rows(Spending)[0].output_tokens > 0
    assert "cost nothing" in text_of(designer.get(f"{PAGE}/estimate?purpose=samples&repeats=2"))

    site.tool.drafts.save(designer.person, SLUG, STRICTER, designer.draft(SLUG).revision)
    moved = text_of(designer.get(finished(site, designer)))
    assert "results changed for 3 of 6. The AI gave your grade to 4 then, and to 2 now." in moved


def test_a_bad_sheet_keeps_nothing_and_says_why(site):
    refused = upload(designer_with_samples(site), b"note,plan\nFine,yes\nHello,maybe")
    assert (refused.status_code, len(site.rows(KeptSample))) == (422, 6)
    assert "marks.csv, row 3: “maybe”" in text_of(refused)


def test_an_outage_pauses_a_run_and_it_carries_on_from_there(site, messages, monkeypatch):
    monkeypatch.setattr(judging, "TRIES_BEFORE_PAUSE", 1)
    designer = designer_with_samples(site)
    messages.next("judge", Answer(), Answer(), *[Answer(status=400)] * 50)
    url = finished(site, designer)
    going = designer.get(f"{url}/progress").json()
    assert (going["running"], going["done"], bool(going["problem"])) == (True, 2, True)
    change(site, Delivery, due_at=now())
    site.deliver()
    assert "Paused 2 of 6" in text_of(designer.get(url))
    messages.queued.clear()
    messages.calls.clear()
    designer.post(f"{url}/carry-on")
    site.deliver()
    assert designer.get(f"{url}/progress").json()["done"] == 6
    assert sum("misquoted" not in call.document for call in messages.calls) == 4


def test_a_spent_budget_or_a_pause_stops_the_calls(site, messages):
    designer = designer_with_samples(site)
    designer.post(f"{(url := start(designer))}/pause")
    site.deliver()
    assert messages.calls == []
    change(site, Workspace, monthly_tokens=10)
    designer.post(f"{url}/carry-on")
    site.deliver()
    assert len(messages.calls) == 1
    assert "budget is spent" in text_of(designer.get(url))


def test_a_paused_run_takes_what_a_later_one_has_paid_for(site, messages):
    designer = designer_with_samples(site)
    designer.post(f"{(url := start(designer))}/pause")
    finished(site, designer)
    messages.calls.clear()
    designer.post(f"{url}/carry-on")
    site.deliver()
    assert (designer.get(f"{url}/progress").json()["done"], messages.calls) == (6, [])


def test_samples_and_what_was_quoted_from_them_follow_erasure_and_retention(site_on_each_database):
    designer = designer_with_samples(site := site_on_each_database)
    upload(designer, b"note,plan\nMade up.,no", invented="on")
    url = finished(site, designer)
    site.tool.privacy.erase(site.workspace, "kim", None)
    assert "Some days" not in text_of(designer.get(url))
    assert len(site.rows(CalibrationCase)) == 6
    change(site, Workspace, retention_days=30)
    change(site, KeptSample, created_at=now() - timedelta(days=31))
    site.tool.privacy.expire()
    assert [row.sample["work"] for row in site.rows(CalibrationCase)] == [{"note": "Made up."}]


class Class:
    def __init__(self, site):
        self.site = site
        site.publish(RUBRIC)
        self.teacher = site.launch("instructor", SLUG)
        self.page = f"{self.teacher.home}/class/calibration"

    def writes(self, note, person="student"):
        student = self.site.launch(person, SLUG).start()
        student.post(f"{student.attempt}/writing", {"note": note}).raise_for_status()
        self.site.deliver()
        return student

    def overrules_history(self, student):
        form = {"part": "evaluator", "evaluator.rating.history": "not_met", "reason": "Copied."}
        self.teacher.review(student, **form).raise_for_status()

    def preview(self, rubric=STRICTER):
        self.site.publish(rubric)
        return finished(self.site, self.teacher, self.page, "regrade")

    def apply(self, url):
        answer = self.teacher.post(f"{url}/apply", {"reason": "The rubric was unclear."})
        self.site.deliver()
        return text_of(answer)

    def grade(self, person="student"):
        """Once all that is owed has gone: Moodle takes one write to a cell each second."""
        self.site.deliver()
        while self.site.rows(Delivery, kind="grade", state="owed"):
            time.sleep(0.3)
            change(self.site, Delivery, due_at=now())
            self.site.deliver()
        return self.site.grade(person, SLUG)


@pytest.fixture
def course(site):
    return Class(site)


def test_blind_ratings_and_reviews_are_references_and_a_bulk_release_is_not(course, site):
    blind, reviewed, released = (course.writes(f"{BOTH} {n}") for n in range(3))
    rated = {"evaluator.blind.history": "met", "evaluator.blind.plan": "met"}
    course.teacher.review(blind, "/blind", **rated)
    course.overrules_history(reviewed)
    course.teacher.post(f"{course.teacher.home}/class/review", {"attempt": released.attempt_id})
    again = finished(site, course.teacher, course.page, "reviews")
    for url in (f"{course.page}/reviews", again):
        said = text_of(course.teacher.get(url))
        assert "The AI gave your grade to 1 of 2" in said
        assert "For 1 of 2, the reviewer saw the AI's ratings first" in said


def test_reviews_of_a_conversation_are_compared_too(site):
    student, teacher = site.launch().play(strong()), site.launch("instructor")
    form = {"part": "scenario", f"scenario.rating.{case().criteria[0].id}": "0", "reason": "Read."}
    teacher.review(student, **form).raise_for_status()
    assert "your grade to 0 of 1" in teacher.results("calibration/reviews")


def test_a_regrade_keeps_overrules_and_the_record_and_reaches_the_gradebook(site_on_each_database):
    course = Class(site := site_on_each_database)
    plain, overruled = course.writes(BOTH), course.writes(f"{BOTH} Yes.", "student-2")
    course.overrules_history(overruled)
    url = course.preview()
    assert "Now 100%, pass. Would be 75%, pass." in text_of(course.teacher.get(url))
    assert (course.grade(), course.grade("student-2")) == (100, 25)
    assert "Regraded: 2" in course.apply(url)
    assert (course.grade(), course.grade("student-2")) == (75, 0)
    history = text_of(course.teacher.review(plain))
    assert "Visit note 100%" in history
    assert "Visit note 75% · By version" in history
    assert "graded again by a newer rubric: The rubric was unclear." in text_of(
        plain.get(plain.attempt)
    )
    rows = len(site.rows(StoredResult))
    assert "Regraded: 0" in course.apply(url)
    assert len(site.rows(StoredResult)) == rows
    assert "nothing to regrade" in course.teacher.results("calibration/estimate", purpose="regrade")


def test_an_unsure_regrade_waits_for_review_and_leaves_the_gradebook_alone(course, site, messages):
    course.writes(NEITHER)
    course.writes(BOTH)
    assert course.grade() == 100
    unsure = {"criterionId": "history", "status": "uncertain", "level": "", "evidence": []}
    answer = {"judgements": [unsure, unsure | {"criterionId": "plan", "status": "not_met"}]}
    messages.answerers["judge"] = lambda c: answer if BOTH in str(c.work) else by_keywords(c)
    assert "Regraded: 2" in course.apply(course.preview())
    assert (course.grade(), site.rows(Attempt)[1].needs_review) == (100, True)


@pytest.mark.parametrize("failure", [Answer(stop_reason="refusal"), Answer(status=400)])
def test_a_model_that_fails_regrades_nothing(course, site, messages, failure):
    course.writes(BOTH)
    messages.next("judge", *[failure] * 9)
    course.apply(course.preview())
    assert (course.grade(), len(site.rows(StoredResult))) == (100, 1)


def test_an_attempt_is_left_alone_if_a_persons_say_would_be_lost(course):
    course.overrules_history(course.writes(BOTH))
    later = course.writes(f"{BOTH} Yes.", "student-2")
    url = course.preview(STRICTER | {"criteria": STRICTER["criteria"][1:]})
    course.overrules_history(later)
    said = course.apply(url)
    assert "no place for a rating that a person chose" in said
    assert "changed since this preview" in said
    assert (course.grade(), course.grade("student-2")) == (25, 25)


def test_nobody_is_regraded_on_a_field_that_they_never_saw(course, site):
    course.writes(BOTH)
    site.publish(RUBRIC | {"fields": [*RUBRIC["fields"], {"key": "more"}]})
    assert "nothing to regrade" in course.teacher.results("calibration/estimate", purpose="regrade")


def test_a_courses_work_stays_with_its_instructors_and_goes_with_its_student(course, site):
    student = course.writes(BOTH)
    course.overrules_history(student)
    run = course.preview().rpartition("/calibration")[2]
    admin, other = Designer(site, "admin"), site.launch("instructor", "wrong-parcels")
    assert "nothing to compare" in text_of(admin.get(f"{PAGE}/reviews"))
    assert "nothing to regrade" in text_of(admin.get(f"{PAGE}/estimate?purpose=regrade"))
    for user in (admin, other, student):
        url = (PAGE if user is admin else f"{user.home}/class/calibration") + run
        answers = [user.get(url + path) for path in ("", "/progress")]
        answers += [user.post(url + p, {"reason": "x"}) for p in ("/apply", "/pause", "/carry-on")]
        assert {each.status_code for each in answers} == {404}
    site.tool.privacy.erase(site.workspace, "student", None)
    assert site.rows(CalibrationCase) == []


def test_a_draft_can_be_previewed_and_applies_only_once_published(site):
    api, designer = Api(site, site.publish(RUBRIC)), Designer(site)
    api.submit({"note": BOTH})
    site.tool.drafts.save(designer.person, SLUG, STRICTER, designer.draft(SLUG).revision)
    url = finished(site, designer, PAGE, "regrade")
    assert designer.post(f"{url}/apply", {"reason": "Clearer."}).status_code == 409
    site.tool.drafts.publish(designer.person, SLUG, designer.draft(SLUG).revision)
    assert designer.post(f"{url}/apply", {"reason": " "}).status_code == 422
    assert api.result()["score"] == 100
    designer.post(f"{url}/apply", {"reason": "Clearer."}).raise_for_status()
    assert api.result()["score"] == 75
    assert [event.data["usage"][0]["role"] for event in site.rows(Event)] == ["judge"] * 2
