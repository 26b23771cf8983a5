"""A student who has been forgotten comes back, and the gradebook still holds their grade."""

from datetime import timedelta

import pytest
from sqlalchemy import update

from lti_tool.lti.claims import AGS, SCORE_SCOPE
from lti_tool.store.base import now
from lti_tool.store.tables import Attempt, Person
from tests.support.cases import strong
from tests.support.grading import WRITTEN, course_in
from tests.support.serving import eventually


def forget_everyone(course):
    site, long_ago = course.site, now() - timedelta(days=40)
    course.deliver()
    site.tool.workspaces.change(site.workspace, retention_days=30)
    with site.tool.database.writing() as db:
        db.execute(update(Attempt).values(created_at=long_ago, ended_at=long_ago))
        db.execute(update(Person).values(seen_at=long_ago))
    site.tool.privacy.expire()
    assert {person.subject for person in site.rows(Person)} == {""}
    course.instructor = course.launch("instructor")


def grade_after(course, score, person="student"):
    course.earn(score, person)
    # Moodle refuses a second change within one second.
    eventually(lambda: course.deliver() or not course.deliveries(state="owed"))
    return course.grade(person)


@pytest.mark.parametrize(
    ("counts", "grades"),
    [("best", [80, 95]), ("first", [80, 80]), ("latest", [20, 95]), ("average", [50, 65])],
)
def test_a_forgotten_students_grade_counts_as_their_first_attempt(tmp_path, counts, grades):
    with course_in("moodle", tmp_path) as course:
        course.instructor.set(counts=counts)
        course.earn(80)
        forget_everyone(course)
        assert [grade_after(course, 20), grade_after(course, 95)] == grades
        assert "An earlier grade of 80%" in course.page()
        assert grade_after(course, 20, "student-2") == 20


def test_an_erased_students_grade_is_left_alone_and_returns_after_a_void(tmp_path):
    with course_in("canvas", tmp_path) as course:
        assert grade_after(course, 80) == 80
        course.site.tool.privacy.erase(course.site.workspace, "student", None)
        assert (grade_after(course, 20), course.services.scores_posted) == (80, 1)
        better = course.earn(95)
        course.deliver()
        assert (course.grade(), course.spent()) == (95, 2)
        course.void(better.attempt_id)
        course.deliver()
        assert (course.grade(), course.spent()) == (80, 2)


def test_a_zero_for_missing_work_is_no_earlier_grade(tmp_path):
    with course_in("canvas", tmp_path) as course:
        course.instructor.set(counts="first")
        course.earn(80)
        forget_everyone(course)
        course.lms.set_grade_by_teacher("student-2", WRITTEN, 0)
        assert grade_after(course, 60, "student-2") == 60


def test_where_the_gradebook_cannot_be_read_the_instructor_decides(site, platform):
    write_only = {AGS: {"scope": [SCORE_SCOPE], "lineitem": f"{platform.url}/lineitem"}}
    platform.launch(**write_only).play(strong())
    site.deliver()
    site.tool.privacy.erase(site.workspace, "4", None)
    platform.launch(**write_only).play(["Hello"]).act(type="end")
    site.deliver()
    teacher = platform.launch("teacher", **write_only)
    assert "sending again replaces it" in teacher.results()
    assert len(platform.scores) == 1
    teacher.post(f"{teacher.home}/class/send-again")
    site.deliver()
    assert [score["scoreGiven"] for score in platform.scores] == [100, 0]
