import pytest

from lti_tool.reporting.scores import STRIKES_FOR_LOCKED
from tests.support.grading import WRITTEN, answered, course_in, refused
from tests.support.serving import eventually

LOCKED = "The grade seems to be locked in the LMS."


@pytest.fixture
def course(tmp_path):
    with course_in("moodle", tmp_path) as course:
        yield course


def delivered(course):
    """Moodle takes no score in the second in which the cell last changed."""
    eventually(lambda: course.deliver() or not course.deliveries(state="owed"))


def test_a_locked_column_is_named_and_not_tried_for_ever(course):
    course.lms.lock(WRITTEN)
    course.earn(75)
    course.deliver(tries=STRIKES_FOR_LOCKED + 3)
    assert LOCKED in course.page()
    assert course.services.scores_posted == STRIKES_FOR_LOCKED


def test_a_grade_that_met_a_lock_can_be_sent_again(course):
    course.lms.lock(WRITTEN)
    course.earn(75)
    course.deliver(tries=STRIKES_FOR_LOCKED)
    course.lms.lock(WRITTEN, False)
    course.instruct("send-again")
    course.deliver()
    assert course.grade() == 75
    assert LOCKED not in course.page()


@pytest.mark.parametrize("tokens", [answered, refused(500)], ids=["tokens work", "nothing works"])
def test_an_outage_of_500s_is_never_taken_for_a_lock(course, tokens):
    course.earn(40, "student-2")
    course.deliver()
    course.earn(75)
    course.services.fault = lambda request, answer: (
        refused(500) if request.authorization else tokens
    )(request, answer)
    for _ in range(STRIKES_FOR_LOCKED * 2):
        course.deliver()
        (owed,) = course.deliveries(state="owed")
        assert owed.problem != LOCKED
    course.services.fault = answered
    course.deliver()
    assert course.grade() == 75


def test_the_check_shows_a_teachers_override_and_changes_nothing(course):
    course.earn(40)
    course.earn(75, "student-2")
    course.deliver()
    assert "The gradebook agrees for all 2 students." in course.page("check")
    course.lms.set_grade_by_teacher("student", WRITTEN, 90)
    shown = course.page("check")
    course.deliver()
    assert "Student One Greenroom has 40%, and the LMS has 90%." in shown
    assert "Student Two" not in shown
    assert (course.grade(), course.services.scores_posted) == (90, 2)


def test_an_override_outlasts_a_later_score_which_shows_once_it_is_lifted(course):
    course.lms.set_grade_by_teacher("student", WRITTEN, 90)
    course.earn(75)
    delivered(course)
    assert "Greenroom has 75%, and the LMS has 90%." in course.page("check")
    course.lms.set_grade_by_teacher("student", WRITTEN, None)
    assert course.grade() == 75


def test_voiding_the_only_attempt_clears_the_cell(course):
    student = course.earn(75)
    course.deliver()
    course.void(student.attempt_id)
    delivered(course)
    assert course.grade() is None


def test_a_worker_that_is_told_to_stop_records_its_send_and_begins_no_other(course):
    course.earn(40)
    course.earn(75, "student-2")
    course.site.running.worker.outbox.deliver_due("grade", lambda: course.services.scores_posted)
    left = [(row.state, row.leased_until) for row in course.deliveries()]
    assert left == [("sent", None), ("owed", None)]
