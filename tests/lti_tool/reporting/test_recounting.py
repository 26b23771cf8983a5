import csv
import io
import time

import pytest

from lti_tool.reporting import grades
from lti_tool.services.reviewing import recounts
from lti_tool.store.tables import Attempt, Delivery, Link, Person
from tests.support.grading import LINKED, course_in, students

CLASS = students(2 * recounts.STUDENTS_AT_ONCE + 1)
TALK_ALONE = {"counts": "average", "scenario": 1, "evaluator": 0}
WRITING_ALONE = {"counts": "average", "scenario": 0, "evaluator": 1}


@pytest.fixture(params=["sqlite", "postgresql"])
def course(request, tmp_path):
    """Each student has talked perfectly and written badly, twice."""
    url = request.getfixturevalue("postgres_url") if request.param == "postgresql" else None
    with course_in("moodle", tmp_path, len(CLASS), LINKED, database_url=url) as course:
        course.instruct("settings", **WRITING_ALONE)
        course.model = course.talk_and_write("instructor", ("faithful", "matches"))
        for person in CLASS * 2:
            course.repeat(course.model, person)
        course.site.deliver()
        # Moodle refuses a grade in the same second as the last.
        time.sleep(1)
        yield course


def owed(course):
    return {row.payload["user"]: row.payload["score"] for row in course.deliveries()}


def export(course):
    return course.instructor.get(f"{course.instructor.home}/class/results.csv")


def test_new_weights_are_applied_in_steps_and_never_mix_with_old_ones(course):
    (old,) = set(owed(course).values())
    course.instruct("settings", **TALK_ALONE)
    assert set(owed(course).values()) == {old, 100}
    assert "being counted again" in course.page()
    assert export(course).status_code == 409

    waiting = next(person for person, score in owed(course).items() if score == old)
    course.repeat(course.model, waiting)
    assert owed(course)[waiting] == old

    course.deliver()
    assert {course.grade(person) for person in CLASS} == {100}
    assert "being counted again" not in course.page()
    rows = list(csv.DictReader(io.StringIO(export(course).content.decode("utf-8-sig"))))
    assert [float(row["score"]) for row in rows] == [100] * (2 * len(CLASS) + 1)
    subjects = {person.id: person.subject for person in course.site.rows(Person)}
    assert {row["attempt_id"]: row["learner_id"] for row in rows} == {
        str(a.id): subjects[a.person_id] for a in course.site.rows(Attempt, is_trial=False)
    }


def test_a_recount_that_is_cut_short_or_overtaken_ends_on_the_last_weights(course, monkeypatch):
    before = owed(course)
    course.instruct("settings", **TALK_ALONE)
    with monkeypatch.context() as patch:
        patch.setattr(grades, "owe", lambda *_: 1 / 0)
        course.site.running.worker.outbox.deliver_due("recount")
    assert course.site.rows(Delivery, kind="recount")[0].state == "owed"
    assert course.site.rows(Attempt, outdated="score")
    course.instruct("settings", **WRITING_ALONE)
    course.deliver()
    assert owed(course) == before
    assert not any(attempt.outdated for attempt in course.site.rows(Attempt))


def test_work_is_held_at_once_and_no_grade_escapes_while_it_is_recounted(course):
    course.instruct("settings", release="practice", **TALK_ALONE)
    before = owed(course)
    course.instruct("settings", release="review", **TALK_ALONE)
    assert all(a.is_held for a in course.site.rows(Attempt, is_trial=False))
    with course.site.tool.database.writing() as db:
        for person in course.site.rows(Person):
            grades.owe(db, course.site.rows(Link)[0], person.id)
    course.deliver()
    assert owed(course) == before
